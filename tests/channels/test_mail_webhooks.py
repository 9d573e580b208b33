"""The providers' requests are built here from their published formats."""

import hmac
import json
from base64 import b64encode
from urllib.parse import urlencode

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from channels.protocol import BadSignature, ChannelError, RawMail, Refused, Unavailable, Webhook
from channels.registry import open_channel
from mail.headers import read_headers
from mail.reading import read_mail
from tests.mail.samples import LOG, raw

PROVIDERS = ["mailgun", "sendgrid", "postmark"]
KINDS = ["mail", *PROVIDERS]
SIGNED = {
    "timestamp": "1700000000",
    "token": "t0ken",
    "signature": hmac.new(b"key", b"1700000000t0ken", "sha256").hexdigest(),
}


def channel(kind, max_bytes=10**7, secret="s3cret"):
    extra = {"signing_key": "key"} if kind == "mailgun" else {}
    return open_channel(kind, {"secret": secret} | extra, max_bytes)


def proof(kind, secret="s3cret"):
    basic = "Basic " + b64encode(f"desk:{secret}".encode()).decode()
    return {"authorization": f"Bearer {secret}" if kind == "mail" else basic}


def form(fields):
    files = {name: (None, value) for name, value in fields.items() if value is not None}
    built = httpx.Request("POST", "http://127.0.0.1/", files=files)
    return built.headers["content-type"], built.read()


def request(kind, mail, sender="ada@example.edu", headers=None):
    if kind == "mailgun":
        media, body = form(SIGNED | {"sender": sender, "body-mime": mail})
    elif kind == "sendgrid":
        media, body = form({"envelope": json.dumps({"from": sender, "to": []}), "email": mail})
    elif kind == "postmark":
        first = {"Name": "Return-Path", "Value": f"<{sender}>"}
        payload = {"RawEmail": mail and mail.decode(), "Headers": [first], "Subject": "x"}
        media, body = "application/json", json.dumps(payload).encode()
    else:
        media, body = "message/rfc822", mail
    return Webhook({"content-type": media} | (proof(kind) if headers is None else headers), body)


@pytest.mark.parametrize("kind", KINDS)
def test_the_mail_comes_through_unchanged(kind):
    mail = raw("Grüße\n", files={"ShadowLog": LOG.encode() * 4000})
    assert channel(kind).receive(request(kind, mail)) == [RawMail(mail)]
    assert not channel(kind).poll(None).arrivals


def test_forms_keep_bytes_that_are_not_utf8():
    mail = b"Subject: x\r\n\r\ncaf\xe9 & 100%+\r\n"
    headers = proof("mailgun") | {"content-type": "application/x-www-form-urlencoded"}
    encoded = Webhook(headers, urlencode(SIGNED | {"body-mime": mail}).encode())
    assert channel("mailgun").receive(encoded) == [RawMail(mail)]
    assert channel("sendgrid").receive(request("sendgrid", mail)) == [RawMail(mail)]


@pytest.mark.parametrize("kind", KINDS)
def test_the_secret_is_required(kind):
    odd = [{"authorization": value} for value in ("Basic ü", "Bearer ü", "Bearer", "s3cret")]
    for headers in ({}, proof(kind, "other"), proof(kind, ""), *odd):
        with pytest.raises(BadSignature):
            channel(kind).receive(request(kind, raw(), headers=headers))
    with pytest.raises(ChannelError, match="secret"):
        channel(kind, secret="")


def test_mailgun_also_needs_its_signature():
    right = request("mailgun", raw())
    with pytest.raises(BadSignature, match="signing_key"):
        channel("mailgun").receive(Webhook(right.headers, right.body.replace(b"t0ken", b"other")))


@pytest.mark.parametrize("kind", PROVIDERS)
def test_an_empty_envelope_sender_marks_a_bounce(kind):
    (mail,) = channel(kind).receive(request(kind, raw(), sender=""))
    assert "return path" in read_headers(mail.content).automatic


@pytest.mark.parametrize("kind", PROVIDERS)
def test_a_provider_without_raw_mail_is_asked_to_try_again(kind):
    with pytest.raises(Unavailable, match="no raw mail"):
        channel(kind).receive(request(kind, None))


@pytest.mark.parametrize("kind", PROVIDERS)
def test_a_forwarded_mail_past_the_limit_is_kept_in_part(kind):
    (mail,) = channel(kind, max_bytes=2000).receive(request(kind, raw(LOG * 100)))
    assert read_headers(mail.content).subject == "Job 812 is stuck"
    assert "limit of 2,000 bytes" in read_mail(mail.content).warnings[0]


def test_a_lone_surrogate_does_not_lose_a_postmark_mail():
    body = rb'{"RawEmail": "Subject: held \ud83d\n\nHelp"}'
    (mail,) = channel("postmark").receive(Webhook(proof("postmark"), body))
    assert mail.content.endswith(b"Help")


def test_an_empty_raw_mail_is_refused():
    with pytest.raises(Refused, match="empty"):
        channel("mail").receive(request("mail", b"\r\n"))


@pytest.mark.parametrize("kind", PROVIDERS)
@given(body=st.binary(), media=st.sampled_from(["", "multipart/form-data; boundary=x"]))
def test_junk_gets_a_clear_error(kind, body, media):
    with pytest.raises(ChannelError):
        channel(kind).receive(Webhook(proof(kind) | {"content-type": media}, body))
