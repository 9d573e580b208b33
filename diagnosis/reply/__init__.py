"""A report as the reply that a supporter would send, in each channel's markup."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import methodcaller
from textwrap import dedent
from typing import Literal

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from diagnosis.reply.markup import MARKUPS, Markup
from diagnosis.reply.outline import outline
from diagnosis.report import Confidence, Report
from diagnosis.ticket import Site

Audience = Literal["reporter", "staff"]


def render(
    report: Report,
    markup: str = "text",
    *,
    site: Site = Site(),
    audience: Audience = "reporter",
    automatic: bool = False,
    min_confidence: Confidence = "low",
    longest: int | None = None,
    collector: bool = False,
) -> str:
    """For staff, a note with the administrators' steps and then the draft for the reporter."""
    for_staff = audience == "staff"
    blocks: list[str] = []
    _template().render(
        report=report,
        outline=outline(report, min_confidence, for_staff or not site.staff_run_pool),
        draft=render(report, site=site) if for_staff else None,
        site=site,
        m=MARKUPS[markup],
        add=blocks.append,
        for_staff=for_staff,
        automatic=automatic,
        collector=collector,
    )
    while longest and len(blocks) > 1 and len("\n\n".join(blocks)) > longest:
        blocks.remove(max(blocks[1:], key=len))
    return "\n\n".join(blocks) + "\n"


def render_text(text: str, markup: str) -> str:
    """A draft that a person has edited: indented lines are kept as they are."""
    if markup == "text":
        return text
    return "\n\n".join(_edited_blocks(text, MARKUPS[markup])) + "\n"


def _edited_blocks(text: str, markup: Markup) -> Iterator[str]:
    for piece in re.split(r"\n\s*\n|\n(?=\d{1,2}\. |[-*] )", text.strip("\n")):
        # In a numbered item the words themselves are indented by three.
        margin = "    " if re.match(r"\d{1,2}\. ", piece) else "  "
        is_indented = methodcaller("startswith", (margin, "\t"))
        for is_code, lines in groupby(piece.split("\n"), is_indented):
            joined = "\n".join(lines)
            yield markup.code(dedent(joined)) if is_code else markup.paragraph(joined)


def _lower_first(sentence: str) -> str:
    """Names such as HTCondor, DAGMan and Docker keep their capitals."""
    first = sentence.partition(" ")[0]
    is_name = any(letter.isupper() for letter in first[1:]) or first.removesuffix("'s") in _NAMES
    return sentence if is_name else sentence[:1].lower() + sentence[1:]


_NAMES = {"Docker", "Apptainer", "Singularity", "Python", "Java", "Windows", "Kerberos", "Linux"}


def _stop(sentence: str, mark: str = ".") -> str:
    return sentence if sentence.endswith("?") else sentence.rstrip(".:") + mark


@cache
def _template() -> Template:
    # Not escaped here: each block goes through its markup instead.
    environment = Environment(
        loader=PackageLoader("templates", ""), undefined=StrictUndefined, autoescape=False
    )
    environment.filters.update(lower_first=_lower_first, stop=_stop)
    return environment.get_template("reply.j2")
