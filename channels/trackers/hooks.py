"""Proofs that a webhook comes from its ticket system. All work on the raw bytes."""

import base64
import hmac
import json
import time
from typing import Any
from urllib.parse import parse_qs

from channels.protocol import BadSignature, ChannelError, Refused, Webhook

STANDARD_TOLERANCE = 300  # seconds


def verify_hmac(webhook: Webhook, secret: str, header: str, digest: str) -> None:
    expected = f"{digest}={hmac.new(secret.encode(), webhook.body, digest).hexdigest()}"
    _require(_same(webhook.headers.get(header, ""), expected), header)


def verify_token(webhook: Webhook, secret: str, header: str, prefix: str = "") -> None:
    _require(_same(webhook.headers.get(header, ""), prefix + secret), header)


def verify_standard(webhook: Webhook, secret: str) -> None:
    """Standard Webhooks. During a change of secret the header holds several signatures."""
    message_id, stamp, signatures = (
        webhook.headers.get(f"webhook-{name}", "") for name in ("id", "timestamp", "signature")
    )
    expected = sign_standard(secret, message_id, stamp, webhook.body)
    matches = any(_same(signature, expected) for signature in signatures.split())
    _require(matches and bool(message_id), "webhook-signature")
    if not stamp.isdecimal() or abs(time.time() - float(stamp)) > STANDARD_TOLERANCE:
        raise BadSignature("webhook-timestamp is more than 5 minutes from our clock")


def sign_standard(secret: str, message_id: str, stamp: str, body: bytes) -> str:
    signed = f"{message_id}.{stamp}.".encode(errors="replace") + body
    return "v1," + base64.b64encode(hmac.digest(standard_key(secret), signed, "sha256")).decode()


def standard_key(secret: str) -> bytes:
    text = secret.removeprefix("whsec_").rstrip("=")
    try:
        if key := base64.b64decode(text + "=" * (-len(text) % 4), validate=True):
            return key
    except ValueError:
        pass
    raise ChannelError("secret must be base64, such as `openssl rand -base64 32` prints")


def payload(webhook: Webhook) -> dict[str, Any]:
    body = webhook.body
    try:
        # GitHub and Gitea wrap the JSON in a form unless they are told not to.
        text = parse_qs(body.decode())["payload"][0] if body.startswith(b"payload=") else body
        found = json.loads(text)
    except (ValueError, KeyError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise Refused("the webhook's body is not a JSON object")
    return found


def dig(value: Any, *keys: str) -> Any:
    """A nested field, or None where any level is missing or null."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.strip().encode(errors="replace"), expected.encode())


def _require(proven: bool, header: str) -> None:
    if not proven:
        raise BadSignature(f"{header} is missing or does not match the channel's secret")
