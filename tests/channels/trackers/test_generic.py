import json

import pytest

from channels.protocol import Attachment, BadSignature, Refused, Tracker, Unclear, Webhook
from channels.registry import open_channel
from channels.trackers import hooks
from tests.channels.trackers.conftest import advice, outgoing
from tests.channels.trackers.loopback import Response, Server
from tests.channels.trackers.test_webhooks import STANDARD_SECRET, standard


def generic(**options):
    return open_channel("generic", {"secret": STANDARD_SECRET} | options, 1000)


def receive(**message):
    return generic().receive(standard(json.dumps(message).encode()))


def test_a_signed_message_becomes_a_thread():
    files = [{"name": "a.log", "content": "Zoë"}, {"name": "b.gz", "content_base64": "AP8="}]
    [thread] = receive(
        external_id=17, subject="Held", body="Why?", attachments=files, **{"from": "al"}
    )
    [post] = thread.posts
    assert (thread.key, thread.subject, thread.closed) == ("17", "Held", False)
    assert (post.id, post.author, post.role, post.body) == ("msg_1", "al", "requester", "Why?")
    assert post.attachments == (Attachment("a.log", "Zoë".encode()), Attachment("b.gz", b"\0\xff"))
    assert not isinstance(generic(), Tracker) and not generic().poll(None).arrivals


def test_notes_and_changes_of_state_arrive_too():
    [thread] = receive(external_id="T", body="Hm.", message_id=4, role="staff", private=True)
    assert [(post.id, post.role, post.private) for post in thread.posts] == [("4", "staff", True)]
    [thread] = receive(external_id="T", body="", closed=True, owner="sam")
    assert (thread.posts, thread.closed, thread.owner) == ((), True, "sam")


@pytest.mark.parametrize(
    ("message", "named"),
    [
        ({"body": "Why?"}, "external_id"),
        ({"external_id": "T", "body": "Hm.", "privat": True}, "privat"),
        ({"external_id": "T", "body": "", "url": "javascript:alert(1)"}, "url"),
        ({"external_id": "T", "body": "x" * 1000}, "1000 bytes"),
    ],
)
def test_a_wrong_message_is_refused_by_name(message, named):
    with pytest.raises(Refused, match=named):
        receive(**message)


def test_an_unsigned_or_stale_message_is_refused():
    body = b'{"external_id": "T", "body": "Why?"}'
    for bad in (Webhook({}, body), standard(body, age=3600), standard(body, message_id="")):
        with pytest.raises(BadSignature):
            generic().receive(bad)


def test_a_reply_goes_out_signed_and_cannot_come_back_in():
    with Server(lambda request: Response(status=204)) as server:
        channel = generic(url=f"{server.url}/replies?site=1")
        assert channel.send(outgoing("T", "Hello.", private=True, labels=("memory",))) == "m-1"
    [request] = server.requests
    webhook = Webhook({name.lower(): v for name, v in request.headers.items()}, request.body)
    hooks.verify_standard(webhook, STANDARD_SECRET)
    assert (request.target, request.headers["webhook-id"]) == ("/replies?site=1", "m-1")
    data = request.json["data"]
    assert (data["external_id"], data["private"], data["labels"]) == ("T", True, ["memory"])
    assert (data["markdown"], data["report"]) == ("Hello.", {})
    assert channel.receive(webhook) == []


@pytest.mark.parametrize(("status", "kind"), [(410, Refused), (500, Unclear)])
def test_a_failed_reply_is_not_repeated_and_hides_the_address(status, kind):
    with Server(lambda request: Response(status=status)) as server, pytest.raises(kind) as caught:
        generic(url=f"{server.url}/hush?key=hush").send(outgoing("T"))
    assert len(server.requests) == 1 and "hush" not in str(caught.value)


def test_check_tries_the_address_without_posting():
    with Server(lambda request: Response(status=405)) as server:
        assert advice(generic(url=server.url)) == ""
    assert [request.method for request in server.requests] == ["GET"]
    with Server(lambda request: None) as server:
        assert "check url" in advice(generic(url=server.url))
    with pytest.raises(Refused, match="set url"):
        generic().send(outgoing("T"))
