"""What the reporter wants: the symptoms complained of, or only an answer to a question."""

from dataclasses import dataclass
from heapq import nlargest
from itertools import chain, islice
from operator import itemgetter

from diagnosis.clauses import Matcher
from diagnosis.facts.fact import Fact
from diagnosis.facts.voice import is_asserted, is_in_title, is_stated
from diagnosis.resemblance import RESEMBLES, Resemblance
from diagnosis.rules import Rulebook
from diagnosis.rules.schema import SymptomRule

_ENOUGH = 20  # matches of one clause
# Added to how much the ticket resembles a complaint.
_HEARD = 0.3
_PLAINEST = 0.25


@dataclass(frozen=True)
class Complaint:
    symptoms: tuple[SymptomRule, ...]  # the plainest first
    leads: tuple[SymptomRule, ...]  # symptoms and topics to ask about, the likeliest first
    signs: frozenset[str]
    in_subject: frozenset[str]
    is_voiced: bool  # a symptom is in the reporter's words, not only in a log
    is_asserted: bool  # a tool or a statement has one, not only a question or a title
    jobs: tuple[str, ...]  # those that the reporter names
    resemblance: Resemblance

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
    resemblance = Resemblance(matcher)
    matcher.facts.add(RESEMBLES, resemblance.facts())
    return Complaint(
        symptoms=symptoms,
        leads=_leads([rule for rule in heard if rule.kind != "sign"], resemblance, rules),
        signs=frozenset(found),
        in_subject=frozenset(name for name in found if any(map(is_in_title, found[name]))),
        is_voiced=any(fact.record.passage.prose for fact in stated),
        is_asserted=any(map(is_asserted, stated)),
        jobs=_named_jobs(matcher),
        resemblance=resemblance,
    )


def _leads(
    heard: list[SymptomRule], resemblance: Resemblance, rules: Rulebook
) -> tuple[SymptomRule, ...]:
    """What the wording names, and what the whole ticket resembles most even if nothing names it."""
    margins = {name: it for name, it in resemblance.complaints.items() if name in rules.symptoms}
    fits = dict(nlargest(1 if heard else 2, margins.items(), key=itemgetter(1)))
    fits |= {rule.id: margins.get(rule.id, -1) + _HEARD for rule in heard}
    if plainest := next((rule for rule in heard if rule.kind == "symptom"), None):
        fits[plainest.id] += _PLAINEST
    return tuple(rules.symptoms[name] for name in sorted(fits, key=lambda name: -fits[name]))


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
