"""The console's pages with 100,000 tickets beside 1,000, and with a 50 MB log beside a small one.

Usage: python -m benchmarks.console [--postgres]

The tickets are the demo's, diagnosed once and then copied with ids, dates and a word of their own.
"""

import statistics
import sys
import tempfile
import time
from collections import deque
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

from sqlalchemy import insert, select, text

from benchmarks import made_logs
from channels.protocol import RawMail
from desk import arrivals, intake, running, users, work
from desk.context import Desk
from desk.settings import ChannelSettings, Settings
from desk.store.models import Base, Ticket
from diagnosis.engine import diagnose_thread
from diagnosis.lanes import draw
from diagnosis.reading.thread import read_thread
from diagnosis.ticket import Guidance, Message, Part, Site
from diagnosis.ticket import Ticket as EngineTicket
from service.app import create_app
from service.demo import story
from tests.servers import postgres

SIZES = (1_000, 100_000)
ROUNDS = 21
MOST_RATIO = 3
COPIED = ("tickets", "messages", "diagnoses", "transcripts", "traits", "search_texts")


class Console:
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
            if name in ("id", "ticket_id"):
                row[name] = f"00{number:06x}{value[8:]}"
            elif name.endswith("_at") and value:
                row[name] = value - timedelta(hours=5 * number)
        if "stage" in row:
            row["stage"] = ("needs-us", "waiting", *["closed"] * 8)[number % 10]
        if "words" in row:
            del row["number"]
            row["words"] += f" batch{number}" + ("" if self.desk.store.is_sqlite else ":16000")
        return row

    def seconds(self, path: str) -> float:
        start = time.perf_counter()
        answer = self.client.get(path)
        taken = time.perf_counter() - start
        assert answer.status_code == 200 and b"No ticket matches" not in answer.data, path
        return taken


def compare(label: str, *pair: tuple[Console, str]) -> float:
    """Taken in turns, so that both meet the same load."""
    rounds = [[console.seconds(path) for console, path in pair] for _ in range(ROUNDS)]
    small, large = map(statistics.median, zip(*rounds, strict=True))
    print(f"{label:32}{1000 * small:7.1f} ms{1000 * large:7.1f} ms{large / small:7.2f}x")
    return large / small


def large_log(console: Console) -> float:
    log = made_logs.shadow_log(500_000)
    while len(log) < 50 * 2**20:
        log += log[: log.index("\n", 2**20) + 1]
    pages = []
    for content in (made_logs.shadow_log(390), log):
        submission = intake.Submission(b"Held.", files=[("ShadowLog", content.encode())])
        pages.append((console, f"/tickets/{intake.open_ticket(console.desk, submission)}"))
        console.work()
    ratio = compare(f"ticket: 390 lines, {len(log) >> 20} MB", *pages)

    ticket, rules = EngineTicket("", (Message((Part(log, "ShadowLog"),)),)), console.desk.rules
    start = time.process_time()
    thread = read_thread(ticket, rules)
    report = diagnose_thread(ticket, thread, rules, Site(), Guidance())
    diagnosed = time.process_time()
    draw(thread, report)
    drawn = time.process_time()
    print(f"its timeline: {drawn - diagnosed:.2f} s, beside {diagnosed - start:.2f} s to diagnose")
    return ratio


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(postgres.running()) if "--postgres" in sys.argv else None
        consoles = [Console(folder / str(n), server and server.new_database()) for n in SIZES]
        for console, size in zip(consoles, SIZES, strict=True):
            console.grow(size)
        print(f"{'tickets':32}{SIZES[0]:10,}{SIZES[1]:10,}")
        paths = {
            "queue": "/",
            "queue, closed, one channel": "/?stage=closed&channel=help",
            "search, a common word": "/?q=job",
            "search, a phrase": '/?q="stale file handle"',
            "search, a rare and a common word": "/?q=batch7 job",
        }
        ratios = [compare(label, *((it, path) for it in consoles)) for label, path in paths.items()]
        ratios.append(compare("ticket", *((it, it.ticket) for it in consoles)))
        ratios.append(large_log(consoles[0]))
    sys.exit(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    main()
