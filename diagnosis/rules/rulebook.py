"""All the rules in force, from the built-in files and the site's own."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from diagnosis.patterns import Pattern, PatternError, Prefilter, pattern
from diagnosis.rules.files import RuleError, RuleFile
from diagnosis.rules.schema import (
    CauseRule,
    Clause,
    HarmlessRule,
    RequestRule,
    Rule,
    SymptomRule,
    Topic,
)
from diagnosis.rules.site import SiteFile

KNOWLEDGE = Path(__file__).parent.parent / "knowledge"
R = TypeVar("R", bound=Rule)


class Source(NamedTuple):
    file: RuleFile
    topic: Topic
    from_site: bool


class Origin(NamedTuple):
    source: Source
    path: tuple[str, int]


class Wording(NamedTuple):
    """One way in which a typed fact is printed."""

    kind: str
    fixed: dict[str, str]


class Rulebook:
    def __init__(self, sources: Sequence[Source]) -> None:
        self.categories = categories()
        self.causes: dict[str, CauseRule] = {}
        self.harmless: dict[str, HarmlessRule] = {}
        self.requests: dict[str, RequestRule] = {}
        self.symptoms: dict[str, SymptomRule] = {}
        self.wordings: dict[Pattern, list[Wording]] = {}
        self.wordings_of: dict[str, list[tuple[Pattern, Wording]]] = {}
        self._origins: dict[tuple[type, str], Origin] = {}
        for source in sources:
            self._add(source, "causes", source.topic.causes, self.causes)
            self._add(source, "harmless", source.topic.harmless, self.harmless)
            self._add(source, "requests", source.topic.requests, self.requests)
            self._add(source, "symptoms", source.topic.symptoms, self.symptoms)
            self._add_wordings(source.topic)
        for rule in self.rules():
            if self.is_from_site(rule) and (mistake := next(self.mistakes(rule), None)):
                raise mistake
        self.muted = frozenset(name for source in sources for name in self._muted(source))

    def rules(self) -> Iterator[Rule]:
        for table in (self.causes, self.harmless, self.requests, self.symptoms):
            yield from table.values()

    def is_from_site(self, rule: Rule) -> bool:
        return self._origins[type(rule), rule.id].source.from_site

    def error(self, rule: Rule, problem: str, *keys: str | int) -> RuleError:
        source, path = self._origins[type(rule), rule.id]
        return source.file.error((*path, *keys), f"{rule.id}: {problem}")

    def mistakes(self, rule: Rule) -> Iterator[RuleError]:
        """What the schema cannot see. It compiles every pattern, which is too slow for start-up."""
        for clause in rule.clauses():
            for each in _patterns(clause):
                try:
                    each.compiled  # noqa: B018
                except PatternError as error:
                    yield self.error(rule, f"bad regex: {error}", *_place(rule, clause))
        if isinstance(rule, CauseRule) and rule.category not in self.categories:
            yield self.error(rule, f"unknown category `{rule.category}`", "category")
        if isinstance(rule, CauseRule | SymptomRule):
            for ask in rule.asks:
                if ask.id not in self.requests:
                    yield self.error(rule, f"unknown request `{ask.id}`", "ask")

    @cached_property
    def prefilter(self) -> Prefilter:
        """For any record."""
        return Prefilter([*self.wordings, *self._clause_patterns(said=False)])

    @cached_property
    def prose_prefilter(self) -> Prefilter:
        return Prefilter(self._clause_patterns(said=True))

    @cached_property
    def secrets(self) -> Prefilter:
        return Prefilter(each for each, _ in self.wordings_of["secret"])

    @cached_property
    def phrases(self) -> str:
        """What HTCondor prints, by which a break inside a word is recognised."""
        patterns = [*self.wordings, *self._clause_patterns(said=False)]
        text = " ".join(each.source for each in patterns).replace("(?:", "")
        return re.sub(r"\\\w", " ", text).lower()

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(re.findall("[a-z]{2,}", self.phrases))

    def _clause_patterns(self, said: bool) -> Iterator[Pattern]:
        for rule in self.rules():
            for clause in rule.clauses():
                if bool(clause.said) == said and (each := clause.pattern):
                    yield each
                if clause.elsewhere and not said:
                    yield pattern(clause.elsewhere)

    def _add(self, source: Source, key: str, rules: Sequence[R], table: dict[str, R]) -> None:
        for index, rule in enumerate(rules):
            earlier = self._origins.get((type(rule), rule.id))
            # A site's id wins, so that a new built-in rule can never break a site's file.
            if earlier and earlier.source.from_site == source.from_site:
                problem = f"the id `{rule.id}` is also used in {earlier.source.file.name}"
                raise source.file.error((key, index), problem)
            table[rule.id] = rule
            self._origins[type(rule), rule.id] = Origin(source, (key, index))

    def _add_wordings(self, topic: Topic) -> None:
        for kind, entries in topic.facts.items():
            for entry in entries:
                fixed = {"regex": entry} if isinstance(entry, str) else dict(entry)
                regex = pattern(fixed.pop("regex"))
                wording = Wording(kind, fixed)
                self.wordings.setdefault(regex, []).append(wording)
                self.wordings_of.setdefault(kind, []).append((regex, wording))

    def _muted(self, source: Source) -> Iterator[str]:
        for index, name in enumerate(source.topic.mute):
            if name not in self.causes:
                raise source.file.error(("mute", index), f"there is no cause `{name}` to mute")
            yield name


def load_rules(site_dir: Path | None = None, taught: Sequence[str] = ()) -> Rulebook:
    """`taught` are further texts in the public format. Unchanged files are not parsed again."""
    files = [RuleFile(f"taught rule {number}", text) for number, text in enumerate(taught, 1)]
    if site_dir is not None:
        try:
            paths = sorted(path for path in site_dir.iterdir() if not path.name.startswith("."))
        except OSError as error:
            raise RuleError(f"{site_dir}: not a folder of rules ({error.strerror})") from None
        files += [RuleFile.read(path) for path in paths if path.suffix.lower() in (".yaml", ".yml")]
    return _rulebook(tuple(files))


@cache
def categories() -> dict[str, str]:
    return RuleFile.read(KNOWLEDGE / "categories.yaml").parse(dict[str, str])


@lru_cache(maxsize=4)
def _rulebook(site_files: tuple[RuleFile, ...]) -> Rulebook:
    own = [Source(file, file.parse(SiteFile).as_topic(), True) for file in site_files]
    return Rulebook([*_built_in(), *own])


@cache
def _built_in() -> list[Source]:
    common = [KNOWLEDGE / f"{name}.yaml" for name in ("facts", "requests", "symptoms")]
    files = map(RuleFile.read, [*common, *sorted((KNOWLEDGE / "causes").glob("*.yaml"))])
    return [Source(file, file.parse(Topic), False) for file in files]


def _patterns(clause: Clause) -> list[Pattern]:
    sources = [
        clause.regex,
        clause.said,
        clause.also,
        clause.without,
        clause.elsewhere,
        *clause.where.values(),
    ]
    return [pattern(source) for source in sources if isinstance(source, str)]


def _place(rule: Rule, clause: Clause) -> tuple[str | int, ...]:
    for key in ("when", "unless"):
        if clause in (clauses := getattr(rule, key, ())):
            return key, clauses.index(clause)
    return ()
