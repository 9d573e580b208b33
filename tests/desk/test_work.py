"""Work survives lost messages, dead workers and outages, and one kind does not hold up another."""

import gzip
from datetime import timedelta

import pytest
from sqlalchemy import select

from channels.protocol import Unavailable
from desk import diagnosing, intake, running, views, work
from desk.intake import Submission
from desk.store.models import Work
from tests.desk.support import (
    OUT_OF_MEMORY,
    VAGUE,
    Killed,
    Tracker,
    raising,
    tracker_channel,
)
from tests.service.support import eventually

AFTER_LEASE = running.LEASE.total_seconds() + 1


@pytest.fixture
def bench(new_bench):
    return new_bench()


def submit(bench, body=OUT_OF_MEMORY, **fields):
    return intake.open_ticket(bench.desk, Submission(body.encode(), **fields))


def test_the_sweep_makes_up_for_a_lost_message(bench):
    ticket_id = submit(bench)
    bench.woken.clear()
    bench.later(work.REWAKE_AFTER.total_seconds())
    assert bench.ticket(ticket_id).category == "job-memory"


def test_work_woken_twice_runs_once(bench, monkeypatch):
    runs, engine = [], diagnosing.diagnose_thread

    def diagnose(*arguments):
        runs.append(1)
        running.run(bench.desk, work_id)
        return engine(*arguments)

    monkeypatch.setattr(diagnosing, "diagnose_thread", diagnose)
    submit(bench)
    ((work_id, _),) = bench.woken
    bench.woken *= 2
    bench.run()
    assert len(runs) == 1


def test_a_lease_is_renewed_for_as_long_as_its_work_runs(bench, monkeypatch):
    ticket_id, engine = submit(bench), diagnosing.diagnose_thread

    def is_leased():
        with bench.desk.store.reading() as session:
            return session.scalar(select(Work.leased_until)) > bench.desk.now()

    def slow(*arguments):
        bench.skip(3600)
        eventually(is_leased)
        return engine(*arguments)

    monkeypatch.setattr(running, "LEASE", timedelta(seconds=2))
    monkeypatch.setattr(diagnosing, "diagnose_thread", slow)
    bench.run()
    assert bench.ticket(ticket_id).status == "ready"


def test_a_result_commits_only_against_its_own_revision(bench, monkeypatch):
    ticket_id, engine = submit(bench, VAGUE), diagnosing.diagnose_thread

    def overtaken(*arguments):
        monkeypatch.undo()
        intake.follow_up(bench.desk, ticket_id, Submission(OUT_OF_MEMORY.encode()))
        bench.run()  # its message finds the work still leased
        return engine(*arguments)

    monkeypatch.setattr(diagnosing, "diagnose_thread", overtaken)
    bench.run()
    ticket = bench.ticket(ticket_id)
    assert (ticket.status, ticket.report_revision, ticket.category) == ("ready", 2, "job-memory")


def test_a_ticket_that_kills_its_worker_is_parked_and_can_be_retried(bench, monkeypatch):
    monkeypatch.setattr(diagnosing, "diagnose_thread", raising(Killed()))
    ticket_id = submit(bench)
    for _ in range(running.MOST_ATTEMPTS):
        with pytest.raises(Killed):
            bench.later(AFTER_LEASE)
    bench.later(AFTER_LEASE)
    ticket, (parked,) = bench.ticket(ticket_id), bench.parked()
    assert (ticket.status, parked.ticket_id) == ("failed", ticket_id)
    assert "worker died" in ticket.error

    monkeypatch.undo()
    work.retry(bench.desk, parked.id)
    bench.run()
    assert (bench.ticket(ticket_id).status, bench.parked()) == ("ready", [])


def test_an_error_is_tried_again_and_then_parked_without_its_text(bench, monkeypatch):
    monkeypatch.setattr(diagnosing, "diagnose_thread", raising(ValueError("words of the ticket")))
    ticket_id = submit(bench)
    bench.run()
    assert bench.ticket(ticket_id).status == "queued"
    bench.later(60)
    bench.later(60)
    (parked,) = bench.parked()
    assert "ValueError" in parked.error
    assert "words of the ticket" not in parked.error


def test_after_a_restart_work_resumes_without_waiting_for_its_lease(bench, monkeypatch):
    monkeypatch.setattr(diagnosing, "diagnose_thread", raising(Killed()))
    ticket_id = submit(bench)
    with pytest.raises(Killed):
        bench.run()
    monkeypatch.undo()
    work.resume(bench.desk)
    bench.later()
    assert bench.ticket(ticket_id).status == "ready"


def test_large_tickets_keep_out_of_the_ordinary_queue(bench):
    line = b"02/03/26 10:15:07 Nothing to do\n"
    large = submit(bench, files=[("big.log", line * 200_000)])
    packed = submit(bench, files=[("big.log.gz", gzip.compress(line * 600_000, 1))])
    ordinary = submit(bench)
    bench.run(work.TICKETS)
    statuses = [bench.ticket(it).status for it in (large, packed, ordinary)]
    assert statuses == ["queued", "queued", "ready"]
    assert [queue for _, queue in set(bench.woken)] == [work.BULK] * 2


@pytest.fixture
def two_channels(new_bench):
    bench = new_bench(channels={name: tracker_channel(mode="auto") for name in ("slow", "quick")})
    bench.woken.clear()
    slow = bench.desk.channels["slow"] = Tracker(bench.desk.now)
    quick = bench.desk.channels["quick"] = Tracker(bench.desk.now)
    bench.later(60)
    return bench, slow, quick


def test_a_slow_channel_occupies_one_worker_and_delays_only_itself(two_channels):
    bench, slow, quick = two_channels
    keys = [slow.open(OUT_OF_MEMORY, author) for author in ("ada", "bob")]
    seen = []

    def meanwhile():
        slow.before_post = lambda: None
        key = quick.open(OUT_OF_MEMORY)
        with bench.desk.writing() as session:
            work.enqueue(bench.desk, session, "read", key, channel="quick")
        bench.later()
        seen.extend([len(slow.sent), len(quick.sent)])

    slow.before_post = meanwhile
    bench.later(60)
    assert seen == [0, 1]
    assert [len(slow.ours(key)) for key in keys] == [1, 1]


def test_a_channel_that_is_down_is_waited_for_and_shows_in_its_health(two_channels):
    bench, slow, _ = two_channels
    key = slow.open(OUT_OF_MEMORY)
    slow.before_poll = raising(Unavailable("it is down"))
    for _ in range(2 * running.MOST_ATTEMPTS):
        bench.later(600)
    down, up = views.channels(bench.desk)
    assert (down.last_error, up.last_error) == ("it is down", None)
    assert down.last_success_at < down.last_error_at

    slow.before_poll = lambda: None
    bench.later(600)
    assert (len(slow.ours(key)), bench.parked()) == (1, [])


def test_retry_after_pauses_the_whole_channel(two_channels):
    bench, slow, _ = two_channels
    slow.before_post = raising(Unavailable("slow down", retry_after=3000))
    slow.open(OUT_OF_MEMORY)
    bench.later(60)
    slow.before_post = lambda: None
    slow.open(OUT_OF_MEMORY, "bob")
    bench.later(1000)
    assert (len(bench.tickets()), slow.sent) == (1, [])
    bench.later(2001)
    assert len(slow.sent) == 2
