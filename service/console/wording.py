"""Numbers and times in words, as template filters."""

from collections.abc import Callable
from datetime import datetime

_UNITS = ((365 * 86400, "y"), (86400, "d"), (3600, "h"), (60, "min"))


def duration(seconds: float) -> str:
    """In the largest unit of which there are two."""
    size, unit = next(((size, unit) for size, unit in _UNITS if seconds >= 2 * size), (1, "s"))
    return f"{max(round(seconds / size), 0)}\N{NO-BREAK SPACE}{unit}"


def age(moment: datetime, now: datetime) -> str:
    seconds = (now - moment).total_seconds()
    return "just now" if seconds < 120 else f"{duration(seconds)} ago"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def capped(number: int, most: int) -> str:
    return f"{most - 1:,}+" if number >= most else f"{number:,}"


def sentence(text: object) -> str:
    """The desk's errors are worded for a command line."""
    words = str(text).rstrip(".")
    return f"{words[:1].upper()}{words[1:]}."


def spaced(name: str) -> str:
    return name.replace("-", " ")


def is_web_link(url: str | None) -> bool:
    return (url or "").startswith(("https://", "http://"))


FILTERS: dict[str, Callable[..., object]] = {
    each.__name__: each for each in (duration, age, counted, capped, sentence, spaced, is_web_link)
}
