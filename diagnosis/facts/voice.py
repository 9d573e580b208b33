"""How a reporter's sentence holds a match: quoted, reported, or only supposed."""

from diagnosis.facts.fact import Fact
from diagnosis.patterns import pattern
from diagnosis.reading.prose import begins_prose

_LOOK_BACK = 80
_SUPPOSED = pattern(
    r"\b(?:if|whether|unless|in case|so that|how (?:to|do I|can I|do we|can we)|avoid|prevent"
    r"|want|would like|should|could we|what happens)\b[^.,;:?!\"`]{0,50}$"
    r"|(?:\bnot|\bno|\bnever|\bwithout|n't) (?:been |being |get |see |any )?$"
)
_QUOTING = pattern(r"[:\"`]|\s'|\b(?:says?|saying|prints?|message|error|reason|with)\s")


def is_stated(fact: Fact) -> bool:
    """Not denied, and not merely supposed as in "how do I release a job if it is held"."""
    if not fact.record.passage.prose:
        return True
    return not _SUPPOSED.holds(_before(fact))


def is_own_words(fact: Fact) -> bool:
    """The reporter's own sentence, and not a program's words inside it."""
    return (
        fact.record.passage.prose and begins_prose(fact.text) and not _QUOTING.holds(_before(fact))
    )


def _before(fact: Fact) -> str:
    return fact.text[max(fact.start - _LOOK_BACK, 0) : fact.start]
