"""Matching records that differ only in their digits, as most of a large log's do."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from diagnosis.facts.fact import Fact
from diagnosis.facts.wording import readable, searchable
from diagnosis.patterns import Found, Pattern, Prefilter
from diagnosis.reading.records import Passage


class Alike:
    def __init__(self, passage: Passage, indexes: list[int]) -> None:
        self.passage = passage
        self._indexes = indexes
        message = passage[indexes[0]].message
        self._text = readable(message)
        self.sample = searchable(self._text)
        self._is_plain = self._text == message

    def matches(self, pattern: Pattern, distinct: bool = False) -> Iterator[Fact]:
        """With `distinct`, a message that is repeated gives its facts once."""
        alone = len(self._indexes) == 1
        same_places = alone or pattern.is_blind_to_digits
        found: list[Found] = []
        if same_places:
            found = list(pattern.find(self.sample))
        if not (found if same_places else pattern.holds(self._together)):
            return
        for index in self._first_of_each if distinct and not alone else self._indexes:
            record = self.passage[index]
            text = record.message if self._is_plain else readable(record.message)
            for start, end, spans in found if same_places else pattern.find(searchable(text)):
                yield Fact(record, text, start, end, {n: text[a:b] for n, (a, b) in spans.items()})

    @cached_property
    def _together(self) -> str:
        """One search of this rules out most patterns for the whole group."""
        text = "\n".join(set(self.passage.messages(self._indexes)))
        return text if self._is_plain else readable(text)

    @property
    def _first_of_each(self) -> list[int]:
        pairs = zip(self.passage.messages(self._indexes), self._indexes, strict=True)
        return sorted(dict(reversed(list(pairs))).values())


def candidates(passages: Iterable[Passage], prefilter: Prefilter) -> dict[Pattern, list[Alike]]:
    found = defaultdict(list)
    for passage in passages:
        for shape, indexes in passage.alike.items():
            # An entity such as &#39; is another character with other digits.
            for group in [[index] for index in indexes] if "&#" in shape else [indexes]:
                alike = Alike(passage, group)
                for pattern in prefilter.candidates(alike.sample):
                    found[pattern].append(alike)
    return dict(found)
