"""Mail that a Mailgun route forwards."""

import hmac

from channels.mail_webhook import MailWebhook, Secret, WebhookSettings
from channels.protocol import BadSignature, RawMail, Webhook
from mail.multipart import read_form


class MailgunSettings(WebhookSettings, forbid_unknown_fields=True, kw_only=True, frozen=True):
    signing_key: Secret


class Mailgun(MailWebhook):
    Settings = MailgunSettings

    def __init__(self, settings: MailgunSettings, max_bytes: int) -> None:
        super().__init__(settings, max_bytes)
        self._key = settings.signing_key.encode()

    def receive(self, webhook: Webhook) -> list[RawMail]:
        # The signature leaves out the message, so alone it could be reused for any other.
        self.require_basic(webhook)
        form = read_form(webhook.body, webhook.headers.get("content-type", ""))
        signed = form.get("timestamp", b"") + form.get("token", b"")
        expected = hmac.new(self._key, signed, "sha256").hexdigest().encode()
        if not hmac.compare_digest(form.get("signature", b""), expected):
            raise BadSignature("Mailgun's signature does not match: check signing_key")
        return self.forwarded(
            form.get("body-mime"),
            bounce=form.get("sender") in (b"", b"<>"),
            remedy="end the URL in the Mailgun route with 'mime'",
        )
