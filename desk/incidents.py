"""Incidents as staff see them, declare them and answer them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from msgspec import Struct
from sqlalchemy import select
from sqlalchemy.orm import Session

from desk import audit, feedback, grouping, outbox, traits
from desk.context import Desk
from desk.conversation import Conversation, find_ticket
from desk.errors import Conflict, Invalid, NotFound
from desk.store import triage
from desk.store.models import Reply, Ticket
from desk.store.triage import Membership, Outcome

State = Literal["open", "quiet", "resolved", "dismissed"]

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()
_LONGEST_NAME = 200


class Incident(Struct):
    id: str
    title: str
    host: str | None
    cause: str | None
    tickets: list[str]
    people: int
    state: State
    began_at: datetime
    answer: str | None
    all_clear: str | None


@dataclass(frozen=True)
class Member:
    ticket: Ticket
    reply: Reply | None  # the incident's latest message to it
    reachable: bool

    @property
    def is_untold(self) -> bool:
        return self.reachable and self.reply is None


def listing(desk: Desk, after: str | None, limit: int, *, only_open: bool) -> list[Incident]:
    """Newest first."""
    table = triage.Incident
    query = select(table).order_by(table.id.desc()).limit(limit)
    if only_open:
        query = query.where(grouping.is_open(desk.now()))
    if after:
        query = query.where(table.id < after)
    with desk.store.reading() as session:
        return [describe(desk, session, row) for row in session.scalars(query).all()]


def show(desk: Desk, incident_id: str) -> tuple[Incident, list[Member]]:
    with desk.store.reading() as session:
        row = _find(session, incident_id)
        members = [
            Member(
                ticket,
                session.get(Reply, membership.reply_id) if membership.reply_id else None,
                _is_reachable(desk, Conversation.of(session, ticket)),
            )
            for membership, ticket in _members(session, row)
        ]
        return describe(desk, session, row), members


def describe(desk: Desk, session: Session, row: triage.Incident) -> Incident:
    query = select(Ticket.id, Ticket.requester).join(Membership).order_by(Ticket.id)
    found = session.execute(query.where(Membership.incident_id == row.id, Membership.belongs)).all()
    people, now = len({requester for _, requester in found}), desk.now()
    return Incident(
        id=row.id,
        title=row.name or _title(row, people, now),
        host=row.host,
        cause=row.cause,
        tickets=[id for id, _ in found],
        people=people,
        state=row.outcome or ("quiet" if row.quiet_at and row.quiet_at <= now else "open"),
        began_at=row.began_at,
        answer=row.answer,
        all_clear=row.all_clear,
    )


def _title(row: triage.Incident, people: int, now: datetime) -> str:
    count = _NUMBERS[people] if people < len(_NUMBERS) else str(people)
    days = (now.date() - row.began_at.date()).days
    since = f"{row.began_at:%A}" if days < 7 else f"{row.began_at.day} {row.began_at:%B}"
    what = traits.host_name(row.host) if row.host else (row.cause or "").replace("-", " ")
    when = f"{row.began_at:%H:%M} UTC" if days == 0 else since
    return f"{count.capitalize()} user{'s' * (people != 1)}, {what}, since {when}"


def declare(desk: Desk, name: str, host: str | None, cause: str | None, author: str) -> str:
    """The last day's tickets with that host or cause join at once, and later ones as they come."""
    name, host = " ".join(name.split()), (host or "").strip().lower() or None
    if not name or max(len(name), len(host or "")) > _LONGEST_NAME:
        raise Invalid(f"give the incident a title of up to {_LONGEST_NAME} characters")
    if cause:
        feedback.require_cause(desk, cause)
    key = traits.host_key(host) if host else traits.cause_key(cause) if cause else ""

    def store(session: Session) -> str:
        grouping.take_turn(session)
        now = desk.now()
        found = grouping.peers(session, key, now - grouping.DAY, now)
        began_at = found[0].seen_at if found else now
        row = triage.Incident(name=name, host=host, cause=cause, began_at=began_at, latest_at=now)
        session.add(row)
        session.flush()
        session.add_all(Membership(incident_id=row.id, ticket_id=peer.id) for peer in found)
        audit.record(desk, session, author, "declared an incident", None, row.id)
        return row.id

    return desk.write(store)


def set_member(desk: Desk, incident_id: str, ticket_id: str, author: str, *, belongs: bool) -> None:
    def change(session: Session) -> None:
        row = _unfinished(session, incident_id)
        ticket = find_ticket(session, ticket_id, lock=True)
        session.merge(
            Membership(incident_id=row.id, ticket_id=ticket.id, belongs=belongs, by_staff=True)
        )
        action = "added a ticket to an incident" if belongs else "took a ticket out of an incident"
        audit.record(desk, session, author, action, ticket.id, row.id)
        Conversation.of(session, ticket).revise(desk, session)

    desk.write(change)


def answer(desk: Desk, incident_id: str, text: str, author: str) -> int:
    """Send it to every ticket that has not had the answer. Returns how many."""

    def send(session: Session) -> int:
        row = _unfinished(session, incident_id)
        row.answer, row.quiet_at = _required(text), None
        untold = [pair for pair in _members(session, row, lock=True) if pair[0].reply_id is None]
        audit.record(desk, session, author, "answered an incident", None, row.id)
        return _tell(desk, session, untold, text, author)

    return desk.write(send)


def resolve(desk: Desk, incident_id: str, all_clear: str | None, author: str) -> int:
    """End it, with a last message to all its tickets unless that is None. Returns how many."""

    def send(session: Session) -> int:
        row = _end(desk, session, incident_id, "resolved", author)
        if all_clear is None:
            return 0
        row.all_clear = _required(all_clear)
        return _tell(desk, session, _members(session, row, lock=True), all_clear, author)

    return desk.write(send)


def dismiss(desk: Desk, incident_id: str, author: str) -> None:
    """It was a coincidence: each ticket gets its own advice after all."""

    def release(session: Session) -> None:
        row = _end(desk, session, incident_id, "dismissed", author)
        ids = [ticket.id for _, ticket in _members(session, row)]
        feedback.redraft(desk, session, Ticket.id.in_(ids) & feedback.NEEDS_US, may_send=True)

    desk.write(release)


def _end(desk: Desk, session: Session, id: str, outcome: Outcome, author: str) -> triage.Incident:
    row = _unfinished(session, id)
    row.outcome, row.ended_at = outcome, desk.now()
    audit.record(desk, session, author, f"{outcome} an incident", None, row.id)
    return row


def _tell(
    desk: Desk,
    session: Session,
    members: Sequence[tuple[Membership, Ticket]],
    text: str,
    author: str,
) -> int:
    told = 0
    for membership, ticket in members:
        thread = Conversation.of(session, ticket)
        if _is_reachable(desk, thread):
            point = f"incident {membership.incident_id}"
            membership.reply_id = outbox.announce(desk, session, thread, text, author, point).id
            told += 1
    return told


def _is_reachable(desk: Desk, thread: Conversation) -> bool:
    ticket = thread.ticket
    can_send = thread.reply_channel(desk) in desk.channels and ticket.report_revision is not None
    return can_send and not ticket.closed


def _members(
    session: Session, row: triage.Incident, *, lock: bool = False
) -> list[tuple[Membership, Ticket]]:
    ours = (Membership.incident_id == row.id, Membership.belongs)
    query = select(Membership, Ticket).join(Ticket).where(*ours).order_by(Ticket.id)
    return [(m, t) for m, t in session.execute(query.with_for_update() if lock else query)]


def _required(text: str) -> str:
    if not text.strip():
        raise Invalid("the message is empty")
    return text


def _find(session: Session, incident_id: str) -> triage.Incident:
    row = session.get(triage.Incident, incident_id)
    if row is None:
        raise NotFound("there is no incident with this id")
    return row


def _unfinished(session: Session, incident_id: str) -> triage.Incident:
    grouping.take_turn(session)
    row = _find(session, incident_id)
    if row.outcome:
        raise Conflict(f"this incident has already been {row.outcome}")
    return row
