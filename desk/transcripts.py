"""As much of a ticket's text as a page can show: all of a short one, and the telling lines of a
long one. Secrets are taken out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from textwrap import shorten

import msgspec
from msgspec import Struct

from desk.store.triage import Transcript
from diagnosis.redaction import REDACTED, redact
from diagnosis.report import Report
from diagnosis.ticket import Message, Part

_WHOLE = 400  # lines of a part that is shown without gaps
_HEAD, _TAIL, _AROUND = 60, 40, 8
_ROOM = 300_000  # characters for one ticket, apart from its evidence
_LINE_COST = 40
_LONGEST_LINE = 2000
_MOST_SHEETS = 50  # of one message, apart from those with evidence
_GREETING = re.compile(r"(?:Hi|Hello|Dear|Hey)\b[^.!?]{0,40}$|On .{0,200}wrote:$")


class Sheet(Struct):
    """A message's body, or one of its files."""

    message_id: str
    position: int  # in its message
    part: str | None  # as the report numbers it
    name: str | None
    length: int  # in lines
    lines: list[tuple[int, str]]


def sheets_of(transcript: Transcript) -> list[Sheet]:
    return msgspec.convert(transcript.sheets, list[Sheet])


def transcribe(messages: Sequence[tuple[str, Message]], report: Report | None) -> list[Sheet]:
    """`messages` are those that the report was made from, each with its id."""
    cited = defaultdict(set)
    for cause in report.causes if report else ():
        for evidence in cause.evidence:
            if evidence.line:
                cited[evidence.part].add(evidence.line)
    parts = [(id, *each) for id, message in messages for each in enumerate(message.parts)]
    numbered = [(str(number), *each) for number, each in enumerate(parts, 1)]
    sheets, room = {}, _ROOM
    # What people wrote has first claim to the room, and then the latest files.
    for number, id, position, part in sorted(
        numbered, key=lambda it: (bool(it[3].name), -int(it[0]))
    ):
        if position < _MOST_SHEETS or cited[number]:
            lines = lines_of(part)
            chosen = _chosen(lines, cited[number], room)
            shown = list(numbered_lines(lines, chosen))
            room -= sum(len(text) + _LINE_COST for _, text in shown)
            label = number if report else None
            sheets[int(number)] = Sheet(id, position, label, part.name, len(lines), shown)
    return [sheets[number] for number in sorted(sheets)]


def lines_of(part: Part) -> list[str]:
    lines = part.text.split("\n")
    return lines[:-1] if not lines[-1] else lines


def _chosen(lines: list[str], cited: set[int], room: int) -> list[int]:
    count = len(lines)
    chosen = {n for line in cited for n in range(line - _AROUND, line + _AROUND + 1)}
    ends = (*range(1, _HEAD + 1), *range(count - _TAIL + 1, count + 1))
    for number in range(1, count + 1) if count <= _WHOLE else ends:
        room -= min(len(lines[number - 1]), _LONGEST_LINE) + _LINE_COST
        if room < 0:
            break
        chosen.add(number)
    return sorted(number for number in chosen if 1 <= number <= count)


def numbered_lines(lines: list[str], numbers: Sequence[int]) -> Iterator[tuple[int, str]]:
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        yield from zip(run, _redacted([_cut(lines[number - 1]) for number in run]), strict=True)


def _cut(line: str) -> str:
    """At a blank, so that no secret is left in half."""
    if len(line) <= _LONGEST_LINE:
        return line
    return line[: max(line.rfind(" ", 0, _LONGEST_LINE), 0)] + " …"


def _redacted(lines: list[str]) -> list[str]:
    """Line for line, although a key that spans several becomes one word."""
    cleaned = redact("\n".join(lines)).split("\n")
    if len(cleaned) == len(lines):
        return cleaned
    aligned: list[str] = []
    for _, first, end, start, stop in SequenceMatcher(None, lines, cleaned).get_opcodes():
        aligned += (cleaned[start:stop] + [REDACTED] * (end - first))[: end - first]
    return aligned


def gist(text: str) -> str:
    """The start of an answer, without its greeting and what it quotes."""
    lines = (line.strip() for line in redact(text[:20_000]).partition("\n-- \n")[0].split("\n"))
    own = [line for line in lines if not line.startswith(">") and not _GREETING.match(line)]
    return shorten(" ".join(own), 320, placeholder=" …")
