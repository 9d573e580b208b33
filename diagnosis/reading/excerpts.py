"""Cutting one text into passages of records."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from diagnosis.reading import events, logs, texts
from diagnosis.reading.headers import (
    DAEMON_HEADER,
    EVENT_HEADER,
    NO_HEADER,
    STAMP,
    USER_LOG,
    daemon_header,
    event_header,
)
from diagnosis.reading.lines import Line
from diagnosis.reading.records import Passage, Run
from diagnosis.reading.wraps import Wraps

_ELISION = re.compile(r"\s*+(?:[\[(<]?(?:\.{2,}+|snip)[\])>]?|--)?\s*+$")
_BELONGS_TO_LOG = re.compile(
    r"Stack dump for|Caught signal|Backtrace |\*{4} PANIC|\s{0,8}\S{1,400} ?\[0x[0-9a-f]{4,16}\]$"
)
# A second record on the line: run on without a blank, or with a header that no message has.
_SECOND_RECORD = re.compile(
    rf"(?<=[A-Za-z.)\]>\"'*$])(?={STAMP} +\S)|(?<!>>>) (?={STAMP} \((?:pid:|[\d?.]{{3,20}}\) \())"
)


@dataclass
class _Entry:
    """A timestamped line, and the lines without one that follow it."""

    line: Line | None = None
    start: re.Match[str] | None = None
    rest: list[Line] = field(default_factory=list)


class PartReader:
    def __init__(self, part: str, message: int, name: str | None, wraps: Wraps) -> None:
        self._part, self._message, self._name, self._wraps = part, message, name, wraps
        self._passages: list[Passage] = []
        self._open: Passage | None = None
        self._source: str | None = None
        self._broken = False  # a blank line may be where another log begins
        self._hints: dict[Passage, logs.Hints] = {}

    def read(self, lines: Iterable[Line]) -> list[Passage]:
        for entry, followed in _entries(lines):
            rest = entry.rest
            if entry.line and entry.line.run:
                self._add_run(entry.line, entry.line.run)
            elif entry.line and entry.start and entry.start.re is EVENT_HEADER:
                rest = self._add_event(entry.line, entry.start, rest)
            elif entry.line and entry.start:
                rest = self._add_daemon_record(entry.line, entry.start, rest, followed)
            if rest:
                self._add_text(rest)
        logs.name_logs(self._passages, self._hints)
        return self._passages

    def _add_run(self, line: Line, run: Run) -> None:
        is_events = run.ending != "\n"
        passage = self._passage(line, USER_LOG if is_events else None)
        if is_events or not _has_run_on_records(run):
            passage.add_run(run)
            return
        for number, text in enumerate(run.texts(), line.number):
            if start := DAEMON_HEADER.match(text):
                self._add_daemon_record(Line(number, text), start, [], True)

    def _add_event(self, line: Line, start: re.Match[str], rest: list[Line]) -> list[Line]:
        rows, rest = events.body(line, rest, self._wraps)
        message = "\n".join(row.text for row in rows)[len(start[0].lstrip()) :]
        places = (*(row.first for row in rows), rows[-1].last)
        self._passage(line, USER_LOG).add(line.number, event_header(start), message, places)
        return rest

    def _add_daemon_record(
        self, line: Line, start: re.Match[str], rest: list[Line], followed: bool
    ) -> list[Line]:
        passage = self._passage(line, None)
        taken = self._wrapped_lines(line, rest, followed) if rest else []
        text = line.text
        places: tuple[int, ...] = ()
        if taken:
            text = self._wraps.join([text, *(each.text for each in taken)])
            start = DAEMON_HEADER.match(text) or start
            places, rest = (line.number, taken[-1].number), rest[len(taken) :]
        for found, message in _records_in(text, start):
            passage.add(line.number, daemon_header(found), message, places)
        dump = 0
        while dump < len(rest) and _BELONGS_TO_LOG.match(rest[dump].text):
            passage.add(rest[dump].number, NO_HEADER, rest[dump].text.strip())
            dump += 1
        return rest[dump:]

    def _wrapped_lines(self, line: Line, rest: list[Line], followed: bool) -> list[Line]:
        enclosed = followed and all(each.text.strip() for each in rest)
        above, count = line, 0
        for each in rest:
            # A mail program that wraps a quoted line often leaves the rest of it unquoted.
            if each.depth > line.depth or (each.depth < line.depth and not enclosed):
                break
            bare = count == 0 and each.text.strip() and _is_bare(line)
            if not bare and not self._wraps.continues_record(above.text, each.text, enclosed):
                break
            above, count = each, count + 1
        return rest[:count]

    def _add_text(self, lines: list[Line]) -> None:
        if all(_ELISION.match(line.text) for line in lines):
            self._broken = True
            return
        self._open = None
        self._passages += texts.passages(lines, self._part, self._message, self._name, self._wraps)

    def _passage(self, line: Line, log: str | None) -> Passage:
        last = self._open
        same = last is not None and last.log == log and line.source in (None, self._source)
        if last is None or not same or (self._broken and log is None):
            before = self._passages[-1] if self._passages and last is None else None
            self._open = Passage(self._part, self._message, log)
            self._passages.append(self._open)
            if log is None:
                follows = last if same else None
                self._hints[self._open] = logs.Hints(line.source, self._name, before, follows)
            self._source, self._broken = line.source, False
            return self._open
        return last


def _entries(lines: Iterable[Line]) -> Iterator[tuple[_Entry, bool]]:
    """Each entry, and whether another follows."""
    entry = _Entry()
    for line in lines:
        start = DAEMON_HEADER.match(line.text) or EVENT_HEADER.match(line.text)
        if line.run or (start and not _is_wrapped_time(entry, line, start)):
            yield entry, True
            entry = _Entry(line, start)
        else:
            entry.rest.append(line)
    yield entry, False


def _is_wrapped_time(entry: _Entry, line: Line, start: re.Match[str]) -> bool:
    if start.end() < len(line.text):
        return False
    above = entry.rest[-1] if entry.rest else entry.line
    return above is not None and above.text.rstrip().endswith(("touched", " at", "@", " since"))


def _is_bare(line: Line) -> bool:
    """Only a header: its message was too long for the line."""
    start = DAEMON_HEADER.match(line.text)
    return start is not None and not line.text[start.end() :].strip()


def _has_run_on_records(run: Run) -> bool:
    return any(map(_may_hold_two, set(run.shapes)))


@lru_cache(maxsize=4096)
def _may_hold_two(shape: str) -> bool:
    """A second time, with more text after it."""
    second = shape.find("00:00:00", 20)
    return (
        second > 0
        and shape[second - 1] == " "
        and "/" in shape[second - 9 : second]
        and " " in shape[second:].rstrip()
    )


def _records_in(text: str, start: re.Match[str]) -> Iterator[tuple[re.Match[str], str]]:
    """Usually one record, but two where a line end was lost."""
    at = start.end()
    while text.count(":", at, at + 2000) > 1 and (cut := _second_record(text, start)) is not None:
        if not (following := DAEMON_HEADER.match(text, cut)):
            break
        yield start, text[at:cut].rstrip()
        start, at = following, following.end()
    yield start, text[at:].rstrip()


def _second_record(text: str, start: re.Match[str]) -> int | None:
    date = start["time"].partition(" ")[0] + " "
    at = text.find(date, start.end() + 1)
    if at > 0 and (text[at - 1].isdigit() or _ends_sentence(text, at)):
        following = DAEMON_HEADER.match(text, at)
        if following and following["native"] and following.end() < len(text):
            return at
    found = (
        _SECOND_RECORD.search(text, start.end())
        if "/" in text[start.end() : start.end() + 2000]
        else None
    )
    return found.end() if found else None


def _ends_sentence(text: str, at: int) -> bool:
    before = text[max(at - 12, 0) : at]
    return before.endswith(" ") and not before.rstrip().endswith(
        (
            "touched",
            " at",
            " on",
            " of",
            " is",
            "since",
            "until",
            "from",
            " to",
            "@",
            ":",
            "=",
            ">>>",
        )
    )
