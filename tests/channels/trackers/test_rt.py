"""Request Tracker's own traps, on the real program."""

import httpx
import pytest

from channels.protocol import BadSignature, Changed, Refused, Webhook
from channels.trackers import api, rt
from tests.channels.trackers.conftest import SECRET, advice, keys, outgoing

MAIL = """\
From: carol@example.test
Subject: Held
MIME-Version: 1.0
{headers}Content-Type: {kind}
"""
ALTERNATIVE = """multipart/alternative; boundary=b

--b
Content-Type: text/plain; charset=iso-8859-1
Content-Transfer-Encoding: quoted-printable

Zo=EB's job
--b
Content-Type: text/html

<p>The same again</p>
--b--"""


@pytest.fixture
def system():
    return "rt"


def mail_in(project, kind, headers=""):
    form = {"queue": project.name, "action": "correspond"}
    form["message"] = MAIL.format(kind=kind, headers=headers)
    gateway = f"{project.server.url}/REST/1.0/NoAuth/mail-gateway"
    answer = httpx.post(gateway, data=form, timeout=120, trust_env=False).text
    assert answer.startswith("ok"), answer
    newest = {"query": f"Queue = '{project.name}'", "orderby": "id", "order": "DESC"}
    return str(project.api.get("/tickets", params=newest).json()["items"][0]["id"])


def test_mail_is_read_as_its_sender_wrote_it(project, channel):
    [post] = channel.read(mail_in(project, ALTERNATIVE)).posts
    assert (post.body, post.html, post.attachments) == ("Zoë's job", False, ())
    assert (post.author, post.role) == ("carol@example.test", "requester")
    away = mail_in(project, "text/html\n\n<p>Away</p>", "Auto-Submitted: auto-replied\n")
    [post] = channel.read(away).posts
    assert (post.body.strip(), post.html, post.role) == ("<p>Away</p>", True, "machine")


def test_only_a_reply_is_mailed_and_its_text_stays_text(project, channel):
    key = project.open_issue("Held", "Text.")
    channel.send(outgoing(key, "For staff only.", private=True))
    channel.send(outgoing(key, "Try {$Ticket->id} <b>now</b>.", marker="m-2"))
    mail = project.server.mail()
    assert "Try {$Ticket->id} <b>now</b>." in mail and "For staff only." not in mail


def test_pages_that_hidden_rows_would_empty_are_read_past(project, channel, monkeypatch):
    for module in (api, rt):
        monkeypatch.setattr(module, "PAGE", 2)
    cursor = channel.poll(None).cursor
    issues = [project.open_issue("Held", "Text.") for _ in range(3)]
    # Each staff reply leaves a record of outgoing mail, which our account may not see.
    for n in range(3):
        project.follow_up(issues[0], f"Reply {n}", staff=True)
    assert sorted(keys(channel.poll(cursor))) == sorted(issues)
    bodies = [post.body for post in channel.read(issues[0]).posts]
    assert bodies == ["Text.", "Reply 0", "Reply 1", "Reply 2"]


def test_other_queues_are_left_alone_and_a_merged_ticket_is_closed(project, channel):
    cursor = channel.poll(None).cursor
    foreign = project.server.new_project().open_issue("Not ours", "Text.")
    assert keys(channel.poll(cursor)) == []
    with pytest.raises(Refused, match="not in the queue"):
        channel.send(outgoing(foreign))

    first, second = (project.open_issue("Held", text) for text in ("First.", "Second."))
    merge = f"{project.server.url}/REST/1.0/ticket/{second}/merge/{first}"
    httpx.post(merge, data={"user": "root", "pass": "password"}, timeout=120, trust_env=False)
    assert channel.read(second).closed and not channel.read(first).closed
    assert [post.body for post in channel.read(first).posts] == ["First.", "Second."]


def test_missing_rights_are_named_and_nothing_is_posted(project, connect):
    key = project.open_issue("Held", "Text.")
    channel = connect(token=project.server.tokens["reader"])
    assert "CommentOnTicket" in advice(channel) and "ReplyToTicket" in advice(channel)
    with pytest.raises(Refused):
        channel.send(outgoing(key, private=True))
    assert project.comments(key) == []


def test_a_scrip_may_announce_a_ticket(channel):
    assert channel.receive(Webhook({"authorization": f"Bearer {SECRET}"}, b'{"id": 7}')) == [
        Changed("7")
    ]
    with pytest.raises(BadSignature):
        channel.receive(Webhook({}, b'{"id": 7}'))
