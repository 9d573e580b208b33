"""Editing a ticket's draft, so that two people at once lose nothing."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from desk import outbox
from desk.context import Desk
from desk.conversation import find_ticket
from desk.errors import Conflict, Invalid
from desk.store.columns import digest, scrub
from desk.store.models import Draft, Reply, Ticket

_LONGEST = 200_000


class Overtaken(Conflict):
    """The draft changed, or a reply went out, after the editor read it."""


def version(session: Session, ticket_id: str) -> str:
    """Names the state that an editor starts from."""
    draft, reply = session.get(Draft, ticket_id), _latest_reply(session, ticket_id)
    return digest(draft.text if draft else "", reply.id if reply else "")[:16]


def save(desk: Desk, ticket_id: str, text: str, revision: int, seen: str, author: str) -> None:
    if not text.strip():
        raise Invalid("the reply's text is empty")
    if len(text) > _LONGEST:
        raise Invalid(f"keep the reply within {_LONGEST:,} characters")

    def store(session: Session) -> None:
        ticket = find_ticket(session, ticket_id, lock=True)
        draft = session.get(Draft, ticket.id)
        if draft is None or draft.text != scrub(text):
            _require_unchanged(session, ticket, seen)
        written = {"revision": revision, "text": text, "author": author, "updated_at": desk.now()}
        session.merge(Draft(ticket_id=ticket.id, **written))

    desk.write(store)


def send(desk: Desk, ticket_id: str, text: str, revision: int, seen: str, author: str) -> Reply:
    """The text is saved first, so it survives if the ticket has moved on."""
    save(desk, ticket_id, text, revision, seen, author)
    return outbox.approve(desk, ticket_id, revision, text, author)


def discard(desk: Desk, ticket_id: str, seen: str) -> None:
    """Go back to the draft that the diagnosis gives."""

    def remove(session: Session) -> None:
        ticket = find_ticket(session, ticket_id, lock=True)
        if draft := session.get(Draft, ticket.id):
            _require_unchanged(session, ticket, seen)
            session.delete(draft)

    desk.write(remove)


def _require_unchanged(session: Session, ticket: Ticket, seen: str) -> None:
    if seen == version(session, ticket.id):
        return
    if draft := session.get(Draft, ticket.id):
        raise Overtaken(f"{draft.author} changed the draft while you were editing it")
    if _latest_reply(session, ticket.id):
        raise Overtaken("a reply went out while you were editing")
    raise Overtaken("the saved draft was discarded while you were editing it")


def _latest_reply(session: Session, ticket_id: str) -> Reply | None:
    query = select(Reply).where(Reply.ticket_id == ticket_id, ~Reply.automatic)
    return session.scalar(query.order_by(Reply.id.desc()).limit(1))
