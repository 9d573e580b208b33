"""A stored ticket with its messages: who said what, and the changes that all intake shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, insert, select
from sqlalchemy.orm import Session

from channels.drafts import DraftKeeper
from desk.context import Desk
from desk.errors import Erased, NotFound
from desk.store.columns import digest
from desk.store.models import Alias, Content, Message, Ticket, Tombstone
from desk.work import enqueue
from mail.limits import MEGABYTE

Files = Sequence[tuple[str, bytes]]

BULK_BYTES = 4 * MEGABYTE  # a ticket past this is diagnosed apart from the ordinary ones
LONGEST_NAME = 320  # of an author or owner: these are indexed
LONGEST_SUBJECT = 1000


@dataclass
class Conversation:
    ticket: Ticket
    messages: list[Message]  # in order

    @classmethod
    def of(cls, session: Session, ticket: Ticket) -> "Conversation":
        query = select(Message).where(Message.ticket_id == ticket.id).order_by(Message.position)
        return cls(ticket, list(session.scalars(query)))

    @classmethod
    def begin(
        cls,
        session: Session,
        now: datetime,
        channel: str,
        subject: str,
        external_id: str | None = None,
    ) -> "Conversation":
        ticket = Ticket(
            channel=channel,
            external_id=external_id,
            subject=subject[:LONGEST_SUBJECT],
            created_at=now,
            updated_at=now,
            last_message_at=now,
        )
        session.add(ticket)
        session.flush()
        return cls(ticket, [])

    @property
    def questions(self) -> list[Message]:
        return [m for m in self.messages if m.role == "requester" and not m.private]

    @property
    def answering(self) -> Message | None:
        """The mail that a reply answers."""
        return next((m for m in reversed(self.questions) if m.form == "mail"), None)

    @property
    def answered(self) -> bool:
        """Staff or the desk replied, and no requester has written or edited anything since."""
        spoken = [m for m in self.messages if m.role != "machine" and not m.private]
        latest = max(spoken, key=lambda m: (m.revision, m.position), default=None)
        return latest is not None and latest.role != "requester"

    def is_public(self, message: Message) -> bool:
        """May a reply draw on it? What was mailed off the list stays off the list."""
        answering = self.answering
        by_mail = message.form == "mail" or bool(message.parents)  # our own is kept as text
        if answering and answering.on_list and by_mail and not message.on_list:
            return False
        return not message.private

    def reply_channel(self, desk: Desk) -> str:
        """Mail is answered by the way that it came, which may change along a thread."""
        mail = self.answering
        if self.ticket.external_id is None and mail and mail.channel in desk.channels:
            return mail.channel
        return self.ticket.channel

    def add(self, session: Session, message: Message, body: bytes, files: Files = ()) -> None:
        """Append a message. It belongs to the next revision, unless it says otherwise."""
        message.ticket_id = self.ticket.id
        message.position = self.messages[-1].position + 1 if self.messages else 0
        if message.revision is None:
            message.revision = self.ticket.revision + 1
        message.size = size_of(body, files)
        session.add(message)
        session.flush()
        _store(session, message, body, files)
        self.messages.append(message)

    def rewrite(self, session: Session, message: Message, body: bytes, files: Files = ()) -> None:
        session.execute(delete(Content).where(Content.message_id == message.id))
        message.size = size_of(body, files)
        _store(session, message, body, files)

    def summarise(self, now: datetime) -> None:
        """Copy onto the ticket's row what lists show, sort and filter by."""
        ticket, messages = self.ticket, self.messages
        spoken = [m for m in messages if m.role != "machine" and not m.private]
        answers = [m.written_at for m in spoken if m.role != "requester"]
        ticket.requester = next((m.author for m in self.questions), None)
        ticket.stage = "closed" if ticket.closed else "waiting" if self.answered else "needs-us"
        ticket.size = sum(m.size for m in messages)
        ticket.created_at = min([ticket.created_at, *(m.written_at for m in messages)])
        ticket.last_message_at = max((m.written_at for m in spoken or messages), default=now)
        ticket.first_reply_at = min(answers, default=None)
        ticket.updated_at = now

    def revise(self, desk: Desk, session: Session, *, bulk: bool = False) -> None:
        """Something changed that bears on the diagnosis: raise the revision and ask for one."""
        ticket = self.ticket
        self.summarise(desk.now())
        ticket.revision += 1
        ticket.status, ticket.error = "queued", None
        large = ticket.size > BULK_BYTES
        enqueue(desk, session, "diagnose", ticket.id, ticket_id=ticket.id, bulk=bulk, large=large)

    def revise_quietly(self, desk: Desk, session: Session) -> None:
        """Diagnose again. That sends nothing, and does not count as activity on the ticket."""
        ticket, updated_at = self.ticket, self.ticket.updated_at
        self.revise(desk, session, bulk=True)
        ticket.quiet_revision, ticket.updated_at = ticket.revision, updated_at

    def sync_draft(self, desk: Desk, session: Session) -> None:
        """Where the channel keeps a copy of the draft, have it updated or removed."""
        name = self.reply_channel(desk)
        channel = desk.channels.get(name)
        if isinstance(channel, DraftKeeper) and channel.keeps_drafts and not self.ticket.imported:
            # Not tied to the ticket's row, since it must outlive an erasure.
            enqueue(desk, session, "draft", self.ticket.id, channel=name)


def find_ticket(session: Session, ticket_id: str, *, lock: bool = False) -> Ticket:
    """The id of a ticket that was merged leads to the ticket that it joined."""
    ticket = session.get(Ticket, ticket_id, with_for_update=lock)
    if ticket is None and (alias := session.get(Alias, merged_key(ticket_id))):
        ticket = session.get(Ticket, alias.ticket_id, with_for_update=lock)
    if ticket is None:
        raise NotFound("there is no ticket with this id")
    return ticket


def find_external(
    session: Session, channel: str, external_id: str, last_post_at: datetime | None = None
) -> Ticket | None:
    """Locks the ticket. Raises Erased if there was one."""
    named = (Ticket.channel == channel, Ticket.external_id == external_id)
    ticket = session.scalar(select(Ticket).where(*named).with_for_update())
    if ticket is None:
        refuse_erased(session, external_key(channel, external_id), last_post_at)
    return ticket


def refuse_erased(session: Session, key: str, last_post_at: datetime | None = None) -> None:
    found = session.get(Tombstone, key)
    if found and not (found.revives_after and last_post_at and last_post_at > found.revives_after):
        raise Erased("this ticket was erased for good, and is not taken in again")


def merged_key(ticket_id: str) -> str:
    return digest("merged", ticket_id)


def external_key(channel: str, external_id: str) -> str:
    return digest("external", channel, external_id)


def erased_post_key(ticket: Ticket, message_key: str) -> str:
    return digest("erased post", ticket.channel, ticket.external_id or "", message_key)


def size_of(body: bytes, files: Files) -> int:
    return len(body) + sum(len(data) for _, data in files)


def contents(session: Session, message_id: str) -> tuple[bytes, Files]:
    """A message's body and files."""
    query = select(Content.name, Content.data).where(Content.message_id == message_id)
    rows = session.execute(query.order_by(Content.position)).all()
    if not rows:
        raise NotFound("the message is gone")
    return rows[0].data, [(name or "", data) for name, data in rows[1:]]


def _store(session: Session, message: Message, body: bytes, files: Files) -> None:
    session.execute(
        insert(Content),
        [
            {"message_id": message.id, "position": position, "name": name, "data": data}
            for position, (name, data) in enumerate([(None, body), *files])
        ],
    )
