"""Feedback, mutes and taught rules."""

from contextlib import closing
from dataclasses import replace

import pytest

from desk import diagnosing, erasure, feedback, overview, taught, teaching, tokens
from desk.context import Desk
from desk.errors import Invalid
from desk.intake import Submission
from diagnosis import selfcheck
from diagnosis.rules import load_rules
from tests.console.support import (
    INPUT,
    MEMORY,
    UNKNOWN,
    causes,
    out_of_memory,
    unknown_error,
    write,
)
from tests.desk.support import VAGUE

DAY = 86400
LINE = UNKNOWN.format("t1.example.org", 17)


def judge(bench, ticket, cause=MEMORY, right=False, note=None):
    feedback.give(bench.desk, ticket.id, cause, right=right, note=note, author="ida")
    bench.run()
    return bench.ticket(ticket.id)


def lesson(ticket_id="", **changes):
    answer = {"title": "The tile ration is used up", "explanation": "Wait until midnight."}
    return replace(teaching.begin(ticket_id, LINE), **{**answer, "category": "network", **changes})


def test_not_this_redrafts_and_survives_follow_ups(app, bench):
    ticket = write(bench, out_of_memory(), id="<a@x.org>")
    headers = {"Authorization": f"Bearer {tokens.create(bench.desk, 'bot', ['write'])}"}

    def post(**body):
        path = f"/api/v1/tickets/{ticket.id}/feedback?wait=5"
        return app.test_client().post(path, json=body, headers=headers)

    assert post(cause="no-such", right=False).status_code == post(cause=MEMORY).status_code == 422
    redrafted = post(cause=MEMORY, right=False)
    assert (redrafted.status_code, "more memory" in ticket.draft.text) == (200, True)
    assert "more memory" not in redrafted.json["draft"]["text"]
    assert post(cause=MEMORY, right=False).json["revision"] == redrafted.json["revision"]
    assert MEMORY not in causes(write(bench, out_of_memory("node9"), In_Reply_To="<a@x.org>"))
    feedback.take_back(bench.desk, ticket.id, MEMORY, "ida")
    assert causes(bench.ticket(ticket.id))[0] == MEMORY


def test_staff_pick_one_right_cause_and_that_sends_nothing(bench, smtp_server):
    ticket = write(bench, VAGUE, channel="auto")
    assert causes(judge(bench, ticket, MEMORY, right=True)) == [MEMORY]
    assert causes(judge(bench, ticket, INPUT, right=True)) == [INPUT]
    assert len(smtp_server.mails) == 1


def test_feedback_survives_a_merge(bench):
    write(bench, VAGUE, id="<a@x.org>")
    judge(bench, write(bench, out_of_memory(), id="<b@x.org>"))
    merged = write(bench, "One and the same.", References="<a@x.org> <b@x.org>")
    assert (len(merged.messages), MEMORY in causes(merged)) == (3, False)


def test_a_mute_holds_for_its_channel_until_it_ends(bench):
    def is_named(channel):
        return MEMORY in causes(write(bench, out_of_memory(), channel=channel))

    waiting = write(bench, out_of_memory())
    feedback.mute(bench.desk, MEMORY, "help", 2, "ida")
    assert (is_named("help"), is_named("auto")) == (False, True)
    assert MEMORY not in causes(bench.ticket(waiting.id))
    bench.skip(2 * DAY)
    assert is_named("help")
    feedback.mute(bench.desk, MEMORY, None, None, "ida")
    bench.skip(900 * DAY)
    assert (is_named("help"), is_named("auto")) == (False, False)
    feedback.unmute(bench.desk, feedback.mutes_in_force(bench.desk)[0].id, "ida")
    assert is_named("auto")


def test_a_cause_that_staff_keep_rejecting_stops_going_out(bench):
    def arrives():
        bench.skip(2 * DAY)
        return write(bench, out_of_memory(), channel="auto")

    sent = [arrives() for _ in range(3)]
    for ticket in sent[:2]:
        judge(bench, ticket)
    assert arrives().policy.sends
    judge(bench, sent[2])
    held = [arrives() for _ in range(3)]
    assert (held[0].replies, "keep rejecting" in held[0].policy.reason) == ([], True)
    for ticket in held:
        judge(bench, ticket, right=True)
    assert arrives().policy.sends


def test_a_taught_rule_previews_fires_in_other_processes_and_can_be_changed(bench):
    desk = bench.desk
    source, past = write(bench, unknown_error()), write(bench, unknown_error("t2.example.net", 904))
    write(bench, "My condor job fails: meshgen ERROR, ration used up, tile server refused tile")
    assert overview.overview(desk, 14).errors[0].tickets == 2
    assert [it.ticket.id for it in teaching.matches(desk, lesson())] == [past.id, source.id]
    fragment = lesson(words="efused tile *: ration use")
    assert len(teaching.matches(desk, fragment)) == 2

    other = Desk(desk.settings)
    with closing(other.store):
        fresh = Submission(unknown_error("t3.example.com", 5).encode())
        assert diagnosing.diagnose_now(other, fresh).causes == ()
        rule = teaching.teach(desk, lesson(source.id), "ida")
        assert "Wait until midnight." in diagnosing.diagnose_now(other, fresh).reply
        bench.run()
        assert causes(bench.ticket(source.id)) == causes(bench.ticket(past.id)) == [rule]
        teaching.teach(desk, replace(teaching.recall(desk, rule), explanation="Wait a day."), "ida")
        assert "Wait a day." in diagnosing.diagnose_now(other, fresh).reply
        teaching.forget(desk, rule, "ida")
        assert diagnosing.diagnose_now(other, fresh).causes == ()
    bench.run()
    assert causes(bench.ticket(source.id)) == []


def test_teaching_mails_nobody_but_the_next_reporter(bench, smtp_server):
    ticket = write(bench, unknown_error(), channel="auto", id="<a@x.org>")
    write(bench, "Any news?", channel="auto", In_Reply_To="<a@x.org>")
    smtp_server.mails.clear()
    rule = teaching.teach(bench.desk, lesson(ticket.id), "ida")
    bench.run()
    assert (causes(bench.ticket(ticket.id)), smtp_server.mails) == ([rule], [])
    write(bench, unknown_error(), "bo", "auto")
    assert "Wait until midnight." in smtp_server.mails[0].message.get_body(("plain",)).get_content()


def test_a_line_can_be_taught_as_harmless(bench):
    ticket = write(bench, unknown_error())
    teaching.teach(bench.desk, lesson(ticket.id, harmless=True, explanation="", category=""), "ida")
    bench.run()
    assert (len(ticket.report.unexplained), bench.ticket(ticket.id).report.unexplained) == (1, ())


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"words": "* E * *"}, "at least 8"),
        ({"words": "other words entirely"}, "not in the example"),
        ({"title": " "}, "one sentence"),
        ({"explanation": ""}, "write the answer"),
        ({"category": "none"}, "category"),
    ],
)
def test_a_rule_that_cannot_work_is_refused(bench, change, reason):
    with pytest.raises(Invalid, match=reason):
        teaching.teach(bench.desk, lesson(**change), "ida")
    assert taught.lessons(bench.desk) == []


def test_the_export_passes_the_check_and_may_join_the_sites_files(bench, ida, tmp_path):
    ticket = write(bench, unknown_error())
    rule = teaching.teach(bench.desk, lesson(ticket.id), "ida")
    odd = "gridfetch: [warn] (a+b)? $HOME \\d 'ü' #: {x} gave up"
    teaching.teach(bench.desk, lesson(line=odd, words=odd.replace("$HOME", "*")), "ida")
    folder = tmp_path / "rules"
    folder.mkdir()
    for has_example in (True, False):
        exported = ida.client.get("/rules/export").text
        (folder / "taught.yaml").write_text(exported, encoding="utf-8")
        assert list(selfcheck.problems(load_rules(folder), only_site=True)) == []
        assert ("t1.example.org" in exported) == has_example
        if has_example:
            erasure.erase(bench.desk, ticket.id)
    bench.desk.rules = load_rules(folder)
    assert causes(write(bench, unknown_error())) == [rule]
