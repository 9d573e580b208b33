"""What channels bring: by webhook, by polling, and by reading a thread that changed."""

from contextlib import suppress
from functools import partial

from sqlalchemy.orm import Session

from channels.protocol import Arrival, Changed, RawMail, Tracker, Webhook
from desk.context import Desk
from desk.errors import Erased, NotFound
from desk.mail_intake import Mail, take_mail
from desk.mirror import mirror
from desk.store.models import ChannelState, Work
from desk.work import enqueue
from mail.limits import MEGABYTE

# These have accepted the mail already and would drop it if we refused, so a mail past the limit
# is read, and its start is kept. None of them passes on more than this, however it is encoded.
_FORWARDERS = ("mailgun", "postmark", "sendgrid")
_LARGEST_FORWARDED = 128 * MEGABYTE


def webhook_limit(desk: Desk, name: str) -> int:
    """The most bytes to read from this channel's webhook."""
    if name not in desk.channels:
        raise NotFound("there is no channel with this name")
    limit = desk.settings.limits.message_bytes
    forwards = desk.settings.channels[name].kind in _FORWARDERS
    return max(limit, _LARGEST_FORWARDED) if forwards else limit


def receive_webhook(desk: Desk, name: str, webhook: Webhook) -> list[str]:
    """Store what the webhook brings; return the ids of its tickets, where already known."""
    stored = [accept(desk, name, arrival) for arrival in desk.channels[name].receive(webhook)]
    return [ticket_id for ticket_id in stored if ticket_id]


def accept(desk: Desk, name: str, arrival: Arrival, *, backlog: bool = False) -> str | None:
    """Store one arrival in one transaction. What was erased is passed over."""

    def store(session: Session) -> str | None:
        if isinstance(arrival, Changed):
            enqueue(desk, session, "read", arrival.key, channel=name)
            return None
        if isinstance(arrival, RawMail):
            mail = Mail(arrival.content, name, arrival.sent_by_staff, backlog)
            return take_mail(desk, session, mail)[0].id
        return mirror(desk, session, name, arrival, whole=False)[0].id

    with suppress(Erased):
        return desk.write(store)
    return None


def poll_channel(desk: Desk, work: Work) -> float:
    name = work.target
    with desk.store.reading() as session:
        state = session.get_one(ChannelState, name)
    batch = desk.channels[name].poll(state.cursor)
    for arrival in batch.arrivals:
        accept(desk, name, arrival, backlog=not state.caught_up)
    # The cursor moves last: after a crash the batch comes again, and is known as copies.
    with desk.writing() as session:
        state = session.get_one(ChannelState, name)
        state.cursor = batch.cursor
        state.caught_up = state.caught_up or not batch.more
    return 0 if batch.more else desk.settings.channels[name].poll_seconds


def read_thread(desk: Desk, work: Work) -> None:
    refresh(desk, work.channel or "", work.target)


def refresh(desk: Desk, name: str, key: str) -> None:
    """Bring a ticket up to date, if its channel can be read back."""
    channel = desk.channels[name]
    if isinstance(channel, Tracker):
        with suppress(Erased):
            desk.write(partial(mirror, desk, name=name, thread=channel.read(key), whole=True))
