import pytest

from diagnosis.ticket import Guidance
from tests.diagnosis.support import STORIES, asked, message, our_reply, report

FIRST = (
    "My job keeps restarting.\n\n"
    "001 (812.000.000) 2025-06-02 10:00:00 Job executing on host: <192.0.2.4:9618>\n...\n"
    "001 (812.000.000) 2025-06-02 14:30:00 Job executing on host: <192.0.2.9:9618>\n...\n"
)


def after(first, follow_up, **keys):
    return report(first, our_reply(report(first)), follow_up, **keys)


def state(result, request):
    [progress] = [each for each in result.progress if each.id == request]
    return progress.state


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("06/01/25 09:00:00 (812.0) (7): Waiting", "ends before the failure"),
        ("06/03/25 09:00:00 (812.0) (7): Waiting", "begins after the failure"),
        ("06/02/25 14:29:00 (8120.0) (7): Waiting", "does not have job 812.0"),
    ],
)
def test_the_wrong_log_is_asked_for_again_with_the_reason(line, complaint):
    result = after(FIRST, message(line, "ShadowLog"))
    assert state(result, "shadow-log") == "answered-badly"
    assert complaint in " ".join(result.reply.split())
    assert "ShadowLog" in asked(result)


def test_an_answered_request_is_not_made_again_and_an_open_one_stays():
    result = after(FIRST, "06/02/25 14:29:00 (812.0) (7): Waiting")
    assert (state(result, "shadow-log"), state(result, "sched-log")) == ("answered", "open")
    assert "ShadowLog" not in asked(result)
    assert "SchedLog" in asked(result)


def test_a_log_that_has_rotated_away_brings_the_next_best():
    result = after(FIRST, "Sorry, it has rotated away.")
    assert state(result, "shadow-log") == "unavailable"
    assert "MAX_SHADOW_LOG" in asked(result)
    assert "shadow-log" not in [request.id for request in result.requests]


def test_staff_can_waive_a_request():
    result = after(FIRST, "Any news?", guidance=Guidance(waived=frozenset({"sched-log"})))
    assert state(result, "sched-log") == "waived"
    assert "SchedLog" not in asked(result)


def test_a_log_without_the_flag_is_pointed_out():
    result = after(
        STORIES["timed-out"], "5/13 09:00:00 (3301.0) (8200): Request to run was ACCEPTED"
    )
    assert "D_SYSCALLS was not on yet" in result.reply


def test_once_the_cause_is_found_the_flag_is_to_be_undone():
    result = after(STORIES["timed-out"], STORIES["stalled"])
    assert (result.verdict, result.requests) == ("diagnosed", ())
    assert "take D_SYSCALLS out of SHADOW_DEBUG" in result.reply


def test_a_screenshot_is_asked_for_as_text():
    assert "paste its text" in " ".join(
        report(message("It fails.", pictures=("a.png",))).reply.split()
    )
