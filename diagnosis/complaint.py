"""What the reporter wants: the symptoms complained of, or only an answer to a question."""

from dataclasses import dataclass
from itertools import chain, islice

from diagnosis.clauses import Matcher
from diagnosis.facts.fact import Fact
from diagnosis.facts.voice import is_asserted, is_in_title, is_stated
from diagnosis.rules import Rulebook
from diagnosis.rules.schema import SymptomRule

_ENOUGH = 20  # matches of one clause


@dataclass(frozen=True)
class Complaint:
    symptoms: tuple[SymptomRule, ...]  # the plainest first
    topics: tuple[SymptomRule, ...]
    signs: frozenset[str]
    in_subject: frozenset[str]
    is_voiced: bool  # a symptom is in the reporter's words, not only in a log
    is_asserted: bool  # a tool or a statement has one, not only a question or a title
    jobs: tuple[str, ...]  # those that the reporter names

    @property
    def names(self) -> set[str]:
        return {symptom.id for symptom in self.symptoms}

    def has(self, sign: str) -> bool:
        return sign in self.signs


def read_complaint(matcher: Matcher, rules: Rulebook) -> Complaint:
    found: dict[str, list[Fact]] = {}
    for rule in rules.symptoms.values():
        facts = chain(*(islice(matcher.matches(clause), _ENOUGH) for clause in rule.when))
        if kept := [fact for fact in facts if not rule.must_be_stated or is_stated(fact)]:
            found[rule.id] = kept
    heard = [rules.symptoms[name] for name in sorted(found, key=lambda name: -_weight(found[name]))]
    symptoms = tuple(rule for rule in heard if rule.kind == "symptom")
    stated = [fact for rule in symptoms for fact in found[rule.id]]
    matcher.facts.add("symptom", (found[rule.id][0].noted("", name=rule.id) for rule in symptoms))
    return Complaint(
        symptoms=symptoms,
        topics=tuple(rule for rule in heard if rule.kind == "topic"),
        signs=frozenset(found),
        in_subject=frozenset(name for name in found if any(map(is_in_title, found[name]))),
        is_voiced=any(fact.record.passage.prose for fact in stated),
        is_asserted=any(map(is_asserted, stated)),
        jobs=_named_jobs(matcher),
    )


def _weight(facts: list[Fact]) -> int:
    """A tool's word counts most, then the subject's."""
    shown = any(not fact.record.passage.prose for fact in facts)
    return 2 * shown + any(map(is_in_title, facts))


def _named_jobs(matcher: Matcher) -> tuple[str, ...]:
    named = [
        fact
        for fact in matcher.facts.each("job", among=lambda alike: not alike.passage[0].header.time)
        if fact.record.passage.prose or "condor_" in fact.text[fact.start : fact.end]
    ]
    named += [row for row in matcher.facts.of("queued") if row.get("state") == "held"]
    return tuple(dict.fromkeys(_plain_id(fact.job) for fact in named if fact.job))


def _plain_id(job: str) -> str:
    return ".".join(number.lstrip("0") or "0" for number in job.split("."))
