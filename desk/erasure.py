"""Erases a ticket for good."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from desk import audit
from desk.context import Desk
from desk.conversation import Conversation, external_key, find_ticket
from desk.store import fulltext
from desk.store.database import upsert
from desk.store.models import Alias, Tombstone
from desk.work import cancel


def erase(desk: Desk, ticket_id: str, author: str | None = None) -> None:
    """Only digests of the ticket's ids remain, so that polling and importing pass it over."""

    def remove(session: Session) -> None:
        ticket = find_ticket(session, ticket_id, lock=True)
        keys = list(session.scalars(select(Alias.key).where(Alias.ticket_id == ticket.id)))
        if ticket.external_id is not None:
            keys.append(external_key(ticket.channel, ticket.external_id))
            cancel(session, "read", ticket.channel, ticket.external_id)
        if keys:
            session.execute(
                upsert(session, Tombstone).on_conflict_do_nothing(),
                [{"key": key, "erased_at": desk.now()} for key in keys],
            )
        Conversation.of(session, ticket).sync_draft(desk, session)
        session.delete(ticket)  # the foreign keys take everything else with it
        fulltext.purge(session)
        if author:
            audit.record(desk, session, author, "erased a ticket", ticket.id)

    desk.write(remove)
    desk.store.flush_log()
