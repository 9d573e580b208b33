"""Lines without what mail, terminals and grep put around them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from diagnosis.reading.headers import DAEMON_HEADER, EVENT_HEADER, STAMP
from diagnosis.reading.pages import LEFT_OUT, without_page_breaks
from diagnosis.reading.records import Run
from diagnosis.reading.runs import lines_and_runs

_COLOUR = re.compile(r"(?:\x1b|\\033|\\x1b|\\u001b|\^\[|␛)\[[0-9;?]{0,20}[A-Za-z]")
_PLAIN = (
    dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000\v", " ")
    | dict.fromkeys("‘’‚", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2212", "-")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\xad", "")
    | dict.fromkeys("\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069", "")  # direction
    | {"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
    | {"…": "...", "—": "--", "→": "->"}  # what editors put in as one types
)
_QUOTE = re.compile(r"(?: {0,3}+>)++ ?")
_FENCE = re.compile(r"\s*+(?:`{3,}+[\w+-]{0,20}|~{3,}+\w{0,20}|</?pre>)\s*+$")
_JIRA_FENCE = re.compile(r"\{(?:code|noformat)(?::[^}\n]{0,80})?\}")
_CONTAINER = r"(?:\[[\w/.-]{1,120}\] |[\w.-]{1,60} {1,20}\| )"
_PREFIXES = [
    re.compile(source)
    for source in (
        r"(?P<file>(?:[A-Za-z]:)?[^\s:]{0,200}[A-Za-z][^\s:]{0,40}):(?:\d{1,9}:)?",  # grep -H
        r"(?P<file>[^\s:]{0,200}Log[\w.]{0,30})-(?:\d{1,9}-)?",  # its context lines
        r"\d{1,9}[:-](?!\d\d[:-])|\s{0,8}\d{1,9}\t",  # grep -n, cat -n
        r"(?:\w{3} [ \d]\d [\d:.]{8,15}|[\d-]{10}T[\d:.+Z-]{8,21}) \S{1,100} [^\s:]{1,60}: ",
        _CONTAINER + r"?[\d-]{10}T[\d:.]{8,18}Z (?:std\w\w\w [FP] )?",
        _CONTAINER,
    )
]
_ANY_STAMP = re.compile(r":\d\d:\d\d|\d{10} ")
# Output that had no line end of its own before the log began.
_RUN_ON = re.compile(rf"(?<=[a-z).])(?={STAMP} )")


class Line(Struct, gc=False):
    number: int
    text: str
    depth: int = 0  # of quoting
    fenced: bool = False
    source: str | None = None  # the file that grep named
    by_reporter: bool = True
    run: Run | None = None  # stands for many lines that need no cleaning


def plain(text: str) -> str:
    """The text as a terminal had it. Every line keeps its number."""
    if not text.isascii():
        text = text.replace("\xad\n", "\\\n")  # like a backslash, a soft hyphen joins two lines
        for odd, usual in _PLAIN.items():
            text = text.replace(odd, usual)
    text = without_page_breaks(text)
    return _COLOUR.sub("", text) if "\x1b" in text or "[0m" in text else text


def clean_lines(text: str) -> Iterator[Line]:
    """A fence becomes a blank line."""
    fenced = in_arrow = False
    prefix: re.Pattern[str] | None = None
    for number, raw in _numbered(text):
        if isinstance(raw, Run):
            yield Line(number, "", run=raw)
            continue
        depth = 0
        if not in_arrow and (quote := _QUOTE.match(raw)):
            depth, raw = quote[0].count(">"), raw[quote.end() :]
        # A browser may break a line inside "->", and then the rest looks quoted.
        in_arrow = not depth and raw.endswith(" -") and starts_record(raw)
        if _FENCE.match(raw):
            fenced, raw = not fenced, ""
        inside = fenced
        if "{" in raw:
            raw, marks = _JIRA_FENCE.subn("", raw)
            fenced ^= bool(marks % 2)
            inside |= bool(marks)
        source = None
        if not starts_record(raw):
            prefix, source, raw = _without_prefix(raw, prefix)
            if not starts_record(raw) and (run_on := _RUN_ON.search(raw, 0, 200)):
                yield Line(number, raw[: run_on.start()], depth, inside, source)
                raw = raw[run_on.start() :]
        yield Line(number, raw, depth, inside, source)


def starts_record(text: str) -> bool:
    return bool(DAEMON_HEADER.match(text) or EVENT_HEADER.match(text))


def _without_prefix(
    text: str, current: re.Pattern[str] | None
) -> tuple[re.Pattern[str] | None, str | None, str]:
    """A prefix is known by the record behind it, and then also taken off the lines that follow."""
    if _ANY_STAMP.search(text, 0, 400):
        for prefix in _PREFIXES:
            if (found := prefix.match(text)) and starts_record(text[found.end() :]):
                return prefix, found.groupdict().get("file"), text[found.end() :]
    if current and (found := current.match(text)):
        file = found.groupdict().get("file")
        if file is None or "log" in file.lower() or "." in file:
            return current, file, text[found.end() :]
    return (None if text.strip() else current), None, text


def _numbered(text: str) -> Iterator[tuple[int, str | Run]]:
    """Without the blank line that some programs put after every line."""
    filled = [bool(line.strip(" >")) for line in text[:20_000].split("\n") if line != LEFT_OUT]
    is_spaced = sum(filled) >= 4 and sum(map(all, pairwise(filled))) * 20 <= sum(filled)
    above = ""
    for number, line in lines_and_runs(text):
        if isinstance(line, str) and line == LEFT_OUT:
            continue
        if not is_spaced or isinstance(line, Run) or line.strip(" >") or not above.strip(" >"):
            yield number, line
        above = "" if isinstance(line, Run) else line
