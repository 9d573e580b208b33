"""When records happened. Dates may lack a year and a zone, so only differences mean anything."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter

from diagnosis.facts.fact import Fact
from diagnosis.reading.records import Record

_LEAP_YEAR = 2000
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_CLOCK = r"[ T]{1,2}(?P<hour>\d\d):(?P<minute>\d\d):(?P<second>\d\d)"
_STAMPS = [
    re.compile(date + _CLOCK)
    for date in (
        r"\d{4}[-/](?P<month>\d\d)[-/](?P<day>\d\d)",
        r"(?P<month>\d\d?)/(?P<day>\d\d?)(?:/\d+)?",
        r"(?P<day>\d\d)[.-](?P<month>\d\d)[.-]\d+",
        r"(?:\w{3} )?(?P<month>[A-Za-z]{3}) +(?P<day>\d\d?)",
    )
]
_WHOLE_DATE = re.compile(r"\d\d/|\d{4}|[A-Z]")
_NEIGHBOURS = 3


@lru_cache(maxsize=4096)
def parse_time(stamp: str) -> datetime | None:
    """In a stand-in year."""
    if stamp[:10].isdigit():
        return datetime.fromtimestamp(int(stamp[:10]), UTC).replace(year=_LEAP_YEAR, tzinfo=None)
    found = next(filter(None, (form.match(stamp) for form in _STAMPS)), None)
    if not found:
        return None
    month, *rest = found.group("month", "day", "hour", "minute", "second")
    try:
        number = int(month) if month.isdigit() else _MONTHS.index(month.lower()) + 1
        day, hour, minute, second = map(int, rest)
        return datetime(_LEAP_YEAR, number, day, hour, minute, second)
    except ValueError:
        return None


def stamp_of(record: Record) -> str | None:
    """As printed, but with a clipped date made whole from a neighbour's."""
    stamp = record.header.time
    if stamp is None:
        return None
    date, _, clock = stamp.rpartition(" ")
    if _WHOLE_DATE.match(date):
        return stamp
    for other in record.passage.between(record.index - _NEIGHBOURS, record.index + _NEIGHBOURS + 1):
        whole_date = (other.header.time or "").rpartition(" ")[0]
        if whole_date != date and whole_date.endswith(date) and ":" in clock:
            return f"{whole_date} {clock}"
    return stamp


def time_of(record: Record) -> datetime | None:
    stamp = stamp_of(record)
    return parse_time(stamp) if stamp else None


def seconds_between(first: Record, second: Record) -> int | None:
    start, end = time_of(first), time_of(second)
    return int((end - start).total_seconds()) if start and end else None


class Timeline:
    """Facts from any logs, looked up by time."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        timed = [(time, fact) for fact in facts if (time := time_of(fact.record))]
        timed.sort(key=itemgetter(0))
        self._times = [time for time, _ in timed]
        self._facts = [fact for _, fact in timed]

    def around(self, record: Record, before: int, after: int) -> Iterator[Fact]:
        """Within so many seconds."""
        if time := time_of(record):
            first = bisect_left(self._times, time - timedelta(seconds=before))
            end = bisect_right(self._times, time + timedelta(seconds=after))
            yield from map(self._facts.__getitem__, range(first, end))

    def before(self, record: Record, within: int) -> Iterator[Fact]:
        """In the record's own second and log, only the lines above it."""
        for fact in self.around(record, within, 0):
            other = fact.record
            if other.passage is not record.passage or other.index < record.index:
                yield fact


def successors(records: Iterable[Record]) -> Iterator[tuple[Record, Record]]:
    """Each of these with its process's next record, in a log that several write to."""
    for passage, group in groupby(records, attrgetter("passage")):
        indexes = {record.index for record in group}
        waiting: dict[str | None, Record] = {}
        for record in passage.between(min(indexes), len(passage)):
            if earlier := waiting.pop(record.header.pid, None):
                yield earlier, record
            if record.index in indexes:
                waiting[record.header.pid] = record
