"""Mail from SendGrid's Inbound Parse."""

import msgspec

from channels.mail_webhook import MailWebhook, WebhookSettings
from channels.protocol import RawMail, Webhook
from mail.multipart import read_form


class _Envelope(msgspec.Struct):
    sender: str | None = msgspec.field(name="from", default=None)


class SendGrid(MailWebhook):
    Settings = WebhookSettings

    def receive(self, webhook: Webhook) -> list[RawMail]:
        self.require_basic(webhook)
        form = read_form(webhook.body, webhook.headers.get("content-type", ""))
        try:
            envelope = msgspec.json.decode(form.get("envelope", b""), type=_Envelope)
        except (msgspec.DecodeError, UnicodeError):
            envelope = _Envelope()
        return self.forwarded(
            form.get("email"),
            bounce=envelope.sender in ("", "<>"),
            remedy="turn on 'POST the raw, full MIME message' in SendGrid",
        )
