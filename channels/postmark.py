"""Mail from a Postmark inbound stream."""

import json

import msgspec

from channels.mail_webhook import MailWebhook, WebhookSettings
from channels.protocol import RawMail, Refused, Webhook


class _Header(msgspec.Struct, rename="pascal"):
    name: str
    value: str | None = None


class _Inbound(msgspec.Struct, rename="pascal"):
    raw_email: str | None = None
    headers: list[_Header] | None = None


class Postmark(MailWebhook):
    Settings = WebhookSettings

    def receive(self, webhook: Webhook) -> list[RawMail]:
        self.require_basic(webhook)
        try:
            # msgspec's own decoder would refuse a whole mail for one lone surrogate.
            inbound = msgspec.convert(json.loads(webhook.body.decode(errors="replace")), _Inbound)
        except (ValueError, RecursionError, msgspec.ValidationError):
            raise Refused("the request is not Postmark's inbound JSON") from None
        first = inbound.headers[0] if inbound.headers else _Header("")
        return self.forwarded(
            (inbound.raw_email or "").encode(errors="replace"),
            bounce=first.name.lower() == "return-path" and first.value in ("", "<>"),
            remedy="turn on 'Include raw email content' in Postmark",
        )
