"""The tables of the console. Each one that holds a ticket's text goes when the ticket goes."""

from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ForeignKey, Index, select, update
from sqlalchemy.dialects.postgresql import TSVECTOR
from sqlalchemy.orm import Mapped, Session, mapped_column

from desk.store.columns import SafeText, new_id
from desk.store.models import Base

TraitKind = Literal["cause", "host", "evidence", "unexplained"]
Outcome = Literal["resolved", "dismissed"]


def _part_of(column: str, **options: Any) -> Any:
    return mapped_column(ForeignKey(column, ondelete="CASCADE"), **options)


class User(Base):
    __tablename__ = "users"

    name: Mapped[str] = mapped_column(primary_key=True)
    password_hash: Mapped[str | None]
    created_at: Mapped[datetime]


class Login(Base):
    """A browser's session, or a one-time link that opens one."""

    __tablename__ = "logins"

    digest: Mapped[str] = mapped_column(primary_key=True)
    user_name: Mapped[str] = _part_of("users.name", index=True)
    is_link: Mapped[bool]
    expires_at: Mapped[datetime]


class LoginFailures(Base):
    __tablename__ = "login_failures"

    key: Mapped[str] = mapped_column(primary_key=True)  # a digest of a name or an address
    began_at: Mapped[datetime]
    count: Mapped[int]


class AuditEntry(Base):
    """Outlives its ticket, and so holds none of the ticket's text."""

    __tablename__ = "audit"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    at: Mapped[datetime]
    actor: Mapped[str]
    action: Mapped[str]
    ticket_id: Mapped[str | None] = mapped_column(index=True)
    detail: Mapped[str | None]


class Feedback(Base):
    __tablename__ = "feedback"
    __table_args__ = (Index(None, "cause", "given_at"),)

    ticket_id: Mapped[str] = _part_of("tickets.id", primary_key=True)
    cause: Mapped[str] = mapped_column(primary_key=True)
    is_right: Mapped[bool]
    note: Mapped[str | None]
    author: Mapped[str]
    given_at: Mapped[datetime]


class Mute(Base):
    __tablename__ = "mutes"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    cause: Mapped[str]
    channel: Mapped[str | None]  # null for everywhere
    until: Mapped[datetime | None]
    author: Mapped[str]


class TaughtRule(Base):
    __tablename__ = "taught_rules"

    id: Mapped[str] = mapped_column(primary_key=True)
    words: Mapped[str]  # to look for; * stands for anything
    harmless: Mapped[bool]
    category: Mapped[str]
    title: Mapped[str]
    explanation: Mapped[str]
    fix: Mapped[str]
    author: Mapped[str]
    updated_at: Mapped[datetime]


class RuleExample(Base):
    __tablename__ = "rule_examples"

    rule_id: Mapped[str] = _part_of("taught_rules.id", primary_key=True)
    ticket_id: Mapped[str] = _part_of("tickets.id", index=True)
    line: Mapped[str]


class Transcript(Base):
    """What the ticket's page shows, made by the worker so that the page reads no large log."""

    __tablename__ = "transcripts"

    ticket_id: Mapped[str] = _part_of("tickets.id", primary_key=True)
    answer: Mapped[str | None]  # the start of what staff last wrote
    sheets: Mapped[list[dict[str, Any]]]
    timeline: Mapped[dict[str, Any] | None]


class Trait(Base):
    """Something that tickets can have in common."""

    __tablename__ = "traits"
    __table_args__ = (Index(None, "key", "seen_at"), Index(None, "kind", "seen_at"))

    ticket_id: Mapped[str] = _part_of("tickets.id", primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[TraitKind] = mapped_column(SafeText)
    text: Mapped[str]
    seen_at: Mapped[datetime]  # when the message that first showed it was written


class SearchText(Base):
    """Each database has its own index over this, named search_index."""

    __tablename__ = "search_texts"

    number: Mapped[int] = mapped_column(primary_key=True)  # highest for the latest diagnosis
    ticket_id: Mapped[str] = _part_of("tickets.id", unique=True)
    words: Mapped[str] = mapped_column(SafeText().with_variant(TSVECTOR(), "postgresql"))


class Incident(Base):
    __tablename__ = "incidents"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    name: Mapped[str | None]  # given by whoever declared it
    host: Mapped[str | None] = mapped_column(index=True)
    cause: Mapped[str | None] = mapped_column(index=True)
    began_at: Mapped[datetime]
    latest_at: Mapped[datetime]  # of its tickets
    quiet_at: Mapped[datetime | None]  # when it lapses; never, once staff have taken it up
    answer: Mapped[str | None]
    all_clear: Mapped[str | None]
    outcome: Mapped[Outcome | None] = mapped_column(SafeText, index=True)
    ended_at: Mapped[datetime | None]


class Membership(Base):
    __tablename__ = "memberships"

    incident_id: Mapped[str] = _part_of("incidents.id", primary_key=True)
    ticket_id: Mapped[str] = _part_of("tickets.id", primary_key=True, index=True)
    belongs: Mapped[bool] = mapped_column(default=True)
    by_staff: Mapped[bool] = mapped_column(default=False)  # so no diagnosis changes it
    reply_id: Mapped[str | None]  # of the incident's latest message to it


def carry_over(session: Session, old_id: str, new_id: str) -> None:
    """When two tickets are merged, what staff decided about either is kept."""
    moved = {"ticket_id": new_id}
    for table, key in ((Feedback, Feedback.cause), (Membership, Membership.incident_id)):
        taken = session.scalars(select(key).where(table.ticket_id == new_id)).all()
        session.execute(
            update(table).where(table.ticket_id == old_id, key.not_in(taken)).values(moved)
        )
    for other in (RuleExample, AuditEntry):
        session.execute(update(other).where(other.ticket_id == old_id).values(moved))
