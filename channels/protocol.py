"""What the desk asks of every mailbox, mail webhook and ticket system."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Protocol, runtime_checkable

from diagnosis.ticket import Role

Markup = Literal["text", "markdown", "html", "jira"]


class ChannelError(Exception):
    """The message says what went wrong and what to change. It holds no secret."""


class BadSignature(ChannelError):
    """A webhook did not prove its sender."""


class Unavailable(ChannelError):
    """Nothing was done; try again later."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unclear(ChannelError):
    """A post may or may not have been stored."""


class Refused(ChannelError):
    """Nothing was done, and trying again will not help."""


class Foreign(Refused):
    """The ticket is outside the channel's project, queue or group."""


@dataclass(frozen=True)
class Webhook:
    headers: Mapping[str, str]  # names in lower case
    body: bytes


@dataclass(frozen=True)
class RawMail:
    content: bytes
    sent_by_staff: bool = False  # found in the Sent folder


@dataclass(frozen=True)
class Attachment:
    name: str
    content: bytes


@dataclass(frozen=True)
class Post:
    """An issue's description, or one comment on it."""

    id: str
    author: str
    role: Role
    body: str
    html: bool = False
    private: bool = False
    created: datetime | None = None
    attachments: tuple[Attachment, ...] = ()
    warnings: tuple[str, ...] = ()  # attachments that could not be fetched


@dataclass(frozen=True)
class Thread:
    key: str
    subject: str
    posts: tuple[Post, ...]
    closed: bool = False
    owner: str | None = None
    url: str | None = None


@dataclass(frozen=True)
class Changed:
    """Something happened to this thread; a worker must read it."""

    key: str


# A Thread arrives from a system that cannot be read back; it holds only the new posts.
Arrival = RawMail | Changed | Thread


@dataclass(frozen=True)
class Batch:
    arrivals: Sequence[Arrival]
    cursor: str
    more: bool = False  # poll again at once


@dataclass(frozen=True)
class Outgoing:
    key: str  # the thread
    marker: str  # letters, digits and hyphens; the same on every try
    bodies: Mapping[Markup, str]  # one for each of the channel's markups
    private: bool
    automatic: bool
    report: Mapping[str, Any]
    answering: bytes | None = None  # the raw mail that this replies to
    attachments: tuple[Attachment, ...] = ()
    replaces: str | None = None  # the id of our earlier comment, to edit in place
    labels: tuple[str, ...] = ()


@dataclass(frozen=True)
class Abilities:
    markups: tuple[Markup, ...]
    private_notes: bool = False
    edits: bool = False
    longest: int | None = None  # characters in one post
    edits_notes: bool = False  # private notes can be edited, though replies cannot


@dataclass(frozen=True)
class Check:
    ok: bool
    text: str


class Channel(Protocol):
    @property
    def abilities(self) -> Abilities: ...

    def receive(self, webhook: Webhook) -> Sequence[Arrival]:
        """Verify and parse, without the network. An event that we do not use gives nothing."""

    def poll(self, cursor: str | None) -> Batch:
        """What is new since the cursor. With none, start from now or the configured date."""

    def send(self, outgoing: Outgoing) -> str:
        """Post once and return the post's id. What cannot be kept private is refused."""

    def check(self) -> Sequence[Check]:
        """Try the address, credentials and rights, and change nothing."""


@runtime_checkable
class Tracker(Channel, Protocol):
    """A channel whose threads can be read back."""

    def read(self, key: str) -> Thread:
        """The whole thread, with its attachments."""

    def find(self, key: str, marker: str) -> str | None:
        """The id of our own post that carries this marker."""

    def history(self) -> Iterator[str]:
        """The keys of all threads, old and closed ones too."""
