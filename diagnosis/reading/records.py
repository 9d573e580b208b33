"""What reading gives to the later stages."""

from array import array
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, repeat
from operator import add

from msgspec import Struct

from diagnosis.patterns import zeroed
from diagnosis.reading.headers import Header, header_of

UNKNOWN_DAEMON = "daemon log"
# These hold what someone wrote down, not what happened.
DESCRIPTIONS = frozenset({"submit file", "configuration", "DAG file"})


_REPAIRED = "\0"  # keeps these records apart from those of a run


class Run(Struct, frozen=True):
    """Many records in a row, exactly as HTCondor wrote them."""

    text: str  # the whole part
    start: int
    end: int
    line: int
    ending: str  # of each record
    shapes: list[str]  # each record with its digits zeroed

    def texts(self) -> list[str]:
        return self.text[self.start : self.end].split(self.ending)[:-1]


@dataclass(eq=False)
class Passage:
    """Consecutive records of one kind: an excerpt of a log, a tool's output, or prose.

    A large log is kept as places in its text, and a record is made only when it is asked for.
    """

    part: str | None  # none for the subject
    message: int
    log: str | None = None
    prose: bool = False
    by_reporter: bool = True
    # Records that differ only in their digits, which most patterns cannot tell apart.
    alike: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list), repr=False)
    _repaired: dict[int, tuple[Header, str, tuple[int, ...]]] = field(
        default_factory=dict, repr=False
    )
    _text: str = field(default="", repr=False)
    _ending: str = field(default="", repr=False)
    _starts: "array[int]" = field(default_factory=lambda: array("q"), repr=False)
    _lines: "array[int]" = field(default_factory=lambda: array("q"), repr=False)

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator["Record"]:
        return self.between(0, len(self))

    def __getitem__(self, index: int) -> "Record":
        if index < 0:
            index += len(self)
        line = self._lines[index]
        if index in self._repaired:
            return Record(self, index, line, *self._repaired[index])
        start = self._starts[index]
        text = self._text[start : self._text.index(self._ending, start)]
        header = header_of(text)
        message = text[len(header.text) :].rstrip()
        if header.event is None:
            return Record(self, index, line, header, message)
        last = line + message.count("\n")
        return Record(self, index, line, header, message, (*range(line, last + 1), last))

    def texts(self, alike: list[int], with_header: bool = True) -> list[str]:
        """Of records that are alike, without making them."""
        if alike[0] in self._repaired:
            records = map(self._repaired.__getitem__, alike)
            return [header.text * with_header + message for header, message, _ in records]
        first, text = self[alike[0]], self._text
        skip, end = 0 if with_header else len(first.header.text), len(first.text)
        return [text[start + skip : start + end] for start in map(self._starts.__getitem__, alike)]

    def events(self, numbers: Container[int | None]) -> Iterator["Record"]:
        """Of an event log."""
        return (
            self[index] for index, number in enumerate(self._event_numbers) if number in numbers
        )

    @cached_property
    def _event_numbers(self) -> list[int | None]:
        repaired, text = self._repaired, self._text
        return [
            repaired[index][0].event if index in repaired else int(text[start : start + 3])
            for index, start in enumerate(self._starts)
        ]

    def between(self, first: int, end: int) -> Iterator["Record"]:
        return map(self.__getitem__, range(max(first, 0), min(end, len(self))))

    def add(self, line: int, header: Header, message: str, rows: tuple[int, ...] = ()) -> None:
        index = len(self)
        self._repaired[index] = header, message, rows
        self.alike[_REPAIRED + zeroed(message)].append(index)
        self._starts.append(0)
        self._lines.append(line)

    def add_run(self, run: Run) -> None:
        alike = self.alike
        for index, shape in enumerate(run.shapes, len(self)):
            alike[shape].append(index)
        self._text, self._ending = run.text, run.ending
        lengths = map(add, map(len, run.shapes[:-1]), repeat(len(run.ending)))
        self._starts.fromlist([*accumulate(lengths, initial=run.start)])
        if run.ending == "\n":
            self._lines.fromlist([*range(run.line, run.line + len(run.shapes))])
        else:
            heights = (shape.count("\n") + 2 for shape in run.shapes[:-1])
            self._lines.extend(accumulate(heights, initial=run.line))

    def absorb(self, other: "Passage") -> None:
        """Take over the records of a later passage of the same part."""
        offset = len(self)
        for shape, indexes in other.alike.items():
            self.alike[shape].extend(map(offset.__add__, indexes))
        self._repaired |= {offset + index: each for index, each in other._repaired.items()}
        self._text, self._ending = self._text or other._text, self._ending or other._ending
        self._starts += other._starts
        self._lines += other._lines


class Record(Struct, frozen=True, gc=False):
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
