"""The causes that fire on a ticket, ordered by how well they explain its complaint."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial

from diagnosis.clauses import Matcher, Spot
from diagnosis.complaint import Complaint
from diagnosis.facts.fact import Fact
from diagnosis.facts.index import Facts
from diagnosis.facts.voice import is_own_words
from diagnosis.report import CERTAINTY, Confidence
from diagnosis.resemblance import TOPIC
from diagnosis.rules import Rulebook
from diagnosis.rules.schema import CauseRule, Clause
from diagnosis.ticket import Guidance
from diagnosis.timeline import seconds_between

# A step of confidence is worth 10.
_GENERAL = -7
_FITS_SYMPTOM = 4
_MISSES_SYMPTOM = -2
_ONLY_DESCRIBED = -3
_OTHER_JOBS = -24  # another job's sure fault ranks below a likely one of the job asked about
_CURED = -14
_ONLY_AFTERMATH = -6
_ONLY_RESEMBLES = -6
_UNLIKE = -10  # for each unit by which a low cause's category trails the one most resembled
_MOST_UNLIKE = 1.5
_SITE_RULE = 12
_CLOSE_RIVAL = 2.5
_FAR_BEHIND = 8
_FEW_JOBS = 10
_MOST_CAUSES = 5


@dataclass(eq=False)
class Candidate:
    rule: CauseRule
    confidence: Confidence
    facts: list[Fact]  # that fired it, the most telling first
    support: list[Fact] = field(default_factory=list)
    effects: list["Candidate"] = field(default_factory=list)
    score: float = 0
    only_described: bool = False  # in the reporter's own words
    cured: bool = False  # by a later attempt

    @property
    def certainty(self) -> int:
        return CERTAINTY[self.confidence]

    @property
    def is_guess(self) -> bool:
        """It rests on nothing but what the ticket's words resemble."""
        return self.rule.id.startswith(TOPIC) and self.rule.general

    @property
    def spots(self) -> set[Spot]:
        return {each.spot for fact in self.facts for each in (fact, *fact.related)}

    @property
    def jobs(self) -> set[str]:
        return {_cluster(fact.job) for fact in self.facts if fact.job}


def fired(matcher: Matcher, rules: Rulebook, complaint: Complaint) -> list[Candidate]:
    """Every cause whose conditions hold, scored on its own, best first."""
    found = (_fire(rule, matcher, complaint) for rule in rules.causes.values())
    candidates = [candidate for candidate in found if candidate]
    success = cache(partial(_last_success, matcher.facts))
    for candidate in candidates:
        if rules.is_from_site(candidate.rule):
            candidate.score += _SITE_RULE
        if _is_cured(candidate, success):
            candidate.score += _CURED
            candidate.cured = True
    return sorted(candidates, key=_best_first)


def rank(
    candidates: list[Candidate], rules: Rulebook, complaint: Complaint, guidance: Guidance
) -> list[Candidate]:
    unwanted = rules.muted | guidance.rejected
    ranked = [each for each in candidates if each.rule.id not in unwanted]
    if not complaint.is_voiced:
        ranked = [each for each in ranked if not each.cured]
    guess = next((each for each in ranked if each.is_guess), None)
    ranked = _without_echoes(_without_effects([each for each in ranked if each is not guess]))
    if guess:
        ranked = _with_guess(ranked, guess)
    _temper(ranked)
    if guidance.chosen in rules.causes:
        same = (each for each in candidates if each.rule.id == guidance.chosen)
        chosen = next(same, None) or Candidate(rules.causes[guidance.chosen], "high", [])
        chosen.confidence = "high"
        return [chosen]
    return ranked[:_MOST_CAUSES]


def _best_first(candidate: Candidate) -> float:
    return -candidate.score


def _fire(rule: CauseRule, matcher: Matcher, complaint: Complaint) -> Candidate | None:
    matched = [(clause, facts) for clause in rule.when if (facts := _noted(clause, matcher))]
    if not matched or matcher.any(rule.unless):
        return None
    needed = [_noted(clause, matcher) for clause in rule.needs]
    if not all(needed):
        return None
    matched.sort(key=lambda pair: (-CERTAINTY[_confidence(rule, *pair)], _is_described(*pair)))
    named = _clusters(complaint)
    facts = [fact for _, facts in matched for fact in facts]
    relevant = [fact for fact in facts if not (named and fact.job) or _cluster(fact.job) in named]
    facts = relevant or facts
    extra = [*needed, *(_noted(clause, matcher) for clause in rule.supports)]
    candidate = Candidate(
        rule=rule,
        confidence=_confidence(rule, *matched[0]),
        facts=facts,
        support=[_closest(each, facts[0]) for each in extra if each],
        only_described=all(_is_described(*pair) for pair in matched),
    )
    candidate.score = (
        10 * candidate.certainty
        + _specificity(rule, matched)
        + _symptom_fit(rule, complaint)
        + _GENERAL * rule.general
        + _ONLY_DESCRIBED * candidate.only_described
        + _ONLY_AFTERMATH * all(matcher.excuse(fact) == "aftermath" for fact in facts)
        + _OTHER_JOBS * (not relevant)
    )
    if candidate.confidence == "low":
        margins = complaint.resemblance.categories
        trails = min(max(margins.values()) - margins[rule.category], _MOST_UNLIKE)
        candidate.score += _UNLIKE * trails + _ONLY_RESEMBLES * candidate.is_guess
    return candidate


def _is_described(clause: Clause, facts: list[Fact]) -> bool:
    return bool(clause.said) or all(map(is_own_words, facts))


def _confidence(rule: CauseRule, clause: Clause, facts: list[Fact]) -> Confidence:
    """What a reporter believes is never certain."""
    confidence = clause.confidence or rule.confidence
    return "medium" if confidence == "high" and _is_described(clause, facts) else confidence


def _symptom_fit(rule: CauseRule, complaint: Complaint) -> int:
    if not (complaint.symptoms and rule.symptoms):
        return 0
    return _MISSES_SYMPTOM if complaint.names.isdisjoint(rule.symptoms) else _FITS_SYMPTOM


def _noted(clause: Clause, matcher: Matcher) -> list[Fact]:
    facts = matcher.telling(clause)
    return [fact.noted(clause.note, *fact.related) if clause.note else fact for fact in facts]


def _closest(facts: list[Fact], to: Fact) -> Fact:
    """Of the same job if there is one, and then the nearest in time."""

    def distance(fact: Fact) -> tuple[bool, float]:
        seconds = seconds_between(fact.record, to.record)
        return bool(to.job) and fact.job != to.job, math.inf if seconds is None else abs(seconds)

    return min(facts, key=distance)


def _specificity(rule: CauseRule, matched: list[tuple[Clause, list[Fact]]]) -> float:
    """More conditions and longer wording; never worth a step of confidence."""

    def of(clause: Clause, fact: Fact) -> float:
        conditions = len(clause.where) + bool(clause.errno) + bool(clause.also) + len(rule.needs)
        wording = min(fact.end - fact.start, 60) / 60 if clause.pattern else 0.3
        return min(conditions, 3) * 0.6 + wording + 3 * min(len(fact.related), 2)

    return max(of(clause, facts[0]) for clause, facts in matched) + 0.2 * min(len(matched), 4)


def _last_success(facts: Facts, job: str) -> Fact | None:
    exits = facts.of_job("exit", job)
    ends = [each for each in exits if (each.get("who"), each.get("status")) == ("job", "0")]
    return ends[-1] if ends else None


def _is_cured(candidate: Candidate, success: Callable[[str], Fact | None]) -> bool:
    def succeeded_later(fact: Fact) -> bool:
        # Not in the same moment: a job can exit 0 and still fail to send its output.
        end = success(fact.job) if fact.job else None
        return end is not None and (seconds_between(fact.record, end.record) or 0) > 1

    # A fault that hit this many jobs is worth telling even if each got through in the end.
    is_rare = len({fact.job for fact in candidate.facts}) <= _FEW_JOBS
    return is_rare and all(map(succeeded_later, candidate.facts))


def _without_effects(candidates: list[Candidate]) -> list[Candidate]:
    """A cause takes the place of what it explains, which becomes its evidence."""
    left = list(candidates)
    for cause in candidates:
        if cause in left:
            for effect in [each for each in left if _explains(cause, each)]:
                left.remove(effect)
                cause.effects += [effect, *effect.effects]
                cause.score = max(cause.score, effect.score + 1)
    return sorted(left, key=_best_first)


def _explains(cause: Candidate, effect: Candidate) -> bool:
    names = {effect.rule.id, f"category:{effect.rule.category}"}
    if cause is effect or cause.cured or names.isdisjoint(cause.rule.explains):
        return False
    if cause.only_described and not (effect.only_described or effect.rule.general):
        return False
    if cause.jobs and effect.jobs and cause.jobs.isdisjoint(effect.jobs):
        return effect.rule.id in cause.rule.explains and bool(cause.facts[0].related)
    return cause.certainty >= min(effect.certainty, 2) or effect.rule.general


def _without_echoes(candidates: list[Candidate]) -> list[Candidate]:
    """Drop a cause that only reads the lines of another one less precisely."""
    specific = [each for each in candidates if not each.rule.general]

    def is_echo(weak: Candidate) -> bool:
        records = {record for record, _ in weak.spots}
        better = candidates[: candidates.index(weak)]
        if weak.rule.general:
            peers = [each for each in specific if each.certainty >= min(weak.certainty, 2)]
            taken = {record for each in (*better, *peers) for record, _ in each.spots}
            return records <= taken or any(e.rule.category == weak.rule.category for e in peers)
        return any(
            each.certainty > weak.certainty or each.rule.category == weak.rule.category
            for each in better
            if records <= {record for record, _ in each.spots}
            and not (each.rule.general and each.certainty <= weak.certainty)
        )

    kept = [each for each in candidates if not is_echo(each)]
    for echo in candidates:
        same_kind = (each for each in kept if each.rule.category == echo.rule.category)
        if echo not in kept and (heir := next(same_kind, None)):
            heir.support.append(echo.facts[0])
    return kept


def _with_guess(ranked: list[Candidate], guess: Candidate) -> list[Candidate]:
    """A rule of the same category says more, and a sure cause needs no company."""
    if any(each.confidence == "high" for each in ranked):
        return ranked
    same = next((each for each in ranked if each.rule.category == guess.rule.category), None)
    if same is None:
        return sorted([*ranked, guess], key=_best_first)
    if same.confidence == "low":
        same.support += guess.facts
    return ranked


def _temper(ranked: list[Candidate]) -> None:
    """Only the first cause can be sure, and only without a close rival of another kind."""
    for each in ranked[1:]:
        first = ranked[0]
        close = first.score - each.score < _CLOSE_RIVAL and each.certainty >= first.certainty
        if close and each.rule.category != first.rule.category and first.confidence == "high":
            first.confidence = "medium"
    for place, each in enumerate(ranked):
        behind = ranked[0].score - each.score
        if each.cured or behind > (_FAR_BEHIND if each.confidence == "high" else _CLOSE_RIVAL):
            each.confidence = "low"
        elif place and each.confidence == "high":
            each.confidence = "medium"


def _cluster(job: str) -> str:
    return job.partition(".")[0]


def _clusters(complaint: Complaint) -> set[str]:
    return set(map(_cluster, complaint.jobs))
