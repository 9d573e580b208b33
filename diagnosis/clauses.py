"""Which facts a rule's clause matches."""

from collections.abc import Iterable, Iterator

from diagnosis.facts.errno import errors_in
from diagnosis.facts.index import Fact, Facts
from diagnosis.facts.wording import searchable
from diagnosis.patterns import pattern
from diagnosis.reading.records import DESCRIPTIONS, Record
from diagnosis.rules import Rulebook
from diagnosis.rules.schema import Clause

Spot = tuple[Record, int]


class Matcher:
    def __init__(self, facts: Facts, rules: Rulebook) -> None:
        self.facts = facts
        self.harmless: set[Spot] = set()
        self.aftermath: set[Spot] = set()
        for rule in rules.harmless.values():
            spots = {fact.spot for fact in self.all(rule.when)}
            if spots and not self.any(rule.unless):
                (self.aftermath if rule.aftermath else self.harmless).update(spots)

    def matches(self, clause: Clause) -> Iterator[Fact]:
        if clause.said:
            found = self.facts.said(pattern(clause.said))
        else:
            found = self.facts.of(clause.pattern or clause.fact or "")
        # Facts from the same message share their text and fields, and so their answer.
        answers: dict[tuple[int, int], bool] = {}
        for fact in found:
            log = fact.record.log
            if log not in clause.log if clause.log else log in DESCRIPTIONS:
                continue
            key = id(fact.text), id(fact.fields)
            if key not in answers:
                answers[key] = _qualifies(clause, fact)
            if answers[key]:
                yield fact

    def telling(self, clause: Clause) -> Iterator[Fact]:
        """Without harmless lines."""
        return (fact for fact in self.matches(clause) if fact.spot not in self.harmless)

    def all(self, clauses: Iterable[Clause]) -> Iterator[Fact]:
        return (fact for clause in clauses for fact in self.matches(clause))

    def any(self, clauses: Iterable[Clause]) -> bool:
        return next(self.all(clauses), None) is not None


def _qualifies(clause: Clause, fact: Fact) -> bool:
    for name, wanted in clause.where.items():
        if not pattern(str(wanted)).is_whole(fact.get(name)):
            return False
    if clause.errno and errors_in(searchable(fact.text)).isdisjoint(clause.errno):
        return False
    if clause.also and not pattern(clause.also).holds(searchable(fact.text)):
        return False
    return not (clause.without and pattern(clause.without).holds(searchable(fact.text)))
