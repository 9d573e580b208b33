"""A ranked candidate as the report's cause, with the ticket's own lines as evidence."""

import re
from collections.abc import Iterator
from itertools import islice

from diagnosis import placeholders
from diagnosis.clauses import Matcher
from diagnosis.facts.fact import Fact
from diagnosis.facts.voice import is_output, is_own_words
from diagnosis.ranking import Candidate
from diagnosis.reading.thread import SUBJECT
from diagnosis.report import Cause, Evidence, Fix
from diagnosis.rules.schema import Step
from diagnosis.setting import Setting

CONSEQUENCE = "only a consequence"
_MOST_EVIDENCE = 8
_MOST_LOOKED_AT = 200
_LONGEST_LINE = 600
_LONGEST_PROSE = 200
_EVENTS_WITH_REASON = {7, 9, 12, 21, 24}
_NUMBERS = re.compile(r"\d+")


def describe(candidate: Candidate, setting: Setting, matcher: Matcher) -> Cause:
    rule, known = candidate.rule, values(candidate, setting)
    return Cause(
        id=rule.id,
        category=rule.category,
        confidence=candidate.confidence,
        title=rule.title,
        explanation=placeholders.in_prose(rule.explanation, known),
        references=rule.references,
        fix=tuple(_fix(step, known) for step in rule.fix if setting.allows(step)),
        evidence=_evidence(candidate, matcher),
    )


def values(candidate: Candidate | None, setting: Setting) -> dict[str, str]:
    """For placeholders. The most telling fact's fields win."""
    known = {"job": setting.job or "", "host": setting.execute_host or ""}
    for fact in reversed(cited(candidate) if candidate else []):
        known |= {name: value for name, value in fact.fields.items() if value and name != "job"}
    return known


def cited(candidate: Candidate) -> list[Fact]:
    facts = [*candidate.facts[:_MOST_LOOKED_AT], *candidate.support]
    return [each for fact in facts for each in (fact, *fact.related)]


def _fix(step: Step, known: dict[str, str]) -> Fix:
    command = step.command or step.config or step.submit
    return Fix(
        who=step.who,
        text=placeholders.in_prose(step.text, known),
        command=placeholders.in_command(command, known) if command else None,
    )


def _evidence(candidate: Candidate, matcher: Matcher) -> tuple[Evidence, ...]:
    """One line of each wording: the cause's own, the errors beside them, then its effects."""
    own = [each for fact in cited(candidate) for each in _with_reason(fact)]
    own.sort(key=lambda fact: fact.record.passage.prose)
    effects = [_as_effect(each, candidate) for each in candidate.effects if not each.only_described]
    by_wording: dict[str, Fact] = {}
    for fact in (*own, *_errors_beside(candidate, matcher), *effects):
        wording = _NUMBERS.sub("0", fact.row_text[-_LONGEST_LINE:]).removeprefix("Reason: ")
        by_wording.setdefault(wording, fact)
    chosen = list(by_wording.values())[:_MOST_EVIDENCE]
    return tuple(_quote(fact, candidate.only_described, fact is chosen[0]) for fact in chosen)


def _as_effect(effect: Candidate, cause: Candidate) -> Fact:
    fact = effect.facts[0]
    return fact if effect.rule.category == cause.rule.category else fact.noted(CONSEQUENCE)


def _errors_beside(candidate: Candidate, matcher: Matcher) -> Iterator[Fact]:
    """A program often gives the particulars on the line before or after."""
    first = candidate.facts[0].record if candidate.facts else None
    if first is None or first.header.event is not None or candidate.only_described:
        return
    for record in first.passage.between(first.index - 1, first.index + 3):
        same_writer = (record.header.pid, record.header.job) == (first.header.pid, first.header.job)
        errors = (fact for _, fact in matcher.facts.on(record, {"error"})) if same_writer else ()
        yield from islice((f for f in errors if not matcher.excuse(f) and is_output(f)), 4)


def _with_reason(fact: Fact) -> Iterator[Fact]:
    """An event's first line or its code says little without the reason that it gives."""
    rows = fact.text.split("\n", 2)
    is_bare = fact.row == 0 or fact.row_text.startswith("Code ")
    if is_bare and fact.record.header.event in _EVENTS_WITH_REASON and len(rows) > 1:
        start = len(rows[0]) + 1
        yield Fact(fact.record, fact.text, start, start + len(rows[1]), fact.fields)
    yield fact


def _quote(fact: Fact, only_described: bool, is_first: bool) -> Evidence:
    record, row = fact.record, fact.row
    offset = fact.text.rfind("\n", 0, fact.start) + 1
    longest = _LONGEST_PROSE if is_own_words(fact) else _LONGEST_LINE
    text = shorten(fact.row_text, fact.start - offset, fact.end - offset, longest)
    in_sentence = record.passage.prose and not is_output(fact)
    has_row = row < len(record.rows) - 1
    if record.passage.part is None:
        text = text.removeprefix(SUBJECT)
    return Evidence(
        text=("" if row else record.header.text) + text,
        log=record.log,
        part=record.passage.part,
        line=(record.rows[row] if has_row else record.line) if record.passage.part else None,
        note=fact.note or None,
        is_prose=only_described or is_own_words(fact) or (in_sentence and not is_first),
    )


def shorten(text: str, start: int, end: int, longest: int) -> str:
    """Keep the match and what is around it. Cut at blanks, so that no secret is left in half."""
    if len(text) <= longest:
        return text
    end = min(end, start + longest)
    first = max(min(start - (longest - (end - start)) // 2, len(text) - longest), 0)
    last = first + longest
    if first:
        first = text.find(" ", first - 1, last) + 1 or last
    if last < len(text):
        last = max(text.rfind(" ", first, last + 1), first)
    return "…" * bool(first) + text[first:last] + "…" * (last < len(text))
