"""Taking secrets out of everything that leaves the engine."""

from collections.abc import Iterable
from typing import Any

from diagnosis.facts.index import Facts
from diagnosis.patterns import Pattern
from diagnosis.report import Report
from diagnosis.rules import load_rules

REDACTED = "[redacted]"
_OUR_OWN = {"id", "verdict", "category", "confidence", "kind", "who", "state", "log", "title"}
_SHORTEST_KNOWN = 6  # a shorter secret could be an ordinary word or number elsewhere


def redact(text: str, known: Iterable[str] = ()) -> str:
    """`known` secrets go wherever they stand, also without the words that gave them away."""
    for each in load_rules().secrets.candidates(text):
        text = _without(each, text)
    for secret in known:
        text = text.replace(secret, REDACTED)
    return text


def known_secrets(facts: Facts) -> list[str]:
    """In the pieces that wrapping may have left, the longest first."""
    pieces = {piece for secret in facts.values("secret", "secret") for piece in secret.split()}
    return sorted((p for p in pieces if len(p) >= _SHORTEST_KNOWN), key=len, reverse=True)


def redact_report(report: Report, known: list[str]) -> Report:
    def clean(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: item if key in _OUR_OWN else clean(item) for key, item in value.items()}
        if isinstance(value, list):
            return [clean(item) for item in value]
        return redact(value, known) if isinstance(value, str) else value

    return Report.from_json(clean(report.to_json()))


def _without(pattern: Pattern, text: str) -> str:
    pieces, done = [], 0
    for match in pattern.compiled.finditer(text):
        start, end = match.span(pattern.compiled.groupindex["secret"])
        pieces += [text[done:start], REDACTED]
        done = end
    return "".join([*pieces, text[done:]])
