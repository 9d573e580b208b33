"""The public rule format, in which a site adds its own knowledge (docs/site-rules.md)."""

from typing import Annotated, Any, Literal

from msgspec import Meta, structs

from diagnosis.report import Confidence, Who
from diagnosis.rules.schema import CauseRule, Clause, Entry, HarmlessRule, Id, Step, Topic, Words


class Match(Entry, frozen=True, kw_only=True):
    text: Words | None = None
    regex: Words | None = None

    def __post_init__(self) -> None:
        if (self.text is None) == (self.regex is None):
            raise ValueError("give either `text` or `regex`")
        if self.text and not self.text.strip():
            raise ValueError("`text` is blank")


Matches = Annotated[tuple[str | Match, ...], Meta(min_length=1)]


class SiteFix(Entry, frozen=True, kw_only=True):
    text: Words
    who: Who = "user"
    command: str | None = None


class SiteCause(Entry, frozen=True, kw_only=True):
    id: Id
    category: str
    title: Words
    explanation: Words
    when: Matches
    unless: tuple[str | Match, ...] = ()
    confidence: Confidence = "high"
    fix: tuple[Words | SiteFix, ...] = ()
    ask: tuple[str, ...] = ()
    references: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    counter_examples: tuple[str, ...] = ()


class SiteHarmless(Entry, frozen=True, kw_only=True):
    id: Id
    when: Matches
    why: str = ""
    examples: tuple[str, ...] = ()


class SiteFile(Entry, frozen=True, kw_only=True):
    schema: Literal[1]
    causes: tuple[SiteCause, ...] = ()
    harmless: tuple[SiteHarmless, ...] = ()
    mute: tuple[str, ...] = ()

    def as_topic(self) -> Topic:
        harmless = (
            HarmlessRule(id=rule.id, when=_clauses(rule.when), examples=rule.examples)
            for rule in self.harmless
        )
        return Topic(
            schema=1,
            causes=tuple(map(_cause, self.causes)),
            harmless=tuple(harmless),
            mute=self.mute,
        )


def _cause(cause: SiteCause) -> CauseRule:
    steps = (
        Step(text=fix) if isinstance(fix, str) else Step(**structs.asdict(fix)) for fix in cause.fix
    )
    changed: dict[str, Any] = {
        "when": _clauses(cause.when),
        "unless": _clauses(cause.unless),
        "fix": tuple(steps),
    }
    return CauseRule(**structs.asdict(cause) | changed)


def _clauses(matches: tuple[str | Match, ...]) -> tuple[Clause, ...]:
    return tuple(
        Clause(text=match) if isinstance(match, str) else Clause(text=match.text, regex=match.regex)
        for match in matches
    )
