"""Erases tickets, or what one person wrote, for good."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import partial

from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session

from desk import audit
from desk.context import Desk
from desk.conversation import Conversation, erased_post_key, external_key, find_ticket
from desk.store import fulltext
from desk.store.database import upsert
from desk.store.models import (
    Alias,
    ChannelState,
    Diagnosis,
    Draft,
    Message,
    Reply,
    Ticket,
    Tombstone,
    Work,
)
from desk.store.triage import Incident, Membership, RuleExample, SearchText, Trait, Transcript
from desk.work import ask_to_tidy, cancel
from diagnosis.report import Context, Report

_ERASED = "[erased]"
_MADE_FROM_MESSAGES = (Diagnosis, Draft, RuleExample, SearchText, Trait, Transcript)


def erase(desk: Desk, ticket_id: str, author: str | None = None) -> None:
    def remove(session: Session) -> None:
        ticket = find_ticket(session, ticket_id, lock=True)
        remove_ticket(desk, session, Conversation.of(session, ticket))
        if author:
            audit.record(desk, session, author, "erased a ticket", ticket.id)

    desk.write(remove)
    wipe(desk)


def wipe(desk: Desk) -> bool:
    """Clear what deleting leaves in SQLite's files. False if a worker must finish that later."""
    desk.write(fulltext.purge)
    if not (is_done := desk.store.flush_log()):
        desk.write(partial(ask_to_tidy, desk))
    return is_done


def remove_ticket(
    desk: Desk, session: Session, thread: Conversation, *, aged_out: bool = False
) -> None:
    """Only digests of the ticket's ids remain, so that polling and importing pass it over."""
    ticket = thread.ticket
    aliases = session.scalars(select(Alias.key).where(Alias.ticket_id == ticket.id))
    _bury(desk, session, [*aliases, *(m.key for m in thread.messages if m.form == "mail")])
    if ticket.external_id is not None:
        last = max((m.written_at for m in thread.messages), default=ticket.last_message_at)
        key = external_key(ticket.channel, ticket.external_id)
        _bury(desk, session, [key], max(last, ticket.updated_at) if aged_out else None)
        if not aged_out:
            cancel(session, "read", ticket.channel, ticket.external_id)
    _forget_errors_naming(session, thread.messages)
    _drop_incidents_left_empty(session, ticket)
    thread.sync_draft(desk, session)
    session.delete(ticket)  # the foreign keys take everything else with it


def remove_messages(
    desk: Desk, session: Session, thread: Conversation, messages: Sequence[Message]
) -> None:
    """From a ticket that stays. All that may quote them goes too, and it is diagnosed again."""
    ticket = thread.ticket
    keys = [m.key if m.form == "mail" else erased_post_key(ticket, m.key) for m in messages]
    _bury(desk, session, keys)
    _forget_errors_naming(session, messages)
    for message in messages:
        thread.messages.remove(message)
        session.delete(message)
    for table in _MADE_FROM_MESSAGES:
        session.execute(delete(table).where(table.ticket_id == ticket.id))
    _blank_our_replies(session, thread)
    ticket.report_revision = ticket.verdict = ticket.policy_reason = None
    ticket.cause = ticket.category = ticket.confidence = None
    thread.revise_quietly(desk, session)


def _blank_our_replies(session: Session, thread: Conversation) -> None:
    """The rows stay, since they are how the desk knows that it has answered."""
    for message in thread.messages:
        if message.role == "us":
            message.asked = []
            thread.rewrite(session, message, _ERASED.encode())
    blank = Report("needs-info", _ERASED, Context(), reply=_ERASED).to_json()
    for reply in session.scalars(select(Reply).where(Reply.ticket_id == thread.ticket.id)):
        reply.report, reply.text, reply.error = blank, None, None
        if reply.state in ("pending", "failed"):
            reply.state, reply.error = "withdrawn", "A message that it drew on was erased."
        elif reply.state == "sending":
            reply.state = "unknown"
    session.execute(delete(Work).where(Work.ticket_id == thread.ticket.id, Work.kind == "send"))


def _bury(
    desk: Desk, session: Session, keys: Iterable[str], revives_after: datetime | None = None
) -> None:
    stone = {"erased_at": desk.now(), "revives_after": revives_after}
    statement = upsert(session, Tombstone).on_conflict_do_update(index_elements=["key"], set_=stone)
    if rows := [{"key": key, **stone} for key in sorted(set(keys))]:
        session.execute(statement, rows)


def _forget_errors_naming(session: Session, messages: Sequence[Message]) -> None:
    """A mail server's refusal names the recipient."""
    for author in {message.author for message in messages if message.author}:
        named = ChannelState.last_error.icontains(author, autoescape=True)
        session.execute(update(ChannelState).where(named).values(last_error=_ERASED))


def _drop_incidents_left_empty(session: Session, ticket: Ticket) -> None:
    """An incident that nobody declared took its host's name from its tickets."""
    its_own = select(Membership.incident_id).where(Membership.ticket_id == ticket.id)
    others = exists().where(
        Membership.incident_id == Incident.id, Membership.ticket_id != ticket.id
    )
    session.execute(
        delete(Incident).where(Incident.id.in_(its_own), Incident.name.is_(None), ~others)
    )
