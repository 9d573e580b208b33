"""How a reporter's sentence holds a match: quoted, reported, or only supposed."""

from diagnosis.facts.fact import Fact
from diagnosis.patterns import pattern
from diagnosis.reading.prose import is_a_persons
from diagnosis.reading.records import DESCRIPTIONS

_LOOK_BACK = 100
_SUPPOSED = pattern(
    r"\b(?:if|whether|unless|in case|so that|how (?:to|do I|can I|do we|can we)|avoid|prevent"
    r"|want|would like|should|could we|will|may|might|would|what happens)\b[^.,;:?!\"`]{0,75}$"
    r"|(?:\bnot|\bno|\bnever|\bwithout|n't) (?:been |being |get |see |any )?$"
)
_SENTENCE_END = pattern(r"(?P<mark>[.?!;:,])(?: |$)")
_QUOTING = pattern(r"[:\"`]|\s'|\b(?:says?|saying|prints?|message|error|reason|with)\s")


def is_stated(fact: Fact) -> bool:
    """Not denied, and not merely supposed as in "how do I release a job if it is held"."""
    if not fact.record.passage.prose:
        return True
    return not _SUPPOSED.holds(_before(fact))


def is_own_words(fact: Fact) -> bool:
    """The reporter's own sentence, and not a program's words inside it."""
    return (
        fact.record.passage.prose and is_a_persons(fact.text) and not _QUOTING.holds(_before(fact))
    )


def is_output(fact: Fact) -> bool:
    """Printed by a program, as far as one can tell."""
    if fact.record.passage.prose:
        return not is_in_title(fact) and ": " in fact.row_text and not is_a_persons(fact.text)
    return fact.record.log not in DESCRIPTIONS


def is_in_title(fact: Fact) -> bool:
    return fact.record.passage.part is None or (
        fact.record.line == 1 and fact.text.startswith(("# ", "Subject:"))
    )


def is_asserted(fact: Fact) -> bool:
    """In a tool's output or a statement. A title or a question may only name the topic."""
    if not fact.record.passage.prose:
        return True
    ending = _SENTENCE_END.fields(fact.text[fact.end - 1 : fact.end + 300])
    return not is_in_title(fact) and ending.get("mark") != "?"


def _before(fact: Fact) -> str:
    return fact.text[max(fact.start - _LOOK_BACK, 0) : fact.start]
