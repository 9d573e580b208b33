"""Where the parts of a multipart body lie, in a mail or in a posted form."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from urllib.parse import parse_qsl

from mail.fields import read_fields

_LIKELY_DELIMITER = re.compile(rb"^--[!-~]{1,70}(?=\r?\ncontent-)", re.MULTILINE | re.IGNORECASE)
_MOST_FORM_FIELDS = 1000


def find_delimiters(
    content: bytes, start: int, end: int, boundary: str | None
) -> Iterator[re.Match[bytes]]:
    """Each delimiter line; the closing one has the group `last`. A missing boundary is guessed."""
    if boundary:
        mark = b"--" + boundary.encode()
    elif guess := _LIKELY_DELIMITER.search(content, start, end):
        mark = guess[0]
    else:
        return
    delimiter = re.compile(re.escape(mark) + rb"(?P<last>--)?[ \t\r]*+(?:\n|\Z)")
    position = start
    while True:
        if line := delimiter.match(content, position, end):
            yield line
        if not (position := content.find(b"\n" + mark, position, end) + 1):
            return


def part_end(content: bytes, start: int, delimiter: int) -> int:
    """The line break before a delimiter belongs to the delimiter."""
    breaks = (end for end in (b"\r\r\n", b"\r\n", b"\n") if content.endswith(end, start, delimiter))
    return delimiter - len(next(breaks, b""))


def read_form(body: bytes, content_type: str) -> dict[str, bytes]:
    """A form's fields as bytes. Web frameworks decode them, which ruins an 8-bit mail."""
    header = read_fields(b"Content-Type: " + content_type.encode(errors="replace"))
    if header.keyword("content-type") != "multipart/form-data":
        if body.count(b"&") > _MOST_FORM_FIELDS:
            return {}
        pairs = parse_qsl(body.decode("latin-1"), keep_blank_values=True, encoding="latin-1")
        return {name: value.encode("latin-1") for name, value in pairs}
    form = {}
    lines = find_delimiters(body, 0, len(body), header.parameter("content-type", "boundary"))
    for line, following in pairwise(islice(lines, _MOST_FORM_FIELDS)):
        end = part_end(body, line.end(), following.start())
        fields = read_fields(body, line.end(), end)
        form[fields.parameter("content-disposition", "name") or ""] = body[fields.body_start : end]
    return form
