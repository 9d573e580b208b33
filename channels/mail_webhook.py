"""What the channels share that are posted their mail."""

import hmac
from base64 import b64decode
from typing import Annotated

import msgspec

from channels.mailer import Mailer, MailSettings
from channels.protocol import BadSignature, Batch, RawMail, Unavailable, Webhook
from mail.oversize import within

Secret = Annotated[str, msgspec.Meta(min_length=1)]


class WebhookSettings(MailSettings, forbid_unknown_fields=True, kw_only=True, frozen=True):
    secret: Secret


class MailWebhook(Mailer):
    def __init__(self, settings: WebhookSettings, max_bytes: int) -> None:
        super().__init__(settings)
        self._secret = settings.secret.encode()
        self._max_bytes = max_bytes

    def poll(self, cursor: str | None) -> Batch:
        return Batch((), cursor or "")

    def require_bearer(self, webhook: Webhook) -> None:
        if not hmac.compare_digest(_credentials(webhook, "bearer"), self._secret):
            raise BadSignature("send the channel's secret as a Bearer token")

    def require_basic(self, webhook: Webhook) -> None:
        try:
            password = b64decode(_credentials(webhook, "basic")).partition(b":")[2]
        except ValueError:
            password = b""
        if not hmac.compare_digest(password, self._secret):
            raise BadSignature("put the channel's secret in the webhook's URL, as its password")

    def forwarded(self, mail: bytes | None, bounce: bool, remedy: str) -> list[RawMail]:
        """A provider has already accepted this mail, so refusing it for good would lose it."""
        if not mail:
            raise Unavailable(f"the request holds no raw mail: {remedy}")
        return [RawMail(within(b"Return-Path: <>\r\n" + mail if bounce else mail, self._max_bytes))]


def _credentials(webhook: Webhook, scheme: str) -> bytes:
    given, _, value = webhook.headers.get("authorization", "").partition(" ")
    return value.strip().encode(errors="replace") if given.lower() == scheme else b""
