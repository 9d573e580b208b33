"""The header block of a mail or of one MIME part.

The standard library's structured headers raise on many real mails, so values stay strings.
"""

import re
from dataclasses import dataclass
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message

from mail.text import decode, one_line

_LONGEST = 2000  # the library's parsers take quadratic time
_MOST_FIELDS = 2000
_ENVELOPE = re.compile(rb"(?:\xef\xbb\xbf)?(?:From (?!:)[^\n]*+\n)?")
_FIELD = re.compile(rb"([A-Za-z][\w.-]{0,99})[ \t]?:([^\n]*+(?:\n[ \t][^\n]*+)*+)\n?")
# A header that was not folded must not hide the MIME headers after it.
_STRAY_LINES = re.compile(
    rb"(?:(?!--)[^\r\n][^\n]{0,999}+\n){1,2}?"
    rb"(?=(?:[\w-]{1,99}:[^\n]{0,999}+\n(?:[ \t][^\n]{0,999}+\n){0,20}+){0,20}?"
    rb"content-(?:type: multipart|transfer-encoding: (?:base64|quoted)))",
    re.IGNORECASE,
)
_BLANK_LINE = re.compile(rb"\r*+\n")
_ENCODED_WORD = re.compile(r"=\?[^?\s]+\?[bq]\?[^?]*\?=(?:\s+=\?[^?\s]+\?[bq]\?[^?]*\?=)*", re.I)


@dataclass(frozen=True)
class Fields:
    values: dict[str, bytes]  # the first of each name, in lower case
    body_start: int
    closed: bool  # a blank line ended the block

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def get(self, name: str, longest: int = _LONGEST) -> str:
        """The value unfolded, with encoded words left as they are."""
        return " ".join(decode(self.values.get(name, b"")[:longest]).split())

    def keyword(self, name: str) -> str:
        """The value in lower case, without parameters or comments."""
        return re.split(r"[;( ]", self.get(name), maxsplit=1)[0].lower()

    def parameter(self, name: str, key: str) -> str | None:
        if name not in self:
            return None
        holder = Message()
        holder[name] = self.get(name)
        try:
            value = holder.get_param(key, header=name)
        except (TypeError, ValueError):  # RFC 2231 pieces that are numbered wrongly
            return None
        if isinstance(value, tuple):
            return decode(value[2].encode("latin-1", "replace"), value[0])
        return value


def read_fields(content: bytes, start: int = 0, end: int | None = None) -> Fields:
    end = len(content) if end is None else end
    envelope = _ENVELOPE.match(content, start, end)
    position = envelope.end() if envelope else start
    values: dict[str, bytes] = {}
    for _ in range(_MOST_FIELDS):
        field = _FIELD.match(content, position, end)
        if not field and values and (stray := _STRAY_LINES.match(content, position, end)):
            field = _FIELD.match(content, stray.end(), end)
        if not field:
            break
        values.setdefault(field[1].decode().lower(), field[2])
        position = field.end()
    if not values:
        position = start
    blank = _BLANK_LINE.match(content, position, end)
    return Fields(values, blank.end() if blank else position, closed=bool(blank))


def decode_words(value: str) -> str:
    """A header's text as one line, with RFC 2047 words decoded."""
    return one_line(_ENCODED_WORD.sub(_decode_run, value[:_LONGEST]))


def _decode_run(run: re.Match[str]) -> str:
    try:
        pieces = decode_header(run[0])
    except (HeaderParseError, ValueError):
        return run[0]
    return "".join(
        piece if isinstance(piece, str) else decode(piece, charset and charset.partition("*")[0])
        for piece, charset in pieces
    )


def with_line_feeds(content: bytes) -> bytes:
    """Mail that was saved with carriage returns alone, made ordinary."""
    return (
        content
        if b"\n" in content[:4096]
        else content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    )
