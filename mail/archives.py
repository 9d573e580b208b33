"""The mails in an mbox file or a Maildir, one at a time. Nothing is written or locked."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from mail.errors import Unreadable
from mail.limits import MEGABYTE, Limits
from mail.oversize import within

_DEFAULTS = Limits()
# The time tells a separator from a sentence that a careless writer left unescaped.
_SEPARATOR = re.compile(rb"From \S.{0,300} \d\d?:\d\d(?::\d\d)? (?:[\w+-]+ ){0,2}\d{4}\b.{0,40}\n")
_ESCAPED = re.compile(rb">+From ")
_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?[A-Za-z][\w.-]*:")
_NOT_CONVERSATIONS = {"drafts", "junk", "spam", "trash"}


def iter_mail(path: Path, limits: Limits = _DEFAULTS) -> Iterator[bytes]:
    """From an mbox (gzipped or not), a Maildir, one mail, or a folder of .eml files.

    A mail past the size limit comes cut short. Raises Unreadable for anything else.
    """
    try:
        if not path.is_dir():
            yield from _read_mbox(path, limits)
            return
        for file in _mail_files(path):
            with file.open("rb") as stream:
                yield within(stream.read(limits.message_bytes + 1), limits.message_bytes)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise Unreadable(f"{path} is damaged or cut short") from None
    except OSError as error:
        raise Unreadable(f"cannot read {error.filename or path}: {error.strerror}") from None


def count_mail(path: Path) -> int:
    """How many mails `iter_mail` gives."""
    return len(_mail_files(path)) if path.is_dir() else sum(1 for _ in iter_mail(path))


def split_mbox(stream: io.BufferedIOBase, limits: Limits) -> Iterator[bytes]:
    """A stream that does not start with a separator is one mail."""
    most = limits.message_bytes
    first = stream.readline(MEGABYTE)
    if not first.startswith(b"From "):
        yield within(first + stream.read(most + 1), most)
        return
    mail = bytearray()
    while line := stream.readline(MEGABYTE):
        if _SEPARATOR.match(line):
            yield within(_without_gap(mail), most)
            mail.clear()
        elif len(mail) <= most + 2:
            mail += line[1:] if _ESCAPED.match(line) else line
    yield within(_without_gap(mail), most)


def _without_gap(mail: bytearray) -> bytes:
    """The blank line that ends each mail belongs to the mbox."""
    gap = 2 if mail.endswith(b"\n\r\n") else 1 if mail.endswith(b"\n\n") else 0
    return bytes(mail[: len(mail) - gap])


def _read_mbox(path: Path, limits: Limits) -> Iterator[bytes]:
    with path.open("rb") as file:
        packed = file.peek(2).startswith(b"\x1f\x8b")
        stream = gzip.GzipFile(fileobj=file) if packed else file
        while (head := stream.peek(200)).startswith((b"\n", b"\r\n")):
            stream.readline()
        if head.startswith(b"From ") or _HEADER.match(head):
            yield from filter(None, split_mbox(stream, limits))
        elif head:
            raise Unreadable(f"{path} is neither an mbox nor a mail")


def _mail_files(folder: Path) -> list[Path]:
    """Oldest first, through all subfolders."""
    try:
        boxes = [
            box
            for box in folder.rglob("*/")
            if box.name in ("cur", "new")
            and not _NOT_CONVERSATIONS
            & set(re.split(r"[./]", str(box.relative_to(folder)).lower()))
        ]
        found = [file for box in boxes for file in box.iterdir()] or list(folder.rglob("*.eml"))
        if not boxes and not found:
            raise Unreadable(f"{folder} is not a Maildir and holds no .eml files")
        files = [file for file in found if file.is_file() and not file.name.startswith(".")]
        return sorted(files, key=lambda file: (file.stat().st_mtime, file.name))
    except OSError as error:
        raise Unreadable(f"cannot read {error.filename}: {error.strerror}") from None
