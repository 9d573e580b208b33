"""A mail past the size limit that cannot be refused: its start is kept, and says so."""

from mail.fields import read_fields
from mail.limits import in_words
from mail.text import one_line

_HEADER = "X-Condor-Desk-Cut"


def within(content: bytes, max_bytes: int) -> bytes:
    if len(content) <= max_bytes:
        return content
    notice = f"{_HEADER}: {in_words(max_bytes)}\r\n".encode()
    return notice + content[: max(0, max_bytes - len(notice))]


def cut_at(content: bytes) -> str | None:
    """The limit, in words, at which this mail was cut."""
    return one_line(read_fields(content).get(_HEADER.lower()), 40) or None
