"""Error lines that no cause and no harmless rule accounts for."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from diagnosis.causes import shorten
from diagnosis.clauses import Matcher, Spot
from diagnosis.facts.fact import Fact
from diagnosis.facts.voice import is_output
from diagnosis.patterns import pattern
from diagnosis.ranking import Candidate
from diagnosis.report import Unexplained

_MOST = 10
_LONGEST = 300
_NUMBERS = re.compile(r"\d+")
# A count of none, a heading, a file's name, a setting, source code.
_NO_ERROR = pattern(
    r"\b(?:0|no|without) (?:\w+ )?(?:error|fail)|(?:failed|errors?|failures?) ?[:=] ?0\b|Un-Ready"
    r"|^(?:Error file|Output file|Subject):|^[\w.]+ = |^File \"|^(?:raise|except|if|return|#) "
    r"|setting: |^\$ "
    r"|\w[._/-](?:error|failed|failure)\b|ERROR_|_ERROR|-----|^\|"
)
_EXCEPTION = pattern(r"(?-i:^[\w.]+(?:Error|Exception): )")


def unexplained(matcher: Matcher, fired: Iterable[Candidate]) -> tuple[Unexplained, ...]:
    explained = {
        record
        for candidate in fired
        if not candidate.rule.general
        for record, _ in candidate.spots | {fact.spot for fact in candidate.support}
    }
    counts: Counter[str] = Counter()
    examples: dict[str, Fact] = {}
    seen: set[Spot] = set()
    for fact in _errors(matcher):
        if fact.record in explained or fact.spot in seen or not is_output(fact):
            continue
        seen.add(fact.spot)
        wording = _NUMBERS.sub("0", fact.row_text[:_LONGEST])
        counts[wording] += 1
        examples.setdefault(wording, fact)
    found = (
        Unexplained(shorten(examples[wording].row_text, 0, 0, _LONGEST), count)
        for wording, count in counts.most_common(50 * _MOST)
        if _EXCEPTION.holds(wording) or not _NO_ERROR.holds(wording)
    )
    return tuple(found)[:_MOST]


def _errors(matcher: Matcher) -> Iterator[Fact]:
    """A harmless line is often repeated thousands of times, so those are ruled out first."""
    distinct = matcher.facts.each("error", distinct=True)
    real = {fact.record.message for fact in distinct if not matcher.excuse(fact)}
    repeated = matcher.facts.each("error", among=lambda alike: not real.isdisjoint(alike.firsts))
    return (fact for fact in repeated if not matcher.excuse(fact))
