"""The fast way through a large log: stretches that nothing has touched are taken whole."""

import re
from collections.abc import Iterator
from itertools import filterfalse

from diagnosis.patterns import zeroed
from diagnosis.reading.headers import ISO, STAMP
from diagnosis.reading.records import Run

_FEWEST, _MOST_EVENTS = 8, 2000  # records in a run
_FIRST_REACH, _LONGEST_REACH = 1000, 250_000  # characters
_RECORD_START = rf"(?:{STAMP} |[12]\d{{9}}(?:\.\d{{3}})? (?=[^\d\s])) {{0,9}}\S"
_RECORDS = re.compile(rf"(?:{_RECORD_START}.*+\n){{{_FEWEST}}}+(?={_RECORD_START})")
_RECORD_SHAPE = re.compile(_RECORD_START.replace("[12]", "0"))
_EVENTS = re.compile(
    rf"(?:0\d\d \(\d{{1,12}}\.\d{{1,9}}\.\d{{1,9}}\) (?:{ISO}|{STAMP}Z?) .*+\n"
    rf"(?:(?:\t|  ).*+\n)*+\.\.\.\n){{{_FEWEST},{_MOST_EVENTS}}}+"
)
_BLANKS = re.compile(r"\n++")


def lines_and_runs(text: str) -> Iterator[tuple[int, str | Run]]:
    start, number, reach = 0, 1, _FIRST_REACH
    while start < len(text):
        if text[start].isdigit() and (run := _run_at(text, start, number, reach)):
            yield number, run
            end = run.end
            number += len(run.shapes) if run.ending == "\n" else text.count("\n", start, end)
            # What lies past an odd line is looked at in vain, so we reach as far as the log allows.
            reach = min(2 * (end - start), _LONGEST_REACH)
        elif text.startswith("\n\n\n", start) and (blanks := _BLANKS.match(text, start)):
            end = blanks.end() - 2  # two tell as much as any number
            number += end - start
        else:
            end = _line_end(text, start) + 1
            yield number, text[start : end - 1]
            number += 1
        start = end


def _run_at(text: str, start: int, line: int, reach: int) -> Run | None:
    if found := _RECORDS.match(text, start):
        ending, end = "\n", _line_end(text, found.end() + reach)
        shapes = zeroed(text[start:end]).split(ending)
        if odd := set(filterfalse(_RECORD_SHAPE.match, set(shapes))):
            del shapes[next(index for index, shape in enumerate(shapes) if shape in odd) :]
    elif found := _EVENTS.match(text, start):
        ending = "\n...\n"
        shapes = zeroed(found[0]).split(ending)
    else:
        return None
    # A line is a whole record only if the next one begins another; and nothing follows an event.
    shapes.pop()
    end = start + sum(map(len, shapes)) + len(ending) * len(shapes)
    return Run(text, start, end, line, ending, shapes)


def _line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end
