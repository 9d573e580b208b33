"""What channels bring: by webhook, by polling, and by reading a thread that changed."""

from contextlib import suppress
from functools import partial
from typing import BinaryIO

from channels.mailer import Mailer
from channels.protocol import Arrival, Changed, Foreign, RawMail, Tracker, Webhook
from desk.context import Desk
from desk.errors import Erased, Invalid, NotFound, TooLarge
from desk.mail_intake import Mail, take_mail
from desk.mirror import mirror
from desk.settings import MAIL_CHANNEL
from desk.store.models import ChannelState, Work
from desk.work import enqueue
from mail.limits import MEGABYTE, in_words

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


def receive_piped(desk: Desk, name: str | None, stream: BinaryIO) -> None:
    """One mail from a mail server's pipe."""
    channel, limit = mail_channel(desk, name), desk.settings.limits.message_bytes
    content = stream.read(limit + 1)
    if len(content) > limit:
        raise TooLarge(f"the mail is larger than the limit of {in_words(limit)}")
    if not content or content.isspace():
        raise Invalid("the mail is empty")
    accept(desk, channel, RawMail(content))


def mail_channel(desk: Desk, name: str | None) -> str:
    """The channel for mail that comes by a command: the one named, or the only one for mail."""
    for_mail = [known for known, channel in desk.channels.items() if isinstance(channel, Mailer)]
    if name is None:
        if MAIL_CHANNEL in desk.channels and MAIL_CHANNEL not in for_mail:
            raise NotFound("name a mail channel with --channel")
        return for_mail[0] if len(for_mail) == 1 else MAIL_CHANNEL
    if name not in for_mail:
        raise NotFound(f"the settings have no mail channel named {name}")
    return name


def accept(desk: Desk, name: str, arrival: Arrival, *, backlog: bool = False) -> str | None:
    """Store one arrival in one transaction. What was erased is passed over."""
    with suppress(Erased):
        if isinstance(arrival, Changed):
            desk.write(partial(enqueue, desk, kind="read", target=arrival.key, channel=name))
        elif isinstance(arrival, RawMail):
            mail = Mail(arrival.content, name, sent_by_staff=arrival.sent_by_staff, backlog=backlog)
            return desk.write(partial(take_mail, desk, mail=mail))[0].id
        else:
            return desk.write(partial(mirror, desk, name=name, thread=arrival, whole=False))[0].id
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
    with suppress(Foreign):  # a tracker's webhook may speak of every queue's tickets
        refresh(desk, work.channel or "", work.target)


def refresh(desk: Desk, name: str, key: str) -> None:
    """Bring a ticket up to date, if its channel can be read back."""
    channel = desk.channels[name]
    if isinstance(channel, Tracker):
        with suppress(Erased):
            desk.write(partial(mirror, desk, name=name, thread=channel.read(key), whole=True))
