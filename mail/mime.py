"""A mail's bodies and files, in order.

The standard library's parser builds the whole tree first, line by line and to any depth. This
walk works on offsets into the mail and stops at the limits.
"""

import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mail.fields import Fields, decode_words, read_fields, with_line_feeds
from mail.limits import Limits
from mail.multipart import find_delimiters, part_end
from mail.sniff import is_html, kind_of
from mail.text import decode, is_blank, scrub, wide_encoding

_SIGNATURES = {"pgp-signature", "pkcs7-signature", "x-pkcs7-signature", "pgp-keys"}
_MAILS = ("message/rfc822", "message/global")
_BASE64_LINES = re.compile(rb"(?:[ \t]*+[A-Za-z0-9+/=]*+[ \t\r]*+(?:\n|\Z))*+")
_NOT_BASE64 = re.compile(rb"[^A-Za-z0-9+/]+")
_WRAP_WIDTH = 80


@dataclass(frozen=True)
class Body:
    text: str
    from_html: bool = False
    has_picture: bool = False


@dataclass(frozen=True)
class File:
    name: str
    content: bytes
    charset: str | None = None


@dataclass(frozen=True)
class Problem:
    text: str


Piece = Body | File | Problem


def read_html(html: str) -> Body:
    from mail.html import embeds_picture, html_to_text  # Beautiful Soup is slow to import

    return Body(scrub(html_to_text(html)), from_html=True, has_picture=embeds_picture(html))


def as_mail(content: bytes) -> bytes:
    """Undo what an editor or a shell did in saving the mail."""
    return decode(content).encode() if wide_encoding(content) else with_line_feeds(content)


class Walk:
    """One message's walk. Mails attached to it count towards the same limits."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._entities_left = 2 * limits.files + limits.mime_depth + 10  # files, bodies, wrappers

    def pieces(self, content: bytes, depth: int = 0, forwarded: bool = False) -> list[Piece]:
        content = as_mail(content)
        return (self._forwarded if forwarded else self._entity)(content, 0, len(content), depth)

    def _forwarded(self, mail: bytes, start: int, end: int, depth: int) -> list[Piece]:
        """Its subject is kept as text: in a notice from HTCondor it names the fault."""
        pieces = self._entity(mail, start, end, depth)
        subject = decode_words(read_fields(mail, start, end).get("subject"))
        if not subject:
            return pieces
        first, *rest = pieces or [Body("")]
        if isinstance(first, Body):
            return [replace(first, text=f"Subject: {subject}\n\n{first.text}"), *rest]
        return [Body(f"Subject: {subject}\n"), *pieces]

    def _entity(
        self, mail: bytes, start: int, end: int, depth: int, default: str = "text/plain"
    ) -> list[Piece]:
        self._entities_left -= 1
        if depth > self._limits.mime_depth:
            deepest = self._limits.mime_depth
            return [Problem(f"A part of the mail was skipped: it is nested over {deepest} deep.")]
        fields = read_fields(mail, start, end)
        typed = "content-type" in fields or "content-transfer-encoding" in fields
        if not (fields.closed or typed or "from" in fields or "subject" in fields):
            fields = Fields({}, start, closed=False)  # text such as "ERROR: …", not headers
        media = fields.keyword("content-type") or default
        if media.startswith("multipart/"):
            return self._multipart(mail, fields, end, depth)
        if media.partition("/")[2] in _SIGNATURES:
            return []
        encoded = fields.keyword("content-transfer-encoding") in ("base64", "quoted-printable")
        if media in _MAILS and not encoded:
            return self._forwarded(mail, fields.body_start, end, depth + 1)
        content, after = _transfer_decode(mail[fields.body_start : end], fields)
        return [_leaf(content, fields, media), *after]

    def _multipart(self, mail: bytes, fields: Fields, end: int, depth: int) -> list[Piece]:
        media = fields.keyword("content-type")
        default = "message/rfc822" if media == "multipart/digest" else "text/plain"
        start = fields.body_start
        delimiters = find_delimiters(mail, start, end, fields.parameter("content-type", "boundary"))
        line = next(delimiters, None)
        if line is None:
            problem = Problem("The mail's parts are not marked properly; it was read as text.")
            return [Body(decode(mail[start:end])), problem]
        preamble = decode(mail[start : line.start()])
        boilerplate = len(preamble) < 400 and "MIME" in preamble.upper()
        before: list[Piece] = [] if boilerplate or is_blank(preamble) else [Body(preamble)]
        after: list[Piece] = []
        children: list[list[Piece]] = []
        while line and not line["last"]:
            if self._entities_left <= 0:
                most = self._limits.files
                after.append(Problem(f"The mail has over {most:,} parts; the rest were skipped."))
                break
            start, line = line.end(), next(delimiters, None)
            stop = part_end(mail, start, line.start()) if line else end
            children.append(self._entity(mail, start, stop, depth + 1, default))
        if line is None:
            after.append(Problem("The mail seems to be cut short: its last part has no end."))
        elif line["last"] and not is_blank(epilogue := decode(mail[line.end() : end])):
            after.append(Body(epilogue))
        if media == "multipart/alternative":
            return before + _one_alternative(children) + after
        return before + [piece for child in children for piece in child] + after


def _transfer_decode(raw: bytes, fields: Fields) -> tuple[bytes, list[Piece]]:
    """The content, and any text after it: lists append their footers to base64 too."""
    encoding = fields.keyword("content-transfer-encoding")
    if encoding == "quoted-printable":
        return binascii.a2b_qp(raw), []
    lines = _BASE64_LINES.match(raw) if encoding == "base64" else None
    if not lines or not lines[0].strip():
        return raw, []
    rest = decode(raw[lines.end() :])
    after: list[Piece] = [] if is_blank(rest) else [Body(rest)]
    if after and b"=" not in lines[0][-100:] and _BASE64_LINES.fullmatch(raw[-40:]):
        after.append(Problem("Part of the mail's base64 is damaged; some text may be missing."))
    try:
        return binascii.a2b_base64(lines[0]), after
    except binascii.Error:  # cut short
        letters = _NOT_BASE64.sub(b"", lines[0])
        return binascii.a2b_base64(letters[: len(letters) - (len(letters) % 4 == 1)] + b"=="), after


def _leaf(content: bytes, fields: Fields, media: str) -> Piece:
    charset = fields.parameter("content-type", "charset")
    name = decode_words(
        fields.parameter("content-disposition", "filename")
        or fields.parameter("content-type", "name")
        or ""
    )
    attached = name or fields.keyword("content-disposition") == "attachment"
    textual = media.startswith(("text/", "message/")) or "/" not in media
    if attached or not textual or media in _MAILS or kind_of(content) not in ("text", "mail"):
        return File(name, content, charset)
    text = decode(content, charset)
    if media == "text/html" or ("content-type" not in fields and is_html(text)):
        return read_html(text)
    if (fields.parameter("content-type", "format") or "").lower() == "flowed":
        delete_space = (fields.parameter("content-type", "delsp") or "").lower() == "yes"
        text = "\n".join(_unflow(text, delete_space))
    return Body(text)


def _unflow(text: str, delete_space: bool) -> Iterator[str]:
    """RFC 3676: a line that ends in a space goes on in the next one of the same quote depth."""
    held: list[str] = []
    held_depth = 0
    for line in text.split("\n"):
        unquoted = line.lstrip(">")
        depth = len(line) - len(unquoted)
        words = unquoted.removeprefix(" ")
        if held and (depth != held_depth or words == "-- "):
            yield _quoted(held_depth, held)
            held = []
        flows = words.endswith(" ") and words != "-- "
        held.append(words[:-1] if flows and delete_space else words)
        held_depth = depth
        if not flows:
            yield _quoted(depth, held)
            held = []
    if held:
        yield _quoted(held_depth, held)


def _quoted(depth: int, words: list[str]) -> str:
    return ">" * depth + " " * bool(depth) + "".join(words)


def _one_alternative(children: list[list[Piece]]) -> list[Piece]:
    """One version of the text, and the files of all: Apple Mail puts them in the HTML one."""
    versions = [[piece for piece in child if isinstance(piece, Body)] for child in children]
    best: list[Body] = []
    for version in sorted(versions, key=lambda bodies: any(body.from_html for body in bodies)):
        if _is_better("".join(b.text for b in version), than="".join(b.text for b in best)):
            best = version
    if best and any(body.has_picture for version in versions for body in version):
        best[0] = replace(best[0], has_picture=True)
    return [*best, *(piece for child in children for piece in child if not isinstance(piece, Body))]


def _is_better(text: str, than: str) -> bool:
    """Plain text comes first, and yields only if it is a stub or its long lines were wrapped."""
    size, other_size = (len(t) - t.count(" ") - t.count("\n") for t in (text, than))
    if size > 1.5 * other_size:
        return True
    return size > 0.8 * other_size and _has_long_line(text) and not _has_long_line(than)


def _has_long_line(text: str) -> bool:
    # Wrapping leaves a long word, such as a path, on a line of its own.
    return any(len(line) > _WRAP_WIDTH and " " in line.strip("> ") for line in text.split("\n"))
