"""When records happened. Dates may lack a year and a zone, so only differences mean anything."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import lru_cache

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


def follows(first: Record, second: Record, within: int) -> bool:
    seconds = seconds_between(first, second)
    if seconds == 0 and first.passage is second.passage:
        return first.index < second.index
    return seconds is not None and 0 <= seconds <= within


def is_near(first: Record, second: Record, within: int) -> bool:
    seconds = seconds_between(first, second)
    return seconds is not None and abs(seconds) <= within


def later_in_process(record: Record, most: int = 100_000) -> Iterator[Record]:
    """The next records of the same process, in a log that several write to."""
    later = record.passage.between(record.index + 1, record.index + most)
    return (other for other in later if other.header.pid == record.header.pid)
