"""Desks of many tickets: the demo's, diagnosed once and copied with ids and dates of their own."""

import statistics
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from pathlib import Path

from sqlalchemy import insert, select, text

from channels.protocol import RawMail
from desk import arrivals, running, tokens, users, work
from desk.context import Desk
from desk.settings import ChannelSettings, Settings
from desk.store.models import Base, Ticket
from service.app import create_app
from service.demo import story
from tests.servers import postgres

COPIED = ("tickets", "messages", "contents", "diagnoses", "transcripts", "traits", "search_texts")


class GrownDesk:
    def __init__(self, folder: Path, database_url: str | None) -> None:
        self.woken: deque[str] = deque()
        channels = {"help": ChannelSettings("mail", options={"secret": "unused"})}
        settings = Settings(folder, database_url, channels=channels)
        self.desk = Desk(settings, lambda work_id, _queue: self.woken.append(work_id))
        for example in story.examples():
            for moment, step in example.steps(self.desk.now()):
                if step.do == "write":
                    arrivals.accept(self.desk, "help", RawMail(example.mail(moment, step)))
        self.work()
        self.client = create_app(self.desk).test_client()
        self.client.get(f"/login/{users.first_link(self.desk)}")
        secret = tokens.create(self.desk, "bench", ["admin"])
        self.client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {secret}"
        with self.desk.store.reading() as session:
            query = select(Ticket.id).where(Ticket.subject.contains("keeps restarting"))
            self.ticket = f"/tickets/{session.scalar(query)}"

    def work(self) -> None:
        work.sweep(self.desk)
        while self.woken:
            running.run(self.desk, self.woken.popleft())

    def grow(self, size: int) -> None:
        tables = [Base.metadata.tables[name] for name in COPIED]
        with self.desk.store.reading() as session:
            rows = [session.execute(select(table)).mappings().all() for table in tables]
        copies = range(1, size // len(rows[0]))
        for first in range(0, len(copies), 100):
            with self.desk.writing() as session:
                for table, originals in zip(tables, rows, strict=True):
                    made = [
                        self.copy(row, n) for n in copies[first : first + 100] for row in originals
                    ]
                    session.execute(insert(table), made)
        if not self.desk.store.is_sqlite:
            with self.desk.writing() as session:
                session.execute(text("ANALYZE"))  # as autovacuum would have

    def copy(self, original: dict, number: int) -> dict:
        row = dict(original)
        for name, value in original.items():
            if name in ("id", "ticket_id", "message_id"):
                row[name] = f"00{number:06x}{value[8:]}"
            elif name.endswith("_at") and value:
                row[name] = value - timedelta(hours=2 * number)
        if "stage" in row:
            row["stage"] = ("needs-us", "waiting", *["closed"] * 8)[number % 10]
        if "words" in row:
            del row["number"]
            row["words"] += f" batch{number}" + ("" if self.desk.store.is_sqlite else ":16000")
        return row

    def get(self, path: str) -> None:
        answer = self.client.get(path)
        assert answer.status_code == 200 and b"No ticket matches" not in answer.data, path


@contextmanager
def desks(*sizes: int, on_postgres: bool) -> Iterator[list[GrownDesk]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bench-")))
        server = stack.enter_context(postgres.running()) if on_postgres else None
        made = [GrownDesk(folder / str(size), server and server.new_database()) for size in sizes]
        for desk, size in zip(made, sizes, strict=True):
            desk.grow(size)
        print(f"{'PostgreSQL' if server else 'SQLite':36}{sizes[0]:12,}{sizes[1]:12,}")
        yield made


def compare(label: str, *pair: Callable[[], object], rounds: int = 21) -> float:
    """Taken in turns, so that both meet the same load. Returns the ratio of the medians."""
    times = [[_seconds(action) for action in pair] for _ in range(rounds)]
    small, large = map(statistics.median, zip(*times, strict=True))
    print(f"{label:36}{1000 * small:9.1f} ms{1000 * large:9.1f} ms{large / small:9.2f}x")
    return large / small


def _seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start
