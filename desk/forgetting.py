"""Works out what an erasure would reach, so that an operator can look before it is done."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import LargeBinary, func, literal, select
from sqlalchemy.orm import Session

from desk import audit, erasure
from desk.context import Desk
from desk.conversation import Conversation, find_ticket
from desk.errors import Invalid, NotFound
from desk.intake import author_named
from desk.store import fulltext
from desk.store.columns import scrub
from desk.store.models import Content, Message, Ticket
from desk.store.triage import RuleExample


@dataclass(frozen=True)
class Target:
    ticket: Ticket
    messages: int  # that go
    is_whole: bool
    rules: Sequence[str]  # taught from it; they lose their example


@dataclass(frozen=True)
class Plan:
    targets: Sequence[Target]
    person: str | None = None
    mentions: Sequence[Ticket] = ()  # where others named the person; these stay


def for_tickets(desk: Desk, ids: Sequence[str]) -> Plan:
    with desk.store.reading() as session:
        found = {}
        for ticket_id in ids:
            try:
                ticket = find_ticket(session, ticket_id)
            except NotFound:
                raise NotFound(f"there is no ticket with the id {ticket_id}") from None
            found[ticket.id] = _target(session, ticket, None)
    return Plan(list(found.values()))


def for_person(desk: Desk, name: str) -> Plan:
    """`name` is a mail address, or a log-in name in a ticket system."""
    person = author_named(scrub(name))  # as it would have been stored
    if person is None:
        raise Invalid("give the person's mail address or log-in name")
    with desk.store.reading() as session:
        # SQLite's lower() knows only ASCII, so names are compared here.
        authors = session.scalars(select(Message.author).distinct())
        spellings = [author for author in authors if _is_same(author, person)]
        theirs = (Message.author.in_(spellings), Message.role != "us")
        wrote_in = Ticket.id.in_(select(Message.ticket_id).where(*theirs))
        tickets = session.scalars(select(Ticket).where(wrote_in).order_by(Ticket.id)).all()
        targets = [_target(session, ticket, person) for ticket in tickets]
        return Plan(targets, person, _mentions(session, person, targets))


def carry_out(desk: Desk, plan: Plan, author: str) -> bool:
    """A ticket at a time, so the desk goes on working. Returns what `erasure.wipe` does."""
    for target in plan.targets:
        desk.write(partial(_erase, desk, target.ticket.id, plan.person, author))
    return erasure.wipe(desk)


def _erase(desk: Desk, ticket_id: str, person: str | None, author: str, session: Session) -> None:
    try:
        thread = Conversation.of(session, find_ticket(session, ticket_id, lock=True))
    except NotFound:
        return  # erased meanwhile
    if person is None or _is_theirs(thread, person):
        erasure.remove_ticket(desk, session, thread)
        audit.record(desk, session, author, "erased a ticket", thread.ticket.id)
    elif messages := _written_by(thread, person):
        erasure.remove_messages(desk, session, thread, messages)
        audit.record(desk, session, author, "erased a person's messages", thread.ticket.id)


def _target(session: Session, ticket: Ticket, person: str | None) -> Target:
    thread = Conversation.of(session, ticket)
    rules = session.scalars(select(RuleExample.rule_id).where(RuleExample.ticket_id == ticket.id))
    if person is None or _is_theirs(thread, person):
        return Target(ticket, len(thread.messages), True, rules.all())
    return Target(ticket, len(_written_by(thread, person)), False, rules.all())


def _is_same(author: str | None, person: str) -> bool:
    return author is not None and author.casefold() == person.casefold()


def _is_theirs(thread: Conversation, person: str) -> bool:
    openers = [thread.ticket.requester, *(message.author for message in thread.messages[:1])]
    return any(_is_same(opener, person) for opener in openers)


def _written_by(thread: Conversation, person: str) -> list[Message]:
    return [m for m in thread.messages if m.role != "us" and _is_same(m.author, person)]


def _mentions(session: Session, person: str, targets: Sequence[Target]) -> Sequence[Ticket]:
    """The search index sees through encodings; only the raw bytes have headers such as Cc."""
    indexed, _ = fulltext.matching(session, select(Ticket.id), f'"{person}"')
    ids = set(session.scalars(indexed))
    if "@" in person:
        is_sqlite = session.get_bind().dialect.name == "sqlite"
        find = func.instr if is_sqlite else func.pg_catalog.position
        holds = find(Content.data, literal(person.encode(), LargeBinary)) > 0
        ids.update(session.scalars(select(Message.ticket_id).join(Content).where(holds)))
    ids -= {target.ticket.id for target in targets}
    return [ticket for id in sorted(ids) if (ticket := session.get(Ticket, id))]
