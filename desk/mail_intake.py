"""Takes in one mail: is it a copy, which ticket is it on, and who wrote it?"""

import re
from datetime import datetime

from sqlalchemy import insert, select, update
from sqlalchemy.orm import Session

from desk.context import Desk
from desk.conversation import LONGEST_SUBJECT, Conversation, merged_key, refuse_erased
from desk.settings import is_staff
from desk.store.columns import digest
from desk.store.database import Race
from desk.store.models import Alias, Draft, Message, Reply, Ticket, Work
from desk.store.triage import carry_over
from diagnosis.ticket import Role
from mail.headers import read_headers

_END_OF_HEADERS = re.compile(rb"\r?\n\r?\n")


class Mail:
    """A mail and what identifies it, worked out before any transaction begins."""

    def __init__(
        self,
        content: bytes,
        channel: str,
        *,
        sent_by_staff: bool = False,
        backlog: bool = False,
        imported: bool = False,
    ) -> None:
        self.content, self.channel, self.sent_by_staff = content, channel, sent_by_staff
        self.imported = imported
        self.backlog = backlog or imported  # it is older than the channel's connection
        self.headers = headers = read_headers(content)
        self.body_digest = _body_digest(content)
        stamp = (headers.author or "", headers.subject, str(headers.date), self.body_digest)
        self.key = mail_key(headers.message_id) if headers.message_id else digest("no id", *stamp)
        self.parents = [mail_key(reference) for reference in headers.references]
        tags = [digest("rt", headers.rt_ticket)] if headers.rt_ticket else []
        self.thread_keys = {self.key, *self.parents, *tags}


def _body_digest(content: bytes) -> str:
    """Blind to line ends, and to the > that mbox puts before "From"."""
    end = _END_OF_HEADERS.search(content)
    body = content[end.end() :] if end else content
    return digest(body.translate(None, b" \t\r\n>"))


def mail_key(message_id: str) -> str:
    return digest("mail", message_id)


def take_mail(
    desk: Desk, session: Session, mail: Mail, onto: Ticket | None = None
) -> tuple[Ticket, bool]:
    """Return the mail's ticket and whether the mail was new. Raises Erased."""
    if sent := _our_own(session, mail):
        return session.get_one(Ticket, sent.ticket_id), False
    known = _aliases(session, mail)
    related = [onto] if onto else _lock(session, set(known.values()))
    refuse_erased(session, mail.key)  # only now, as an erasure may have held the lock
    threads = [Conversation.of(session, ticket) for ticket in related]
    for thread in threads:
        if any(_is_copy(mail, message) for message in thread.messages):
            return thread.ticket, False

    now = desk.now()
    if threads:
        thread = _merge(desk, session, threads)
    else:
        thread = Conversation.begin(session, now, mail.channel, mail.headers.subject)
        # An archive is history: it stays out of the queue until someone writes again.
        thread.ticket.imported = thread.ticket.closed = mail.imported
    # Ids that it refers to are kept too, so that a parent which comes late finds its children.
    if unknown := sorted(mail.thread_keys - known.keys()):
        aliases = [{"key": key, "ticket_id": thread.ticket.id} for key in unknown]
        session.execute(insert(Alias).values(aliases))
    message = _message(desk, mail, thread, now)
    thread.add(session, message, mail.content)
    if message.role == "requester" and not mail.imported and thread.ticket.external_id is None:
        thread.ticket.closed = False
    _put_in_order(thread, message, by_date=mail.backlog or len(threads) > 1)
    thread.revise(desk, session, bulk=mail.backlog)
    return thread.ticket, True


def _our_own(session: Session, mail: Mail) -> Reply | None:
    """Our mail comes back through lists and the Sent folder; the outbox has recorded it."""
    marker = mail.headers.marker
    return session.get(Reply, marker) if marker else None


def _aliases(session: Session, mail: Mail) -> dict[str, str]:
    query = select(Alias.key, Alias.ticket_id).where(Alias.key.in_(mail.thread_keys))
    return {row.key: row.ticket_id for row in session.execute(query)}


def _lock(session: Session, ids: set[str]) -> list[Ticket]:
    if not ids:
        return []
    query = select(Ticket).where(Ticket.id.in_(ids)).order_by(Ticket.id).with_for_update()
    tickets = list(session.scalars(query))
    if len(tickets) < len(ids):
        raise Race("the ticket was being merged or erased; try again")
    # A ticket that another system knows by name must go on existing.
    named = [ticket for ticket in tickets if ticket.external_id is not None]
    return named[:1] + [ticket for ticket in tickets if ticket.external_id is None]


def _is_copy(mail: Mail, message: Message) -> bool:
    """Lists add footers and gateways re-encode, but some programs also reuse a Message-ID."""
    if message.key != mail.key:
        return False
    on_list = mail.headers.list_id is not None
    another_way = message.channel != mail.channel or message.on_list != on_list
    same_author = message.author == mail.headers.author
    return (
        message.digest == mail.body_digest or message.role == "us" or (another_way and same_author)
    )


def _merge(desk: Desk, session: Session, threads: list[Conversation]) -> Conversation:
    """A mail can show that two tickets are one thread. The first takes in the others."""
    kept, *others = threads
    for other in others:
        old, new = other.ticket, kept.ticket
        moved = {"ticket_id": new.id}
        session.execute(update(Message).where(Message.ticket_id == old.id).values(moved))
        session.execute(update(Alias).where(Alias.ticket_id == old.id).values(moved))
        session.execute(
            update(Reply).where(Reply.ticket_id == old.id).values(revision=None, **moved)
        )
        sends = (Work.ticket_id == old.id, Work.kind == "send")
        session.execute(update(Work).where(*sends).values(moved))
        if draft := session.get(Draft, old.id):
            _keep_draft(session, draft, new)
        carry_over(session, old.id, new.id)
        session.add(Alias(key=merged_key(old.id), ticket_id=new.id))
        new.imported = new.imported or old.imported
        new.waived = sorted({*new.waived, *old.waived})
        new.revision = max(new.revision, old.revision)
        kept.messages += other.messages
        other.sync_draft(desk, session)
        session.flush()
        session.delete(old)
    if others:
        for message in kept.messages:
            message.revision = 0  # the two tickets' revisions do not compare
    return kept


def _keep_draft(session: Session, draft: Draft, ticket: Ticket) -> None:
    if kept := session.get(Draft, ticket.id):
        kept.text += f"\n\n{draft.text}"
    else:
        draft.ticket_id = ticket.id


def _message(desk: Desk, mail: Mail, thread: Conversation, now: datetime) -> Message:
    headers = mail.headers
    role = _role(desk, mail, thread)
    private = {message.key for message in thread.messages if message.private}
    answers_note = not private.isdisjoint(mail.parents[-1:])
    return Message(
        channel=mail.channel,
        key=mail.key,
        digest=mail.body_digest,
        form="mail",
        role=role,
        private=answers_note and headers.author != thread.ticket.requester,
        author=headers.author,
        subject=headers.subject[:LONGEST_SUBJECT],
        written_at=min(headers.date or now, now),
        parents=mail.parents,
        on_list=headers.list_id is not None,
        backlog=mail.backlog,
        unanswerable=headers.automatic if headers.reply_to else "it has no sender's address",
    )


def _role(desk: Desk, mail: Mail, thread: Conversation) -> Role:
    headers = mail.headers
    if headers.by_machine or headers.ours:
        return "machine"
    if mail.sent_by_staff:
        return "staff"
    # Staff ask questions and forward users' mail too: whoever opens a thread is its requester.
    opens = not headers.references and (not thread.messages or not headers.rt_ticket)
    if opens or headers.author == thread.ticket.requester:
        return "requester"
    listed = is_staff(desk.settings.channels.get(mail.channel), headers.author)
    return "staff" if listed else "requester"


def _put_in_order(thread: Conversation, new: Message, *, by_date: bool) -> None:
    """Senders' clocks are often wrong, so live mail keeps its order of arrival.

    In either order, no mail comes before one that it refers to.
    """
    waiting = sorted(thread.messages, key=lambda m: m.written_at) if by_date else thread.messages
    by_key = {message.key: message for message in reversed(waiting)}
    ordered: list[Message] = []
    seen: set[str] = set()
    stack = [(message, False) for message in reversed(waiting)]
    while stack:
        message, parents_placed = stack.pop()
        if parents_placed:
            ordered.append(message)
        elif message.id not in seen:
            seen.add(message.id)
            stack.append((message, True))
            stack += [(by_key[key], False) for key in reversed(message.parents) if key in by_key]
    for position, message in enumerate(ordered):
        message.position = position
    # A late mail is not the last word, unless it is a question that no colleague has seen.
    from_here = ordered[new.position :]
    if new.role != "requester" or any(message.role == "staff" for message in from_here):
        new.revision = min(message.revision for message in from_here)
    thread.messages = ordered
    thread.ticket.subject = ordered[0].subject or thread.ticket.subject
