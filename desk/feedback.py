"""What staff say of a cause: on one ticket, or, by muting it, on all."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, or_, select
from sqlalchemy.orm import Session

from desk import audit, taught
from desk.context import Desk
from desk.conversation import Conversation, find_ticket
from desk.errors import Invalid, NotFound
from desk.settings import API_CHANNEL, MAIL_CHANNEL
from desk.store.models import Ticket
from desk.store.triage import Feedback, Mute
from diagnosis.ticket import Guidance

NEEDS_US = Ticket.stage == "needs-us"
LONGEST_NOTE = 4000
_MOST_REDRAFTED = 200


def give(
    desk: Desk, ticket_id: str, cause: str, *, right: bool, note: str | None, author: str
) -> str:
    """The ticket is diagnosed again, and the verdict holds through all its follow-ups."""
    require_cause(desk, cause)
    if note and len(note) > LONGEST_NOTE:
        raise Invalid(f"keep the note within {LONGEST_NOTE:,} characters")

    def change(session: Session) -> str:
        ticket = find_ticket(session, ticket_id, lock=True)
        before = guidance(desk, session, ticket)
        given = session.get(Feedback, (ticket.id, cause)) or Feedback(
            ticket_id=ticket.id, cause=cause
        )
        if right:  # a ticket has one right cause
            others = (Feedback.ticket_id == ticket.id, Feedback.cause != cause, Feedback.is_right)
            session.execute(delete(Feedback).where(*others))
        if note is not None or given.is_right != right:
            given.note = (note or "").strip() or None
        given.is_right, given.author, given.given_at = right, author, desk.now()
        session.add(given)
        action = "confirmed a cause" if right else "rejected a cause"
        audit.record(desk, session, author, action, ticket.id, cause)
        if guidance(desk, session, ticket) != before:
            Conversation.of(session, ticket).revise(desk, session)
        return ticket.id

    return desk.write(change)


def take_back(desk: Desk, ticket_id: str, cause: str, author: str) -> None:
    def change(session: Session) -> None:
        ticket = find_ticket(session, ticket_id, lock=True)
        if given := session.get(Feedback, (ticket.id, cause)):
            session.delete(given)
            audit.record(desk, session, author, "took back feedback", ticket.id, cause)
            Conversation.of(session, ticket).revise(desk, session)

    desk.write(change)


def given_on(session: Session, ticket_id: str) -> Sequence[Feedback]:
    query = select(Feedback).where(Feedback.ticket_id == ticket_id).order_by(Feedback.given_at)
    return session.scalars(query).all()


def guidance(desk: Desk, session: Session, ticket: Ticket) -> Guidance:
    given = given_on(session, ticket.id)
    chosen = next((it.cause for it in reversed(given) if it.is_right), None)
    muted = {it.cause for it in _mutes(desk, session) if it.channel in (None, ticket.channel)}
    rejected = muted | {it.cause for it in given if not it.is_right}
    return Guidance(frozenset(rejected - {chosen}), chosen, frozenset(ticket.waived))


def mutes_in_force(desk: Desk) -> Sequence[Mute]:
    with desk.store.reading() as session:
        return _mutes(desk, session)


def _mutes(desk: Desk, session: Session) -> Sequence[Mute]:
    in_force = or_(Mute.until.is_(None), Mute.until > desk.now())
    return session.scalars(select(Mute).where(in_force).order_by(Mute.id)).all()


def mute(desk: Desk, cause: str, channel: str | None, days: int | None, author: str) -> None:
    require_cause(desk, cause)
    if channel not in (None, API_CHANNEL, MAIL_CHANNEL, *desk.settings.channels):
        raise Invalid(f"there is no channel named {channel}")
    if days is not None and not 0 < days <= 3650:
        raise Invalid("mute a cause for 1 to 3,650 days, or for good")
    until = desk.now() + timedelta(days=days) if days else None

    def change(session: Session) -> None:
        session.execute(delete(Mute).where(Mute.cause == cause, Mute.channel == channel))
        session.add(Mute(cause=cause, channel=channel, until=until, author=author))
        where = f"in {channel}" if channel else "everywhere"
        how_long = f"until {until:%Y-%m-%d}" if until else "for good"
        audit.record(desk, session, author, "muted a cause", None, f"{cause} {where}, {how_long}")
        named = NEEDS_US & (Ticket.cause == cause)
        redraft(desk, session, named & (Ticket.channel == channel) if channel else named)

    desk.write(change)


def unmute(desk: Desk, mute_id: str, author: str) -> None:
    with desk.writing() as session:
        found = session.get(Mute, mute_id)
        if found is None:
            raise NotFound("this mute has already ended")
        session.delete(found)
        audit.record(desk, session, author, "unmuted a cause", None, found.cause)


def redraft(
    desk: Desk, session: Session, which: ColumnElement[bool], *, may_send: bool = False
) -> None:
    """Diagnose the latest such tickets again. One click must not mail many people unawares."""
    query = select(Ticket).where(which).order_by(Ticket.id.desc()).limit(_MOST_REDRAFTED)
    for ticket in session.scalars(query.with_for_update()).all():
        Conversation.of(session, ticket).revise(desk, session)
        if not may_send:
            ticket.quiet_revision = ticket.revision


def require_cause(desk: Desk, cause: str) -> None:
    if cause not in taught.rules_in_force(desk).causes:
        raise Invalid(f"there is no cause with the id {cause[:100]!r}")
