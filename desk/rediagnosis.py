"""What new rules make of stored tickets."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from desk import diagnosing, feedback, outbox
from desk.context import Desk
from desk.conversation import Conversation, find_ticket
from desk.errors import NotFound
from desk.store.models import Ticket
from diagnosis.report import Report


@dataclass(frozen=True)
class Change:
    ticket: Ticket
    before: Report
    after: Report


def candidates(desk: Desk, days: int | None) -> list[str]:
    """The diagnosed tickets, newest first."""
    query = select(Ticket.id).where(Ticket.status == "ready").order_by(Ticket.id.desc())
    if days:
        query = query.where(Ticket.last_message_at >= desk.now() - timedelta(days=days))
    with desk.store.reading() as session:
        return list(session.scalars(query))


def preview(desk: Desk, ticket_id: str) -> Change | None:
    """Nothing is stored. None if the diagnosis stands, or a new one is on its way."""
    with desk.store.reading() as session:
        thread = Conversation.of(session, find_ticket(session, ticket_id))
        stored = outbox.latest_diagnosis(session, thread.ticket)
        guidance = feedback.guidance(desk, session, thread.ticket)
    if stored is None or thread.ticket.status != "ready":
        return None
    before = Report.from_json(stored.staff_report or stored.report)
    after = diagnosing.diagnose_again(desk, thread, guidance)
    return Change(thread.ticket, before, after) if _gist(before) != _gist(after) else None


def apply(desk: Desk, change: Change) -> bool:
    """Queue the new diagnosis. False if the ticket has moved on, or a reply is going out."""

    def revise(session: Session) -> bool:
        ticket = find_ticket(session, change.ticket.id, lock=True)
        states = {reply.state for reply in outbox.replies_on(session, ticket)}
        if ticket.revision != change.ticket.revision or states & {"pending", "sending"}:
            return False
        Conversation.of(session, ticket).revise_quietly(desk, session)
        return True

    try:
        return desk.write(revise)
    except NotFound:
        return False


def _gist(report: Report) -> object:
    """Requests are left out: they move on once a reply has made them, whatever the rules."""
    causes = [(it.id, it.confidence, it.title, it.explanation, it.fix) for it in report.causes]
    return report.verdict, causes
