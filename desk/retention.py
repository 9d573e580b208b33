"""Erases what is older than `retention_days`."""

import time
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import ColumnElement, delete, exists, select
from sqlalchemy.orm import Session

from desk import audit, erasure
from desk.context import Desk
from desk.conversation import Conversation
from desk.store.models import Reply, Ticket, Work
from desk.store.triage import AuditEntry, Incident, Membership

_BATCH = 20
_LONGEST_RUN = 60  # seconds; the next run takes what is left
_SOON, _HOUR = 60, 3600


def _cutoff(desk: Desk, days: int) -> datetime:
    """It moves once a day, because wiping SQLite's search index rewrites all of it."""
    return (desk.now() - timedelta(days=days)).replace(hour=0, minute=0, second=0, microsecond=0)


def _is_due(before: datetime) -> ColumnElement[bool]:
    # A sender's clock may be years behind, so only an archive's dates are taken on trust.
    untouched = (Ticket.updated_at < before) | (Ticket.imported & Ticket.closed)
    sending = exists().where(Reply.ticket_id == Ticket.id, Reply.state.in_(["pending", "sending"]))
    return (Ticket.last_message_at < before) & untouched & ~sending


def due(desk: Desk, days: int) -> list[Ticket]:
    query = select(Ticket).where(_is_due(_cutoff(desk, days))).order_by(Ticket.last_message_at)
    with desk.store.reading() as session:
        return list(session.scalars(query))


def expire(desk: Desk, days: int, seconds: float = float("inf")) -> int:
    """Returns the number of tickets erased."""
    before, deadline, total = _cutoff(desk, days), time.monotonic() + seconds, 0
    while time.monotonic() < deadline and (count := desk.write(partial(_tickets, desk, before))):
        total += count
    with desk.writing() as session:
        session.execute(delete(AuditEntry).where(AuditEntry.at < before))
        has_tickets = exists().where(Membership.incident_id == Incident.id)
        session.execute(delete(Incident).where(Incident.ended_at < before, ~has_tickets))
        if total:
            audit.record(desk, session, "retention", "erased old tickets", None, f"{total:,}")
    if total:
        erasure.wipe(desk)
    return total


def tidy(desk: Desk, _work: Work) -> float | None:
    """The regular run. It also finishes an erasure that a long reader held up."""
    days = desk.settings.retention_days
    erased = expire(desk, days, _LONGEST_RUN) if days else 0
    if erased or not desk.store.flush_log():
        return _SOON
    return _HOUR if days else None


def _tickets(desk: Desk, before: datetime, session: Session) -> int:
    query = select(Ticket).where(_is_due(before)).limit(_BATCH).with_for_update(skip_locked=True)
    tickets = session.scalars(query).all()
    for ticket in tickets:
        erasure.remove_ticket(desk, session, Conversation.of(session, ticket), aged_out=True)
    return len(tickets)
