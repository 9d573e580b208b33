"""Matching records that differ only in their digits, as most of a large log's do."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from diagnosis.facts.fact import Fact
from diagnosis.facts.wording import readable, searchable
from diagnosis.patterns import Found, Pattern, Prefilter, zeroed
from diagnosis.reading.records import Passage

_IDS = ("job", "pid")
_MANY = 200  # records, from which it pays to compile one more pattern
_DIGIT = re.compile("[0-9]")


class Alike:
    def __init__(self, passage: Passage, indexes: list[int]) -> None:
        self.passage = passage
        self._indexes = indexes
        self.first = indexes[0]
        message = passage[self.first].message
        self._text = readable(message)
        self.sample = searchable(self._text)
        self._is_plain = self._text == message
        self._all_same = len(indexes) == 1 or not _DIGIT.search(message)

    def matches(self, pattern: Pattern, distinct: bool = False) -> Iterator[Fact]:
        """With `distinct`, a message that is repeated gives its facts once."""
        same_places = self._all_same or pattern.is_blind_to_digits
        found: list[Found] = []
        if same_places:
            found = list(pattern.find(self.sample))
        if not (found if same_places else self.may_hold(pattern)):
            return
        for index in sorted(self.firsts.values()) if distinct else self._indexes:
            record = self.passage[index]
            text = record.message if self._is_plain else readable(record.message)
            for start, end, spans in found if same_places else pattern.find(searchable(text)):
                yield Fact(record, text, start, end, {n: text[a:b] for n, (a, b) in spans.items()})

    def may_hold(self, pattern: Pattern) -> bool:
        if pattern.holds(self.sample):
            return True
        if self._all_same or pattern.is_blind_to_digits:
            return False
        is_large = len(self._indexes) > _MANY
        if is_large and pattern.on_zeros and not pattern.on_zeros.holds(zeroed(self.sample)):
            return False
        return pattern.holds(self._together)

    def holding(self, words: str) -> "Alike | None":
        """Those whose header or message has these words."""
        texts = self.passage.texts(self._indexes)
        indexes = [index for index, text in zip(self._indexes, texts, strict=True) if words in text]
        return Alike(self.passage, indexes) if indexes else None

    def split(self, pattern: Pattern) -> list["Alike"]:
        """Into groups whose facts differ in nothing but their job and process."""
        if self._all_same:
            return [self]
        if not self.may_hold(pattern):
            return []
        found = pattern.find(self.sample)
        spans = [span for each in found for name, span in each.groups.items() if name not in _IDS]
        messages = self.passage.texts(self._indexes, with_header=False)
        # Without named groups, a fact's fields may come from anywhere in the message.
        if spans and pattern.is_blind_to_digits:
            places = [slice(*span) for span in spans]
            texts = messages if self._is_plain else map(readable, messages)
            messages = ["\n".join(map(text.__getitem__, places)) for text in texts]
        groups = defaultdict(list)
        for fields, index in zip(messages, self._indexes, strict=True):
            groups[fields].append(index)
        return [Alike(self.passage, indexes) for indexes in groups.values()]

    @cached_property
    def firsts(self) -> dict[str, int]:
        """Each distinct message, and where it first stands."""
        backwards = [self.first] if self._all_same else self._indexes[::-1]
        return dict(zip(self.passage.texts(backwards, with_header=False), backwards, strict=True))

    @cached_property
    def _together(self) -> str:
        """One search of this rules out most patterns for the whole group."""
        text = "\n".join(self.firsts)
        return text if self._is_plain else readable(text)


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
