"""What reading gives to the later stages."""

from dataclasses import dataclass, field

from msgspec import Struct

USER_LOG = "UserLog"
UNKNOWN_DAEMON = "daemon log"
# These hold what someone wrote down, not what happened.
DESCRIPTIONS = frozenset({"submit file", "configuration", "DAG file"})


class Header(Struct, frozen=True, gc=False):
    """What stands before a record's message. Records with the same one share it."""

    text: str = ""
    time: str | None = None
    job: str | None = None
    pid: str | None = None
    event: int | None = None
    log: str | None = None  # where the header's form gives it away


NO_HEADER = Header()


@dataclass(eq=False)
class Passage:
    """Consecutive records of one kind: an excerpt of a log, a tool's output, or prose."""

    part: str | None  # none for the subject
    message: int
    log: str | None = None
    prose: bool = False
    by_reporter: bool = True
    records: list["Record"] = field(default_factory=list, repr=False)

    def add(self, line: int, header: Header, message: str, rows: tuple[int, ...] = ()) -> None:
        self.records.append(Record(self, len(self.records), line, header, message, rows))


class Record(Struct, eq=False):
    passage: Passage
    index: int
    line: int
    header: Header
    message: str
    rows: tuple[int, ...] = ()  # if it spans lines: where each row begins, then the last line

    @property
    def text(self) -> str:
        return self.header.text + self.message

    @property
    def log(self) -> str | None:
        return self.header.log or self.passage.log

    @property
    def last_line(self) -> int:
        return self.rows[-1] if self.rows else self.line
