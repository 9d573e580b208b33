"""Which facts a rule's clause matches, and which lines are harmless."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Literal

from diagnosis.facts.alike import Alike
from diagnosis.facts.errno import errors_in
from diagnosis.facts.fact import Fact
from diagnosis.facts.index import Facts, Key
from diagnosis.facts.voice import is_stated
from diagnosis.facts.wording import searchable
from diagnosis.patterns import Pattern, pattern
from diagnosis.reading.records import DESCRIPTIONS, Record
from diagnosis.rules import Rulebook
from diagnosis.rules.schema import Clause, HarmlessRule

Spot = tuple[Record, int]
Excuse = Literal["harmless", "aftermath"]

# HTCondor quotes all that a program printed on one line, its chatter and then its error.
_FAILS_ANYWAY = pattern(r"(?-i: (?:ERROR|FATAL) ?: )")


class Matcher:
    def __init__(self, facts: Facts, rules: Rulebook) -> None:
        self.facts = facts
        self._harmless: dict[Key, list[tuple[HarmlessRule, Clause]]] = defaultdict(list)
        for rule in rules.harmless.values():
            for clause in rule.when:
                self._harmless[_key(clause)].append((rule, clause))
        self._contexts: dict[str | None, bool] = {}
        self._lifted: dict[str, bool] = {}
        self._excuses: dict[tuple[str, str | None], dict[int, Excuse]] = {}

    def matches(self, clause: Clause) -> Iterator[Fact]:
        answers: dict[str, bool] = {}
        for fact in self._unqualified(clause):
            if _is_in_log(clause, fact):
                if fact.text not in answers:
                    answers[fact.text] = _qualifies(clause, fact.text) and self._in_context(clause)
                if answers[fact.text]:
                    yield fact

    def telling(self, clause: Clause) -> Iterator[Fact]:
        """Without harmless lines, and without what the reporter only supposes."""
        facts = self.matches(clause)
        return (fact for fact in facts if is_stated(fact) and self.excuse(fact) != "harmless")

    def all(self, clauses: Iterable[Clause]) -> Iterator[Fact]:
        return (fact for clause in clauses for fact in self.matches(clause))

    def any(self, clauses: Iterable[Clause]) -> bool:
        return next(self.all(clauses), None) is not None

    def excuse(self, fact: Fact) -> Excuse | None:
        """What a harmless rule says of the fact's line."""
        key = fact.record.message, fact.record.log
        if key not in self._excuses:
            self._excuses[key] = dict(sorted(self._excused_rows(fact.record)))
        rows = self._excuses[key]
        return rows.get(fact.row) if rows else None

    def _in_context(self, clause: Clause) -> bool:
        if clause.elsewhere and clause.elsewhere not in self._contexts:
            self._contexts[clause.elsewhere] = any(self.facts.each(pattern(clause.elsewhere)))
        return self._contexts.get(clause.elsewhere, True)

    def _unqualified(self, clause: Clause) -> Iterable[Fact]:
        if clause.said:
            return self.facts.said(pattern(clause.said))
        if clause.where:
            return self.facts.where(_key(clause), _wanted(clause))
        if clause.pattern:
            return self.facts.each(clause.pattern, among=partial(_may_qualify, clause))
        return self.facts.each(_key(clause))

    def _excused_rows(self, record: Record) -> Iterator[tuple[int, Excuse]]:
        for key, fact in self.facts.on(record, self._harmless):
            for rule, clause in self._harmless[key]:
                fits = all(each.is_whole(fact.get(name)) for name, each in _wanted(clause).items())
                fits = fits and not _FAILS_ANYWAY.holds(fact.text[fact.end :].partition("\n")[0])
                if fits and _is_in_log(clause, fact) and _qualifies(clause, fact.text):
                    if rule.id not in self._lifted:
                        self._lifted[rule.id] = self.any(rule.unless)
                    if not self._lifted[rule.id]:
                        yield fact.row, "aftermath" if rule.aftermath else "harmless"


def _key(clause: Clause) -> Key:
    return clause.pattern or clause.fact or ""


def _wanted(clause: Clause) -> dict[str, Pattern]:
    return {name: pattern(str(value)) for name, value in clause.where.items()}


def _is_in_log(clause: Clause, fact: Fact) -> bool:
    return fact.record.log in clause.log if clause.log else fact.record.log not in DESCRIPTIONS


def _may_qualify(clause: Clause, alike: Alike) -> bool:
    by_number = "errno" in alike.sample.lower()
    if clause.errno and not by_number and errors_in(alike.sample).isdisjoint(clause.errno):
        return False
    return not clause.also or alike.may_hold(pattern(clause.also))


def _qualifies(clause: Clause, text: str) -> bool:
    if clause.errno and errors_in(searchable(text)).isdisjoint(clause.errno):
        return False
    if clause.also and not pattern(clause.also).holds(searchable(text)):
        return False
    return not (clause.without and pattern(clause.without).holds(searchable(text)))
