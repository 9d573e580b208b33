"""Who wrote which lines of a pasted thread: the reporter, a supporter, or we ourselves."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from diagnosis.reading.lines import Line

_RT_DUMP = re.compile(r"^[> ]{0,8}(?:Date of (?:creation|actions)|Date mail was appended):", re.M)
_RT_BOOKKEEPING = re.compile(
    r"(?:Date of \w{1,10}|Date mail was appended|Date|To|CC|Cc|Email|User|Status|Number"
    r"|Assigned To|X-[\w-]{1,40}):|Subject: Actions|Assigned to \w|Ticket resolved by"
)
_FROM = re.compile(r"From: {1,4}(.{1,200})")
_RT_HISTORY = re.compile(
    r"(?:\w{3} \w{3} \d\d [\d:]{8} \d{4} |Description: )(?:(?P<before>.{1,80}?) - )?"
    r"(?:Ticket created|Correspondence added|Comments added)(?: by (?P<after>\S{1,80}))?"
)
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")
_TELLING_LENGTH = 32
_MOST_LINES_COMPARED = 300


def squash(text: str) -> str:
    """The same however it was wrapped or quoted."""
    return _NOT_ALPHANUMERIC.sub("", text.lower())


def is_rt_dump(text: str) -> bool:
    head = text[:500_000]
    return "Correspondence added" in head or ("Date " in head and bool(_RT_DUMP.search(head)))


def with_authors(lines: Iterable[Line]) -> Iterator[Line]:
    """In an RT dump the first author is the reporter. RT's own lines become blank."""
    reporter = author = None
    for line in lines:
        if line.depth == 0 and (name := _author(line.text)):
            author = name
            reporter = reporter or name
            line.text = ""
        elif _RT_BOOKKEEPING.match(line.text):
            line.text = ""
        line.by_reporter = author == reporter
        yield line


def _author(text: str) -> str | None:
    if found := _FROM.match(text):
        return squash(found[1].split("<")[0] or found[1])
    if found := _RT_HISTORY.match(text):
        return found["before"] or found["after"]
    return None


def without_our_words(lines: Iterable[Line], our_words: Callable[[], str]) -> Iterator[Line]:
    """Blank each quotation of one of our replies; `our_words` is all that we say, squashed."""
    for depth, group in groupby(lines, key=lambda line: line.depth):
        if depth == 0:
            yield from group
            continue
        quoted = list(group)
        texts = (squash(line.text) for line in quoted[:_MOST_LINES_COMPARED])
        telling = [text for text in texts if len(text) >= _TELLING_LENGTH]
        ours = sum(text in our_words() for text in telling)
        if ours >= 2 and ours * 5 >= len(telling):
            yield Line(quoted[0].number, "")
        else:
            yield from quoted
