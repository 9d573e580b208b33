"""Turns a ticket's line and a supporter's answer into a site rule."""

import re
import secrets
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from desk import audit, feedback, outbox, taught, traits, transcripts
from desk.context import Desk
from desk.conversation import find_ticket
from desk.errors import Invalid, NotFound
from desk.store import fulltext
from desk.store.models import Ticket
from desk.store.triage import RuleExample, TaughtRule, Transcript
from diagnosis import selfcheck
from diagnosis.patterns import Pattern
from diagnosis.redaction import REDACTED, redact
from diagnosis.rules import RuleError, load_rules

MOST_SEARCHED = 200
LONGEST_LINE = 1000
_LONGEST_ANSWER = 4000
_FEWEST_LETTERS = 8


@dataclass(frozen=True)
class Lesson:
    ticket_id: str = ""
    line: str = ""
    words: str = ""
    title: str = ""
    explanation: str = ""
    fix: str = ""
    category: str = ""
    harmless: bool = False
    rule_id: str = ""  # of the rule that it replaces


@dataclass(frozen=True)
class Match:
    ticket: Ticket
    line: str


def begin(ticket_id: str, selected: str) -> Lesson:
    line = _example(selected)
    return Lesson(ticket_id, line, _words(traits.masked(line)))


def recall(desk: Desk, rule_id: str) -> Lesson:
    for rule, example in taught.lessons(desk):
        if rule.id == rule_id:
            source = (example.ticket_id, example.line) if example else ("", rule.words)
            answer = (rule.title, rule.explanation, rule.fix, rule.category)
            return Lesson(*source, rule.words, *answer, rule.harmless, rule.id)
    raise NotFound("there is no taught rule with this id")


def matches(desk: Desk, lesson: Lesson) -> list[Match]:
    """The latest past tickets that the rule would fire on."""
    pattern = _pattern(lesson)
    # A word that is not the example's is only a piece of one, which the index does not know.
    whole = set(fulltext.words_of(lesson.line))
    words = [w for w in re.findall(r"[^\W_]+", lesson.words) if {*fulltext.words_of(w)} <= whole]
    asked = " ".join(sorted(words, key=len, reverse=True))
    found = []
    with desk.store.reading() as session:
        query, order = fulltext.matching(session, select(Ticket), asked)
        for ticket in session.scalars(query.order_by(order.desc()).limit(MOST_SEARCHED)).all():
            lines = (" ".join(line.split()) for line in _known_lines(session, ticket))
            if line := next(filter(pattern.holds, lines), None):
                found.append(Match(ticket, line))
    return found


def teach(desk: Desk, lesson: Lesson, author: str) -> str:
    """Save the rule, and diagnose again the tickets that it fits and that still need us."""
    rule, line = _rule(desk, lesson, author), _example(lesson.line)
    _check(desk, rule, line)
    fitting = [match.ticket.id for match in matches(desk, lesson)]

    def save(session: Session) -> None:
        session.merge(rule)
        source = find_ticket(session, lesson.ticket_id).id if lesson.ticket_id else None
        if source:
            session.merge(RuleExample(rule_id=rule.id, ticket_id=source, line=line))
        audit.record(desk, session, author, "taught a rule", source, rule.id)
        touched = Ticket.id.in_(fitting) | (Ticket.cause == rule.id)
        feedback.redraft(desk, session, (Ticket.id == source) | (touched & feedback.NEEDS_US))

    desk.write(save)
    return rule.id


def forget(desk: Desk, rule_id: str, author: str) -> None:
    def remove(session: Session) -> None:
        rule = session.get(TaughtRule, rule_id)
        if rule is None:
            raise NotFound("there is no taught rule with this id")
        session.delete(rule)
        audit.record(desk, session, author, "deleted a rule", None, rule_id)
        feedback.redraft(desk, session, (Ticket.cause == rule_id) & feedback.NEEDS_US)

    desk.write(remove)


def _known_lines(session: Session, ticket: Ticket) -> list[str]:
    transcript = session.get(Transcript, ticket.id)
    diagnosis = outbox.latest_diagnosis(session, ticket)
    if transcript is None or diagnosis is None:
        return []
    errors = (diagnosis.staff_report or diagnosis.report)["unexplained"]
    shown = (text for sheet in transcripts.sheets_of(transcript) for _, text in sheet.lines)
    return [*(error["text"] for error in errors), *shown, ticket.subject]


def _example(selected: str) -> str:
    first = next((line for line in redact(selected).splitlines() if line.strip()), "")
    return " ".join(first.split())[:LONGEST_LINE]


def _words(typed: str) -> str:
    plain = " ".join(redact(typed).replace(REDACTED, "*").replace("…", "*").split())
    return re.sub(r"\*(?:[ *]*\*)?", "*", plain).strip("* ")[:LONGEST_LINE]


def _pattern(lesson: Lesson) -> Pattern:
    words = _words(lesson.words)
    if sum(map(str.isalnum, words)) < _FEWEST_LETTERS:
        raise Invalid(f"give at least {_FEWEST_LETTERS} letters to look for")
    pattern = Pattern(taught.regex_for(words))
    if not pattern.holds(_example(lesson.line)):
        raise Invalid("the words to look for are not in the example line")
    return pattern


def _rule(desk: Desk, lesson: Lesson, author: str) -> TaughtRule:
    _pattern(lesson)
    title = " ".join(lesson.title.split()).rstrip(".")
    if not title:
        raise Invalid("say in one sentence what the line means")
    if not lesson.harmless and not lesson.explanation.strip():
        raise Invalid("write the answer that the reporter should get")
    if not lesson.harmless and lesson.category not in desk.rules.categories:
        raise Invalid("choose a category")
    if max(map(len, (title, lesson.explanation, lesson.fix))) > _LONGEST_ANSWER:
        raise Invalid(f"keep each text within {_LONGEST_ANSWER:,} characters")
    stem = "-".join(["site", *re.findall("[a-z0-9]+", title.lower())[:5]])[:48]
    return TaughtRule(
        id=recall(desk, lesson.rule_id).rule_id
        if lesson.rule_id
        else f"{stem}-{secrets.token_hex(2)}",
        words=_words(lesson.words),
        harmless=lesson.harmless,
        category=lesson.category,
        title=title,
        explanation=lesson.explanation.strip(),
        fix=lesson.fix.strip(),
        author=author,
        updated_at=desk.now(),
    )


def _check(desk: Desk, rule: TaughtRule, line: str) -> None:
    """Beside the site's other rules, it must load, and come first on its own example."""
    others = [
        (other, example)
        for other, example in taught.lessons(desk)
        if other.id not in {rule.id, *desk.rules.causes, *desk.rules.harmless}
    ]
    try:
        text = taught.as_yaml([*others, (rule, RuleExample(line=line))])
        rules = load_rules(desk.settings.rules_dir, [text])
    except RuleError as error:
        raise Invalid(str(error)) from error
    for problem in selfcheck.problems(rules, only_site=True):
        _, is_ours, reason = str(problem).partition(f" {rule.id}: ")
        if is_ours:
            raise Invalid(f"the rule would not work: {reason}")
