"""Copies, threads and roles."""

import itertools

import pytest

from desk import importing, intake
from desk.intake import Submission
from tests.desk.support import OUT_OF_MEMORY, VAGUE, mail, mail_channel

LIST = {"List_Id": "<users.example.org>", "List_Post": "<mailto:users@example.org>"}


@pytest.fixture
def bench(new_bench):
    staff = ("sam@example.org", "@it.example.org")
    help = mail_channel(options={"address": "Help <help@example.org>"}, staff=staff)
    return new_bench(channels={"help": help, "other": mail_channel()})


def reply(number, to, body="Any news?", **options):
    references = " ".join(f"<{earlier}@example.org>" for earlier in to)
    return mail(body, id=f"<{number}@example.org>", References=references, **options)


@pytest.mark.parametrize(
    ("copy", "name"),
    [
        (mail(), "help"),
        (mail(Received="by another route").replace(b"\n", b"\r\n"), "help"),
        (mail(VAGUE + "\n-- \nThe list's footer", Subject="[users] My job", **LIST), "help"),
        (mail(VAGUE + " (re-encoded by a gateway)"), "other"),
    ],
    ids=["same", "other line ends", "through a list", "through another channel"],
)
def test_a_mail_that_comes_twice_is_one_message(bench, copy, name):
    first, again = bench.receive(mail()), bench.receive(copy, name)
    assert (again.id, again.revision, len(again.messages)) == (first.id, 1, 1)


def test_a_mail_without_an_id_is_known_by_its_content(bench):
    ids = [bench.receive(mail(body, id=None)).id for body in (VAGUE, VAGUE, OUT_OF_MEMORY)]
    assert ids[0] == ids[1] != ids[2]


def test_a_reused_message_id_loses_no_mail(bench):
    bench.receive(mail())
    assert bench.receive(mail(OUT_OF_MEMORY)).category == "job-memory"


def test_a_subject_alone_joins_nothing(bench):
    bench.receive(mail())
    bench.receive(mail(id="<2@example.org>", Subject="Re: My job"))
    assert len(bench.tickets()) == 2


def test_the_rt_tag_joins_mails_without_references(bench):
    for number, tag in enumerate(["example.org #71", "example.org #72", "example.org #71"]):
        bench.receive(mail(id=f"<{number}@example.org>", Subject=f"[{tag}] My job"))
    assert [len(ticket.messages) for ticket in bench.tickets()] == [1, 2]


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_any_order_of_arrival_gives_the_same_thread(bench, order):
    mails = [
        mail(Subject="The question"),
        reply(2, [1], "Please send the log.", sender="sam@example.org", Subject="Re: x"),
        reply(3, [2], OUT_OF_MEMORY, Subject="Re: y"),
    ]
    ids = [bench.receive(mails[index]).id for index in order]
    (ticket,) = bench.tickets()
    assert [message.role for message in ticket.messages] == ["requester", "staff", "requester"]
    assert (ticket.subject, ticket.requester) == ("The question", "ada@example.org")
    assert (ticket.stage, ticket.category) == ("needs-us", "job-memory")
    assert {bench.ticket(earlier).id for earlier in ids} == {ticket.id}


def test_mails_that_refer_to_each_other_are_both_kept(bench):
    bench.receive(reply(1, [2]))
    assert len(bench.receive(reply(2, [1])).messages) == 2


@pytest.mark.parametrize(
    ("sender", "options"),
    [
        ("sam@example.org", {}),
        ("kim@it.example.org", {}),
        ("help@example.org", {}),
        ("lee@x.org", {"sent_by_staff": True}),
    ],
)
def test_a_colleagues_answer_withdraws_the_draft_until_the_requester_writes(bench, sender, options):
    assert bench.receive(mail()).draft
    answered = bench.receive(reply(2, [1], "I am on it.", sender=sender), **options)
    assert (answered.draft, answered.stage) == (None, "waiting")
    again = bench.receive(reply(3, [1, 2], OUT_OF_MEMORY))
    assert (again.draft.text, again.stage) == (again.report.reply, "needs-us")


def test_a_question_that_arrives_after_its_answer_is_answered(bench):
    bench.receive(reply(2, [1], "I am on it.", sender="sam@example.org"))
    assert bench.receive(mail()).stage == "waiting"


def test_staff_who_open_a_thread_are_its_requester(bench):
    bench.receive(mail(sender="sam@example.org"))
    ticket = bench.receive(reply(2, [1], OUT_OF_MEMORY, sender="sam@example.org"))
    assert {message.role for message in ticket.messages} == {"requester"}


def test_a_draft_sent_from_a_colleagues_own_program_has_made_its_requests(bench):
    first = bench.receive(mail())
    bench.receive(reply(2, [1], first.draft.text, sender="sam@example.org"))
    progress = bench.receive(reply(3, [1, 2])).report.progress
    assert [it.id for it in progress] == [it.id for it in first.report.requests] != []


def test_what_was_sent_off_the_list_stays_out_of_a_reply_on_it(bench):
    bench.receive(mail(**LIST))
    assert "node5" in bench.receive(reply(2, [1], OUT_OF_MEMORY)).report.reply
    ticket = bench.receive(reply(3, [1], **LIST))
    assert "node5" not in str(ticket.report)
    assert ticket.staff_report.causes[0].category == "job-memory"


def test_a_mail_that_cannot_be_parsed_is_kept_and_says_so(bench):
    ticket = bench.receive(bytes(range(256)) * 8)
    assert (ticket.status, ticket.messages[0].size) == ("ready", 2048)
    assert ticket.report.warnings


def test_an_imported_ticket_is_closed_until_someone_writes(bench):
    importing.import_mail(bench.desk, "help", [mail()], importing.Tally())
    assert bench.tickets()[0].stage == "closed"
    assert bench.receive(reply(2, [1])).stage == "needs-us"


def test_a_mail_posted_over_rest_joins_its_thread(bench):
    first = bench.receive(mail())
    assert intake.open_ticket(bench.desk, Submission(reply(2, [1]), "mail")) == first.id
