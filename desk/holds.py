"""Why a ticket's own advice must wait for a person, whatever its channel's mode."""

from sqlalchemy.orm import Session

from desk import feedback, grouping, standing
from desk.context import Desk
from desk.conversation import Conversation
from desk.settings import API_CHANNEL
from desk.store.models import Message
from diagnosis.report import Report


def reason(desk: Desk, session: Session, thread: Conversation, report: Report) -> str | None:
    ticket_id = thread.ticket.id
    if grouping.open_incidents_of(desk, session, ticket_id):
        return "The ticket is part of an incident, so its own advice is held back."
    if feedback.given_on(session, ticket_id) or any(map(was_added_by_staff, thread.messages)):
        return "Staff are working on the diagnosis."
    for cause in report.causes[:2]:  # a reply names no more
        if cause.confidence != "low" and standing.is_distrusted(desk, session, cause.id):
            return "Staff keep rejecting this cause, so it no longer goes out automatically."
    return None


def was_added_by_staff(message: Message) -> bool:
    """Logs added in the console are nobody's word in the conversation."""
    return (message.role, message.channel) == ("machine", API_CHANNEL) and message.form == "text"
