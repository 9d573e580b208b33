"""The four markups. Every piece of text goes through one of them, and comes out inert."""

import html
import re
from collections.abc import Sequence
from textwrap import fill, indent
from typing import Protocol

_WIDTH = 78
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_ZERO_WIDTH = "\u200b"


class Markup(Protocol):
    def paragraph(self, text: str) -> str: ...
    def code(self, text: str) -> str: ...
    def item(self, number: int, text: str, *blocks: str) -> str: ...
    def folded(self, label: str, block: str) -> str: ...


def printable(text: str) -> str:
    return _CONTROL.sub(" ", text)


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _joined(blocks: Sequence[str], between: str) -> str:
    return between.join(block.strip("\n") for block in blocks if block.strip())


class Text:
    def paragraph(self, text: str, first: str = "", rest: str = "") -> str:
        return fill(
            _one_line(text),
            _WIDTH - 3 * (not first),
            initial_indent=first,
            subsequent_indent=rest,
            break_long_words=False,
            break_on_hyphens=False,
        )

    def code(self, text: str) -> str:
        return indent(printable(text), "  ")

    def item(self, number: int, text: str, *blocks: str) -> str:
        head = self.paragraph(text, f"{number}. ", "   ")
        return _joined([head, *(indent(block, "   ") for block in blocks)], "\n")

    def folded(self, label: str, block: str) -> str:
        return f"{label}:\n\n{block}"


class Markdown:
    """Words that could mean something go in code spans, where no tracker acts on them."""

    _WORD = re.compile(r"""(?P<open>[("']*)(?P<word>.*?)(?P<close>[)"'.,:;?!]*)""")
    _ACTIVE = re.compile(
        r"[@#_*<>\[\]`$%&~!|\\/{}^=]|www\.|:[-+]?\w|[A-Za-z]-\d|^[-+]|^[0-9a-f]{7,}$"
    )

    def paragraph(self, text: str) -> str:
        inert = " ".join(map(self._word, _one_line(text).split()))
        return re.sub(r"^(\d+)([.)])", r"\1\\\2", inert)

    def code(self, text: str) -> str:
        fence = "`" * max(_longest_backticks(text) + 1, 3)
        return f"{fence}text\n{printable(text)}\n{fence}"

    def item(self, number: int, text: str, *blocks: str) -> str:
        head = f"{number}. {self.paragraph(text)}"
        return _joined([head, *(indent(block, "   ") for block in blocks)], "\n\n")

    def folded(self, label: str, block: str) -> str:
        return f"<details><summary>{html.escape(label)}</summary>\n\n{block}\n\n</details>"

    def _word(self, token: str) -> str:
        parts = self._WORD.fullmatch(token) if len(token) < 500 else None
        before, word, after = parts.groups() if parts else ("", token, "")
        if not self._ACTIVE.search(word):
            return token
        ticks = "`" * (_longest_backticks(word) + 1)
        pad = " " * ("`" in word)
        return f"{before}{ticks}{pad}{word}{pad}{ticks}{after}"


class Html:
    def paragraph(self, text: str) -> str:
        return f"<p>{self._escape(_one_line(text))}</p>"

    def code(self, text: str) -> str:
        return f"<pre>{self._escape(printable(text))}</pre>"

    def item(self, number: int, text: str, *blocks: str) -> str:
        inside = _joined([self.paragraph(text), *blocks], "\n")
        return f'<ol start="{number}"><li>{inside}</li></ol>'

    def folded(self, label: str, block: str) -> str:
        return f"<details><summary>{html.escape(label)}</summary>\n{block}\n</details>"

    def _escape(self, text: str) -> str:
        # Help desks expand {{placeholders}} and #{variables} in what they are given.
        text = re.sub(r"(?<=[{#])(?=[{%])", _ZERO_WIDTH, text)
        return html.escape(text, quote=False)


class Jira:
    _ACTIVE = re.compile(r"[][{}*_+^~!|#-]|\?(?=\?)")

    def paragraph(self, text: str) -> str:
        inert = self._ACTIVE.sub(r"\\\g<0>", _one_line(text).replace("\\", "&#92;"))
        inert = inert.replace("://", f":{_ZERO_WIDTH}//").replace("@", f"@{_ZERO_WIDTH}")
        return re.sub(r"^(h\d|bq)\.", rf"\1{_ZERO_WIDTH}.", inert)

    def code(self, text: str) -> str:
        safe = re.sub(r"\{(?=noformat)", "{" + _ZERO_WIDTH, printable(text), flags=re.IGNORECASE)
        return f"{{noformat}}\n{safe}\n{{noformat}}"

    def item(self, number: int, text: str, *blocks: str) -> str:
        return _joined([f"{number}. {self.paragraph(text)}", *blocks], "\n")

    def folded(self, label: str, block: str) -> str:
        return f"{self.paragraph(label)}:\n{block}"


def _longest_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


MARKUPS: dict[str, Markup] = {
    "text": Text(),
    "markdown": Markdown(),
    "html": Html(),
    "jira": Jira(),
}
