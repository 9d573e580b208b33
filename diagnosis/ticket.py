"""What the engine is given."""

from dataclasses import dataclass
from typing import Literal

from diagnosis.report import Request

Role = Literal["requester", "staff", "machine", "us"]


@dataclass(frozen=True)
class Part:
    """A decoded body (no name) or file. Lines end in a line feed; there is no NUL."""

    text: str
    name: str | None = None


@dataclass(frozen=True)
class Message:
    parts: tuple[Part, ...]
    role: Role = "requester"
    warnings: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()  # names of screenshots, which cannot be read
    asked: tuple[Request, ...] = ()  # what this reply of ours requested


@dataclass(frozen=True)
class Ticket:
    subject: str
    messages: tuple[Message, ...]


@dataclass(frozen=True)
class Site:
    """What the operator knows and tickets leave out."""

    version: str | None = None
    submit_hosts: tuple[str, ...] = ()
    docs_url: str | None = None
    signature: str | None = None
    private_logs: str | None = None  # where to send logs that should not be public
    staff_run_pool: bool = False  # administrators' steps then go to staff, not to the user


@dataclass(frozen=True)
class Guidance:
    """What staff have decided about this ticket, as ids of causes and requests."""

    rejected: frozenset[str] = frozenset()
    chosen: str | None = None
    waived: frozenset[str] = frozenset()
