"""Every match of every pattern in a ticket, found in one pass and looked up by rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from diagnosis.facts.composed import COMPLETE
from diagnosis.facts.wording import readable, searchable
from diagnosis.patterns import Pattern, Prefilter
from diagnosis.reading.records import Passage, Record
from diagnosis.rules import Rulebook

Key = Pattern | str  # a rule's own pattern, or the kind of a typed fact


class Fact(Struct, eq=False):
    record: Record
    text: str  # the record's readable message, which start and end point into
    start: int
    end: int
    fields: Mapping[str, str]
    note: str | None = None
    related: tuple["Fact", ...] = ()  # what else a detector saw

    @property
    def row(self) -> int:
        return self.text.count("\n", 0, self.start)

    @property
    def row_text(self) -> str:
        end = self.text.find("\n", max(self.end - 1, self.start))
        return self.text[self.text.rfind("\n", 0, self.start) + 1 : end if end >= 0 else None]

    @property
    def spot(self) -> tuple[Record, int]:
        return self.record, self.row

    @property
    def job(self) -> str | None:
        return self.fields.get("job") or self.record.header.job

    def get(self, name: str) -> str:
        return self.fields.get(name, "")

    def noted(self, note: str, *related: "Fact", **fields: str) -> "Fact":
        merged = {**self.fields, **fields}
        return Fact(self.record, self.text, self.start, self.end, merged, note, related)


def whole(record: Record) -> Fact:
    """A record as evidence in itself."""
    text = readable(record.message)
    return Fact(record, text, 0, len(text.partition("\n")[0]), {})


class _Match(NamedTuple):
    key: Key
    start: int
    end: int
    fields: Mapping[str, str]


class Facts:
    def __init__(self, passages: Sequence[Passage], rules: Rulebook) -> None:
        self.passages = passages
        self._rules = rules
        self._found: dict[Key, list[Fact]] = defaultdict(list)
        self._said: dict[Key, list[Fact]] = defaultdict(list)
        # Logs repeat themselves, so each distinct message is matched once.
        matched: dict[str, tuple[str, list[_Match]]] = {}
        seen: set[tuple[str, str]] = set()
        for passage in passages:
            for record in passage.records:
                if (known := matched.get(record.message)) is None:
                    known = matched[record.message] = self._match(record.message, rules.prefilter)
                if (known[1] or record.header.event is not None) and _is_new(record, seen):
                    self._keep(record, *known, self._found)
            if passage.prose and passage.by_reporter:
                for record in passage.records:
                    heard = self._match(record.message, rules.prose_prefilter)
                    self._keep(record, *heard, self._said)
        _join_subcodes(self.of("hold"), self.of("hold-subcode"))

    def of(self, key: Key) -> Sequence[Fact]:
        return self._found.get(key, ())

    def said(self, pattern: Pattern) -> Sequence[Fact]:
        return self._said.get(pattern, ())

    def add(self, kind: str, facts: Iterable[Fact]) -> None:
        self._found[kind].extend(facts)

    def values(self, kind: str, field: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(value for f in self.of(kind) if (value := f.get(field))))

    def excerpts(self, log: str) -> list[Passage]:
        return [passage for passage in self.passages if passage.log == log]

    def _keep(
        self, record: Record, text: str, matches: list[_Match], index: dict[Key, list[Fact]]
    ) -> None:
        for key, start, end, fields in matches:
            index[key].append(Fact(record, text, start, end, fields))
        if record.header.event is not None:
            index["event"].append(Fact(record, text, 0, 1, {"number": str(record.header.event)}))

    def _match(self, message: str, prefilter: Prefilter) -> tuple[str, list[_Match]]:
        text = readable(message)
        return text, list(self._matches(text, prefilter))

    def _matches(self, text: str, prefilter: Prefilter) -> Iterator[_Match]:
        masked = searchable(text)
        for pattern in prefilter.candidates(masked):
            for start, end, groups in pattern.find(masked):
                fields = {name: text[a:b] for name, (a, b) in groups.items()}
                yield _Match(pattern, start, end, fields)
                for kind, fixed in self._rules.wordings.get(pattern, ()):
                    complete = COMPLETE.get(kind)
                    typed = fields | fixed
                    yield _Match(kind, start, end, complete(typed, text) if complete else typed)


def _is_new(record: Record, seen: set[tuple[str, str]]) -> bool:
    """A timestamped record that appears twice, quoted or rewrapped, counts once."""
    if record.header.time is None:
        return True
    key = (record.header.text, record.message.replace(" ", ""))
    is_new = key not in seen
    seen.add(key)
    return is_new


def _join_subcodes(holds: Sequence[Fact], subcodes: Sequence[Fact]) -> None:
    """A ClassAd has the code and the subcode on lines of their own."""
    by_place = {(fact.record.passage, fact.record.index): fact for fact in subcodes}
    for hold in holds if subcodes else ():
        places = ((hold.record.passage, hold.record.index + step) for step in (0, 1, -1, 2, -2))
        if not hold.get("subcode") and (
            near := next(filter(None, map(by_place.get, places)), None)
        ):
            hold.fields = {**hold.fields, **near.fields}
