"""Every fact of a ticket, looked up by a rule's pattern or by kind."""

import heapq
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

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


class _Source(NamedTuple):
    alike: Alike
    pattern: Pattern
    wording: Wording | None  # if the matches are typed facts

    def facts(self, distinct: bool = False) -> Iterator[Fact]:
        complete = COMPLETE.get(self.wording.kind) if self.wording else None
        for fact in self.alike.matches(self.pattern, distinct):
            if self.wording and (complete or self.wording.fixed):
                fields = {**fact.fields, **self.wording.fixed}
                fact.fields = complete(fields, fact.text) if complete else fields
            yield fact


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
        self._samples: dict[Key, list[tuple[_Source, list[Fact]]]] = {}
        _join_subcodes(self.of("hold"), self.of("hold-subcode"))

    def of(self, key: Key) -> Sequence[Fact]:
        if key not in self._found:
            self._found[key] = list(self.each(key))
        return self._found[key]

    def each(
        self, key: Key, among: Callable[[Alike], bool] | None = None, distinct: bool = False
    ) -> Iterator[Fact]:
        """For a caller that may need only the first few."""
        if key in self._found and among is None:
            return iter(self._found[key])
        if key == "event":
            return self.events(ANY_EVENT)
        sources = (each for each in self._sources(key) if among is None or among(each.alike))
        return _once(self._merged(sources, distinct))

    def events(self, numbers: Container[int | None]) -> Iterator[Fact]:
        for record in self.event_records(numbers):
            yield Fact(record, readable(record.message), 0, 1, {"number": str(record.header.event)})

    def event_records(self, numbers: Container[int | None]) -> Iterator[Record]:
        records = (record for log in self.excerpts(USER_LOG) for record in log.events(numbers))
        return filter(partial(_is_first, {}), records)

    def where(self, key: Key, wanted: Mapping[str, Pattern]) -> Iterable[Fact]:
        """Those whose fields match, testing each distinct value once."""
        if key == "event":
            return self.events(_event_numbers(wanted["number"])) if self.excerpts(USER_LOG) else ()
        verdicts: dict[tuple[str, ...], bool] = {}

        def fits(fact: Fact) -> bool:
            values = tuple(map(fact.get, wanted))
            if values not in verdicts:
                verdicts[values] = all(map(Pattern.is_whole, wanted.values(), values))
            return verdicts[values]

        if key in self._found:
            return filter(fits, self._found[key])
        if key not in self._samples:
            self._samples[key] = list(self._sampled(key))
        chosen = (source for source, samples in self._samples[key] if any(map(fits, samples)))
        return filter(fits, _once(self._merged(chosen)))

    def of_job(self, kind: str, job: str) -> Iterator[Fact]:
        cluster = job.partition(".")[0] + "."  # an event pads the rest with zeros
        possible = (each for each in self._sources(kind) if each.alike.may_hold(each.pattern))
        narrowed = ((each, each.alike.holding(cluster)) for each in possible)
        sources = (each._replace(alike=alike) for each, alike in narrowed if alike)
        return (fact for fact in self._merged(sources) if fact.job == job)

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
                    yield from ((wording.kind, f) for f in _Source(alone, pattern, wording).facts())

    def add(self, kind: str, facts: Iterable[Fact]) -> None:
        self._found.setdefault(kind, []).extend(facts)

    def values(self, kind: str, field: str) -> tuple[str, ...]:
        facts = self.each(kind, distinct=True)
        return tuple(dict.fromkeys(value for fact in facts if (value := fact.get(field))))

    def excerpts(self, log: str) -> list[Passage]:
        return [passage for passage in self.passages if passage.log == log]

    def _sources(self, key: Key) -> Iterator[_Source]:
        typed = self._rules.wordings_of.get(key, ()) if isinstance(key, str) else ()
        for pattern, wording in [(key, None)] if isinstance(key, Pattern) else typed:
            for alike in self._anywhere.get(pattern, ()):
                yield _Source(alike, pattern, wording)

    def _sampled(self, key: Key) -> Iterator[tuple[_Source, list[Fact]]]:
        """Groups whose first record can speak for all, with that record's facts."""
        for source in self._sources(key):
            for alike in source.alike.split(source.pattern):
                group = source._replace(alike=alike)
                first = next(groupby(group.facts(), attrgetter("record.index")), None)
                yield group, list(first[1]) if first else []

    def _merged(self, sources: Iterable[_Source], distinct: bool = False) -> Iterator[Fact]:
        """Like heapq.merge, but a group is not searched until its first record is due."""
        heap: list[tuple[int, int, int, Fact | None, Iterator[Fact]]] = [
            (self._places[each.alike.passage], each.alike.first, tie, None, each.facts(distinct))
            for tie, each in enumerate(sources)
        ]
        heapq.heapify(heap)
        while heap:
            place, _, tie, fact, stream = heap[0]
            if fact:
                yield fact
            if following := next(stream, None):
                heapq.heapreplace(heap, (place, following.record.index, tie, following, stream))
            else:
                heapq.heappop(heap)

    def _place(self, fact: Fact) -> tuple[int, int]:
        return self._places[fact.record.passage], fact.record.index


def _once(facts: Iterable[Fact]) -> Iterator[Fact]:
    firsts: dict[str, Record] = {}
    return (fact for fact in facts if _is_first(firsts, fact.record))


def _is_first(firsts: dict[str, Record], record: Record) -> bool:
    if not record.header.time:
        return True
    # Without blanks, since a quoted copy may be wrapped elsewhere.
    first = firsts.setdefault(record.text.replace(" ", ""), record)
    return first is record or first == record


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
