"""A raw message posted to the webhook, as a mail server's pipe does with curl."""

from channels.mail_webhook import MailWebhook, WebhookSettings
from channels.protocol import RawMail, Refused, Webhook


class RawMailWebhook(MailWebhook):
    Settings = WebhookSettings

    def receive(self, webhook: Webhook) -> list[RawMail]:
        self.require_bearer(webhook)
        if not webhook.body or webhook.body.isspace():
            raise Refused("the request is empty: post the raw mail as its body")
        return [RawMail(webhook.body)]
