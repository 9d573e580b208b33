"""Tickets and follow-ups that a program submits, as opposed to those that a channel brings."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy.orm import Session

from desk.context import Desk
from desk.conversation import (
    LONGEST_NAME,
    Conversation,
    Files,
    find_external,
    find_ticket,
    refuse_erased,
)
from desk.errors import Conflict, Invalid
from desk.mail_intake import Mail, take_mail
from desk.settings import API_CHANNEL, is_staff
from desk.store.columns import digest, new_id
from desk.store.models import Alias, Form, Message, Ticket
from mail.headers import normal_address


@dataclass(frozen=True)
class Submission:
    body: bytes
    form: Form = "text"
    subject: str = ""
    sender: str | None = None
    external_id: str | None = None
    files: Files = ()

    def as_mail(self) -> Mail | None:
        return Mail(self.body, API_CHANNEL) if self.form == "mail" else None

    @cached_property
    def fingerprint(self) -> str:
        fields = (self.form, self.subject, self.sender or "", self.external_id or "")
        return digest(*fields, self.body, *(piece for file in self.files for piece in file))


def open_ticket(desk: Desk, submission: Submission, idempotency_key: str | None = None) -> str:
    """Store a ticket with the work that it needs, and return its id."""
    return submit(desk, submission, idempotency_key)[0]


def submit(
    desk: Desk, submission: Submission, idempotency_key: str | None = None
) -> tuple[str, Conversation | None]:
    """As `open_ticket`. A ticket begun here comes with its id, so intake need not read it back."""
    mail = submission.as_mail()
    begun: dict[str, Conversation] = {}  # by id, since a try that lost a race leaves one behind

    def store(session: Session) -> Ticket:
        if mail:
            return take_mail(desk, session, mail)[0]
        external_id = submission.external_id
        if external_id and (ticket := find_external(session, API_CHANNEL, external_id)):
            if Conversation.of(session, ticket).messages[0].digest != submission.fingerprint:
                raise Conflict(f"ticket {ticket.id} has this external_id, with other content")
            return ticket
        thread = Conversation.begin(
            session, desk.now(), API_CHANNEL, submission.subject, external_id
        )
        begun[thread.ticket.id] = thread
        return _add(desk, session, thread, submission)

    ticket_id = _once(desk, idempotency_key, submission.fingerprint, store)
    return ticket_id, begun.get(ticket_id)


def follow_up(
    desk: Desk, ticket_id: str, submission: Submission, idempotency_key: str | None = None
) -> str:
    """Add a message. The id returned differs if the ticket has been merged into another."""
    mail = submission.as_mail()

    def store(session: Session) -> Ticket:
        ticket = find_ticket(session, ticket_id, lock=True)
        if mail:
            return take_mail(desk, session, mail, ticket)[0]
        thread = Conversation.of(session, ticket)
        if submission.external_id and submission.fingerprint in {m.digest for m in thread.messages}:
            return ticket
        return _add(desk, session, thread, submission)

    return _once(desk, idempotency_key, digest(ticket_id, submission.fingerprint), store)


def _once(desk: Desk, key: str | None, fingerprint: str, store: Callable[[Session], Ticket]) -> str:
    def store_once(session: Session) -> str:
        if key is None:
            return store(session).id
        name = digest("idempotency", key)
        if alias := session.get(Alias, name):
            if alias.fingerprint != fingerprint:
                raise Invalid("this Idempotency-Key was already used for a different request")
            return alias.ticket_id
        refuse_erased(session, name)
        ticket = store(session)
        session.add(Alias(key=name, ticket_id=ticket.id, fingerprint=fingerprint))
        return ticket.id

    return desk.write(store_once)


def _add(desk: Desk, session: Session, thread: Conversation, submission: Submission) -> Ticket:
    ticket = thread.ticket
    author = author_named(submission.sender)
    staff = is_staff(desk.settings.channels.get(ticket.channel), author)
    message = Message(
        channel=API_CHANNEL,
        key=new_id(),
        digest=submission.fingerprint,
        form=submission.form,
        role="staff" if staff and author != ticket.requester else "requester",
        author=author,
        written_at=desk.now(),
    )
    thread.add(session, message, submission.body, submission.files)
    thread.revise(desk, session)
    return ticket


def author_named(sender: str | None) -> str | None:
    """An address in its normal form. Anything else, such as a log-in name, is kept as it is."""
    sender = (sender or "").strip()[:LONGEST_NAME]
    address = sender.rpartition("<")[2].removesuffix(">")
    return ("@" in address and normal_address(address)) or sender or None
