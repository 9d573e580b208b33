"""Patterns over users' text: a literal prefilter, then RE2, so that nothing backtracks."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import islice
from typing import Any, NamedTuple

import re2
from ahocorasick_rs import AhoCorasick

MOST_MATCHES = 20  # in one record
SHORTEST_LITERAL = 1.1

_TOKEN = re.compile(
    r"""(?P<literal>(?:[^\\\[()|?*+{.^$]|\\[^0-9A-Za-z])+)
      | (?P<open>\((?:\?P?<\w+>|\?[a-zA-Z-]*:)?)(?!\?)
      | (?P<close>\)) | (?P<bar>\|)
      | (?P<optional>[?*]\??|\{0[\d,]*\}\??)
      | \[\^?\]?(?:\\.|\[:\w+:\]|[^\]\\])*\] | \(\?[a-zA-Z-]*\) | \{[\d,]+\}\?? | \+\?
      | \\(?:[xpP]\{\w+\}|x\w\w|[pP]\w|\d+|.) | .""",
    re.VERBOSE | re.DOTALL,
)
_ZEROS = str.maketrans("123456789", "0" * 9)
_NO_DIGIT = re.compile(r"\{[\d,]*\}|0-9|\\[^\dxpP]")
_OWN_DIGIT = re.compile(r"\{[\d,]*\}|\\.|\?P?<\w+>|([1-9])")
# Where a digit cannot simply become a zero: a negated class, or a character given by its code.
_DELICATE = re.compile(r"\[\^\]?(?:\\.|\[:\w+:\]|[^\]\\])*\]|\\[x\d][{\w]{0,8}")
_ESCAPE = re.compile(r"\\(.)")
_DIGIT = re.compile("[0-9]")

_Factor = tuple[float, tuple[str, ...]]  # how selective, and the literals of which a match has one
_NOTHING: _Factor = (0, ())


def zeroed(text: str) -> str:
    return text.translate(_ZEROS)


class PatternError(ValueError):
    pass


class Found(NamedTuple):
    start: int
    end: int
    groups: dict[str, tuple[int, int]]


class Pattern:
    """Compiled on first use, since a ticket gets past the prefilter of only a few."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def compiled(self) -> Any:
        options = re2.Options()
        options.case_sensitive = False
        options.log_errors = False
        try:
            return re2.compile(f"(?m){self.source}", options)
        except re2.error as error:
            reason = error.args[0]
            text = reason.decode(errors="replace") if isinstance(reason, bytes) else reason
            raise PatternError(text.replace("(?m)", "")) from None

    @cached_property
    def literals(self) -> tuple[str, ...]:
        """Every match holds one of these; empty if the pattern gives no such promise."""
        return _required(_TOKEN.finditer(self.source))[1]

    @cached_property
    def is_blind_to_digits(self) -> bool:
        """Then it matches in the same places of any two texts that differ only in digits."""
        return not any(map(str.isdigit, _NO_DIGIT.sub("", self.source)))

    @cached_property
    def on_zeros(self) -> "Pattern | None":
        """If this pattern matches a text, that one matches it with its digits zeroed."""
        if any(map(str.isdigit, _NO_DIGIT.sub("", "".join(_DELICATE.findall(self.source))))):
            return None
        return pattern(_OWN_DIGIT.sub(lambda it: "0" if it[1] else it[0], self.source))

    def holds(self, text: str) -> bool:
        return self.compiled.search(_encoded(text)) is not None

    def is_whole(self, text: str) -> bool:
        return self.compiled.fullmatch(_encoded(text)) is not None

    def find(self, text: str) -> Iterator[Found]:
        for match in islice(self.compiled.finditer(_encoded(text)), MOST_MATCHES):
            spans = {name: match.span(index) for name, index in self._groups}
            yield Found(
                match.start(),
                match.end(),
                {name: span for name, span in spans.items() if span[0] >= 0},
            )

    def fields(self, text: str) -> dict[str, str]:
        """The named groups of the first match."""
        found = next(self.find(text), None)
        return {name: text[a:b] for name, (a, b) in found.groups.items()} if found else {}

    @cached_property
    def _groups(self) -> list[tuple[str, int]]:
        return list(self.compiled.groupindex.items())


@cache
def pattern(source: str) -> Pattern:
    return Pattern(source)


@cache
def phrase(words: str) -> Pattern:
    return pattern(re.escape(" ".join(words.split())).replace("\\ ", " "))


def _encoded(text: str) -> str | bytes:
    """RE2 is twice as fast on bytes, and in ASCII their offsets are the same."""
    return text.encode() if text.isascii() else text


def _required(tokens: Iterator[re.Match[str]]) -> _Factor:
    """Read up to the end of the group, taking the most selective literals of each alternative."""
    branches: list[list[_Factor]] = [factors := []]
    previous = None
    for token in tokens:
        kind = token.lastgroup
        if kind == "literal":
            factors.append(_literal(token[0]))
        elif kind == "bar":
            branches.append(factors := [])
        elif kind == "open":
            factors.append(_required(tokens))
        elif kind == "close":
            break
        elif kind == "optional" and previous == "literal":
            factors[-1] = _weighed(factors[-1][1][0][:-1])
        elif kind == "optional" and previous == "open":
            factors.pop()
        previous = kind
    weights, literals = zip(*[max(each, default=_NOTHING) for each in branches], strict=True)
    return (min(weights), sum(literals, ())) if min(weights) >= SHORTEST_LITERAL else _NOTHING


@cache
def _literal(source: str) -> _Factor:
    return _weighed((_ESCAPE.sub(r"\1", source) if "\\" in source else source).lower())


def _weighed(literal: str) -> _Factor:
    """Digits count for little, since the prefilter does not tell them apart."""
    return len(literal) - 0.7 * len(_DIGIT.findall(literal)), (literal,)


class Prefilter:
    """Tells in one pass over a text which patterns could match it."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        by_literal: dict[str, list[Pattern]] = {}
        self._always: list[Pattern] = []
        for each in dict.fromkeys(patterns):
            for literal in each.literals:
                by_literal.setdefault(zeroed(literal), []).append(each)
            if not each.literals:
                self._always.append(each)
        self._owners = list(by_literal.values())
        self._automaton = AhoCorasick(list(by_literal))

    def candidates(self, text: str) -> list[Pattern]:
        """The same for texts that differ only in digits."""
        hits = self._automaton.find_matches_as_indexes(zeroed(text.lower()), overlapping=True)
        if not hits:
            return self._always
        found = dict.fromkeys(each for index, _, _ in hits for each in self._owners[index])
        return [*found, *self._always]
