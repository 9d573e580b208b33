"""What staff do to a ticket by hand: take it, close it, add logs to it."""

from sqlalchemy.orm import Session

from desk import audit
from desk.context import Desk
from desk.conversation import Conversation, find_ticket
from desk.errors import Conflict
from desk.intake import Submission
from desk.settings import API_CHANNEL
from desk.store.columns import new_id
from desk.store.models import Message, Ticket


def follows_tracker(ticket: Ticket) -> bool:
    """Then its owner and whether it is closed are the tracker's to say."""
    return ticket.external_id is not None and ticket.channel != API_CHANNEL


def set_owner(desk: Desk, ticket_id: str, owner: str | None, author: str) -> None:
    def change(session: Session) -> None:
        ticket = _our_own(session, ticket_id)
        ticket.owner, ticket.updated_at = owner, desk.now()
        action = "took a ticket" if owner else "released a ticket"
        audit.record(desk, session, author, action, ticket.id)

    desk.write(change)


def set_closed(desk: Desk, ticket_id: str, author: str, *, closed: bool) -> None:
    def change(session: Session) -> None:
        thread = Conversation.of(session, _our_own(session, ticket_id))
        thread.ticket.closed = closed
        thread.summarise(desk.now())
        action = "closed a ticket" if closed else "reopened a ticket"
        audit.record(desk, session, author, action, thread.ticket.id)

    desk.write(change)


def add_logs(desk: Desk, ticket_id: str, logs: Submission, author: str, *, private: bool) -> None:
    """They count as evidence, but neither as a question nor as an answer."""

    def add(session: Session) -> None:
        thread = Conversation.of(session, find_ticket(session, ticket_id, lock=True))
        if any((m.digest, m.private) == (logs.fingerprint, private) for m in thread.messages):
            return
        message = Message(
            channel=API_CHANNEL,
            key=new_id(),
            digest=logs.fingerprint,
            form="text",
            role="machine",
            private=private,
            author=author,
            written_at=desk.now(),
        )
        thread.add(session, message, logs.body, logs.files)
        thread.revise(desk, session)
        audit.record(desk, session, author, "added logs", thread.ticket.id)

    desk.write(add)


def _our_own(session: Session, ticket_id: str) -> Ticket:
    ticket = find_ticket(session, ticket_id, lock=True)
    if follows_tracker(ticket):
        raise Conflict(f"do this in {ticket.channel}: the desk follows the ticket system")
    return ticket
