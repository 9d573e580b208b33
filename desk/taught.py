"""Rules that staff taught in the console, as the engine and other sites read them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from sqlalchemy import select

from desk.context import Desk
from desk.store.triage import RuleExample, TaughtRule
from diagnosis.rules import Rulebook, load_rules

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)

Lessons = Sequence[tuple[TaughtRule, RuleExample | None]]


def rules_in_force(desk: Desk) -> Rulebook:
    """Read from the database each time, which is how a new rule reaches every process."""
    with desk.store.reading() as session:
        taught = session.scalars(select(TaughtRule).order_by(TaughtRule.id)).all()
    # A rule that was exported into the site's folder is the folder's from then on.
    fixed = desk.rules
    own = [(it, None) for it in taught if it.id not in fixed.causes and it.id not in fixed.harmless]
    return _with_taught(desk.settings.rules_dir, as_yaml(own)) if own else fixed


@lru_cache(maxsize=2)
def _with_taught(folder: Path | None, text: str) -> Rulebook:
    return load_rules(folder, [text])


def causes_called(desk: Desk, typed: str) -> list[str]:
    """The cause with this id or title, or else those with all these words in one of the two."""
    causes, wanted = rules_in_force(desk).causes, typed.casefold()
    names = {id: (id, cause.title.casefold()) for id, cause in causes.items()}
    return [id for id, own in names.items() if wanted in own] or [
        id for id, own in names.items() if all(word in " ".join(own) for word in wanted.split())
    ]


def lessons(desk: Desk) -> Lessons:
    query = select(TaughtRule, RuleExample).outerjoin(RuleExample).order_by(TaughtRule.id)
    with desk.store.reading() as session:
        return [(rule, example) for rule, example in session.execute(query)]


def as_yaml(taught: Iterable[tuple[TaughtRule, RuleExample | None]]) -> str:
    """In the public rule format."""
    file: dict[str, Any] = {"schema": 1}
    for rule, example in taught:
        entry: dict[str, Any] = {"id": rule.id}
        if rule.harmless:
            entry["why"] = rule.title
        else:
            entry |= {"category": rule.category, "title": rule.title}
            entry |= {"explanation": rule.explanation, "fix": [rule.fix] if rule.fix else []}
        entry["when"] = [{"regex": regex_for(rule.words)} if "*" in rule.words else rule.words]
        # An example goes when its ticket is erased, and the rule's own words stand in.
        entry["examples"] = [example.line if example else rule.words.replace("*", "x")]
        file.setdefault("harmless" if rule.harmless else "causes", []).append(entry)
    text: str = yaml.dump(file, Dumper=_DUMPER, sort_keys=False, allow_unicode=True, width=100)
    return text


def regex_for(words: str) -> str:
    return ".*".join(re.escape(piece).replace("\\ ", " ") for piece in words.split("*"))
