"""What the reporter wants: the symptoms complained of, or only an answer to a question."""

from dataclasses import dataclass
from itertools import chain, islice

from diagnosis.clauses import Matcher
from diagnosis.facts.fact import Fact
from diagnosis.facts.voice import is_stated
from diagnosis.rules import Rulebook
from diagnosis.rules.schema import SymptomRule

# Entries of symptoms.yaml that are no symptoms of a fault.
TROUBLE, QUESTION, WISH, WORRY = "trouble", "question", "wish", "worry"
OTHER_SYSTEM, HTCONDOR, BATCH_WORK = "other-system", "htcondor", "batch-work"
_SIGNS = {TROUBLE, QUESTION, WISH, WORRY, OTHER_SYSTEM, HTCONDOR, BATCH_WORK}
_ENOUGH = 20  # matches of one clause


@dataclass(frozen=True)
class Complaint:
    symptoms: tuple[SymptomRule, ...]  # the plainest first
    is_voiced: bool  # a symptom is in the reporter's words, not only in a log
    signs: frozenset[str]
    jobs: tuple[str, ...]  # those that the reporter names

    @property
    def names(self) -> set[str]:
        return {symptom.id for symptom in self.symptoms}


def read_complaint(matcher: Matcher, rules: Rulebook) -> Complaint:
    found: dict[str, list[Fact]] = {}
    for rule in rules.symptoms.values():
        found_by = (islice(matcher.matches(clause), _ENOUGH) for clause in rule.when)
        facts = [fact for fact in chain(*found_by) if rule.id in _SIGNS or is_stated(fact)]
        if facts:
            found[rule.id] = facts
    names = sorted(
        found.keys() - _SIGNS, key=lambda name: (-_weight(found[name]), list(found).index(name))
    )
    for name in names:
        matcher.facts.add("symptom", [found[name][0].noted("", name=name)])
    return Complaint(
        tuple(rules.symptoms[name] for name in names),
        any(fact.record.passage.prose for name in names for fact in found[name]),
        frozenset(found.keys() & _SIGNS),
        _named_jobs(matcher),
    )


def _weight(facts: list[Fact]) -> int:
    """A tool's word counts most, then the subject's."""
    shown = any(not fact.record.passage.prose for fact in facts)
    in_subject = any(fact.record.passage.part is None for fact in facts)
    return 2 * shown + in_subject


def _named_jobs(matcher: Matcher) -> tuple[str, ...]:
    named = [
        fact
        for fact in matcher.facts.each("job", among=lambda passage: not passage[0].header.time)
        if fact.record.passage.prose or "condor_" in fact.text[fact.start : fact.end]
    ]
    named += [row for row in matcher.facts.of("queued") if row.get("state") == "held"]
    return tuple(dict.fromkeys(_plain_id(fact.job) for fact in named if fact.job))


def _plain_id(job: str) -> str:
    return ".".join(number.lstrip("0") or "0" for number in job.split("."))
