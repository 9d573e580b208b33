"""Takes a reply from the outbox to its channel, once."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from sqlalchemy import update
from sqlalchemy.orm import Session

from channels.drafts import DraftKeeper
from channels.protocol import (
    ChannelError,
    Foreign,
    Outgoing,
    Refused,
    Tracker,
    Unavailable,
    Unclear,
)
from desk import arrivals, outbox
from desk.context import Desk
from desk.conversation import Conversation
from desk.mail_intake import mail_key
from desk.mirror import post_key
from desk.outgoing import prepare, requests_in
from desk.store.database import Race, upsert
from desk.store.models import Alias, Draft, Message, Reply, Ticket, Work
from desk.work import cancel
from mail.compose import message_id_for

# A tracker may still be storing a post that timed out. Its absence proves nothing before this.
SETTLE = timedelta(seconds=60)
_MOST_TRIES = 5


class Stuck(ChannelError):
    """Only a person can say what to do with this reply."""


def send_reply(desk: Desk, work: Work) -> float | None:
    with desk.store.reading() as session:
        reply = session.get(Reply, work.target)
        if reply is None or reply.state not in ("pending", "sending"):
            return None
        ticket = session.get_one(Ticket, reply.ticket_id)
    channel = desk.channels[reply.channel]
    outgoing = prepare(desk, ticket, reply)
    if reply.tries and _look_for(desk, reply, outgoing):
        return None
    if reply.state == "sending" and (wait := _settle(desk, reply)):
        return wait
    if reply.automatic:
        # Staff may have answered, or closed the thread, since we last heard of it.
        try:
            arrivals.refresh(desk, reply.channel, outgoing.key)
        except Foreign:
            _update(desk, reply, state="withdrawn", error="The ticket was moved out of our queue.")
            return None
    begun = desk.write(partial(_begin, desk, reply.id))
    if begun is None:
        return None
    try:
        post_id = channel.send(replace(outgoing, replaces=begun.replaces))
    except Unavailable as error:
        _update(desk, reply, state="pending", tries=reply.tries, error=str(error))
        raise
    except Refused as error:
        _update(desk, reply, state="failed", tries=reply.tries, error=str(error))
        raise Stuck(str(error)) from error
    except Unclear as error:
        # The time to settle counts from the end of the try, which may have been long.
        begun.error, begun.tried_at = str(error), desk.now()
        _update(desk, reply, error=begun.error, tried_at=begun.tried_at)
        return None if _look_for(desk, begun, outgoing) else _settle(desk, begun)
    desk.write_patiently(partial(_record, desk, reply.id, outgoing, post_id))
    return None


def _look_for(desk: Desk, reply: Reply, outgoing: Outgoing) -> bool:
    """Did an earlier try get through? If so, that is recorded."""
    channel = desk.channels[reply.channel]
    post_id = channel.find(outgoing.key, reply.id) if isinstance(channel, Tracker) else None
    if post_id is not None:
        desk.write(partial(_record, desk, reply.id, outgoing, post_id))
    return post_id is not None


def _settle(desk: Desk, reply: Reply) -> float:
    """After an unclear try that left no trace: the seconds to wait, or none to try again now."""
    if not isinstance(desk.channels[reply.channel], Tracker) or reply.tries >= _MOST_TRIES:
        cause = reply.error or "the worker stopped during the send"
        raise Stuck(f"{cause}; it may have gone out, so check before you retry it")
    now = desk.now()
    if (left := (reply.tried_at or now) + SETTLE - now) > timedelta(0):
        return left.total_seconds()
    _update(desk, reply, state="pending")
    return 0


def _update(desk: Desk, reply: Reply, **values: object) -> None:
    change = update(Reply).where(Reply.id == reply.id, Reply.state != "sent").values(values)
    desk.write_patiently(lambda session: session.execute(change))


def _lock(session: Session, reply_id: str) -> tuple[Reply, Conversation] | None:
    reply = session.get(Reply, reply_id)
    if reply is None:
        return None
    ticket = session.get(Ticket, reply.ticket_id, with_for_update=True)
    if ticket is None:
        raise Race("the ticket was being merged or erased; try again")
    session.refresh(reply)
    return reply, Conversation.of(session, ticket)


def _begin(desk: Desk, reply_id: str, session: Session) -> Reply | None:
    """Check the policy once more, and commit to sending. From here on, a crash is unclear."""
    locked = _lock(session, reply_id)
    if locked is None or locked[0].state != "pending":
        return None
    reply, thread = locked
    if reply.automatic:
        if reply.revision != thread.ticket.revision:
            reply.state, reply.error = "withdrawn", "The ticket changed before this went out."
            return None
        decision, _ = outbox.consult_policy(desk, session, thread)
        if decision.send != reply.kind:
            reply.state, reply.error = "withdrawn", decision.reason
            thread.sync_draft(desk, session)
            return None
        reply.replaces = decision.replaces
    if reply.answering:
        # Answers to our mail must find the ticket, even if we never learn that it went out.
        alias = {"key": mail_key(message_id_for(reply.id)), "ticket_id": reply.ticket_id}
        session.execute(upsert(session, Alias).values(alias).on_conflict_do_nothing())
    reply.state, reply.error = "sending", None
    reply.tries, reply.tried_at = reply.tries + 1, desk.now()
    return reply


def _record(desk: Desk, reply_id: str, outgoing: Outgoing, post_id: str, session: Session) -> None:
    """The reply joins the conversation, where the engine learns what it asked for."""
    locked = _lock(session, reply_id)
    if locked is None or locked[0].state == "sent":
        return
    reply, thread = locked
    if reply.state == "unknown":  # another worker gave us up for dead, and parked it
        cancel(session, "send", reply.channel, reply.id)
    now = desk.now()
    reply.state, reply.post_id, reply.sent_at, reply.error = "sent", post_id, now, None
    key = post_key(post_id) if thread.ticket.external_id else mail_key(post_id)
    markup = "text" if "text" in outgoing.bodies else next(iter(outgoing.bodies))
    body = outgoing.bodies[markup].encode()
    message = next((m for m in thread.messages if (m.channel, m.key) == (reply.channel, key)), None)
    if message:  # our edited post, or one that was mirrored before we knew that it had gone out
        thread.rewrite(session, message, body)
    else:
        answering = next((m for m in thread.messages if m.id == reply.answering), None)
        message = Message(
            revision=reply.revision or 0,
            channel=reply.channel,
            key=key,
            digest="",
            form="html" if markup == "html" else "text",
            role="us",
            private=reply.kind == "note",
            author=reply.author,
            written_at=now,
            parents=[answering.key] if answering else [],
            on_list=answering is not None and answering.on_list,
        )
        thread.add(session, message, body)
    if post_id != reply.replaces:  # a post that was deleted could not be edited
        reply.replaces = None
        message.asked = requests_in(reply)
    # Of what people send, only an incident's announcement fills `said`. It is not the draft.
    sends_draft = not reply.automatic and not reply.said
    draft = session.get(Draft, reply.ticket_id) if sends_draft else None
    if draft and (draft.updated_at <= reply.created_at or draft.text == reply.text):
        session.delete(draft)
    thread.summarise(now)
    thread.sync_draft(desk, session)


def update_drafts_folder(desk: Desk, work: Work) -> None:
    """Keep the mailbox's Drafts folder in step with the ticket."""
    channel = desk.channels[work.channel or ""]
    if not isinstance(channel, DraftKeeper):
        return
    with desk.store.reading() as session:
        ticket = session.get(Ticket, work.target)
        reply = ticket and outbox.draft_for_mailbox(desk, session, Conversation.of(session, ticket))
    if ticket and reply:
        channel.save_draft(prepare(desk, ticket, reply))
    else:
        channel.withdraw_draft(work.target)
