"""Mirroring a tracker's threads and posting to them, against a tracker in memory."""

from datetime import timedelta

import pytest

from channels.protocol import Attachment, Post, Refused, Thread, Unavailable, Unclear
from desk import arrivals, diagnosing, erasure, importing, outbox, replay, running, sending, work
from desk.errors import Conflict
from desk.settings import Caps
from tests.desk.support import (
    HOW_TO,
    OUT_OF_MEMORY,
    VAGUE,
    Killed,
    plug_in_tracker,
    raising,
    tracker_channel,
)

POLL = 30
SETTLED = sending.SETTLE.total_seconds() + 1


@pytest.fixture
def connect(new_bench):
    def connect(mode="auto", database_url=None, **settings):
        channels = {"forge": tracker_channel(mode=mode, **settings)}
        bench = new_bench(channels=channels, database_url=database_url)
        return bench, plug_in_tracker(bench)

    return connect


def only(bench):
    (ticket,) = bench.tickets()
    return ticket


def test_a_conversation(connect, database_url):
    bench, tracker = connect(database_url=database_url)
    key = tracker.open(VAGUE)
    bench.later(POLL)
    bench.later(POLL)  # our own comment comes back
    asking = only(bench)
    assert (asking.revision, asking.stage, len(tracker.ours(key))) == (1, "waiting", 1)

    tracker.comment(key, "Any news?")
    bench.later(POLL)
    nudged = only(bench)
    assert [it.id for it in nudged.report.progress] == [it.id for it in asking.report.requests]
    assert nudged.policy.reason == "There is nothing new to say."

    tracker.comment(
        key, "Now it is held.", attachments=(Attachment("a.log", OUT_OF_MEMORY.encode()),)
    )
    bench.later(POLL)
    assert "request_memory" in tracker.ours(key)[1].body.replace("\\", "")
    assert tracker.sent[1].labels == ("job-memory",)


def test_a_note_is_updated_in_place_and_sees_private_posts(connect):
    bench, tracker = connect("note")
    key = tracker.open(VAGUE)
    bench.later(POLL)
    tracker.comment(key, OUT_OF_MEMORY, "sam", "staff", private=True)
    bench.later(POLL)
    (note,) = tracker.ours(key)
    assert note.private
    assert "node5" in note.body


def test_a_public_reply_never_draws_on_a_private_post(connect):
    bench, tracker = connect("draft")
    key = tracker.open(VAGUE)
    tracker.comment(key, OUT_OF_MEMORY, "sam", "staff", private=True)
    bench.later(POLL)
    ticket = only(bench)
    assert (ticket.category, tracker.sent) == ("job-memory", [])
    outbox.approve(bench.desk, ticket.id, ticket.revision, None, "sam")
    bench.run()
    assert "node5" not in str(tracker.sent)
    assert len(tracker.sent) == 1


def test_edits_deletions_and_state_are_mirrored(connect):
    bench, tracker = connect("draft")
    key = tracker.open(VAGUE)
    post_id = tracker.comment(key, "The log follows.")
    bench.later(POLL)
    tracker.edit(key, post_id, body=OUT_OF_MEMORY)
    tracker.change(key, closed=True, owner="sam")
    bench.later(POLL)
    ticket = only(bench)
    assert (ticket.category, ticket.stage, ticket.owner) == ("job-memory", "closed", "sam")
    tracker.change(key, closed=False, owner=None, posts=tracker.threads[key].posts[:1])
    bench.later(POLL)
    ticket = only(bench)
    assert (ticket.verdict, ticket.stage, ticket.owner) == ("needs-info", "needs-us", None)
    assert ticket.category != "job-memory"


def test_a_file_that_cannot_be_fetched_again_is_kept(connect):
    bench, tracker = connect("draft")
    key = tracker.open(VAGUE, attachments=(Attachment("job.log", OUT_OF_MEMORY.encode()),))
    bench.later(POLL)
    tracker.edit(key, "1", attachments=(), warnings=("job.log could not be read",))
    bench.later(POLL)
    assert (only(bench).revision, only(bench).category) == (1, "job-memory")


def test_tickets_that_get_no_comment(connect):
    bench, tracker = connect(staff=("kim",))
    tracker.open(HOW_TO)
    tracker.open(OUT_OF_MEMORY, created=bench.desk.now() - timedelta(days=1))
    tracker.open(OUT_OF_MEMORY, role="machine")
    tracker.change(tracker.open(OUT_OF_MEMORY), closed=True)
    tracker.change(tracker.open(OUT_OF_MEMORY), owner="sam")
    tracker.comment(tracker.open(VAGUE), OUT_OF_MEMORY, "bob")
    taken = tracker.open(VAGUE)
    tracker.comment(taken, "Looking.", "kim")
    tracker.comment(taken, OUT_OF_MEMORY)
    bench.later(POLL)
    assert len({ticket.policy.reason for ticket in bench.tickets()}) == 6
    assert tracker.sent == []


def test_history_is_imported_in_silence_and_what_was_erased_stays_out(connect):
    bench, tracker = connect()
    for author in ("ada", "bob"):
        tracker.open(OUT_OF_MEMORY, author)
    tally = importing.Tally()
    importing.import_history(bench.desk, "forge", tracker.history(), tally)
    erasure.erase(bench.desk, bench.tickets()[0].id)
    importing.import_history(bench.desk, "forge", tracker.history(), tally)
    bench.later(POLL)
    assert tally == importing.Tally(new=2, known=1, erased=1)
    assert (only(bench).category, tracker.sent) == ("job-memory", [])


def test_the_cap_per_sender_holds_for_tickets_that_come_at_once(connect):
    bench, tracker = connect(caps=Caps(per_sender_per_day=2))
    for _ in range(4):
        tracker.open(OUT_OF_MEMORY)
    bench.later(POLL)
    assert len(tracker.sent) == 2
    tracker.open(OUT_OF_MEMORY)
    bench.later(24 * 3600)
    assert len(tracker.sent) == 3


@pytest.mark.parametrize("change", ["answered", "closed", "assigned"])
def test_the_thread_is_read_again_just_before_sending(connect, change):
    bench, tracker = connect(poll_seconds=3600)
    key = tracker.open(OUT_OF_MEMORY)
    tracker.before_post = raising(Unavailable("it is down"))
    bench.later(3600)
    tracker.before_post = lambda: None
    if change == "answered":
        tracker.comment(key, "Raise request_memory.", "sam", "staff")
    else:
        tracker.change(key, closed=change == "closed", owner="sam")
    bench.later(60)
    assert ([reply.state for reply in only(bench).replies], tracker.sent) == (["withdrawn"], [])


def test_a_time_out_after_the_post_gives_no_second_comment(connect):
    bench, tracker = connect()
    tracker.open(OUT_OF_MEMORY)
    tracker.after_post = raising(Unclear("timed out"))
    bench.later(POLL)
    bench.later(SETTLED)
    assert ([reply.state for reply in only(bench).replies], len(tracker.sent)) == (["sent"], 1)


def test_a_post_that_is_slow_to_appear_is_waited_for(connect):
    bench, tracker = connect()
    tracker.open(OUT_OF_MEMORY)
    tracker.after_post, find = raising(Unclear("timed out")), tracker.find
    tracker.find = lambda key, marker: None
    bench.later(POLL)
    tracker.find = find
    bench.later(SETTLED)
    assert ([reply.state for reply in only(bench).replies], len(tracker.sent)) == (["sent"], 1)


@pytest.mark.parametrize("moment", ["before_post", "after_post"])
def test_a_worker_killed_during_a_send_leaves_exactly_one_comment(connect, moment):
    bench, tracker = connect()
    key = tracker.open(VAGUE)
    setattr(tracker, moment, raising(Killed()))
    with pytest.raises(Killed):
        bench.later(POLL)
    setattr(tracker, moment, lambda: None)
    bench.later(running.LEASE.total_seconds() + 1)
    bench.later(SETTLED)
    tracker.comment(key, "Any news?")
    bench.later(POLL)
    assert len(tracker.ours(key)) == 1
    assert [message.role for message in only(bench).messages] == ["requester", "us", "requester"]
    assert only(bench).report.progress


def test_a_post_that_never_gets_through_is_parked(connect):
    bench, tracker = connect()
    tracker.open(OUT_OF_MEMORY)
    tracker.before_post = raising(Unclear("error 500"))
    for _ in range(7):
        bench.later(SETTLED)
    assert (only(bench).replies[0].state, len(bench.parked())) == ("unknown", 1)


def test_a_refused_reply_keeps_the_persons_words_and_can_be_retried(connect):
    bench, tracker = connect("draft")
    key = tracker.open(VAGUE)
    bench.later(POLL)
    tracker.before_post = raising(Refused("the token may not write"))
    outbox.approve(bench.desk, only(bench).id, 1, "Please run condor_q -better-analyze.", "sam")
    bench.run()
    tracker.comment(key, "Any news?")
    bench.later(POLL)
    ticket = only(bench)
    assert (ticket.replies[0].state, ticket.replies[0].error) == (
        "failed",
        "the token may not write",
    )
    assert (ticket.draft.text, ticket.draft.edited) == (
        "Please run condor_q -better-analyze.",
        True,
    )

    tracker.before_post = lambda: None
    work.retry(bench.desk, bench.parked()[0].id)
    bench.run()
    tracker.comment(key, "Will do.")
    bench.later(POLL)
    ticket = only(bench)
    assert (len(tracker.sent), ticket.draft.edited) == (1, False)
    assert [it.name for it in ticket.report.progress] == ["condor_q -better-analyze"]


def test_a_withdrawn_draft_cannot_be_sent(connect):
    bench, tracker = connect("draft")
    tracker.comment(tracker.open(OUT_OF_MEMORY), "Raise request_memory.", "sam", "staff")
    bench.later(POLL)
    with pytest.raises(Conflict, match="withdrawn"):
        outbox.approve(bench.desk, only(bench).id, 1, None, "kim")


def test_waiving_a_request_posts_nothing(connect):
    bench, tracker = connect()
    tracker.open(VAGUE)
    bench.later(POLL)
    request = only(bench).report.requests[0]
    diagnosing.waive(bench.desk, only(bench).id, request.id, waived=True)
    bench.run()
    states = {it.id: it.state for it in only(bench).report.progress}
    assert (states[request.id], len(tracker.sent)) == ("waived", 1)


def test_history_is_replayed_beside_what_staff_said_in_public(connect):
    bench, tracker = connect()
    key = tracker.open(VAGUE)
    tracker.comment(key, OUT_OF_MEMORY)
    tracker.comment(key, "Not again.", "sam", "staff", private=True)
    tracker.comment(key, "Raise request_memory.", "sam", "staff")
    threads = importing.threads_of(tracker, tracker.history(), [])
    (trial,) = replay.try_threads(bench.desk, "forge", threads)
    assert (trial.outcome, trial.answer) == ("asked", "Raise request_memory.")
    assert (bench.tickets(), tracker.sent) == ([], [])


def test_a_system_that_sends_only_new_posts_builds_up_one_ticket(connect):
    bench, _ = connect("draft")
    first, second = (
        Post("1", "ada", "requester", VAGUE),
        Post("2", "ada", "requester", OUT_OF_MEMORY),
    )
    for posts in [(), (first,), (second,), (second,)]:
        arrivals.accept(bench.desk, "forge", Thread("T-1", "My job", posts))
        bench.run()
        assert only(bench).status == "ready"
    arrivals.accept(bench.desk, "forge", Thread("T-1", "", (), closed=True))
    ticket = only(bench)
    assert (len(ticket.messages), ticket.category) == (2, "job-memory")
    assert (ticket.subject, ticket.stage) == ("My job", "closed")
