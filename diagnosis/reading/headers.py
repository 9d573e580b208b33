"""The beginnings of daemon-log records and job events.

These patterns are anchored and bounded, so they take the same time on any line.
"""

import re

from msgspec import Struct

USER_LOG = "UserLog"

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?"
STAMP = rf"\d{{1,2}}/\d{{1,2}}(?:/\d{{2,4}})? {{1,2}}{_CLOCK}"
ISO = rf"\d{{4}}[-/]\d\d[-/]\d\d[ T]{_CLOCK}(?:Z| ?[+-]\d\d:?\d\d)?"
_IDS = r" {1,2}\((?:pid:|fd:|D_|[\d?]{1,12}\.[\d?]{1,9}\) \()"
_OTHER_STAMPS = (
    r"[12]\d{9}(?:\.\d{3})?(?= {1,2}[^\d\s])",  # D_TIMESTAMP
    rf"/\d\d(?:/\d\d)? {_CLOCK}",  # a date that lost its beginning
    rf"(?:\d{{1,2}} )?{_CLOCK}(?={_IDS})",
    rf"\d\d[.-]\d\d[.-]\d{{2,4}} {_CLOCK}",
    rf"[A-Z][a-z]{{2}} [A-Z][a-z]{{2}} [ \d]\d {_CLOCK}(?: \d{{4}})?",
    rf"[A-Z][a-z]{{2}} [ \d]\d {_CLOCK}(?={_IDS}| {{1,2}}(?!\S{{1,100}} [^\s:]{{1,60}}: ))",
    # Not when it is the time that journald or kubectl put before the log's own.
    rf"(?>{ISO})(?! (?:std\w\w\w [FP] |\S{{1,100}} [^\s:]{{1,60}}: )?(?:{STAMP}|\d{{3}} \(\d))",
)

DAEMON_HEADER = re.compile(
    rf"[ \t]{{0,16}}(?P<time>(?P<native>{STAMP})|{'|'.join(_OTHER_STAMPS)})(?: {{1,2}}|$)"
    r"(?:\(fd:\d{1,9}\) )?(?:\(pid:(?P<pid>\d{1,9})\) ?)?"
    r"(?:\((?:tid:|cid:|bt:|D_)[\w:|]{1,60}\) ?){0,4}"
    r"(?:\((?P<job>[\d?]{1,12}\.[\d?]{1,9})\) \((?P<shadow>\d{1,9})(?:>\d{1,9})?\): ?"
    r"|\[(?P<gridmanager>\d{1,9})\] )?"
)
EVENT_HEADER = re.compile(
    r"[ \t]{0,16}(?P<event>0\d\d) \((?P<cluster>\d{1,12})\.(?P<proc>-?\d{1,9})\.-?\d{1,9}\) "
    rf"{{1,2}}(?P<time>{ISO}|{STAMP}Z?) ?"
)
_STAMP = re.compile(STAMP)


class Header(Struct, frozen=True, gc=False):
    """What stands before a record's message."""

    text: str = ""
    time: str | None = None
    job: str | None = None
    pid: str | None = None
    event: int | None = None
    log: str | None = None  # where the header's form gives it away


NO_HEADER = Header()


def header_of(text: str) -> Header:
    if found := EVENT_HEADER.match(text):
        return event_header(found)
    found = DAEMON_HEADER.match(text)
    return daemon_header(found) if found else NO_HEADER


def daemon_header(found: re.Match[str]) -> Header:
    time, native, pid, job, shadow, gridmanager = found.groups()
    log = "ShadowLog" if shadow else "GridmanagerLog" if gridmanager and native else None
    known_job = job if job and "?" not in job else None
    return Header(found[0].lstrip(), time, known_job, shadow or pid or gridmanager, None, log)


def event_header(found: re.Match[str]) -> Header:
    event, cluster, proc, time = found.groups()
    return Header(found[0].lstrip(), time, job_id(cluster, proc), None, int(event), USER_LOG)


def job_id(cluster: str, proc: str) -> str:
    return f"{int(cluster)}.{0 if proc[0] == '-' else int(proc)}"


def has_default_stamp(header: Header) -> bool:
    return bool(header.time and _STAMP.fullmatch(header.time))
