from datetime import datetime, timedelta

from diagnosis.engine import diagnose_thread
from diagnosis.lanes import draw
from diagnosis.reading.records import Passage
from diagnosis.reading.thread import read_thread
from diagnosis.ticket import Guidance, Message, Part, Site, Ticket
from tests.desk.support import rules

START = datetime(2025, 3, 4, 10)


def log(entries, start=START):
    return "".join(
        f"{start + timedelta(seconds=at):%m/%d/%y %H:%M:%S} {it}\n" for at, it in entries
    )


def read(*parts):
    ticket = Ticket("", (Message(parts),))
    thread = read_thread(ticket, rules())
    return thread, diagnose_thread(ticket, thread, rules(), Site(), Guidance())


def picture(**logs):
    return draw(*read(*(Part(text, name) for name, text in logs.items())))


def spans(lane):
    return [(span.kind, span.start, span.end) for span in lane.spans]


def test_one_moment_is_no_timeline():
    assert picture(SchedLog=log([(0, "Sent ad"), (0, "Sent another")])) is None
    assert picture(note="No log at all.") is None


def test_a_jobs_silence_shows_although_others_go_on_writing():
    entries = [(0, "(8.1) (44): Got request for syscall begin_execution (-78)")]
    entries += [(at, "(9.0) (45): Updating Job Queue") for at in range(10, 400, 10)]
    entries += [(400, "(8.1) (44): rval = 0, errno = 0")]
    stalled, busy = picture(ShadowLog=log(entries)).lanes
    assert (stalled.job, spans(stalled), spans(busy)) == ("8.1", [("silence", 0, 400)], [])
    assert [mark.line for mark in stalled.marks if mark.kind == "evidence"] == [1, 41]


def test_restart_loops_of_a_daemon_and_of_a_job():
    life = [(0, "** condor_startd (CONDOR_STARTD) STARTING UP"), (5, "**** EXITING WITH STATUS 4")]
    events = [("001", 0), ("004", 10), ("001", 20), ("012", 25), ("013", 30)]
    job, daemon = picture(
        StartLog=log((900 * n + at, text) for n in range(3) for at, text in life),
        events="".join(f"{n} (7.000.000) 2025-03-04 10:{at:02}:00 Job\n...\n" for n, at in events),
    ).lanes
    assert (daemon.log, daemon.starts, spans(daemon)) == ("StartLog", 3, [])
    assert (job.job, job.starts) == ("7.0", 2)
    assert spans(job) == [("running", 0, 600), ("running", 1200, 1500), ("held", 1500, 1800)]


def test_time_between_two_excerpts_is_no_silence():
    early, late = (Part(log([(at, "Sent ad"), (at + 5, "Ok")]), "SchedLog") for at in (0, 900))
    (lane,) = draw(*read(early, late)).lanes
    assert (len(lane.marks), spans(lane)) == (4, [])


def test_new_year_is_no_jump():
    entries = [(0, "Sent ad"), (90, "Sent another")]
    assert picture(SchedLog=log(entries, datetime(2025, 12, 31, 23, 59))).seconds == 90


def test_a_long_log_is_sampled_and_its_silence_is_found_exactly(monkeypatch):
    entries = [(n // 10 + 9000 * (n > 61_233), f"(pid:7) Sent ad {n}") for n in range(100_000)]
    entries[70_001] = (entries[70_001][0], "(pid:8) ** condor_schedd (CONDOR_SCHEDD) STARTING UP")
    found, made, make = read(Part(log(entries), "SchedLog")), [], Passage.__getitem__
    monkeypatch.setattr(Passage, "__getitem__", lambda it, n: made.append(n) or make(it, n))
    (lane,) = draw(*found).lanes
    assert (spans(lane), lane.starts) == ([("silence", 6123, 15123)], 1)
    assert len(lane.marks) < 300
    assert 0 < len(made) < 12_000
