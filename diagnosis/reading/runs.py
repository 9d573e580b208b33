"""The fast way through a large log: stretches that nothing has touched are taken whole."""

import re
from collections.abc import Iterator

from diagnosis.patterns import zeroed
from diagnosis.reading.headers import ISO, STAMP
from diagnosis.reading.records import Run

_FEWEST, _MOST = 8, 2000  # records in a run
_RECORD_START = rf"(?:{STAMP} |[12]\d{{9}}(?:\.\d{{3}})? (?=[^\d\s]))"
_EVENT = (
    rf"0\d\d \(\d{{1,12}}\.\d{{1,9}}\.\d{{1,9}}\) (?:{ISO}|{STAMP}Z?) .*+\n(?:(?:\t|  ).*+\n)*+"
)
_BLANKS = re.compile(r"\n++")
_RUNS = {
    # A line is a whole record only if the next one begins another.
    "\n": re.compile(
        rf"(?={_RECORD_START})(?:.*+\n(?={_RECORD_START} {{0,9}}\S)){{{_FEWEST},{_MOST}}}+"
    ),
    "\n...\n": re.compile(rf"(?:{_EVENT}\.\.\.\n){{{_FEWEST},{_MOST}}}+"),
}


def lines_and_runs(text: str) -> Iterator[tuple[int, str | Run]]:
    start, number = 0, 1
    while start < len(text):
        if text[start].isdigit() and (found := _run_at(text, start)):
            ending, end = found
            yield (
                number,
                Run(text, start, number, ending, zeroed(text[start:end]).split(ending)[:-1]),
            )
            number += text.count("\n", start, end)
        elif text.startswith("\n\n\n", start) and (blanks := _BLANKS.match(text, start)):
            end = blanks.end() - 2  # two tell as much as any number
            number += end - start
        else:
            end = text.find("\n", start) + 1 or len(text) + 1
            yield number, text[start : end - 1]
            number += 1
        start = end


def _run_at(text: str, start: int) -> tuple[str, int] | None:
    for ending, run in _RUNS.items():
        if found := run.match(text, start):
            return ending, found.end()
    return None
