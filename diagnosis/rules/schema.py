"""The shape of the built-in knowledge files; docs/knowledge.md explains each key."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from diagnosis.patterns import Pattern, pattern, phrase
from diagnosis.report import Confidence, RequestKind, Who

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9.-]*$")]
Words = Annotated[str, Meta(min_length=1)]
Host = Literal["submit", "execute", "manager"]
Platform = Literal["unix", "windows"]
Version = str | int | float


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Clause(Entry, frozen=True, kw_only=True):
    text: Words | None = None
    regex: Words | None = None
    said: Words | None = None
    fact: Words | None = None
    where: dict[str, str | int | bool] = {}
    errno: tuple[str, ...] = ()
    also: str | None = None
    without: str | None = field(default=None, name="not")
    elsewhere: str | None = field(default=None, name="with")
    log: tuple[str, ...] = ()
    confidence: Confidence | None = None
    note: str | None = None

    def __post_init__(self) -> None:
        if [self.text, self.regex, self.said, self.fact].count(None) != 3:
            raise ValueError("a clause needs exactly one of text, regex, said and fact")

    @property
    def pattern(self) -> Pattern | None:
        if self.text:
            return phrase(self.text)
        source = self.regex or self.said
        return pattern(source) if source else None


Clauses = tuple[Clause, ...]


class Versioned(Entry, frozen=True, kw_only=True):
    since: Version | None = None
    until: Version | None = None
    platform: Platform | None = None


class Step(Versioned, frozen=True, kw_only=True):
    text: Words
    who: Who = "user"
    command: str | None = None
    config: str | None = None
    submit: str | None = None


class Ask(Entry, frozen=True, kw_only=True):
    id: str
    why: str | None = None
    only_if: Clauses = field(default=(), name="if")


class Asking(Versioned, frozen=True, kw_only=True):
    ask: tuple[str | Ask, ...] = ()

    @property
    def asks(self) -> list[Ask]:
        return [Ask(id=ask) if isinstance(ask, str) else ask for ask in self.ask]


class CauseRule(Asking, frozen=True, kw_only=True):
    id: Id
    category: str
    title: Words
    explanation: Words
    confidence: Confidence
    when: Annotated[Clauses, Meta(min_length=1)]
    needs: Clauses = ()
    supports: Clauses = ()
    unless: Clauses = ()
    explains: tuple[str, ...] = ()
    general: bool = False
    symptoms: tuple[str, ...] = ()
    open: bool = False
    fix: tuple[Step, ...] = ()
    references: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    counter_examples: tuple[str, ...] = ()

    def clauses(self) -> Iterator[Clause]:
        yield from (*self.when, *self.needs, *self.supports, *self.unless)
        for ask in self.asks:
            yield from ask.only_if


class HarmlessRule(Entry, frozen=True, kw_only=True):
    id: Id
    when: Clauses
    why: str = ""
    unless: Clauses = ()
    aftermath: bool = False
    examples: tuple[str, ...] = ()

    def clauses(self) -> Iterator[Clause]:
        yield from (*self.when, *self.unless)


class RequestRule(Versioned, frozen=True, kw_only=True):
    id: Id
    kind: RequestKind
    name: str
    why: str
    value: str | None = None
    host: Host | None = None
    who: Who = "user"
    command: str | None = None
    knob: str | None = None
    by_job: bool = False
    then: str | None = None
    instead: str | None = None
    shown_by: Clauses = ()

    def clauses(self) -> Iterator[Clause]:
        yield from self.shown_by


class SymptomRule(Asking, frozen=True, kw_only=True):
    id: Id
    when: Clauses
    kind: Literal["symptom", "topic", "sign"] = "symptom"
    opening: str = ""
    must_be_stated: bool = True
    examples: tuple[str, ...] = ()

    def clauses(self) -> Iterator[Clause]:
        yield from self.when
        for ask in self.asks:
            yield from ask.only_if


class Topic(Entry, frozen=True, kw_only=True):
    schema: Literal[1]
    causes: tuple[CauseRule, ...] = ()
    harmless: tuple[HarmlessRule, ...] = ()
    requests: tuple[RequestRule, ...] = ()
    symptoms: tuple[SymptomRule, ...] = ()
    # For each kind of fact, its wordings: a regex, alone or with fixed fields.
    facts: dict[str, tuple[str | dict[str, str], ...]] = {}
    mute: tuple[str, ...] = ()


Rule = CauseRule | HarmlessRule | RequestRule | SymptomRule
