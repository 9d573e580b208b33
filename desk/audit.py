"""Who did what."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from desk.context import Desk
from desk.store.models import Ticket
from desk.store.triage import AuditEntry


def record(
    desk: Desk,
    session: Session,
    actor: str,
    action: str,
    ticket_id: str | None = None,
    detail: str | None = None,
) -> None:
    """In the transaction that does it. `detail` must hold nothing from a ticket."""
    session.add(
        AuditEntry(at=desk.now(), actor=actor, action=action, ticket_id=ticket_id, detail=detail)
    )


def entries(
    desk: Desk, after: str | None, limit: int, ticket_id: str | None = None
) -> Sequence[AuditEntry]:
    """Newest first."""
    query = select(AuditEntry).order_by(AuditEntry.id.desc()).limit(limit)
    if after:
        query = query.where(AuditEntry.id < after)
    if ticket_id:
        query = query.where(AuditEntry.ticket_id == ticket_id)
    with desk.store.reading() as session:
        return session.scalars(query).all()


def tickets_of(desk: Desk, found: Sequence[AuditEntry]) -> dict[str, Ticket]:
    """Those that have not been erased, by id."""
    query = select(Ticket).where(Ticket.id.in_({entry.ticket_id for entry in found} - {None}))
    with desk.store.reading() as session:
        return {ticket.id: ticket for ticket in session.scalars(query)}
