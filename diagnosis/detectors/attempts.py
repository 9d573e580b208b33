"""A job's attempts to run, as its event log tells them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise

from diagnosis.facts.fact import Fact, whole
from diagnosis.facts.index import Facts
from diagnosis.reading.records import Record
from diagnosis.timeline import Timeline, parse_time, time_of

EXECUTE, EVICTED, TERMINATED, SHADOW_EXCEPTION, ABORTED, HELD = 1, 4, 5, 7, 9, 12
DISCONNECTED, RECONNECT_FAILED = 22, 24
_ENDS = {EVICTED, TERMINATED, SHADOW_EXCEPTION, ABORTED, HELD, RECONNECT_FAILED}
_MANY = 3
_QUEUE_LAGS = 30  # seconds that a shadow may take to exit


def _starts_and_ends(facts: Facts) -> dict[str, list[Record]]:
    jobs = defaultdict(list)
    for event in facts.event_records(_ENDS | {EXECUTE}):
        jobs[event.header.job or ""].append(event)
    return jobs


def running_after_end(facts: Facts) -> Iterator[Fact]:
    """condor_q shows a job running although its event log stops at the end of an attempt."""
    rows = [row for row in facts.of("queued") if row.get("state") == "running"]
    attempts = _starts_and_ends(facts) if rows else {}
    for row in rows:
        events = attempts.get(row.job or "")
        ended = events and events[-1].header.event in (EVICTED, TERMINATED, ABORTED)
        if events and ended and not _was_queried_before(row, events[-1], facts):
            yield whole(events[-1]).noted("the job's last event", row.noted("yet R means running"))


def _was_queried_before(row: Fact, end: Record, facts: Facts) -> bool:
    """Newer versions of condor_q say when they were run."""
    stamps = [each for each in facts.of("queried-at") if each.record.passage is row.record.passage]
    queried, ended = parse_time(stamps[-1].get("time")) if stamps else None, time_of(end)
    return bool(queried and ended and (queried - ended).total_seconds() < _QUEUE_LAGS)


def restart_without_end(facts: Facts) -> Iterator[Fact]:
    """Two starts in a row. The shadow writes the event between them, so it must have died."""
    for events in _starts_and_ends(facts).values():
        for first, second in pairwise(events):
            both_start = first.header.event == second.header.event == EXECUTE
            if both_start and first.passage is second.passage:
                note = "it starts again, with no end to the attempt before"
                yield whole(second).noted(note, whole(first))


def eviction_loop(facts: Facts) -> Iterator[Fact]:
    """A job that is evicted again and again. Field: times."""
    if len(list(islice(facts.event_records({EVICTED}), _MANY))) < _MANY:
        return
    for events in _starts_and_ends(facts).values():
        evictions = [event for event in events if event.header.event == EVICTED]
        if len(evictions) >= _MANY and all(each.header.event != TERMINATED for each in events):
            times = str(len(evictions))
            yield whole(evictions[-1]).noted(f"the last of {times} evictions", times=times)


def disconnect_burst(facts: Facts) -> Iterator[Fact]:
    """Several jobs that lose their execute hosts within a minute."""
    lost = list(facts.events({DISCONNECTED}))
    timeline = Timeline(lost)
    for first in lost:
        burst = {each.job: each for each in islice(timeline.around(first.record, 0, 60), 3 * _MANY)}
        if len(burst) >= _MANY:
            others = [each for job, each in burst.items() if job != first.job]
            yield first.noted("several jobs in the same minute", *others[:2])
            return
