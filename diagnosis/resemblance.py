"""What a ticket's words resemble, for where no rule knows them. This is never more than a guess."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby, islice

from diagnosis.classifier import classifier, features
from diagnosis.clauses import Matcher
from diagnosis.facts.fact import Fact, whole
from diagnosis.facts.voice import is_in_title
from diagnosis.reading.thread import SUBJECT

RESEMBLES = "resembles"  # the kind of fact
TOPIC = "topic-"  # begins the id of each cause that rests on it

_MOST_RECORDS = 80  # of each message
_MOST_ERRORS = 20  # of its logs
_LONGEST_RECORD = 1500
_LEAST_MARGIN = -0.7
_MOST_EVIDENCE = 4
_MAIL_HEADER = re.compile(r"(?:From|To|Cc|Date|Sent|Subject): |-+ ?(?:Forwarded|Original) [Mm]")
_SENTENCE = re.compile(r"\S.*?(?:[.?!](?= [A-Z])|$)", re.MULTILINE)


class Resemblance:
    def __init__(self, matcher: Matcher) -> None:
        lines = sorted(_lines(matcher), key=_message)
        self._titles = [line for line in lines if is_in_title(line)]
        self._lines = [it for it in lines if not (is_in_title(it) or _MAIL_HEADER.match(it.text))]

    @cached_property
    def fault(self) -> float:
        """Above 0 if a message reads like the report of a fault. A question may lead to one."""
        messages = [list(lines) for _, lines in groupby(self._lines, _message)] or [[]]
        return max(classifier("fault").margins(self._features(it))["fault"] for it in messages)

    @cached_property
    def complaints(self) -> dict[str, float]:
        return classifier("complaints").margins(self._features(self._lines))

    @cached_property
    def categories(self) -> dict[str, float]:
        return classifier("categories").margins(self._features(self._lines))

    def facts(self) -> Iterator[Fact]:
        """The sentences that speak most for the likeliest category. Field: category."""
        category = max(self.categories, key=self.categories.__getitem__)
        if self.categories[category] < _LEAST_MARGIN:
            return

        def weight(fact: Fact) -> float:
            sentence = fact.text[fact.start : fact.end]
            return classifier("categories").weights(features(sentence))[category]

        sentences = [
            Fact(line.record, line.text, *found.span(), {"category": category})
            for line in self._lines or self._titles
            for found in _SENTENCE.finditer(line.text, 0, _LONGEST_RECORD)
        ]
        best = sorted(sentences, key=weight, reverse=True)[:_MOST_EVIDENCE]
        yield from (fact for fact in best if weight(fact) > 0)

    def _features(self, lines: Iterable[Fact]) -> set[str]:
        titles = (title.text.removeprefix(SUBJECT) for title in self._titles)
        text = " ".join(line.text[:_LONGEST_RECORD] for line in lines)
        return features(text, next(filter(str.strip, titles), "")[:_LONGEST_RECORD])


def _lines(matcher: Matcher) -> Iterator[Fact]:
    """What the reporter wrote or pasted; of timed logs, which are mostly routine, the errors."""
    passages = (it for it in matcher.facts.passages if it.by_reporter and not it[0].header.time)
    for _, group in groupby(passages, lambda passage: passage.message):
        records = (record for passage in group for record in passage)
        yield from map(whole, islice(records, _MOST_RECORDS))
    timed = matcher.facts.each("error", lambda it: bool(it.passage[0].header.time), distinct=True)
    errors = (fact.record for fact in islice(timed, 10 * _MOST_ERRORS) if not matcher.excuse(fact))
    yield from map(whole, islice(dict.fromkeys(errors), _MOST_ERRORS))


def _message(line: Fact) -> int:
    return line.record.passage.message
