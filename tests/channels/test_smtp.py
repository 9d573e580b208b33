import pytest

from channels.protocol import Attachment, ChannelError, Refused, Unavailable, Unclear
from channels.registry import open_channel
from mail.headers import read_headers
from tests.mail.samples import outgoing, raw
from tests.servers import smtp
from tests.servers.mail_support import token_service

ON_LIST = {"List_Id": "<users.example.org>", "List_Post": "<mailto:users@example.org>"}


@pytest.fixture
def server():
    with smtp.running() as server:
        yield server


def channel(table, **options):
    usual = {"secret": "s", "address": "Help Desk <help@example.org>", "smtp": table}
    return open_channel("mail", usual | options, 10**6)


@pytest.mark.parametrize(
    ("security", "without"), [("starttls", []), ("starttls", ["PLAIN"]), ("tls", []), ("none", [])]
)
def test_a_reply_arrives_whole_and_threaded(security, without):
    text = "Grüße\n.\n...\n.hidden\n" + "long " * 400 + "end\n"
    reply = outgoing(bodies={"text": text}, attachments=(Attachment("collect.sh", b"echo\n"),))
    with smtp.running(security, without) as server:
        sent_id = channel(server.options).send(reply)
    (mail,) = server.mails
    assert (mail.sender, mail.recipients) == ("help@example.org", ["ada@example.edu"])
    assert mail.message["Message-ID"] == sent_id
    assert mail.message["In-Reply-To"] == "<question@example.edu>"
    assert mail.message.get_body().get_content().splitlines() == text.splitlines()
    assert next(mail.message.iter_attachments()).get_payload(decode=True) == b"echo\n"


@pytest.mark.parametrize(
    ("command", "answer", "error", "stored"),
    [
        ("MAIL", "451 busy", Unavailable, 0),
        ("MAIL", "550 not you", Refused, 0),
        ("MAIL", smtp.HANG_UP, Unavailable, 0),
        ("RCPT", "450 greylisted", Unavailable, 0),
        ("RCPT", "550 no such user", Refused, 0),
        ("RCPT", smtp.HANG_UP, Unavailable, 0),
        ("DATA", "452 disk full", Unavailable, 0),
        ("DATA", "554 spam", Refused, 0),
        ("DATA", "gibberish", Unclear, 0),
        ("DATA", smtp.HANG_UP, Unclear, 1),
    ],
)
def test_each_failure_says_what_is_known(server, command, answer, error, stored):
    server.answers[command] = answer
    with pytest.raises(error):
        channel(server.options).send(outgoing())
    assert len(server.mails) == stored


def test_a_server_that_is_down_only_delays(server):
    mailer = channel(server.options)
    with server.down(), pytest.raises(Unavailable):
        mailer.send(outgoing())
    mailer.send(outgoing())
    assert len(server.mails) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"password": "wrong-secret"}, "log-in of desk: 535"),
        ({"ca_file": None}, "not trusted"),
        ({"ca_file": "/no/such/file"}, "ca_file"),
        ({"host": "localhost"}, "mismatch"),
        ({"security": "tls"}, "check port and security"),
    ],
)
def test_wrong_settings_are_refused_and_named(server, change, cause):
    mailer = channel(server.options | change)
    with pytest.raises(Refused, match=cause) as refusal:
        mailer.send(outgoing())
    assert "wrong-secret" not in str(refusal.value)
    assert [check.ok for check in mailer.check()] == [False]
    assert not server.mails


def test_nothing_is_sent_in_the_clear_when_starttls_is_missing():
    with smtp.running("none") as server, pytest.raises(Refused, match="STARTTLS"):
        channel(server.options | {"security": "starttls"}).send(outgoing())
    assert not server.mails


def test_check_sends_nothing(server):
    assert [check.ok for check in channel(server.options).check()] == [True]
    assert not server.mails


def test_a_revoked_oauth_token_is_replaced():
    with token_service() as tokens, smtp.running(tokens=tokens) as server:
        mailer = channel(server.options | {"password": None, "oauth": tokens.options(smtp.USER)})
        mailer.send(outgoing())
        tokens.owners.clear()
        mailer.send(outgoing())
    assert len(server.mails) == 2


@pytest.mark.parametrize(
    ("headers", "options", "automatic", "recipient"),
    [
        ({"Reply_To": "home@example.net"}, {}, False, "home@example.net"),
        ({"Reply_To": "home@example.net"}, {}, True, "ada@example.edu"),
        (ON_LIST | {"Reply_To": "users@example.org"}, {}, False, "ada@example.edu"),
        (ON_LIST, {"answer_lists": True}, True, "users@example.org"),
        ({}, {"answer_lists": True}, True, "ada@example.edu"),
        ({"Cc": "boss@example.edu"}, {}, False, "ada@example.edu"),
    ],
)
def test_a_reply_has_one_recipient(server, headers, options, automatic, recipient):
    channel(server.options, **options).send(outgoing(answering=raw(**headers), automatic=automatic))
    assert server.mails[0].recipients == [recipient]


def test_an_address_beyond_ascii_is_answered(server):
    question = "From: jörg@example.de\nSubject: held\n\nHelp".encode()
    channel(server.options).send(outgoing(answering=question))
    assert server.mails[0].recipients == ["jörg@example.de"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Return_Path": "<>"},
        {"X_Condor_Desk": "reply-9"},
        {"From": "help@example.org"},
        {"From": None},
        ON_LIST,
    ],
)
def test_no_automatic_answer_where_it_could_loop(server, headers):
    with pytest.raises(Refused):
        channel(server.options).send(outgoing(answering=raw(**headers), automatic=True))
    assert not server.mails


def test_a_second_desk_does_not_answer_the_first(server):
    channel(server.options).send(outgoing())
    other = channel(server.options, address="desk@example.edu")
    with pytest.raises(Refused, match="own mail"):
        other.send(outgoing(answering=server.mails[0].content, automatic=True))


def test_a_note_goes_to_staff_or_nowhere(server):
    note = outgoing(private=True, automatic=True, answering=raw(**ON_LIST))
    without = channel(server.options, answer_lists=True)
    with pytest.raises(Refused, match="notes_to"):
        without.send(note)
    with_staff = channel(server.options, answer_lists=True, notes_to="staff@example.org")
    with_staff.send(note)
    assert (without.abilities.private_notes, with_staff.abilities.private_notes) == (False, True)
    (mail,) = server.mails
    assert mail.recipients == ["staff@example.org"]
    assert read_headers(mail.content).subject == "Staff note: Job 812 is stuck"


def test_sending_needs_an_smtp_table():
    with pytest.raises(Refused, match="smtp table"):
        channel(None).send(outgoing())


@pytest.mark.parametrize(
    ("table", "options", "cause"),
    [
        ({}, {"address": None}, "set address"),
        ({}, {"address": "help"}, "not a mail address"),
        ({}, {"notes_to": "a@example.org\nBcc: b@example.org"}, "not a mail address"),
        ({"hots": "x"}, {}, "hots"),
        ({"host": "smtp://x"}, {}, "smtp.host"),
        ({"username": "u"}, {}, "password or oauth"),
        ({"username": "u", "password": "p", "security": "none"}, {}, "needs security"),
        ({"oauth": {"token_url": "http://example.org", "client_id": "c"}}, {}, "https"),
    ],
)
def test_bad_settings_are_named(table, options, cause):
    with pytest.raises(ChannelError, match=cause):
        channel({"host": "127.0.0.1"} | table, **options)
