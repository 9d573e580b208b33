"""The desk as a member of a conversation by mail, with real Dovecot and a real SMTP server."""

import email
import email.policy
import threading
from datetime import date

import pytest

from desk import erasure, outbox, views
from tests.desk.support import OUT_OF_MEMORY, VAGUE, channel, mail, mail_channel
from tests.servers import smtp
from tests.service.support import Site, states

QUESTION = """\
Job 640.2 keeps restarting. The ShadowLog on submit3 has this:

06/02/25 13:25:44 (640.2) (7731): ERROR "Error from slot2@wn31.example.org: \
Assertion ERROR on (result)" at line 585 in file pseudo_ops.cpp
"""
SHADOW_LOG = b"""\
06/03/25 08:10:12 (640.2) (9114): Got request for syscall begin_execution (-78)
06/03/25 08:10:14 (655.0) (9120): Got request for syscall job_exit (-65)
06/03/25 08:10:14 (655.0) (9120): \trval = 0, errno = 0
06/03/25 08:15:51 (612.4) (8802): FileLock::obtain(1) failed - errno 37 (No locks available)
06/03/25 08:15:53 (640.2) (9114): \trval = 0, errno = 0
"""
LIST = {"List_Id": "<users.example.org>", "List_Post": "<mailto:users@example.org>"}


def text_of(message):
    return message.get_body(("plain",)).get_content()


def answer_to(sent, body, number=2, **options):
    return mail(body, f"<{number}@example.org>", In_Reply_To=sent.message["Message-ID"], **options)


def test_from_the_question_to_the_cause_and_a_kill_during_the_last_send(box, tmp_path):
    with smtp.running() as relay:
        help = {"kind": "imap", "address": "help@example.org", "smtp": relay.options}
        site = Site(tmp_path, channels={"help": help | box.options | {"poll_seconds": 1}})
        with site.serving() as server:
            api = site.connect()
            site.wait_for_channels()
            box.deliver(mail(QUESTION, Subject="Restarts"))
            ticket = site.ticket()
            assert "D_SYSCALLS" in ticket["draft"]["text"]
            assert relay.mails == []

            path = f"/api/v1/tickets/{ticket['id']}/reply"
            api.post(path, json={"revision": 1})
            site.ticket(lambda it: states(it) == ["sent"])
            (sent,) = relay.mails
            assert sent.recipients == ["ada@example.org"]
            assert sent.message["In-Reply-To"] == "<1@example.org>"
            scripts = [part.get_filename() for part in sent.message.iter_attachments()]
            assert "collect-submit-host.sh" in scripts
            assert "attached script" in " ".join(text_of(sent.message).split())

            box.deliver(answer_to(sent, "Here it is.", files={"ShadowLog": SHADOW_LOG}))
            report = site.ticket(lambda it: it["revision"] == 2)["report"]
            assert (report["causes"][0]["category"], report["requests"]) == ("filesystem", [])
            assert {it["name"]: it["state"] for it in report["progress"]}[
                "SHADOW_DEBUG"
            ] == "answered"

            killed = threading.Event()
            relay.after_storing = lambda: killed.wait(180)  # stored, and not yet confirmed
            api.post(path, json={"revision": 2})
            site.wait(lambda: len(relay.mails) == 2)
        assert server.returncode == -9
        with site.serving():  # which starts only once every process of the first has died
            killed.set()
            api = site.connect()
            site.ticket(lambda it: states(it) == ["sent", "unknown"])
            assert [it["kind"] for it in api.get("/api/v1/parked").json()["items"]] == ["send"]
        assert len(relay.mails) == 2
    assert len(box.mails(which="UNSEEN")) == 2


def test_the_drafts_folder_follows_the_ticket(box, new_bench):
    options = box.options | {"address": "help@example.org", "drafts_folder": "Drafts"}
    bench = new_bench(channels={"help": channel("imap", options)})
    bench.run()

    def drafts_after(content, folder="INBOX"):
        box.deliver(content, folder)
        bench.later(30)
        drafts = box.mails("Drafts")
        return [text_of(email.message_from_bytes(it, policy=email.policy.default)) for it in drafts]

    def follow_up(number, body, **options):
        return mail(body, f"<{number}@example.org>", In_Reply_To="<1@example.org>", **options)

    assert ["condor_q" in text for text in drafts_after(mail())] == [True]
    assert ["request_memory" in text for text in drafts_after(follow_up(2, OUT_OF_MEMORY))] == [
        True
    ]
    assert drafts_after(follow_up(3, "Ask for more.", sender="sam@example.org"), "Sent") == []
    assert len(drafts_after(follow_up(4, "How much more?"))) == 1
    erasure.erase(bench.desk, bench.tickets()[0].id)
    box.renumber()
    bench.later(30)
    assert (box.mails("Drafts"), bench.tickets()) == ([], [])


def test_mail_from_before_the_first_connection_gets_no_answer(box, new_bench, smtp_server):
    box.deliver(mail(OUT_OF_MEMORY))
    sending = {"address": "help@example.org", "smtp": smtp_server.options}
    options = box.options | sending | {"since": date(2020, 1, 1)}
    bench = new_bench(channels={"help": channel("imap", options, mode="auto")})
    bench.later()
    box.deliver(mail(OUT_OF_MEMORY, "<2@example.org>", "bob@example.org"))
    bench.later(30)
    assert len(bench.tickets(status="ready")) == 2
    assert [sent.recipients for sent in smtp_server.mails] == [["bob@example.org"]]


@pytest.fixture
def auto(new_bench, smtp_server):
    return new_bench(channels={"help": mail_channel(smtp_server, mode="auto")})


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"X_Autoreply": "yes"},
        {"Precedence": "bulk"},
        {"Return_Path": "<>", "sender": "MAILER-DAEMON@example.org"},
        LIST,
    ],
    ids=["vacation", "older vacation", "bulk", "bounce", "list"],
)
def test_auto_answers_no_machine_and_no_list(auto, smtp_server, headers):
    auto.receive(mail())
    (sent,) = smtp_server.mails
    assert sent.message["Auto-Submitted"] == "auto-replied"
    assert "automatic" in text_of(sent.message).lower()
    auto.receive(answer_to(sent, OUT_OF_MEMORY, **headers))
    auto.receive(mail(OUT_OF_MEMORY, "<3@example.org>", **headers))
    assert (len(smtp_server.mails), auto.parked()) == (1, [])


def test_a_responder_that_hides_what_it_is_cannot_keep_a_loop_going(auto, smtp_server):
    for threaded in (True, False):
        smtp_server.mails.clear()
        sender = f"{threaded}@example.org"
        auto.receive(mail(id=f"<{threaded}@example.org>", sender=sender))
        for number, sent in enumerate(smtp_server.mails):  # which grows with each of our answers
            parent = sent.message["Message-ID"] if threaded else None
            auto.receive(mail(VAGUE, f"<{threaded}{number}@x>", sender, In_Reply_To=parent))
            assert number < 20
        assert len(smtp_server.mails) == (1 if threaded else 5)


def test_its_own_mail_and_a_second_desks_get_no_answer(auto, new_bench, smtp_server):
    second = new_bench(
        channels={"help": mail_channel(smtp_server, {"address": "b@x.org"}, mode="auto")}
    )
    ticket = auto.receive(mail(OUT_OF_MEMORY, sender="b@x.org"))
    outbox.approve(auto.desk, ticket.id, 1, OUT_OF_MEMORY, "sam")
    auto.run()
    for sent in smtp_server.mails[:2]:
        assert auto.receive(sent.content).revision == 1
        assert not second.receive(sent.content).policy.sends
    assert len(smtp_server.mails) == 2


def test_a_list_is_answered_when_the_channel_says_so(new_bench, smtp_server):
    lists = mail_channel(smtp_server, {"answer_lists": True}, mode="auto")
    new_bench(channels={"help": lists}).receive(mail(OUT_OF_MEMORY, **LIST))
    assert [sent.recipients for sent in smtp_server.mails] == [["users@example.org"]]


def test_a_note_goes_to_staff_and_their_answers_to_it_stay_private(new_bench, smtp_server):
    notes = mail_channel(smtp_server, {"notes_to": "team@example.org"}, mode="note")
    bench = new_bench(channels={"help": notes})
    bench.receive(mail())
    ticket = bench.receive(answer_to(smtp_server.mails[0], OUT_OF_MEMORY, sender="sam@example.org"))
    assert {sent.recipients[0] for sent in smtp_server.mails} == {"team@example.org"}
    assert [message.private for message in ticket.messages[:3]] == [False, True, True]
    assert "node5" not in ticket.draft.text


def test_a_mail_server_that_is_down_delays_mail_and_loses_none(auto, smtp_server):
    with smtp_server.down():
        ticket = auto.receive(mail(OUT_OF_MEMORY))
        for _ in range(8):
            auto.later(600)
    assert "SMTP" in views.channels(auto.desk)[0].last_error
    auto.later(600)
    assert (auto.ticket(ticket.id).replies[0].state, len(smtp_server.mails)) == ("sent", 1)


def test_a_mail_that_was_not_confirmed_is_parked_and_its_answer_still_joins(auto, smtp_server):
    smtp_server.answers["DATA"] = smtp.HANG_UP
    ticket = auto.receive(mail())
    smtp_server.answers.clear()
    auto.later(3600)
    joined = auto.receive(answer_to(smtp_server.mails[0], "Will do."))
    assert (joined.id, [reply.state for reply in joined.replies]) == (ticket.id, ["unknown"])
    assert (len(smtp_server.mails), len(auto.parked())) == (1, 1)
