"""The tables. A change here needs a migration; a test compares the two."""

from datetime import datetime
from typing import Any, ClassVar, Literal

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, MetaData, UniqueConstraint, text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from desk.store.columns import SafeText, UTCTime, new_id
from diagnosis.ticket import Role

Status = Literal["queued", "ready", "failed"]
Stage = Literal["needs-us", "waiting", "closed"]
Form = Literal["mail", "text", "html", "file"]  # a file may be any of the others, or an archive
ReplyKind = Literal["reply", "note"]
ReplyState = Literal["pending", "sending", "sent", "failed", "unknown", "withdrawn"]
WorkKind = Literal["diagnose", "poll", "read", "send", "draft", "tidy"]


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {
        str: SafeText,
        datetime: UTCTime,
        list[str]: JSON,
        dict[str, Any]: JSON(none_as_null=True),
        list[dict[str, Any]]: JSON,
        **dict.fromkeys((Status, Stage, Form, Role, ReplyKind, ReplyState, WorkKind), SafeText),
    }


def _ticket_id(**options: Any) -> Any:
    return mapped_column(ForeignKey("tickets.id", ondelete="CASCADE"), **options)


class Ticket(Base):
    """All that a list shows, and nothing large."""

    __tablename__ = "tickets"
    __table_args__ = (
        UniqueConstraint("channel", "external_id"),
        Index(None, "stage", "last_message_at"),
        Index(None, "last_message_at"),
        Index(None, "external_id"),
        *(
            Index(None, column, "id")
            for column in ("channel", "status", "stage", "verdict", "cause", "requester", "owner")
        ),
    )

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    channel: Mapped[str]
    external_id: Mapped[str | None]
    url: Mapped[str | None]
    subject: Mapped[str]
    requester: Mapped[str | None]
    owner: Mapped[str | None]
    imported: Mapped[bool] = mapped_column(default=False)
    closed: Mapped[bool] = mapped_column(default=False)
    stage: Mapped[Stage] = mapped_column(default="needs-us")
    size: Mapped[int] = mapped_column(BigInteger, default=0)

    revision: Mapped[int] = mapped_column(default=0)
    quiet_revision: Mapped[int | None]  # an operator caused it, so it sends nothing by itself
    status: Mapped[Status] = mapped_column(default="queued")
    error: Mapped[str | None]
    waived: Mapped[list[str]] = mapped_column(default=list)

    report_revision: Mapped[int | None]
    verdict: Mapped[str | None]
    cause: Mapped[str | None]
    category: Mapped[str | None]
    confidence: Mapped[str | None]
    policy_sends: Mapped[bool] = mapped_column(default=False)
    policy_reason: Mapped[str | None]

    created_at: Mapped[datetime]
    updated_at: Mapped[datetime]
    last_message_at: Mapped[datetime]
    first_reply_at: Mapped[datetime | None]

    @property
    def is_quiet(self) -> bool:
        return self.quiet_revision == self.revision


class Message(Base):
    __tablename__ = "messages"
    __table_args__ = (Index(None, "ticket_id", "key"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    ticket_id: Mapped[str] = _ticket_id()
    position: Mapped[int]
    revision: Mapped[int]  # of the ticket, when this was added or last edited
    channel: Mapped[str]  # the way that it came
    key: Mapped[str]  # a digest of its id there
    digest: Mapped[str]  # of its content, to tell a copy from an edit
    form: Mapped[Form]
    role: Mapped[Role]
    private: Mapped[bool] = mapped_column(default=False)
    author: Mapped[str | None]
    subject: Mapped[str | None]
    written_at: Mapped[datetime]
    size: Mapped[int] = mapped_column(BigInteger)
    warnings: Mapped[list[str]] = mapped_column(default=list)
    asked: Mapped[list[dict[str, Any]]] = mapped_column(default=list)  # by a reply of ours
    parents: Mapped[list[str]] = mapped_column(default=list)  # keys of the mails that it follows
    on_list: Mapped[bool] = mapped_column(default=False)
    backlog: Mapped[bool] = mapped_column(default=False)  # older than its channel's connection
    unanswerable: Mapped[str | None]  # why its headers forbid an automatic reply


class Content(Base):
    """A message's bytes as they came: the body or whole mail at position 0, then its files."""

    __tablename__ = "contents"

    message_id: Mapped[str] = mapped_column(
        ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True
    )
    position: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str | None]
    data: Mapped[bytes]


class Alias(Base):
    """Another name for a ticket: a mail's id, an RT tag, an idempotency key, a merged id."""

    __tablename__ = "aliases"

    key: Mapped[str] = mapped_column(primary_key=True)
    ticket_id: Mapped[str] = _ticket_id(index=True)
    fingerprint: Mapped[str | None]  # of the request that brought an idempotency key


class Tombstone(Base):
    """The digest of something erased, so that it is not taken in again."""

    __tablename__ = "tombstones"

    key: Mapped[str] = mapped_column(primary_key=True)
    erased_at: Mapped[datetime]
    revives_after: Mapped[datetime | None]  # it only aged out: a later post brings its thread back


class Diagnosis(Base):
    __tablename__ = "diagnoses"

    ticket_id: Mapped[str] = _ticket_id(primary_key=True)
    revision: Mapped[int] = mapped_column(primary_key=True)
    report: Mapped[dict[str, Any]]  # from the public messages
    staff_report: Mapped[dict[str, Any] | None]  # from all of them, if any is private
    created_at: Mapped[datetime]


class Draft(Base):
    """A person's own wording, which no diagnosis overwrites."""

    __tablename__ = "drafts"

    ticket_id: Mapped[str] = _ticket_id(primary_key=True)
    revision: Mapped[int]  # that it was written against
    text: Mapped[str]
    author: Mapped[str]
    updated_at: Mapped[datetime]


class Reply(Base):
    """The outbox. A row's id is the marker that its post carries."""

    __tablename__ = "replies"
    __table_args__ = (
        Index(
            "uq_replies_automatic",
            "ticket_id",
            "revision",
            unique=True,
            sqlite_where=text("automatic"),
            postgresql_where=text("automatic"),
        ),
        Index(None, "recipient", "created_at"),
    )

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    ticket_id: Mapped[str] = _ticket_id(index=True)
    revision: Mapped[int | None]  # null once its ticket was merged into another
    channel: Mapped[str]
    kind: Mapped[ReplyKind]
    automatic: Mapped[bool]
    author: Mapped[str | None]
    recipient: Mapped[str | None]
    answering: Mapped[str | None]  # a message's id
    report: Mapped[dict[str, Any]]
    text: Mapped[str | None]  # a person's wording; otherwise the report is rendered
    said: Mapped[list[str]]  # the causes and requests in it, to tell what is new later
    state: Mapped[ReplyState] = mapped_column(default="pending", index=True)
    error: Mapped[str | None]
    replaces: Mapped[str | None]
    post_id: Mapped[str | None]
    created_at: Mapped[datetime]
    tries: Mapped[int] = mapped_column(default=0)  # that may have reached the other side
    tried_at: Mapped[datetime | None]
    sent_at: Mapped[datetime | None]


class Work(Base):
    """Something still to be done. The broker's messages only point at these rows."""

    __tablename__ = "work"
    __table_args__ = (Index(None, "lane", "parked", "due_at"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[WorkKind]
    target: Mapped[str]  # a ticket's id, a channel's name, a thread's key or a reply's id
    lane: Mapped[str]
    channel: Mapped[str | None]
    ticket_id: Mapped[str | None] = _ticket_id(index=True)
    asked: Mapped[int] = mapped_column(default=1)  # rises if it is wanted again while it runs
    attempts: Mapped[int] = mapped_column(default=0)  # that crashed or are running
    delays: Mapped[int] = mapped_column(default=0)  # in a row, while a channel was down
    parked: Mapped[bool] = mapped_column(default=False)
    error: Mapped[str | None]
    due_at: Mapped[datetime]
    woken_at: Mapped[datetime | None]
    lease: Mapped[str | None]
    leased_until: Mapped[datetime | None]


class ChannelState(Base):
    __tablename__ = "channels"

    name: Mapped[str] = mapped_column(primary_key=True)
    cursor: Mapped[str | None]
    connected_at: Mapped[datetime]
    caught_up: Mapped[bool] = mapped_column(default=False)  # with what was there before
    lease: Mapped[str | None]
    busy_until: Mapped[datetime | None]
    last_success_at: Mapped[datetime | None]
    last_error_at: Mapped[datetime | None]
    last_error: Mapped[str | None]


class Counter(Base):
    """How often something happened, and when last. Kept here, it is right across all hosts."""

    __tablename__ = "counters"

    name: Mapped[str] = mapped_column(primary_key=True)
    count: Mapped[int] = mapped_column(BigInteger)
    at: Mapped[datetime]


class Token(Base):
    __tablename__ = "tokens"

    name: Mapped[str] = mapped_column(primary_key=True)
    digest: Mapped[str] = mapped_column(unique=True)
    scopes: Mapped[list[str]]
    created_at: Mapped[datetime]
    window_began_at: Mapped[datetime | None]  # of the rate limit
    window_used: Mapped[int] = mapped_column(default=0)
