"""The beginnings of daemon-log records and job events.

These patterns are anchored and bounded, so they take the same time on any line.
"""

import re

from diagnosis.reading.records import USER_LOG, Header

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?"
STAMP = rf"\d{{1,2}}/\d{{1,2}}(?:/\d{{2,4}})? {{1,2}}{_CLOCK}"
_ISO = rf"\d{{4}}[-/]\d\d[-/]\d\d[ T]{_CLOCK}(?:Z| ?[+-]\d\d:?\d\d)?"
_IDS = r" {1,2}\((?:pid:|fd:|D_|[\d?]{1,12}\.[\d?]{1,9}\) \()"
_OTHER_STAMPS = (
    r"[12]\d{9}(?:\.\d{3})?(?= {1,2}[^\d\s])",  # D_TIMESTAMP
    rf"/\d\d(?:/\d\d)? {_CLOCK}",  # a date that lost its beginning
    rf"(?:\d{{1,2}} )?{_CLOCK}(?={_IDS})",
    rf"\d\d[.-]\d\d[.-]\d{{2,4}} {_CLOCK}",
    rf"[A-Z][a-z]{{2}} [A-Z][a-z]{{2}} [ \d]\d {_CLOCK}(?: \d{{4}})?",
    rf"[A-Z][a-z]{{2}} [ \d]\d {_CLOCK}(?={_IDS}| {{1,2}}(?!\S{{1,100}} [^\s:]{{1,60}}: ))",
    # Not when it is the time that journald or kubectl put before the log's own.
    rf"(?>{_ISO})(?! (?:std\w\w\w [FP] |\S{{1,100}} [^\s:]{{1,60}}: )?(?:{STAMP}|\d{{3}} \(\d))",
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
    rf"{{1,2}}(?P<time>{_ISO}|{STAMP}Z?) ?"
)
_STAMP = re.compile(STAMP)


def daemon_header(found: re.Match[str]) -> Header:
    log = "ShadowLog" if found["shadow"] else "GridmanagerLog" if found["gridmanager"] else None
    job = found["job"]
    return Header(
        text=found[0].lstrip(),
        time=found["time"],
        job=job if job and "?" not in job else None,
        pid=found["shadow"] or found["pid"] or found["gridmanager"],
        log=log if found["native"] or found["shadow"] else None,
    )


def event_header(found: re.Match[str]) -> Header:
    return Header(
        text=found[0].lstrip(),
        time=found["time"],
        job=job_id(found["cluster"], found["proc"]),
        event=int(found["event"]),
        log=USER_LOG,
    )


def job_id(cluster: str, proc: str) -> str:
    return f"{int(cluster)}.{max(int(proc), 0)}"


def has_default_stamp(header: Header) -> bool:
    return bool(header.time and _STAMP.fullmatch(header.time))
