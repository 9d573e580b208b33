"""Lines without a timestamp: prose, tools' output, submit files, ClassAds and configuration."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from diagnosis.reading import logs
from diagnosis.reading.events import Row, split_structured
from diagnosis.reading.headers import NO_HEADER, USER_LOG
from diagnosis.reading.lines import Line
from diagnosis.reading.prose import PROMPT, begins_prose, has_open_quote, may_be_prose
from diagnosis.reading.records import Passage
from diagnosis.reading.wraps import Wraps

PROSE = "prose"
_ASSIGNMENT = "assignment"  # to a name that does not tell whose it is
_LONGEST_ROW = 60  # lines
_ASSIGNS = re.compile(r"\s{0,12}(?P<name>[+\w.]{1,80})\s{0,40}@?=(?![=?!])")
_SUBMIT_COMMAND = re.compile(
    r"executable|universe|arguments|log|output|error|input|requirements|rank|getenv|environment"
    r"|initial_?dir|notification|notify_user|priority|x509userproxy|grid_resource|hold|max_retries"
    r"|(?:request|transfer|should|when_to|periodic|on_exit|vm|vmware|docker|container|accounting"
    r"|stream|checkpoint|use|require|allowed|concurrency|output|job)_\w+|(?:\+|my\.)\w+",
    re.IGNORECASE,
)
_KNOB = re.compile(r"[A-Z][A-Z0-9_.]{2,80}|\w{0,40}[A-Z]{3}_\w{1,80}")
_ATTRIBUTE = re.compile(r"(?:TARGET\.|MY\.)?[A-Z][A-Za-z0-9]{2,80}")
_FORMS = {
    "submit file": re.compile(
        r"\s{0,12}(?i:queue)(?:\s{1,4}[\d$(][\w()]{0,30}|\s.{0,80}\b(?:from|in|matching)\b.*)?\s*+$"
    ),
    "configuration": re.compile(r"\s{0,12}use (?i:role|feature|policy|security)\s{0,4}:"),
    "DAG file": re.compile(
        r"\s{0,12}(?:JOB \S++ \S|PARENT .{1,400} CHILD |VARS \S++ \w++ ?=|RETRY \S++ \d"
        r"|SCRIPT P|SUBDAG EXTERNAL)"
    ),
    "condor_q": re.compile(
        r"\s{0,8}(?:-- (?:Schedd|Submitter|Failed to fetch)|OWNER ++BATCH_NAME|ID ++OWNER"
        r"|Total for |\d{1,9} jobs;|\d{1,12}\.\d{1,9} ++\S++ ++\d\d?/\d\d? ++\d\d:\d\d "
        r"|The Requirements expression for |[\d.]{3,20}: ++Run analysis)"
    ),
    "condor_status": re.compile(
        r"\s{0,4}(?:Name ++OpSys ++Arch|Machine ++Platform ++Slots"
        r"|slot\d[\d_]{0,9}@\S++ ++[A-Z]{3,9} )"
    ),
    "dmesg": re.compile(
        r"\[ {0,8}\d{1,9}\.\d{6}\] |\[\w{3} \w{3} [ \d]\d [\d:]{8} \d{4}\] "
        r"|(?:\S{1,60}+ ++){0,4}kernel: "
    ),
    "syslog": re.compile(r"\w{3} [ \d]\d [\d:]{8} \S{1,100} [^\s:]{1,60}: "),
}
_COMMAND = re.compile(r"(?:\S{1,80}=\S{0,80} |sudo ){0,4}(?:\S{0,80}/)?(?P<tool>[\w.-]{1,60})")
_SHOWS_FILE = frozenset({"cat", "tail", "head", "less", "more", "grep", "type"})


def passages(
    lines: list[Line], part: str, message: int, name: str | None, wraps: Wraps
) -> Iterator[Passage]:
    events = None
    for header, block in split_structured(lines):
        if header:
            if events is None:
                yield (events := Passage(part, message, USER_LOG))
            places = (*(line.number for line in block), block[-1].number)
            events.add(block[0].number, header, "\n".join(line.text for line in block), places)
        elif any(line.text.strip() for line in block):
            events = None
            yield from _plain_passages(block, part, message, name, wraps)


def _plain_passages(
    lines: list[Line], part: str, message: int, name: str | None, wraps: Wraps
) -> Iterator[Passage]:
    rows = list(_rows(lines, wraps))
    kinds = _settle_assignments(list(_kinds(rows, name)))
    grouped = groupby(zip(rows, kinds, strict=True), lambda pair: (pair[1], _speaks(pair[0])))
    for (kind, by_reporter), pairs in grouped:
        passage = Passage(
            part, message, None if kind == PROSE else kind, kind == PROSE, by_reporter
        )
        for row, _ in pairs:
            places = (row.first, row.last) if len(row.lines) > 1 else ()
            passage.add(row.first, NO_HEADER, row.text, places)
        yield passage


def _speaks(row: Row) -> bool:
    """What a supporter quotes is most likely the reporter's."""
    return row.lines[0].by_reporter or row.lines[0].depth > 0


def _rows(lines: list[Line], wraps: Wraps) -> Iterator[Row]:
    row: list[Line] = []
    for line in [*lines, Line(0, "")]:
        if row and not _continues(row, line, wraps):
            yield Row(row, wraps.join([each.text for each in row]))
            row = []
        if line.text.strip():
            row.append(line)


def _continues(row: list[Line], line: Line, wraps: Wraps) -> bool:
    above = row[-1]
    if line.depth > above.depth or len(row) >= _LONGEST_ROW:
        return False
    # Rewrapping quoted output often leaves the rest of a line unquoted.
    if line.depth < above.depth and (may_be_prose(above.text) or begins_prose(line.text)):
        return False
    if _form(line.text) and not has_open_quote(above.text):
        return False
    return wraps.continues_text(above.text, line.text)


def _kinds(rows: list[Row], name: str | None) -> Iterator[str | None]:
    whole_file = logs.text_file_kind(name) if name else None
    current, fenced = whole_file, False
    for row in rows:
        line = row.lines[0]
        if line.fenced != fenced:
            current, fenced = whole_file, line.fenced
        if prompt := PROMPT.match(row.text):
            current = _output_kind(row.text[prompt.end() :])
            yield current if current and current.startswith("condor_") else None
        elif current and current.startswith("condor_") and not _is_prose(row, True, whole_file):
            yield _form(row.text) if current == "condor_config_val" else current
        elif form := _form(row.text):
            current = form if form.startswith("condor_") else current
            yield form
        elif _is_prose(row, current is not None, whole_file):
            current = logs.announced_text_kind(row.text)
            yield PROSE
        else:
            yield current


def _is_prose(row: Row, in_output: bool, whole_file: str | None) -> bool:
    line = row.lines[0]
    if line.fenced or whole_file or line.text.startswith(("    ", "\t")):
        return False
    if in_output:
        return begins_prose(row.text) and not row.text.startswith(("The Req", "Job ", "No ", "#"))
    return may_be_prose(row.text.lstrip("#*- "))


def _output_kind(command_line: str) -> str | None:
    command = _COMMAND.match(command_line)
    tool = command["tool"] if command else ""
    if tool in _SHOWS_FILE:
        return logs.text_file_kind(command_line.split()[-1])
    return (
        tool if tool.startswith("condor_") else {"dmesg": "dmesg", "journalctl": "syslog"}.get(tool)
    )


def _form(text: str) -> str | None:
    if assigns := _ASSIGNS.match(text):
        name = assigns["name"]
        if _SUBMIT_COMMAND.fullmatch(name) and not name.isupper():
            return "submit file"
        if _KNOB.fullmatch(name) and not name.startswith(("TARGET.", "MY.")):
            return "configuration"
        return "ClassAd" if _ATTRIBUTE.fullmatch(name) else _ASSIGNMENT
    return next((kind for kind, form in _FORMS.items() if form.match(text)), None)


def _settle_assignments(kinds: list[str | None]) -> list[str | None]:
    """A run of `name = value` lines is one file: the kind that most of its names suggest."""
    files = ("submit file", "configuration", "ClassAd")
    settled: list[str | None] = []
    for assigning, group in groupby(kinds, lambda kind: kind in files or kind == _ASSIGNMENT):
        run = list(group)
        if assigning:
            votes = Counter(kind for kind in run if kind in files)
            run = [votes.most_common(1)[0][0] if votes else None] * len(run)
        settled += run
    return settled
