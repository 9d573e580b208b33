"""Every fact of a ticket, looked up by a rule's pattern or by kind."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain

from diagnosis.facts.alike import Alike, candidates
from diagnosis.facts.composed import COMPLETE
from diagnosis.facts.fact import Fact
from diagnosis.facts.wording import readable
from diagnosis.patterns import Pattern
from diagnosis.reading.headers import USER_LOG
from diagnosis.reading.records import Passage, Record
from diagnosis.rules.rulebook import Rulebook, Wording

Key = Pattern | str  # a rule's own pattern, or the kind of a typed fact
ANY_EVENT = range(100)


class Facts:
    """One pass notes which patterns could match where. Each is run when a rule first asks.

    Facts come in the ticket's order. A timestamped record that appears twice counts once.
    """

    def __init__(self, passages: Sequence[Passage], rules: Rulebook) -> None:
        self.passages = passages
        self._rules = rules
        self._places = {passage: place for place, passage in enumerate(passages)}
        self._anywhere = candidates(passages, rules.prefilter)
        prose = [passage for passage in passages if passage.prose and passage.by_reporter]
        self._in_prose = candidates(prose, rules.prose_prefilter)
        self._found: dict[Key, list[Fact]] = {}
        self._grouped: dict[tuple[Key, tuple[str, ...]], dict[tuple[str, ...], list[Fact]]] = {}
        _join_subcodes(self.of("hold"), self.of("hold-subcode"))

    def of(self, key: Key) -> Sequence[Fact]:
        if key not in self._found:
            self._found[key] = list(self.each(key))
        return self._found[key]

    def each(
        self, key: Key, among: Callable[[Passage], bool] | None = None, distinct: bool = False
    ) -> Iterator[Fact]:
        """For a caller that may need only the first few."""
        if key in self._found and among is None:
            return iter(self._found[key])
        if key == "event":
            return self.events(ANY_EVENT)
        wordings = (
            [(key, None)] if isinstance(key, Pattern) else self._rules.wordings_of.get(key, [])
        )
        streams = [
            _as(wording, alike.matches(pattern, distinct))
            for pattern, wording in wordings
            for alike in self._anywhere.get(pattern, ())
            if among is None or among(alike.passage)
        ]
        return _once(heapq.merge(*streams, key=self._place)) if streams else iter(())

    def events(self, numbers: Container[int | None]) -> Iterator[Fact]:
        records = (record for log in self.excerpts(USER_LOG) for record in log.events(numbers))
        return _once(
            Fact(record, readable(record.message), 0, 1, {"number": str(record.header.event)})
            for record in records
        )

    def where(self, key: Key, wanted: Mapping[str, Pattern]) -> Iterable[Fact]:
        """Those whose fields match, testing each distinct value once."""
        if not wanted:
            return self.each(key)
        if key == "event":
            return self.events(_event_numbers(wanted["number"])) if self.excerpts(USER_LOG) else ()
        names = tuple(wanted)
        if (groups := self._grouped.get((key, names))) is None:
            groups = self._grouped[key, names] = defaultdict(list)
            for fact in self.of(key):
                groups[tuple([fact.fields.get(name, "") for name in names])].append(fact)
        chosen = (
            group
            for values, group in groups.items()
            if all(map(Pattern.is_whole, wanted.values(), values))
        )
        return sorted(chain(*chosen), key=self._place)

    def said(self, pattern: Pattern) -> Iterable[Fact]:
        groups = self._in_prose.get(pattern, ())
        return sorted((fact for each in groups for fact in each.matches(pattern)), key=self._place)

    def on(self, record: Record, keys: Container[Key]) -> Iterator[tuple[Key, Fact]]:
        """What one record says, without running any pattern over the rest of the ticket."""
        alone = Alike(record.passage, [record.index])
        for pattern in self._rules.prefilter.candidates(alone.sample):
            if pattern in keys:
                yield from ((pattern, fact) for fact in alone.matches(pattern))
            for wording in self._rules.wordings.get(pattern, ()):
                if wording.kind in keys:
                    yield from ((wording.kind, f) for f in _as(wording, alone.matches(pattern)))

    def add(self, kind: str, facts: Iterable[Fact]) -> None:
        self._found.setdefault(kind, []).extend(facts)

    def values(self, kind: str, field: str) -> tuple[str, ...]:
        facts = self.each(kind, distinct=True)
        return tuple(dict.fromkeys(value for fact in facts if (value := fact.get(field))))

    def excerpts(self, log: str) -> list[Passage]:
        return [passage for passage in self.passages if passage.log == log]

    def _place(self, fact: Fact) -> tuple[int, int]:
        return self._places[fact.record.passage], fact.record.index


def _as(wording: Wording | None, facts: Iterator[Fact]) -> Iterator[Fact]:
    """A pattern's matches as typed facts."""
    complete = COMPLETE.get(wording.kind) if wording else None
    for fact in facts:
        if wording and (complete or wording.fixed):
            fields = {**fact.fields, **wording.fixed}
            fact.fields = complete(fields, fact.text) if complete else fields
        yield fact


def _once(facts: Iterable[Fact]) -> Iterator[Fact]:
    firsts: dict[str, Record] = {}
    for fact in facts:
        record = fact.record
        # Without blanks, since a quoted copy may be wrapped elsewhere.
        if (
            not record.header.time
            or firsts.setdefault(record.text.replace(" ", ""), record) == record
        ):
            yield fact


@cache
def _event_numbers(wanted: Pattern) -> frozenset[int]:
    return frozenset(number for number in ANY_EVENT if wanted.is_whole(str(number)))


def _join_subcodes(holds: Sequence[Fact], subcodes: Sequence[Fact]) -> None:
    """A ClassAd has the code and the subcode on lines of their own."""
    by_place = {(fact.record.passage, fact.record.index): fact for fact in subcodes}
    for hold in holds if subcodes else ():
        places = ((hold.record.passage, hold.record.index + step) for step in (0, 1, -1, 2, -2))
        if not hold.get("subcode") and (
            near := next(filter(None, map(by_place.get, places)), None)
        ):
            hold.fields = {**hold.fields, **near.fields}
