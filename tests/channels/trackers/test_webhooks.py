"""Published signature vectors, and events that are odd or of no use."""

import base64
import hmac
import json
import time
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from channels.protocol import BadSignature, Changed, Refused, Webhook
from channels.registry import open_channel
from channels.trackers import hooks

SECRET = "It's a Secret to Everybody"
STANDARD_SECRET = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"
PROJECTS = {"github": "lab/help", "gitea": "lab/help", "gitlab": 7, "jira": "HELP", "rt": "help"}
PROJECTS |= {"zammad": "Batch", "freshdesk": ""}
ISSUE = {"action": "opened", "repository": {"full_name": "lab/help"}, "issue": {"number": 3}}
NOTE = {"object_kind": "note", "project": {"id": 7}, "issue": {"iid": 3}}


def channel_of(kind, secret=SECRET):
    options = {"url": "http://127.0.0.1:9", "project": PROJECTS[kind], "token": "t"}
    return open_channel(kind, options | {"secret": secret}, 1000)


def deliver(kind, event, name="issues"):
    body = event if isinstance(event, bytes) else json.dumps(event).encode()
    digest = "sha1" if kind == "zammad" else "sha256"
    signature = f"{digest}={hmac.new(SECRET.encode(), body, digest).hexdigest()}"
    headers = {"x-hub-signature": signature, "x-hub-signature-256": signature}
    headers |= {"x-gitlab-token": SECRET, "authorization": f"Bearer {SECRET}"}
    return channel_of(kind).receive(Webhook(headers | {"x-github-event": name}, body))


def standard(body, age=0, message_id="msg_1"):
    stamp = str(int(time.time()) - age)
    key = base64.b64decode(STANDARD_SECRET.removeprefix("whsec_"))
    mac = base64.b64encode(hmac.digest(key, f"{message_id}.{stamp}.".encode() + body, "sha256"))
    headers = {"webhook-id": message_id, "webhook-timestamp": stamp}
    return Webhook(headers | {"webhook-signature": f"v1a,AAAA v1,AAAA v1,{mac.decode()}"}, body)


@pytest.mark.parametrize(
    ("kind", "header", "body", "signature"),
    [
        (
            "github",
            "x-hub-signature-256",
            b"Hello, World!",
            "757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17",
        ),
        (
            "jira",
            "x-hub-signature",
            b"Hello World!",
            "a4771c39fbe90f317c7824e83ddef3caae9cb3d976c214ace1f2937e133263c9",
        ),
    ],
)
def test_the_vendors_signature_vectors_pass(kind, header, body, signature):
    headers = {header: f"sha256={signature}"}
    with pytest.raises(Refused, match="not a JSON object"):
        channel_of(kind).receive(Webhook(headers, body))
    with pytest.raises(BadSignature):
        channel_of(kind).receive(Webhook(headers, body + b"\n"))


def test_the_standard_webhooks_vector_passes():
    message = ("msg_p5jXN8AQM9LWM0D4loKWxJek", "1614265330", b'{"test": 2432232314}')
    expected = "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="
    assert hooks.sign_standard(STANDARD_SECRET, *message) == expected


def test_gitlab_takes_a_signing_token_and_refuses_a_replay():
    channel = channel_of("gitlab", STANDARD_SECRET)
    body = json.dumps(NOTE | {"object_attributes": {"noteable_type": "Issue"}}).encode()
    assert channel.receive(standard(body)) == [Changed("3")]
    for bad in (standard(body, 3600), standard(body, -3600), Webhook(standard(b"").headers, body)):
        with pytest.raises(BadSignature):
            channel.receive(bad)


def test_both_forms_of_a_body_are_read():
    form = urlencode({"payload": json.dumps(ISSUE)}).encode()
    assert deliver("github", form) == deliver("github", ISSUE) == [Changed("3")]
    assert deliver("freshdesk", {"freshdesk_webhook": {"ticket_id": 3}}) == [Changed("3")]


@pytest.mark.parametrize(
    ("kind", "event", "name"),
    [
        ("github", {"zen": "Hello", "repository": ISSUE["repository"]}, "ping"),
        ("github", ISSUE | {"action": "labeled"}, "issues"),
        ("github", ISSUE | {"issue": {"number": 3, "pull_request": {"url": ""}}}, "issue_comment"),
        ("github", ISSUE | {"issue": {"number": "../3"}}, "issues"),
        ("gitea", ISSUE | {"is_pull": True}, "issue_comment"),
        ("gitlab", NOTE | {"object_attributes": {"noteable_type": "MergeRequest"}}, ""),
        ("gitlab", NOTE | {"object_attributes": {"noteable_type": "Issue", "system": True}}, ""),
        ("gitlab", NOTE | {"object_kind": "merge_request", "object_attributes": {"iid": 3}}, ""),
        ("jira", {"webhookEvent": "worklog_created", "issue": {"key": "HELP-3"}}, ""),
    ],
)
def test_events_that_we_do_not_use_give_nothing(kind, event, name):
    assert deliver(kind, event, name) == []


FIELDS = "action repository issue number key comment body project id object_kind ticket article"
NAMES = st.sampled_from(FIELDS.split())
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner, max_size=4),
    max_leaves=6,
)


@given(st.dictionaries(NAMES, VALUES, max_size=4))
def test_any_signed_object_gives_a_safe_key_or_nothing(changes):
    for kind in PROJECTS:
        arrivals = deliver(kind, ISSUE | NOTE | changes)
        assert all(arrival.key.isdecimal() for arrival in arrivals)
