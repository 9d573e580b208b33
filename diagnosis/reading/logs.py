"""Which log an excerpt is from: by its content, its file's name and the sentence before it."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from msgspec import Struct

from diagnosis.patterns import pattern
from diagnosis.reading.headers import has_default_stamp
from diagnosis.reading.records import UNKNOWN_DAEMON, Passage
from diagnosis.rules.files import RuleFile
from diagnosis.rules.rulebook import KNOWLEDGE

_RECORDS_READ = 400
_FILE_KINDS = {
    "submit file": r"\.(?:sub|submit|jdl)$",
    "DAG file": r"\.dag$",
    "job stderr": r"[._]err(?:or)?(?:\.[\d.]+|\.txt)?$|stderr",
    "configuration": r"condor_config|\.conf$",
    "dmesg": r"dmesg|kern\.log",
    "syslog": r"syslog|journal|/messages$",
}
_ANNOUNCES_STDERR = pattern(r"(?:\bstderr|\.err\b|\berr(?:or)? (?:file|output)).{0,40}:\W*$")


class Signature(Struct, frozen=True, forbid_unknown_fields=True):
    called: str
    program: str | None = None
    prints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hints:
    source: str | None
    file_name: str | None
    before: Passage | None
    follows: Passage | None  # a run of records that only a blank line or dots part from this one


@cache
def signatures() -> dict[str, Signature]:
    return RuleFile.read(KNOWLEDGE / "logs.yaml").parse(dict[str, Signature])


def named_in(text: str) -> list[str]:
    """The logs that a sentence or a file name mentions, in its order."""
    if "log" not in (lower := text.lower()) and "dagman" not in lower:
        return []
    places = {
        log: found[-1].start
        for log, signature in signatures().items()
        if (found := list(pattern(signature.called).find(text)))
    }
    return sorted(places, key=places.__getitem__)


def text_file_kind(name: str) -> str | None:
    return next((kind for kind, form in _FILE_KINDS.items() if pattern(form).holds(name)), None)


def announced_text_kind(sentence: str) -> str | None:
    return "job stderr" if "err" in sentence and _ANNOUNCES_STDERR.holds(sentence[-200:]) else None


def name_logs(passages: list[Passage], hints: dict[Passage, Hints]) -> None:
    """Name each run of timestamped records, and merge runs that turn out to be one excerpt."""
    merged: dict[Passage, Passage] = {}
    for passage, hint in hints.items():
        earlier = merged.get(hint.follows, hint.follows) if hint.follows is not None else None
        passage.log = _name(passage, hint, earlier)
        if earlier and passage.log == UNKNOWN_DAEMON:
            passage.log = earlier.log or UNKNOWN_DAEMON
        if earlier and earlier.log in (passage.log, UNKNOWN_DAEMON):
            earlier.log = passage.log
            earlier.absorb(passage)
            merged[passage] = earlier
    passages[:] = [passage for passage in passages if passage not in merged]


def _name(passage: Passage, hint: Hints, earlier: Passage | None) -> str | None:
    sample = list(passage.between(0, _RECORDS_READ))
    votes = _content_votes("\n".join(record.message[:300] for record in sample).lower())
    for log in {record.header.log for record in sample if record.header.log}:
        votes[log] += 12
    introduction = (
        hint.before.between(len(hint.before) - 2, len(hint.before)) if hint.before else ()
    )
    sentence = " ".join(record.message for record in introduction)[-300:]
    for text, weight in ((hint.source, 100), (hint.file_name, 5), (sentence, 3)):
        for log in named_in(text or "")[-1:]:
            votes[log] += weight
    if earlier and earlier.log in signatures():
        votes[earlier.log] += 3
    headers = [record.header for record in sample]
    is_condor = any(has_default_stamp(h) or h.pid or "(D_" in h.text for h in headers)
    if votes and (is_condor or max(votes.values()) >= 3):
        return votes.most_common(1)[0][0]
    return UNKNOWN_DAEMON if is_condor else None


def _content_votes(text: str) -> Counter[str]:
    votes: Counter[str] = Counter()
    for log, signature in signatures().items():
        score = 2 * sum(words.lower() in text for words in signature.prints)
        if signature.program and f"** {signature.program} (" in text:
            score += 10
        if score:
            votes[log] = score
    return votes
