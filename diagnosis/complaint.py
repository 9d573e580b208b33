"""What the reporter wants: the symptoms complained of, or only an answer to a question."""

from dataclasses import dataclass

from diagnosis.clauses import Matcher
from diagnosis.facts.index import Fact
from diagnosis.patterns import pattern
from diagnosis.rules import Rulebook
from diagnosis.rules.schema import SymptomRule

# Entries of symptoms.yaml that are no symptoms of a fault.
TROUBLE, QUESTION, WISH, WORRY = "trouble", "question", "wish", "worry"
OTHER_SYSTEM, HTCONDOR, BATCH_WORK = "other-system", "htcondor", "batch-work"
_SIGNS = {TROUBLE, QUESTION, WISH, WORRY, OTHER_SYSTEM, HTCONDOR, BATCH_WORK}
_SUPPOSED = pattern(
    r"(?:\b(?:if|whether|unless|in case|whenever|so that|how (?:to|do I|can I|do we|can we)|avoid"
    r"|prevent|want|would like)\b[^.,;?!]{0,45}"
    r"|\b(?:not|no|never|without|n't) (?:been |being |get )?)$"
)


@dataclass(frozen=True)
class Complaint:
    symptoms: tuple[SymptomRule, ...]  # the plainest first
    signs: frozenset[str]
    jobs: tuple[str, ...]  # those that the reporter names

    @property
    def names(self) -> set[str]:
        return {symptom.id for symptom in self.symptoms}


def read_complaint(matcher: Matcher, rules: Rulebook) -> Complaint:
    found: dict[str, list[Fact]] = {}
    for rule in rules.symptoms.values():
        facts = [fact for fact in matcher.all(rule.when) if rule.id in _SIGNS or _is_stated(fact)]
        if facts:
            found[rule.id] = facts
    names = sorted(
        found.keys() - _SIGNS, key=lambda name: (-_weight(found[name]), list(found).index(name))
    )
    for name in names:
        matcher.facts.add("symptom", [found[name][0].noted("", name=name)])
    return Complaint(
        tuple(rules.symptoms[name] for name in names),
        frozenset(found.keys() & _SIGNS),
        _named_jobs(matcher),
    )


def _is_stated(fact: Fact) -> bool:
    """Not denied, and not merely supposed as in "how do I release a job if it is held"."""
    before = fact.text[max(fact.start - 70, 0) : fact.start]
    return not (fact.record.passage.prose and _SUPPOSED.holds(before))


def _weight(facts: list[Fact]) -> int:
    """A tool's word counts most, then the subject's."""
    shown = any(not fact.record.passage.prose for fact in facts)
    in_subject = any(fact.record.passage.part is None for fact in facts)
    return 2 * shown + in_subject


def _named_jobs(matcher: Matcher) -> tuple[str, ...]:
    named = [
        fact
        for fact in matcher.facts.of("job")
        if fact.record.passage.prose or "condor_" in fact.text[fact.start : fact.end]
    ]
    named += [row for row in matcher.facts.of("queued") if row.get("state") == "held"]
    return tuple(dict.fromkeys(_plain_id(fact.job) for fact in named if fact.job))


def _plain_id(job: str) -> str:
    return ".".join(number.lstrip("0") or "0" for number in job.split("."))
