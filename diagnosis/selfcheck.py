"""Checking rules against each other, by their examples."""

from collections.abc import Iterator

from diagnosis import placeholders
from diagnosis.detectors import DETECTORS
from diagnosis.engine import examine
from diagnosis.facts.errno import ERRORS
from diagnosis.ranking import rank
from diagnosis.reading.thread import Thread, read_thread
from diagnosis.resemblance import RESEMBLES
from diagnosis.rules import Rulebook, RuleError
from diagnosis.rules.schema import CauseRule, HarmlessRule, Rule, SymptomRule
from diagnosis.ticket import Guidance, Message, Part, Ticket


def problems(rules: Rulebook, only_site: bool = False) -> Iterator[RuleError]:
    chosen = [rule for rule in rules.rules() if rules.is_from_site(rule) or not only_site]
    mistakes = [mistake for rule in chosen for mistake in rules.mistakes(rule)]
    yield from mistakes
    for rule in chosen if not mistakes else ():
        if not rules.is_from_site(rule):
            yield from (rules.error(rule, problem) for problem in _loose_ends(rule, rules))
        if isinstance(rule, CauseRule):
            yield from _cause_examples(rule, rules)
        elif isinstance(rule, HarmlessRule | SymptomRule):
            yield from _plain_examples(rule, rules)


def _loose_ends(rule: Rule, rules: Rulebook) -> Iterator[str]:
    kinds = {w.kind for wordings in rules.wordings.values() for w in wordings}
    kinds |= {"event", "symptom", RESEMBLES, *DETECTORS}
    for clause in rule.clauses():
        if clause.fact and clause.fact not in kinds:
            yield f"unknown fact `{clause.fact}`"
        if clause.pattern and not clause.said and not clause.pattern.literals:
            yield f"`{clause.regex}` has an alternative without a literal for the prefilter"
        yield from (f"unknown errno `{name}`" for name in clause.errno if name not in ERRORS)
    if isinstance(rule, CauseRule):
        targets = {*rules.causes, *(f"category:{name}" for name in rules.categories)}
        yield from (f"explains unknown `{name}`" for name in rule.explains if name not in targets)
        yield from (
            f"unknown symptom `{name}`" for name in rule.symptoms if name not in rules.symptoms
        )
        for text in (rule.explanation, *(step.text for step in rule.fix)):
            for name, has_fallback in placeholders.names(text):
                if not has_fallback:
                    yield f"write {{{name}|other words}}, since a clause may not give `{name}`"


def _cause_examples(rule: CauseRule, rules: Rulebook) -> Iterator[RuleError]:
    if not rule.examples:
        yield rules.error(rule, "has no example")
    for index, example in enumerate(rule.examples):
        _, complaint, fired = examine(_thread(example, rules), rules)
        if rule not in (each.rule for each in fired):
            yield rules.error(rule, "this example does not trigger it", "examples", index)
        elif rule.id not in rules.muted:
            first = next(
                (each.rule.id for each in rank(fired, rules, complaint, Guidance())), "nothing"
            )
            if first != rule.id:
                yield rules.error(rule, f"{first} ranks first on this example", "examples", index)
    for index, example in enumerate(rule.counter_examples):
        if any(each.rule is rule for each in examine(_thread(example, rules), rules)[2]):
            yield rules.error(rule, "this counter-example triggers it", "counter_examples", index)


def _plain_examples(rule: HarmlessRule | SymptomRule, rules: Rulebook) -> Iterator[RuleError]:
    for index, example in enumerate(rule.examples):
        matcher, complaint, _ = examine(_thread(example, rules), rules)
        if not (
            matcher.any(rule.when) if isinstance(rule, HarmlessRule) else complaint.has(rule.id)
        ):
            yield rules.error(rule, "this example does not match it", "examples", index)


def _thread(text: str, rules: Rulebook) -> Thread:
    return read_thread(Ticket("", (Message((Part(text),)),)), rules)
