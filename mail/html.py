"""HTML to the lines that its writer saw."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any

from bs4 import BeautifulSoup
from bs4.builder import HTMLTreeBuilder
from bs4.element import NavigableString, PageElement, Tag

_BLOCKS = frozenset(
    {"address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"}
    | {"div", "dl", "dt", "fieldset", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5"}
    | {"h6", "header", "hr", "li", "main", "nav", "ol", "p", "pre", "section", "summary", "table"}
    | {"textarea", "tr", "ul"}
)
_WITHOUT_TEXT = {"script", "style", "title", *(HTMLTreeBuilder.DEFAULT_EMPTY_ELEMENT_TAGS or ())}
_DEEPEST = 128
_DEEPEST_QUOTE = 16
_MOST_TAGS = 100_000  # a tree costs about a kilobyte for each

# No alternative can fail after a long scan, which keeps the search linear.
_MARKUP = re.compile(
    r"<!--(?:-?>|.*?(?:-->|\Z))"
    r"|<(?P<unseen>script|style|title)(?=[\s>])[^<>]*+>.*?(?:</(?P=unseen)\s*+>|(?=<body)|\Z)"
    r"|<[!?][^<>]*+>"
    r"|<(?P<slash>/?)(?P<name>[a-z][a-z0-9]*+(?:[:-][a-z][a-z0-9]*+)*+)"
    r"""(?P<attributes>[\s/](?:=\s*+"[^"<]*+"|=\s*+'[^'<]*+'|[^<>])*+)?>"""
    r"|(?P<stray><)",
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
_STYLES = {
    "hidden": re.compile(r"display:\s*+none", re.IGNORECASE),
    "pre": re.compile(r"white-space(?:-collapse)?:\s*+(?:pre|break-spaces)", re.IGNORECASE),
    "tight": re.compile(r"Mso|margin(?:-bottom)?:\s*+0(?![.\d]*[1-9])", re.IGNORECASE),
}
_TIGHT_PARAGRAPHS = re.compile(r"\bp(?:\.\w+)?\s*+\{[^{}]{0,200}?margin[a-z-]*+:\s*+0", re.I)
_PASTED_PICTURE = re.compile(r"""src=["']?data:image/""")
_SPACES = re.compile(r"[ \t\n\r\f]+")
_HUGE_ENTITY = re.compile(r"&#(?=\d{9})")  # too many digits make int() raise


def embeds_picture(html: str) -> bool:
    """A linked picture is a logo or an attached file; a pasted one is in the page itself."""
    return bool(_PASTED_PICTURE.search(html))


def html_to_text(html: str) -> str:
    html = _HUGE_ENTITY.sub("&amp;#", html)
    page = _Page(spaced=not _TIGHT_PARAGRAPHS.search(html))
    if html.count("<") > _MOST_TAGS:
        _read_flat(html, page)
    else:
        # The wrapper keeps strings of white space whole, and the text from passing for a URL.
        markup = f"<desk>{_MARKUP.sub(_plain_tag, html)}</desk>"
        _read_tree(_ShallowSoup(markup, "html.parser", preserve_whitespace_tags={"desk"}), page)
    return page.finish()


class _ShallowSoup(BeautifulSoup):
    """Past a depth, tags become siblings, as in a browser. A deep tree takes quadratic time."""

    def handle_starttag(self, *args: Any, **kwargs: Any) -> Tag | None:
        if len(self.tagStack) > _DEEPEST:
            self.endData()
            self.popTag()
        return super().handle_starttag(*args, **kwargs)


def _plain_tag(match: re.Match[str]) -> str:
    """Python's parser stalls or raises on some broken markup, so it sees only simple tags."""
    if not match["name"]:
        return "&lt;" if match["stray"] else ""
    name = match["name"].lower()
    if name in _WITHOUT_TEXT:
        # Beautiful Soup searches a list of all unclosed <br> at each end tag.
        return f"<{name}/>" if name in ("br", "hr") and not match["slash"] else ""
    attributes = match["attributes"] or ""
    flags = "".join(f" {flag}" for flag, style in _STYLES.items() if style.search(attributes))
    return f"<{match['slash']}{name}{flags}>"


def _read_tree(parent: Tag, page: "_Page", pre: bool = False) -> None:
    for node in parent.children:
        if isinstance(node, NavigableString):
            page.write(_without_first_break(node), pre)
        elif isinstance(node, Tag) and not node.has_attr("hidden"):
            tight = node.has_attr("tight") or parent.name in ("li", "td")
            name = "span" if _fills_cell(node, parent) else node.name
            page.mark(name, opening=True, tight=tight)
            _read_tree(node, page, pre or node.name in ("pre", "textarea") or node.has_attr("pre"))
            page.mark(name, opening=False, tight=tight)


def _fills_cell(node: Tag, parent: Tag) -> bool:
    """Outlook wraps each cell's text in a paragraph, which must not break the row."""
    if parent.name != "td" or node.name not in ("p", "div") or len(parent.contents) > 3:
        return False
    return sum(isinstance(child, Tag) for child in parent.contents) == 1


def _without_first_break(node: PageElement) -> str:
    opens_pre = node.previous_sibling is None and node.parent and node.parent.name == "pre"
    return str(node).removeprefix("\n") if opens_pre else str(node)


def _read_flat(html: str, page: "_Page") -> None:
    """A page too big for a tree is read tag by tag, ignoring styles."""
    pre = False
    for text, name, opening in _tokens(html):
        if text:
            page.write(unescape(text), pre)
        page.mark(name, opening, tight=True)
        if name == "pre":
            pre = opening


def _tokens(html: str) -> Iterator[tuple[str, str, bool]]:
    start = 0
    for match in _MARKUP.finditer(html):
        if not match["stray"]:
            yield html[start : match.start()], (match["name"] or "").lower(), not match["slash"]
            start = match.end()
    yield html[start:], "", False


class _Page:
    def __init__(self, spaced: bool) -> None:
        self._spaced = spaced  # paragraphs have margins
        self._lines: list[str] = []
        self._line: list[str] = []
        self._quotes = 0
        self._gap = False

    def write(self, text: str, pre: bool) -> None:
        if pre:
            *whole, text = text.split("\n")
            for line in whole:
                self._line.append(line)
                self._end_line()
        else:
            text = _SPACES.sub(" ", text)
            if not self._line or self._line[-1].endswith(" "):
                text = text.lstrip(" ")
        if text:
            self._line.append(text)

    def mark(self, name: str, opening: bool, tight: bool) -> None:
        if name == "br" and opening:
            self._end_line()
        elif name in ("td", "th") and opening and self._line:
            self._line.append(" ")
        elif name in _BLOCKS:
            if self._line:
                self._end_line()
            if name == "blockquote":
                self._quotes = max(0, self._quotes + (1 if opening else -1))
            elif name == "p" and self._spaced and not tight:
                self._gap = True

    def finish(self) -> str:
        if self._line:
            self._end_line()
        text = "\n".join(self._lines).strip("\n")
        return text and text + "\n"

    def _end_line(self) -> None:
        quote = "> " * min(self._quotes, _DEEPEST_QUOTE)
        text = "".join(self._line).replace("\xa0", " ").rstrip()
        if self._gap and text and self._lines and self._lines[-1].strip("> "):
            self._lines.append(quote.rstrip())
        self._lines.append((quote + text).rstrip())
        self._line.clear()
        self._gap = False
