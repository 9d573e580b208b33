"""A whole ticket as passages."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from diagnosis.reading import messages
from diagnosis.reading.excerpts import PartReader
from diagnosis.reading.headers import NO_HEADER
from diagnosis.reading.lines import clean_lines, plain
from diagnosis.reading.records import Passage
from diagnosis.reading.wraps import Wraps
from diagnosis.report import PartName
from diagnosis.rules import Rulebook
from diagnosis.ticket import Message, Part, Ticket

SUBJECT = "Subject: "  # so that rules know a title, however it arrived
_COLLECTOR_NOTES = "collector-notes.txt"


@dataclass(frozen=True)
class Thread:
    parts: tuple[PartName, ...]
    passages: tuple[Passage, ...]


def read_thread(ticket: Ticket, rules: Rulebook) -> Thread:
    subject = Passage(None, 1, prose=True)
    subject.add(1, NO_HEADER, SUBJECT + " ".join(plain(ticket.subject).split()))
    parts, passages = [], [subject]

    @cache
    def our_words() -> str:
        sent = (part.text for m in ticket.messages if m.role == "us" for part in m.parts)
        return _stock_words(rules) + messages.squash("".join(sent))

    for name, message, part in _parts(ticket):
        parts.append(name)
        if message.role == "us" or (part.name or "").endswith(_COLLECTOR_NOTES):
            continue
        text = plain(part.text)
        lines = clean_lines(text)
        if messages.is_rt_dump(text):
            lines = messages.with_authors(lines)
        if ">" in text[:4] or "\n>" in text or "\n >" in text:
            lines = messages.without_our_words(lines, our_words)
        wraps = Wraps(text, rules)
        for passage in PartReader(name.id, name.message, part.name, wraps).read(lines):
            passage.by_reporter &= message.role != "staff"
            passages.append(passage)
    return Thread(tuple(parts), tuple(passages))


def _parts(ticket: Ticket) -> Iterator[tuple[PartName, Message, Part]]:
    count = 0
    for number, message in enumerate(ticket.messages, 1):
        for part in message.parts:
            count += 1
            yield PartName(str(count), number, part.name), message, part


@lru_cache(maxsize=4)
def _stock_words(rules: Rulebook) -> str:
    """The sentences that our replies are made of."""
    sentences = [request.why for request in rules.requests.values()]
    sentences += [symptom.opening for symptom in rules.symptoms.values()]
    for cause in rules.causes.values():
        sentences += [cause.title, cause.explanation, *(step.text for step in cause.fix)]
        sentences += [ask.why for ask in cause.asks if ask.why]
    return messages.squash(" ".join(sentences))
