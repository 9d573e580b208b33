from dataclasses import replace

import pytest

from channels.protocol import Abilities
from desk.policy import Earlier, Situation, decide
from diagnosis.report import Cause, Context, Progress, Report, Request
from tests.desk.support import channel

LOG = Request("shadow-log", "log", "ShadowLog", None, "submit1", "admin", "To see why it left")
EDITS = Abilities(("text",), private_notes=True, edits=True)
NO_EDITS = Abilities(("text",), private_notes=True)


def report(confidence="high", cause="memory", **fields):
    causes = (Cause(cause, "job-memory", confidence, "Out of memory", ""),)
    return Report(
        **{"verdict": "diagnosed", "causes": causes, **fields}, summary="", context=Context()
    )


def situation(mode="auto", **fields):
    given = {"channel": channel("mail", mode=mode), "abilities": NO_EDITS, "report": report()}
    return Situation(**given | fields)


def after(first, **fields):
    decision = decide(first)
    return replace(first, earlier=(Earlier(decision.send, decision.said, "post-1"),), **fields)


def test_each_mode_sends_its_own_kind():
    sends = [decide(situation(mode)).send for mode in ("draft", "note", "auto")]
    assert sends == [None, "note", "reply"]


@pytest.mark.parametrize("mode", ["note", "auto"])
@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"channel": None}, "did not come by a channel"),
        ({"imported": True}, "imported"),
        ({"closed": True}, "closed"),
        ({"from_person": False}, "machines"),
        ({"backlog": True}, "before the channel was connected"),
        ({"answered": True}, "has been answered"),
        ({"report": report(verdict="no-fault")}, "no fault"),
        ({"report": report(verdict="out-of-scope")}, "not about"),
        ({"report": report(causes=())}, "nothing to ask"),
    ],
)
def test_what_stops_everything(mode, fields, reason):
    decision = decide(situation(mode, **fields))
    assert decision.send is None
    assert reason in decision.reason


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"taken_up": True}, "Staff"),
        ({"from_bystander": True}, "not from the person"),
        ({"on_list": True}, "answer_lists"),
        ({"unanswerable": "it is bulk"}, "it is bulk"),
        ({"sent_to_sender_today": 5}, "cap"),
        ({"earlier": (Earlier("reply", frozenset()),) * 3}, "cap"),
        ({"report": report("low")}, "sure enough"),
    ],
)
def test_what_stops_a_reply_but_not_a_note(fields, reason):
    decision = decide(situation("auto", **fields))
    assert (decision.send, decide(situation("note", **fields)).send) == (None, "note")
    assert reason in decision.reason


def test_a_note_fails_closed():
    assert decide(situation("note", abilities=Abilities(("text",)))).send is None


@pytest.mark.parametrize(("value", "send"), [(True, "reply"), ("true", "reply"), ("false", None)])
def test_a_list_is_answered_only_if_the_channel_says_so(value, send):
    lists = channel("mail", {"answer_lists": value}, mode="auto")
    assert decide(situation(channel=lists, on_list=True)).send == send


NEW_CAUSE, NEW_REQUEST = report(cause="disk"), report(requests=(LOG,))
WRONG_LOG = report(progress=(Progress("shadow-log", "ShadowLog", "answered-badly", "Too old"),))


@pytest.mark.parametrize(
    ("mode", "abilities", "second", "expected"),
    [
        ("auto", EDITS, report(), (None, None)),
        ("auto", EDITS, NEW_CAUSE, ("reply", None)),
        ("auto", EDITS, NEW_REQUEST, ("reply", None)),
        ("auto", NO_EDITS, WRONG_LOG, ("reply", None)),
        ("auto", EDITS, report("medium"), ("reply", "post-1")),
        ("auto", NO_EDITS, report("medium"), (None, None)),
        ("note", EDITS, NEW_CAUSE, ("note", "post-1")),
        ("note", NO_EDITS, NEW_CAUSE, ("note", None)),
        ("note", NO_EDITS, report(), (None, None)),
    ],
)
def test_editing_posting_anew_or_keeping_quiet(mode, abilities, second, expected):
    decision = decide(after(situation(mode, abilities=abilities), report=second))
    assert (decision.send, decision.replaces) == expected


def test_where_only_notes_can_be_edited_a_note_is_updated_and_a_reply_is_not():
    abilities = replace(NO_EDITS, edits_notes=True)
    note, reply = (
        decide(after(situation(mode, abilities=abilities), report=report("medium")))
        for mode in ("note", "auto")
    )
    assert (note.send, note.replaces, reply.send) == ("note", "post-1", None)
