"""No kind of work holds up another, and passing trouble parks nothing."""

import gzip
import zipfile
from io import BytesIO

import pytest

from channels.protocol import Foreign, Refused, Unclear
from desk import arrivals, diagnosing, importing, intake, running, work
from desk.errors import StoreUnavailable
from mail.limits import MEGABYTE
from tests.desk.support import (
    OUT_OF_MEMORY,
    Killed,
    mail,
    mail_channel,
    plug_in_tracker,
    raising,
    tracker_channel,
)


def submit(bench, *files):
    return intake.open_ticket(bench.desk, intake.Submission(OUT_OF_MEMORY.encode(), files=files))


def zipped(content):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(100):  # each brings a warning of its own, ahead of the one that counts
            archive.writestr(f"core.{number}", bytes(range(256)))
        archive.writestr("big.log", content)
    return packed.getvalue()


@pytest.mark.parametrize("pack", [zipped, lambda content: gzip.compress(content, 1)])
def test_an_ordinary_worker_does_not_unpack_a_large_archive(new_bench, monkeypatch, pack):
    bench, sizes, read = new_bench(), [], diagnosing.read

    def measured(*arguments):
        ticket = read(*arguments)
        sizes.append(sum(len(part.text) for part in ticket.messages[0].parts))
        return ticket

    monkeypatch.setattr(diagnosing, "read", measured)
    monkeypatch.setattr(diagnosing, "diagnose_thread", raising(AssertionError()))
    submit(bench, ("logs", pack(b"02/03/26 10:15:07 Nothing to do\n" * 600_000)))
    bench.run(work.TICKETS)
    assert sizes[0] < MEGABYTE
    assert {queue for _, queue in bench.woken} == {work.BULK}


def test_a_stale_message_does_not_bring_large_work_to_an_ordinary_worker(new_bench):
    bench = new_bench()
    ticket_id = submit(bench)
    intake.follow_up(bench.desk, ticket_id, intake.Submission(b"Nothing new.\n" * 400_000))
    bench.run(work.TICKETS)
    assert bench.ticket(ticket_id).status == "queued"


def test_an_import_holds_up_neither_an_ordinary_nor_a_large_ticket(new_bench, monkeypatch):
    monkeypatch.setattr(work, "_SWEEP_BATCH", 5)
    bench = new_bench()
    mails = (mail(id=f"<{number}@example.org>") for number in range(20))
    importing.import_mail(bench.desk, "mail", mails, importing.Tally())
    ordinary, large = submit(bench), submit(bench, ("core", bytes(5 * MEGABYTE)))
    bench.run(work.TICKETS)
    assert bench.ticket(ordinary).status == "ready"
    bench.woken.clear()  # as if the broker had lost the large one's message
    bench.skip(60)
    work.sweep(bench.desk)
    bench.run()
    assert (bench.ticket(large).status, len(bench.tickets(status="queued"))) == ("ready", 15)


def test_the_sweep_adds_nothing_to_a_crowded_queue(new_bench):
    bench = new_bench()
    submit(bench)
    bench.skip(60)
    work.sweep(bench.desk, crowded=[work.TICKETS])
    assert len(bench.woken) == 1
    work.sweep(bench.desk)
    assert len(bench.woken) == 2


def test_a_ticket_that_killed_two_ordinary_workers_gets_no_third(new_bench, monkeypatch):
    bench = new_bench()
    monkeypatch.setattr(diagnosing, "diagnose_thread", raising(Killed()))
    submit(bench)
    for _ in range(2):
        with pytest.raises(Killed):
            bench.later(60)
    bench.skip(60)
    work.sweep(bench.desk)
    bench.run(work.TICKETS)
    work.sweep(bench.desk)
    assert [queue for _, queue in bench.woken] == [work.BULK]


@pytest.fixture
def forge(new_bench):
    bench = new_bench(channels={"forge": tracker_channel(mode="auto")})
    return bench, plug_in_tracker(bench)


@pytest.mark.parametrize(("refusal", "parked"), [(Foreign, 0), (Refused, 1)])
def test_only_a_ticket_outside_our_queue_is_dropped_quietly(forge, refusal, parked):
    bench, tracker = forge
    tracker.open(OUT_OF_MEMORY)
    tracker.read = raising(refusal("no"))
    for _ in range(running.MOST_ATTEMPTS):
        bench.later(60)
    assert (len(bench.parked()), bench.tickets()) == (parked, [])


def test_an_automatic_reply_is_withdrawn_if_its_ticket_leaves_our_queue(forge):
    bench, tracker = forge
    arrivals.refresh(bench.desk, "forge", tracker.open(OUT_OF_MEMORY))
    tracker.read = raising(Foreign("it was moved"))
    bench.later(60)
    (ticket,) = bench.tickets()
    assert ([it.state for it in ticket.replies], bench.parked()) == (["withdrawn"], [])


def test_a_long_time_out_does_not_use_up_the_wait_before_posting_again(forge):
    bench, tracker = forge

    def time_out():
        tracker.before_post = lambda: None
        bench.skip(300)
        raise Unclear("timed out")

    tracker.before_post = time_out
    tracker.open(OUT_OF_MEMORY)
    bench.later(60)
    assert tracker.sent == []
    bench.later(61)
    assert len(tracker.sent) == 1


def test_a_mail_that_went_out_is_recorded_once_the_database_is_back(
    new_bench, smtp_server, monkeypatch
):
    bench = new_bench(channels={"help": mail_channel(smtp_server, mode="auto")})
    writing = bench.desk.store.writing

    def fail_once():
        monkeypatch.setattr(bench.desk.store, "writing", writing)
        raise StoreUnavailable("it is restarting")

    smtp_server.after_storing = lambda: monkeypatch.setattr(bench.desk.store, "writing", fail_once)
    ticket = bench.receive(mail(OUT_OF_MEMORY))
    assert ([it.state for it in ticket.replies], len(smtp_server.mails)) == (["sent"], 1)
