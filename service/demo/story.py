"""The example tickets, and what staff did about them."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from email.utils import format_datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, field

from channels.protocol import RawMail
from desk import arrivals, feedback, handling, outbox, running, views, work
from desk.context import Desk
from desk.settings import Settings

_STAFF = ("maren", "idris")
_STAMP = re.compile(r"\{(log|event) (-\d+)\}")
_FORMS = {"log": "%m/%d/%y %H:%M:%S", "event": "%Y-%m-%d %H:%M:%S"}


class Step(Struct):
    after: float
    do: Literal["write", "send", "confirm", "take", "close"]
    text: str | None = None
    files: dict[str, str] = {}


class Example(Struct):
    sender: str = field(name="from")
    ago: float
    subject: str
    text: str
    channel: str = "help"
    files: dict[str, str] = {}
    then: list[Step] = []

    @property
    def is_fresh(self) -> bool:
        return self.ago < 1

    def steps(self, now: datetime) -> Iterator[tuple[datetime, Step]]:
        time = now - timedelta(hours=self.ago)
        for step in [Step(0, "write", self.text, self.files), *self.then]:
            time += timedelta(minutes=step.after)
            yield time, step

    def mail(self, time: datetime, step: Step) -> bytes:
        def stamped(text: str) -> str:
            return _STAMP.sub(
                lambda it: (time + timedelta(seconds=int(it[2]))).strftime(_FORMS[it[1]]), text
            )

        name = self.sender.lower().replace(" ", ".")
        mail = EmailMessage()
        mail["From"], mail["To"] = f"{self.sender} <{name}@example.org>", "help@example.org"
        mail["Subject"], mail["Date"] = self.subject, format_datetime(time)
        mail["Message-ID"] = f"<{name}.{step.after:g}@example.org>"
        if step.after:
            mail["In-Reply-To"] = f"<{name}.0@example.org>"
        mail.set_content(stamped(step.text or ""))
        for file, content in step.files.items():
            mail.add_attachment(stamped(content), filename=file)
        return mail.as_bytes()


def examples() -> list[Example]:
    content = Path(__file__).with_name("tickets.yaml").read_bytes()
    return msgspec.yaml.decode(content, type=list[Example])


def play_the_past(settings: Settings) -> None:
    """Through the real intake and workers' code, on a clock that is set back."""
    past, now = [each for each in examples() if not each.is_fresh], datetime.now(UTC)
    events = [(*pair, number) for number, each in enumerate(past) for pair in each.steps(now)]
    events.sort(key=lambda event: event[0])
    time, woken = events[0][0] - timedelta(hours=1), deque[str]()
    desk = Desk(settings, lambda work_id, _queue: woken.append(work_id), lambda: time)
    ids: dict[int, str] = {}
    with closing(desk.store):
        work.connect_channels(desk)
        for time, step, number in events:
            if step.do == "write":
                mail = RawMail(past[number].mail(time, step))
                ids[number] = arrivals.accept(desk, past[number].channel, mail) or ""
            else:
                _act(desk, ids[number], step, _STAFF[number % len(_STAFF)])
            while woken:
                running.run(desk, woken.popleft())


def _act(desk: Desk, ticket_id: str, step: Step, staff: str) -> None:
    ticket = views.ticket(desk, ticket_id)
    if step.do == "send":
        outbox.approve(desk, ticket_id, ticket.revision, step.text, staff)
    elif step.do == "confirm" and ticket.cause:
        feedback.give(desk, ticket_id, ticket.cause, right=True, note=step.text, author=staff)
    elif step.do == "take":
        handling.set_owner(desk, ticket_id, staff, staff)
    elif step.do == "close":
        handling.set_closed(desk, ticket_id, staff, closed=True)
