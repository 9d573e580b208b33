"""Any other ticket system: messages come in, and replies go out, as Standard Webhooks."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Literal

import msgspec

from channels.protocol import (
    Abilities,
    Arrival,
    Attachment,
    Batch,
    ChannelError,
    Check,
    Outgoing,
    Post,
    Refused,
    Thread,
    Webhook,
)
from channels.trackers import hooks
from channels.trackers.api import Api, Broken, Denied

REPLY_EVENT = "ticket.reply"
Id = Annotated[str, msgspec.Meta(min_length=1, max_length=200)] | int


class _File(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    content: str = ""
    content_base64: bytes = b""


# Unknown fields are refused, or a misspelt "private" would make a note public.
class _Message(msgspec.Struct, forbid_unknown_fields=True):
    external_id: Id
    body: str
    message_id: Id | None = None
    subject: str = ""
    author: str = msgspec.field(name="from", default="")
    role: Literal["requester", "staff", "machine", "us"] = "requester"
    html: bool = False
    private: bool = False
    attachments: tuple[_File, ...] = ()
    closed: bool = False
    owner: str | None = None
    url: Annotated[str, msgspec.Meta(pattern="^https?://")] | None = None


class Generic:
    class Settings(msgspec.Struct, forbid_unknown_fields=True, kw_only=True, frozen=True):
        secret: str
        url: str = ""

    abilities = Abilities(("text", "markdown", "html"), private_notes=True)

    def __init__(self, settings: Settings, max_bytes: int) -> None:
        self.secret = settings.secret.strip()
        hooks.standard_key(self.secret)
        self.max_bytes = max_bytes
        self.api = Api(settings.url.strip(), dict, max_bytes) if settings.url else None

    def receive(self, webhook: Webhook) -> Sequence[Arrival]:
        hooks.verify_standard(webhook, self.secret)
        if len(webhook.body) > self.max_bytes:
            raise Refused(f"the message is over the limit of {self.max_bytes} bytes")
        event = hooks.payload(webhook)
        if event.get("type") == REPLY_EVENT:  # our own, sent back
            return []
        try:
            message = msgspec.convert(event, _Message)
        except msgspec.ValidationError as error:
            raise Refused(f"the message is not valid: {error}") from None
        files = tuple(
            Attachment(file.name, file.content_base64 or file.content.encode(errors="replace"))
            for file in message.attachments
        )
        post_id = (
            webhook.headers["webhook-id"] if message.message_id is None else message.message_id
        )
        post = Post(
            str(post_id),
            message.author,
            message.role,
            message.body,
            message.html,
            message.private,
            attachments=files,
        )
        posts = (post,) if message.body or files else ()
        key = str(message.external_id)
        return [Thread(key, message.subject, posts, message.closed, message.owner, message.url)]

    def poll(self, cursor: str | None) -> Batch:
        return Batch((), cursor or "")

    def send(self, outgoing: Outgoing) -> str:
        if not self.api:
            raise Refused("set url to the address that takes our replies")
        if outgoing.attachments:
            raise Refused("a reply cannot carry attachments")
        data = {
            "external_id": outgoing.key,
            "private": outgoing.private,
            "automatic": outgoing.automatic,
            **{str(markup): text for markup, text in outgoing.bodies.items()},
            "labels": outgoing.labels,
            "report": dict(outgoing.report),
        }
        event = {"type": REPLY_EVENT, "timestamp": datetime.now(UTC), "data": data}
        body, stamp = msgspec.json.encode(event), str(int(time.time()))
        headers = {
            "Content-Type": "application/json",
            "webhook-id": outgoing.marker,
            "webhook-timestamp": stamp,
            "webhook-signature": hooks.sign_standard(self.secret, outgoing.marker, stamp, body),
        }
        self.api.write("POST", "", content=body, headers=headers)
        return outgoing.marker

    def check(self) -> Sequence[Check]:
        if not self.api:
            return [Check(True, "takes signed messages; set url to send replies back")]
        try:
            self.api.read("")
        except (Denied, Broken):
            pass  # it answered, and need not take anything but a signed POST
        except ChannelError as error:
            return [Check(False, f"{error}; check url")]
        return [Check(True, "takes signed messages, and url answers")]
