"""Notices when several people hit the same cause or the same execute host."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Row, delete, or_, select, text
from sqlalchemy.orm import Session

from desk.context import Desk
from desk.store.models import Ticket
from desk.store.triage import Incident, Membership, Trait
from desk.traits import host_name

DAY = timedelta(days=1)
ENOUGH_PEOPLE = 3
_DISMISSAL_HOLDS = timedelta(days=7)
_MOST_PEERS = 500
_TURN = 0x496E636964  # any number that other programs do not use

Peer = Row[str, str | None, str | None, datetime]  # id, requester, cause, time


def is_open(now: datetime) -> ColumnElement[bool]:
    return Incident.outcome.is_(None) & or_(Incident.quiet_at.is_(None), Incident.quiet_at > now)


def open_incidents_of(desk: Desk, session: Session, ticket_id: str) -> Sequence[Incident]:
    member = (Membership.ticket_id == ticket_id, Membership.belongs)
    query = select(Incident).join(Membership).where(*member, is_open(desk.now()))
    return session.scalars(query.order_by(Incident.id)).all()


def take_turn(session: Session) -> None:
    """Workers must see each other's tickets. Call this before locking any ticket."""
    if session.get_bind().dialect.name == "postgresql":
        session.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _TURN})


def place(desk: Desk, session: Session, ticket: Ticket, traits: list[Trait]) -> None:
    """Put a newly diagnosed ticket in its incident, which it may be the one to start."""
    hosts = [trait for trait in traits if trait.kind == "host"]
    cause = next((trait for trait in traits if trait.kind == "cause"), None)
    names = {host_name(host.text) for host in hosts}

    def fits(incident: Incident) -> Trait | None:
        if incident.host and hosts:
            return next((it for it in hosts if _same_host(it.text, incident.host)), None)
        return cause if cause and cause.text == incident.cause else None

    ongoing = session.scalars(select(Incident).where(is_open(desk.now()))).all()
    placed = []
    for incident in ongoing:
        trait = fits(incident)
        if trait and _is_timely(incident, trait.seen_at):
            _join(desk, session, incident, ticket, trait.seen_at)
            placed.append(incident)
        else:
            _leave(session, incident, ticket)
    names -= {host_name(incident.host) for incident in placed if incident.host}
    for host in hosts:
        if host_name(host.text) in names and (started := _start(desk, session, host, placed)):
            placed.append(started)
    if cause and not placed:
        _start(desk, session, cause, placed)


def peers(session: Session, key: str, first: datetime, last: datetime) -> list[Peer]:
    query = (
        select(Ticket.id, Ticket.requester, Ticket.cause, Trait.seen_at)
        .join(Trait)
        .where(Trait.key == key, Trait.seen_at.between(first, last), ~Ticket.imported)
    )
    return list(session.execute(query.order_by(Trait.seen_at).limit(_MOST_PEERS)))


def _same_host(one: str, other: str) -> bool:
    return host_name(one) == host_name(other)


def _is_timely(incident: Incident, seen_at: datetime) -> bool:
    is_late = incident.quiet_at is not None and seen_at > incident.latest_at + DAY
    return seen_at >= incident.began_at - DAY and not is_late


def _join(desk: Desk, session: Session, incident: Incident, ticket: Ticket, at: datetime) -> None:
    if session.get(Membership, (incident.id, ticket.id)):
        return
    session.add(Membership(incident_id=incident.id, ticket_id=ticket.id))
    incident.began_at, incident.latest_at = min(incident.began_at, at), max(incident.latest_at, at)
    if incident.quiet_at:
        incident.quiet_at = desk.now() + DAY
    if not incident.name and ticket.cause not in (None, incident.cause):
        incident.cause = None  # only the host is common now


def _leave(session: Session, incident: Incident, ticket: Ticket) -> None:
    """Whoever has had the answer stays, to get the all-clear too."""
    ours = (Membership.incident_id == incident.id, Membership.ticket_id == ticket.id)
    untouched = (~Membership.by_staff, Membership.reply_id.is_(None))
    session.execute(delete(Membership).where(*ours, *untouched))


def _start(desk: Desk, session: Session, trait: Trait, placed: list[Incident]) -> Incident | None:
    by_host = trait.kind == "host"
    nearby = peers(session, trait.key, trait.seen_at - DAY, trait.seen_at + DAY)
    people = {peer.requester for peer in nearby}
    if len(people) < ENOUGH_PEOPLE or _was_dismissed(desk, session, trait):
        return None
    # A host can be at fault even if some of its tickets are in an open incident about a cause.
    spoken_for = select(Membership.ticket_id).join(Incident)
    spoken_for = spoken_for.where(Membership.ticket_id.in_([peer.id for peer in nearby]))
    if by_host:
        spoken_for = spoken_for.where(Incident.host.is_not(None) | Incident.outcome.is_not(None))
    taken = set(session.scalars(spoken_for))
    group = _within_a_day([peer for peer in nearby if peer.id not in taken])
    if not group:
        return None
    causes = {peer.cause for peer in group} - {None}
    cause = trait.text if not by_host else causes.pop() if len(causes) == 1 else None
    if cause and any(incident.cause == cause and not incident.host for incident in placed):
        return None
    incident = Incident(
        host=trait.text if by_host else None,
        cause=cause,
        began_at=group[0].seen_at,
        latest_at=group[-1].seen_at,
        quiet_at=desk.now() + DAY,
    )
    session.add(incident)
    session.flush()
    session.add_all(Membership(incident_id=incident.id, ticket_id=peer.id) for peer in group)
    return incident


def _within_a_day(found: list[Peer]) -> list[Peer]:
    """Those from the first day in which enough people wrote. Unnamed senders count as one."""
    for index, first in enumerate(found):
        people = {peer.requester for peer in found[index:] if peer.seen_at - first.seen_at <= DAY}
        if len(people) >= ENOUGH_PEOPLE:
            return found[index:]
    return []


def _was_dismissed(desk: Desk, session: Session, trait: Trait) -> bool:
    lately = (Incident.outcome == "dismissed", Incident.ended_at > desk.now() - _DISMISSAL_HOLDS)
    return any(
        _same_host(it.host or "", trait.text) if trait.kind == "host" else it.cause == trait.text
        for it in session.scalars(select(Incident).where(*lately))
    )
