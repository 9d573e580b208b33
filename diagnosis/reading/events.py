"""Job events, which span lines: as text, XML or JSON."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from diagnosis.patterns import pattern
from diagnosis.reading.headers import USER_LOG, Header, job_id
from diagnosis.reading.lines import Line
from diagnosis.reading.prose import PROMPT, begins_prose
from diagnosis.reading.wraps import Wraps

_LONGEST_EVENT = 300  # lines
_DEEPEST = 4
_BODY_ROW = re.compile(
    r"\s{0,20}(?:\(\d\) |Usr \d|-?[\d.]{1,20} +- |Code \d|Reason: |SlotName: |DAG Node: "
    r"|\w{1,40} = |Partitionable Resources"
    r"|(?:Cpus|Disk|GPUs|Memory|Time\w{1,20})(?: \(\w{1,3}\))? +: "
    r"|Job terminated (?:of|by)|Transferring to|Seconds spent)"
)
_FIELD = pattern(
    r'"(?P<name>EventTypeNumber|Cluster|Proc|EventTime)"(?:> *<\w>|: *"?)(?P<value>[\d:T.Z+-]+)'
)
_BRACKETS = {"<c>": "</c>", "{": "}"}


@dataclass
class Row:
    """One line as it was printed, from however many it was wrapped into."""

    lines: list[Line]
    text: str = ""

    @property
    def first(self) -> int:
        return self.lines[0].number

    @property
    def last(self) -> int:
        return self.lines[-1].number


def body(head: Line, rest: list[Line], wraps: Wraps) -> tuple[list[Row], list[Line]]:
    """The event's rows, and the lines after it."""
    closed = any(line.text.strip() == "..." for line in islice(rest, _LONGEST_EVENT))
    rows, used = [Row([head])], 0
    for position, line in enumerate(rest, 1):
        text, above = line.text, rows[-1].lines[-1].text
        if text.strip() == "...":
            used = position
            break
        if not text.strip():
            if closed:
                continue
            break
        if text.startswith(("\t", "  ")) or _BODY_ROW.match(text):
            rows.append(Row([line]))
        elif used == position - 1 and wraps.continues_record(above, text, False):
            rows[-1].lines.append(line)
        elif _is_unindented_row(text, len(rows), closed, used == position - 1):
            rows.append(Row([line]))
        else:
            break
        used = position
    for row in rows:
        texts = [line.text for line in row.lines]
        indent = texts[0].removesuffix(texts[0].lstrip()) if row is not rows[0] else ""
        row.text = indent + wraps.join(texts)
    return rows, rest[used:]


def _is_unindented_row(text: str, rows: int, closed: bool, adjacent: bool) -> bool:
    if PROMPT.match(text):
        return False
    if rows == 1 and (closed or adjacent):  # the reason, which may well read like prose
        return (
            closed
            or text.startswith(("The job attr", "The system", "Error"))
            or not begins_prose(text)
        )
    return closed and not begins_prose(text)


def split_structured(lines: list[Line]) -> Iterator[tuple[Header | None, list[Line]]]:
    """XML and JSON events with their headers, and the lines between them without."""
    done = position = 0
    while position < len(lines):
        length = _structured_length(lines, position)
        header = _structured_header(lines[position : position + length]) if length else None
        if header:
            yield None, lines[done:position]
            yield header, lines[position : position + length]
            done = position + length
        position += length if header else 1
    yield None, lines[done:]


def _structured_length(lines: list[Line], start: int) -> int:
    opening = lines[start].text.strip()
    if "EventTypeNumber" in opening and opening.startswith(("{", "<c>")):
        return 1
    if (closing := _BRACKETS.get(opening)) is None:
        return 0
    depth = 0
    for length, line in enumerate(lines[start : start + _LONGEST_EVENT], 1):
        text = line.text.strip().removesuffix(",")
        depth += text.endswith(opening) - text.startswith(closing)
        if depth == 0:
            return length
        if depth > _DEEPEST:
            break
    return 0


def _structured_header(lines: list[Line]) -> Header | None:
    text = "\n".join(line.text for line in lines)
    fields: dict[str, str] = {}
    for found in _FIELD.find(text) if "EventTypeNumber" in text else ():
        name, value = (text[slice(*found.groups[key])] for key in ("name", "value"))
        fields.setdefault(name, value)
    numbers = [fields.get(name, "") for name in ("EventTypeNumber", "Cluster", "Proc")]
    if not all(number.isdigit() and len(number) < 13 for number in numbers):
        return None
    event, cluster, proc = numbers
    time = fields.get("EventTime")
    return Header(time=time, job=job_id(cluster, proc), event=int(event), log=USER_LOG)
