"""Keeps a ticket the same as its thread in a tracker."""

from datetime import datetime

from sqlalchemy.orm import Session

from channels.protocol import Post, Thread
from desk.context import Desk
from desk.conversation import (
    LONGEST_NAME,
    LONGEST_SUBJECT,
    Conversation,
    Files,
    erased_post_key,
    find_external,
)
from desk.settings import ChannelSettings, is_staff
from desk.store.columns import digest, scrub
from desk.store.models import ChannelState, Message, Ticket, Tombstone
from diagnosis.ticket import Role


def post_key(post_id: str) -> str:
    return digest("post", post_id)


def mirror(
    desk: Desk, session: Session, name: str, thread: Thread, *, whole: bool, imported: bool = False
) -> tuple[Ticket, bool]:
    """Return the ticket, and whether its revision rose. Raises Erased.

    A `whole` thread has every post, so a post that is missing from it was deleted.
    """
    now = desk.now()
    last_post_at = max((post.created for post in thread.posts if post.created), default=None)
    if ticket := find_external(session, name, thread.key, last_post_at):
        stored = Conversation.of(session, ticket)
    else:
        stored = Conversation.begin(session, now, name, thread.subject, thread.key)
        ticket = stored.ticket
        ticket.imported = imported
    state = session.get(ChannelState, name)
    connected_at = state.connected_at if state else now

    subject = scrub(thread.subject[:LONGEST_SUBJECT]) or ticket.subject
    reopened = ticket.closed and not thread.closed
    changed = ticket.revision == 0 or reopened or subject != ticket.subject
    ticket.subject, ticket.closed, ticket.url = subject, thread.closed, thread.url or ticket.url
    ticket.owner = thread.owner and thread.owner[:LONGEST_NAME]

    settings = desk.settings.channels[name]
    known = {message.key: message for message in stored.messages if message.channel == name}
    for post in {post.id: post for post in thread.posts}.values():
        role = role_of(
            post, settings, stored.messages[0].author if stored.messages else post.author
        )
        if message := known.pop(post_key(post.id), None):
            changed |= _update(session, stored, message, post, role)
        elif not session.get(Tombstone, erased_post_key(ticket, post_key(post.id))):
            message = _message(name, post, role, now, connected_at)
            if role == "us":
                message.revision = ticket.revision + changed  # our own post is no news
            stored.add(session, message, _body(post), files_of(post))
            changed |= role != "us"
    for deleted in known.values() if whole and thread.posts else ():
        if deleted.role != "us":
            stored.messages.remove(deleted)
            session.delete(deleted)
            changed = True

    if changed:
        stored.revise(desk, session, bulk=imported)
    else:
        stored.summarise(now)
    return ticket, changed


def role_of(post: Post, settings: ChannelSettings, opener: str | None) -> Role:
    listed = post.role == "requester" and post.author != opener and is_staff(settings, post.author)
    return "staff" if listed else post.role


def files_of(post: Post) -> Files:
    return [(attachment.name, attachment.content) for attachment in post.attachments]


def _body(post: Post) -> bytes:
    return scrub(post.body).encode()


def _digest(post: Post) -> str:
    return f"{digest(post.body)} {digest(*(piece for file in files_of(post) for piece in file))}"


def _message(name: str, post: Post, role: Role, now: datetime, connected_at: datetime) -> Message:
    return Message(
        channel=name,
        key=post_key(post.id),
        digest=_digest(post),
        form="html" if post.html else "text",
        role=role,
        private=post.private,
        author=post.author[:LONGEST_NAME] or None,
        written_at=min(post.created or now, now),
        warnings=[scrub(it) for it in post.warnings],
        backlog=post.created is not None and post.created < connected_at,
    )


def _update(
    session: Session, stored: Conversation, message: Message, post: Post, role: Role
) -> bool:
    if message.role == "us":
        return False
    changed = (message.private, message.role) != (post.private, role)
    message.private, message.role = post.private, role
    present = _digest(post)
    # A file that could not be fetched this time is no reason to lose the copy that we have.
    same_text = message.digest.split()[0] == present.split()[0]
    fetch_failed = same_text and len(post.warnings) > len(message.warnings)
    if present == message.digest or fetch_failed:
        return changed
    message.digest, message.warnings = present, [scrub(it) for it in post.warnings]
    message.form = "html" if post.html else "text"
    if role == "requester":
        message.revision = stored.ticket.revision + 1
    stored.rewrite(session, message, _body(post), files_of(post))
    return True
