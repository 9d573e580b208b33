"""Text out of a PDF, where page numbers, headers and footers interrupt the logs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import filterfalse, islice, pairwise

from diagnosis.reading.headers import DAEMON_HEADER, EVENT_HEADER

LEFT_OUT = "\f"  # stands for a line that is not read, so that the others keep their numbers

_LONGEST_DOCUMENT = 2_000_000  # characters; nobody prints a longer log
_MOST_BREAKS = 2000
_FIRST_PAGES = 30_000  # characters
_MARGIN = 5  # lines on each side of a break that may be a header or footer
_REACH = 100  # lines, the blank ones included
_LONGEST_MARGIN_LINE = 200

_ADDRESS = r"(?:about:blank|(?:https?|file)://\S{1,180}+)"
_PRINTED_AT = re.compile(r"\d{1,4}[/.-]\d\d?[/.-]\d{2,4},? \d\d?:\d\d(?: [AP]M)?")
_PAGE_LABEL = re.compile(
    r"(?:[Pp]age|Seite|P[aá]gina) \d{1,4} ?(?:of|von|sur|de|di|van|/) ?\d{1,4}(?:[ \])-]{0,4}$|  )"
    r"|(?:^|[-|·\[] ?|  )Page \d{1,4}[ \]-]{0,4}$"
    rf"|^{_ADDRESS}\s++\d{{1,4}}/\d{{1,4}}$",  # a browser's footer
    re.MULTILINE,
)
_MARGIN_FORM = re.compile(rf"{_ADDRESS}|{_PRINTED_AT.pattern}(?: .*)?|\d+ ?(?:/|of) ?\d+|- ?\d+ ?-")
_NUMBER_IN_CORNER = re.compile(r"^\d{1,4} {2}| {2}\d{1,4}$")
_QUEUE_ROW = re.compile(
    r"^[> ]{0,12}+\d{1,12}\.\d{1,9}\s++\S++\s++\d\d?/\d\d?\s++\d\d:\d\d"
    r"\s++\d++\+[\d:]{8}\s++[A-Z]\b",
    re.MULTILINE,
)


def without_page_breaks(text: str) -> str:
    """Each line of a page break becomes LEFT_OUT, and no other form feed remains."""
    has_pages = "\f" in text or _PAGE_LABEL.search(text[:_FIRST_PAGES])
    if not has_pages or len(text) > _LONGEST_DOCUMENT:
        return text.replace("\f", " ")
    text = "\n".join(_Pages(text.split("\n")).bodies())
    return _QUEUE_ROW.sub(_on_one_line, text)


def _on_one_line(row: re.Match[str]) -> str:
    """PDF readers may put each cell of a table on a line of its own."""
    return f"{LEFT_OUT}\n" * row[0].count("\n") + " ".join(row[0].split())


class _Pages:
    """A break is a line that starts with a form feed, or one such as "Page 2 of 3"."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = [line.lstrip("\f").replace("\f", " ") for line in lines]
        self._texts = [line.strip() for line in lines]
        breaks = (at for at, line in enumerate(lines) if line[:1] == "\f" or self._is_label(at))
        self._breaks = list(islice(breaks, _MOST_BREAKS))
        self._numbers = self._page_numbers([at for at in self._breaks if lines[at][:1] == "\f"])
        self._running = self._running_heads()

    def bodies(self) -> Iterator[str]:
        """Every line, without the indent that a page's left margin gives to all."""
        margins = self._margins()
        for start, end in pairwise([0, *self._breaks, len(self._lines)]):
            page = range(start, end)
            body = (self._lines[at] for at in page if self._texts[at] and not self._is_margin(at))
            indent = " " * min((len(line) - len(line.lstrip(" ")) for line in body), default=0)
            for at in page:
                yield LEFT_OUT if at in margins else self._lines[at].removeprefix(indent)

    def _margins(self) -> set[int]:
        """The headers and footers at each break, and the blank lines around them."""
        found: set[int] = set()
        for edge in self._breaks:
            upwards, downwards = self._sides(edge)
            above = next(filterfalse(self._is_margin, upwards), min(upwards, default=edge) - 1)
            below = next(filterfalse(self._is_margin, downwards), max(downwards, default=edge) + 1)
            found.update(range(above + 1, below))
        return found

    def _sides(self, edge: int) -> list[list[int]]:
        """The nearest lines that are not blank, upwards and downwards."""
        upwards = range(edge - 1, max(edge - _REACH, -1), -1)
        downwards = range(edge, min(edge + _REACH, len(self._texts)))
        filled = (filter(self._texts.__getitem__, side) for side in (upwards, downwards))
        return [list(islice(side, _MARGIN)) for side in filled]

    def _page_numbers(self, form_feeds: list[int]) -> set[int]:
        """Bare numbers that count the pages. Any other may be the end of a wrapped line."""
        by_offset = defaultdict(list)
        for page, edge in enumerate(form_feeds, 1):
            for side in filter(None, self._sides(edge)):
                if len(text := self._texts[side[0]]) < 5 and text.isdecimal():
                    by_offset[int(text) - page].append(side[0])
        if len(form_feeds) == 1:
            return {*by_offset[0], *by_offset[1]}
        return {at for places in by_offset.values() if len(places) > 1 for at in places}

    def _running_heads(self) -> set[str]:
        """What is repeated near the breaks, and stands nowhere else."""
        edges = [0, *self._breaks, len(self._texts)]
        near = {at for edge in edges for side in self._sides(edge) for at in side}
        counts = Counter(_unnumbered(self._texts[at]) for at in near)
        fewest = max(2, len(self._breaks) // 3)
        repeated = {text for text, count in counts.items() if count >= fewest}
        elsewhere = {text for at, text in enumerate(self._texts) if at not in near}
        return {text for text in repeated - elsewhere if any(map(str.isalpha, text))}

    def _is_label(self, at: int) -> bool:
        if not _may_be_margin(text := self._texts[at]):
            return False
        with_next = " ".join(self._texts[at : at + 3]).strip()  # a footer may come in pieces
        return bool(_PAGE_LABEL.search(text) or _PAGE_LABEL.match(with_next))

    def _is_margin(self, at: int) -> bool:
        if not _may_be_margin(text := self._texts[at]):
            return False
        is_title = any(map(_PRINTED_AT.fullmatch, self._texts[max(at - 2, 0) : at]))
        has_the_form = self._is_label(at) or bool(_MARGIN_FORM.fullmatch(text))
        return has_the_form or is_title or at in self._numbers or _unnumbered(text) in self._running


def _may_be_margin(text: str) -> bool:
    fits = 0 < len(text) <= _LONGEST_MARGIN_LINE
    return fits and not DAEMON_HEADER.match(text) and not EVENT_HEADER.match(text)


def _unnumbered(text: str) -> str:
    return _NUMBER_IN_CORNER.sub("", text).strip()
