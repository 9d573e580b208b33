"""A ticket's logs as a picture of time, with a lane for each daemon or job.

The work is bounded: a long log is sampled, and looked at closely only where time jumps.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from diagnosis.reading.headers import USER_LOG
from diagnosis.reading.records import Passage, Record
from diagnosis.reading.thread import Thread
from diagnosis.report import Report
from diagnosis.timeline import parse_time

MarkKind = Literal["line", "start", "end", "evidence"]
SpanKind = Literal["running", "held", "silence"]

_MOST_LANES = 8
_MOST_JOBS = 3
_MOST_PASSAGES = 24
_MOST_RECORDS = 2000  # read in all, in each of the ways below
_COLUMNS = 240  # marks of a kind that fall in the same one are drawn once
_SHORTEST_SILENCE = 120
_STARTING, _EXITING = ") STARTING UP", "EXITING WITH STATUS"
_EXECUTE, _HELD = 1, 12
_STATES: dict[int | None, SpanKind] = {_EXECUTE: "running", _HELD: "held"}
_ENDS = {2, 4, 5, 7, 9, _HELD, 24}
_CHANGES = {*_ENDS, _EXECUTE, 13}


@dataclass(frozen=True)
class Mark:
    at: int  # seconds after the timeline begins
    kind: MarkKind
    part: str | None
    line: int


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    kind: SpanKind


@dataclass(frozen=True)
class Lane:
    log: str
    job: str | None
    starts: int
    marks: tuple[Mark, ...]
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Timeline:
    begins: datetime  # in a stand-in year
    seconds: int
    lanes: tuple[Lane, ...]


class _Point(NamedTuple):
    time: datetime
    record: Record
    is_cited: bool


def draw(thread: Thread, report: Report) -> Timeline | None:
    """None, unless the logs show more than one moment."""
    cited = {(it.part, it.line or 0) for cause in report.causes for it in cause.evidence}
    logs = [(it, _cited_in(it, cited)) for it in thread.passages if it.log and _is_timed(it)]
    logs = sorted(logs, key=lambda pair: not pair[1])[:_MOST_PASSAGES]
    lanes: dict[tuple[str, str | None], list[_Point]] = defaultdict(list)
    for passage, indexes in logs:
        share = _MOST_RECORDS // len(logs)
        for job, records in _by_job(passage, indexes, report.context.jobs, share):
            for record in records:
                if time := _time(record):
                    point = _Point(time, record, record.index in indexes)
                    lanes[passage.log or "", job].append(point)
    lanes = _across_new_year(dict(islice(lanes.items(), _MOST_LANES)))
    times = [point.time for points in lanes.values() for point in points]
    if len(set(times)) < 2:
        return None
    begins = min(times)
    seconds = int((max(times) - begins).total_seconds())
    drawn = (_lane(*name, points, begins, seconds) for name, points in lanes.items())
    return Timeline(begins, seconds, tuple(sorted(drawn, key=lambda lane: lane.log != USER_LOG)))


def _time(record: Record) -> datetime | None:
    return parse_time(record.header.time) if record.header.time else None


def _is_timed(passage: Passage) -> bool:
    return any(map(_time, passage.between(0, 3)))


def _cited_in(passage: Passage, cited: set[tuple[str | None, int]]) -> set[int]:
    return {
        bisect_right(range(len(passage)), line, key=lambda index: passage[index].line) - 1
        for part, line in cited
        if part == passage.part and passage[0].line <= line <= passage[-1].last_line
    }


def _by_job(
    passage: Passage, cited: set[int], named: Sequence[str], share: int
) -> Iterator[tuple[str | None, list[Record]]]:
    """A log that many jobs write to gives a lane to each job that matters, and one to the rest."""
    is_long = len(passage) > share
    middle = min(cited, default=len(passage))
    first = max(min(middle - share // 2, len(passage) - share), 0)
    near = list(passage.between(first, first + share))
    wanted = [passage[index].header.job for index in sorted(cited)] + list(named)
    present = dict.fromkeys(record.header.job for record in near)
    jobs = [job for job in dict.fromkeys([*wanted, *present]) if job and job in present]
    jobs = jobs[:_MOST_JOBS]
    for job in jobs:
        yield job, [record for record in near if record.header.job == job]
    if passage.log == USER_LOG:
        return
    if is_long:
        yield None, _sample(passage, cited, share)
    else:
        # A shadow names its job only after its banner.
        rest = [record for record in near if record.header.job not in jobs]
        if not jobs or any(record.header.job for record in rest):
            yield None, rest


def _sample(passage: Passage, cited: set[int], share: int) -> list[Record]:
    """Evenly spaced records, the starts and exits, and both ends of every jump in time."""
    last = len(passage) - 1
    chosen = {*range(0, last, len(passage) // share + 1), last, *cited}
    banners = (
        index
        for shape, indexes in islice(passage.alike.items(), 100 * _MOST_RECORDS)
        if _STARTING in shape or _EXITING in shape
        for index in indexes
    )
    if passage.log != "ShadowLog":  # where every job has a start of its own
        chosen.update(islice(banners, share))
    records = {index: passage[index] for index in chosen}
    widest = max(_apart(records[0], records[last]) // _COLUMNS, 1)
    gaps = list(pairwise(sorted(chosen)))
    for _ in range(2 * share):
        while gaps and not _hides_a_jump(records[gaps[-1][0]], records[gaps[-1][1]], widest):
            gaps.pop()
        if not gaps:
            break
        before, after = gaps.pop()
        middle = (before + after) // 2
        records[middle] = passage[middle]
        gaps += [(before, middle), (middle, after)]
    return [records[index] for index in sorted(records)]


def _hides_a_jump(before: Record, after: Record, widest: int) -> bool:
    return after.index - before.index > 1 and _apart(before, after) > widest


def _apart(first: Record, second: Record) -> int:
    start, end = _time(first), _time(second)
    return abs(int((end - start).total_seconds())) if start and end else 0


def _across_new_year(
    lanes: dict[tuple[str, str | None], list[_Point]],
) -> dict[tuple[str, str | None], list[_Point]]:
    """Times have no year, so January would come before the December that it follows."""
    months = {point.time.month for points in lanes.values() for point in points}
    if not ({1, 12} <= months and months.isdisjoint({6, 7})):
        return lanes
    year = timedelta(days=366)
    return {
        name: [p._replace(time=p.time + year) if p.time.month < 7 else p for p in points]
        for name, points in lanes.items()
    }


def _lane(log: str, job: str | None, points: list[_Point], begins: datetime, seconds: int) -> Lane:
    points.sort(key=lambda point: point.time)
    timed = [(int((point.time - begins).total_seconds()), point) for point in points]
    marks: dict[tuple[int, MarkKind], Mark] = {}
    for at, (_, record, is_cited) in timed:
        kinds: list[MarkKind] = [_kind(record), "evidence"] if is_cited else [_kind(record)]
        for kind in kinds:
            mark = Mark(at, kind, record.passage.part, record.line)
            marks.setdefault((at * _COLUMNS // seconds, kind), mark)
    spans = _states(timed, seconds) if log == USER_LOG else _silences(timed, seconds, job)
    starts = len({at for at, point in timed if _kind(point.record) == "start"})
    return Lane(log, job, starts, tuple(marks.values()), tuple(islice(spans, _COLUMNS)))


def _kind(record: Record) -> MarkKind:
    event = record.header.event
    if event == _EXECUTE or _STARTING in record.message:
        return "start"
    return "end" if event in _ENDS or _EXITING in record.message else "line"


def _states(timed: list[tuple[int, _Point]], seconds: int) -> Iterator[Span]:
    events = [(at, point.record.header.event) for at, point in timed]
    changes = [(at, event) for at, event in events if event in _CHANGES]
    for (start, event), (end, _) in pairwise([*changes, (seconds, None)]):
        if event in _STATES and end > start:
            yield Span(start, end, _STATES[event])


def _silences(timed: list[tuple[int, _Point]], seconds: int, job: str | None) -> Iterator[Span]:
    """What the reporter left out between two excerpts is no silence, nor is time after an exit."""
    for (start, before), (end, after) in pairwise(timed):
        is_long = end - start >= max(_SHORTEST_SILENCE, seconds // 5)
        is_whole = before.record.passage is after.record.passage
        restarts = _kind(before.record) == "end" or _kind(after.record) == "start"
        same_process = not job or before.record.header.pid == after.record.header.pid
        if is_long and is_whole and same_process and not restarts:
            yield Span(start, end, "silence")
