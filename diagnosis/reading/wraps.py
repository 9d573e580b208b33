"""Rejoining lines that a mail program or a terminal broke."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise

from diagnosis.reading.prose import (
    PROMPT,
    begins_prose,
    ends_unfinished,
    has_open_quote,
    may_be_prose,
)
from diagnosis.rules import Rulebook

_LONGEST_SECRET = 4000
_SAMPLE = 200_000
_TERMINALS = (80, 100, 120, 132)
_NARROWEST, _USUAL, _WIDEST = 38, 60, 165
_NEVER_CONTINUES = re.compile(
    r"\s{0,8}(?:(?:\[?\.{3,}+\]?|-{2,}+|={3,}+|_{3,}+|#++|<snip>|\[snip\])\s*+$|#++ |==> "
    r"|Stack dump for|Caught signal|Traceback \(|Backtrace |\*{4} PANIC|ERROR \""
    r"|[\w.]{1,40}Log[\w.]{0,20}:?$"
    r"|\[\d{1,4}\] {2}|[-dl][-rwxsStT]{9}|\S{1,300} ?\[0x[0-9a-f]{4,16}\]$|[<{][c/]?c?>?$)"
)
_FRESH_START = re.compile(
    r"\s|[-*] |\d{1,3}[.)] |[^\s:]{1,120}: |[A-Z_]{3,20}:\d|[\w.+-]{1,60}\s{0,30}=|\[|\||ERROR|WARN"
    r"|\d{1,9}\.\d{1,9} |[A-Z][a-z]{2} [ \d]\d \d|queue\b"
    r"|[A-Z][a-z]{1,20}(?: [a-z]{1,20}){1,5}: "
)
_ONLY_QUOTE = re.compile(r"^(?: {0,3}+>)++ ?", re.MULTILINE)
_DOT_IN_NAME = re.compile(r"^\w?\.\d")
_AFTER_NUMBER = re.compile(r"(?:in|at|to|on|of|for|from|with|bytes|seconds) ")
_TAIL = re.compile(r"(?<![A-Za-z])(?P<before>[A-Za-z]{1,20} )?(?P<word>[A-Za-z]{1,30})[=-]?$")
_HEAD = re.compile(r"[A-Za-z]{1,30}")
_INNER_WORD = re.compile(r"(?<=[^a-z\n])[a-z]++(?=[^a-z\n])")


class Wraps:
    """How one text was wrapped, judged from the lengths of its lines."""

    def __init__(self, text: str, rules: Rulebook) -> None:
        self._sample = text[:_SAMPLE]
        self._rules = rules

    def continues_record(self, above: str, line: str, enclosed: bool) -> bool:
        """After a timestamp, the next line has one too unless it is the rest of this record."""
        if _stands_alone(line):
            return False
        if self.splits_word(above, line):
            return True
        if self._was_cut(above):
            return not begins_prose(line) or not line.lstrip()[0].isupper()
        if begins_prose(line):
            return ends_unfinished(above) and not line.lstrip()[0].isupper()
        width = min(self._width or _USUAL, _USUAL)
        if _overflows(above, line, width) or ends_unfinished(above):
            return True
        # Text that was wrapped twice has short lines in the middle of a record.
        return enclosed and self._width is not None

    def continues_text(self, above: str, line: str) -> bool:
        """Without timestamps, a wrong join costs as much as a missed one."""
        if _stands_alone(line) or PROMPT.match(above) or above.startswith("# "):
            return False
        if self.splits_word(above, line):
            return True
        if self._was_cut(above) or (len(above) in _TERMINALS and len(above) == self._longest):
            return True
        margin = self._width or max(min(_USUAL + 8, self._longest), _USUAL - 12)
        if len(above) > _WIDEST or not _overflows(above, line, margin):
            return False
        if ends_unfinished(above) or (above.endswith(":") and not may_be_prose(above)):
            return not line[0].isspace()
        if has_open_quote(above) and '"' in line and not has_open_quote(line.replace('"', "", 1)):
            return True
        if _FRESH_START.match(line):
            return False
        if "  " in above.strip() and not may_be_prose(above):  # a row of a table
            return line[0].islower() or (self._width is not None and len(line) < 0.7 * len(above))
        if line[0].isupper():
            return self._width is not None and not above.rstrip().endswith((".", "!", "?"))
        return True

    def _joint(self, above: str, line: str) -> str:
        """What stood where the line was broken."""
        if above.endswith(" -") and line.lstrip().startswith(">"):
            return ""
        if above.endswith(" ") or line.startswith((" ", "\t")):
            return " "
        if self._was_cut(above):
            return " " if above[-1].isdigit() and _AFTER_NUMBER.match(line) else ""
        last = above[-2:]
        if last.endswith(("/", "_", "(")) or (
            last.endswith("-") and (last[0] != " " or line[0] == "-")
        ):
            return "" if last != " /" else " "
        if _DOT_IN_NAME.search(last[-1] + line[:2]) and "/" in above.rsplit(" ", 1)[-1]:
            return ""
        return "" if self.splits_word(above, line) else " "

    def join(self, lines: list[str]) -> str:
        text = ""
        for above, line in pairwise(lines):
            piece = above.strip()
            text += (
                piece.rstrip("=-") if self.splits_word(above, line) else piece.removesuffix("\\")
            )
            text += "" if self._splits_secret(text, line) else self._joint(above, line)
        return text + lines[-1].strip()

    def _splits_secret(self, text: str, line: str) -> bool:
        """Better a word too many joined to a secret, than half of it left unredacted."""
        before = text[-_LONGEST_SECRET:].rpartition(" ")[2]
        word = before + line.partition(" ")[0]
        found = (each for p in self._rules.secrets.candidates(word) for each in p.find(word))
        return any(each.start < len(before) < each.end for each in found)

    def _was_cut(self, above: str) -> bool:
        return above.endswith("\\") or len(above) == self._cut_width

    def splits_word(self, above: str, line: str) -> bool:
        """The two ends make a known word. Mail marks such a break with "=", and print with "-"."""
        head = _HEAD.match(line)
        tail = _TAIL.search(above[-40:]) if head else None
        if not tail or not head or (head[0][0].isupper() and not tail["word"].isupper()):
            return False
        first, second = tail["word"].lower(), head[0].lower()
        if first + second not in self._words:
            return False
        if {first, second} <= self._words and len(first) > 1 < len(second):
            # "out" and "put" are words too, but HTCondor prints "standard output".
            return (
                bool(tail["before"])
                and f"{tail['before']}{first}{second}".lower() in self._rules.phrases
            )
        return len(first + second) > 2

    @cached_property
    def _words(self) -> frozenset[str]:
        return self._rules.vocabulary | frozenset(_INNER_WORD.findall(self._lines_text.lower()))

    @cached_property
    def _lines_text(self) -> str:
        return _ONLY_QUOTE.sub("", self._sample)

    @cached_property
    def _lengths(self) -> list[int]:
        lines = self._lines_text.split("\n")
        return sorted(len(line) for line in lines if len(line) > 20 and " " in line.strip())

    @property
    def _longest(self) -> int:
        return self._lengths[-1] if self._lengths else 0

    @cached_property
    def _width(self) -> int | None:
        """The margin, if nearly all lines stop at one and many come close to it."""
        lengths = self._lengths
        if len(lengths) < 3 or (len(lengths) < 8 and lengths[-1] < _USUAL):
            return None
        margin = lengths[len(lengths) * 19 // 20]
        close = sum(margin - 10 <= length <= margin for length in lengths)
        wrapped = _NARROWEST <= margin <= 100 and close >= max(2, len(lengths) // 5)
        return margin - 4 if wrapped else None

    @cached_property
    def _cut_width(self) -> int | None:
        """A terminal cuts at one column, so that the longest lines are all exactly as long."""
        lines = self._lines_text.split("\n")
        longest = max(map(len, lines))
        near = Counter(len(line) for line in set(lines) if len(line) > longest - 6)
        exact = near[longest]
        if not _NARROWEST <= longest <= 250 or exact < 2:
            return None
        return longest if exact >= 0.7 * near.total() else None


def _stands_alone(line: str) -> bool:
    return not line.strip() or bool(_NEVER_CONTINUES.match(line) or PROMPT.match(line))


def _overflows(above: str, line: str, width: int) -> bool:
    return len(above.rstrip()) + 1 + len(line.split(maxsplit=1)[0]) > width
