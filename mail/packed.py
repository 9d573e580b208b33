"""Compressed files and archives, unpacked in memory under an allowance."""

import bz2
import gzip
import io
import lzma
import re
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from typing import IO, cast
from xml.sax.saxutils import unescape

from mail.allowance import Allowance
from mail.errors import TooLarge
from mail.limits import MEGABYTE
from mail.mime import File, Problem
from mail.sniff import Kind, kind_of
from mail.text import decode, one_line

_OPENERS: dict[Kind, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    "gzip": gzip.open,
    "bzip2": bz2.open,
    "xz": lzma.open,
    "tar": lambda stream: cast(io.BufferedIOBase, stream),
}
_DAMAGE = (
    *(OSError, EOFError, ValueError, OverflowError, RuntimeError, IndexError, MemoryError),
    *(struct.error, zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile),
)
_SUFFIX = re.compile(r"\.(?:gz|bz2|xz)$", re.IGNORECASE)
_WORD_TEXT = "word/document.xml"
_WORD_MARKS = {b"</w:p>": b"\n", b"<w:br/>": b"\n", b"<w:tab/>": b"\t"}
_WORD_RUN = re.compile(rb"<w:t(?: [^<>]*+)?>([^<]++)|" + b"|".join(_WORD_MARKS))
_MOST_ZIP_ENTRIES = 100_000  # the whole index is loaded before any can be counted


def unpack(name: str, content: bytes, kind: Kind, allowance: Allowance) -> Iterator[File | Problem]:
    """The files inside. What was read before any damage or limit is kept."""
    try:
        if kind == "zip":
            yield from _zip(name, content, allowance)
        else:
            yield from _stream(name, lambda: _OPENERS[kind](io.BytesIO(content)), allowance)
    except TooLarge as error:
        yield Problem(f"{name} was not read to its end: {error}.")
    except _DAMAGE:
        yield Problem(f"{name} is damaged or cut short, and could not be read to its end.")


def _stream(
    name: str, open_: Callable[[], io.BufferedIOBase], allowance: Allowance
) -> Iterator[File | Problem]:
    head = bytearray()
    stream = open_()
    while len(head) < 512 and (chunk := _read_some(stream, 512 - len(head))):
        head += chunk
    if kind_of(bytes(head)) == "tar":
        yield from _tar(open_(), allowance)
        return
    # Measured first and thrown away, so that a bomb takes no memory.
    size, stream = 0, open_()
    while chunk := _read_some(stream, MEGABYTE):
        size += len(chunk)
        if size > allowance.bytes_left:
            allowance.penalise()
            yield Problem(f"{name} was skipped: {allowance.too_many_bytes}.")
            return
    stream = open_()
    if size:
        yield File(_SUFFIX.sub("", name), stream.read(size))
    stream.read(1)  # raises if the size ended at damage


def _read_some(stream: io.BufferedIOBase, size: int) -> bytes:
    try:
        return stream.read1(size)
    except _DAMAGE:
        return b""


class _Metered(io.RawIOBase):
    """Counts all of a tar, since skipped members and long headers must be unpacked too."""

    def __init__(self, stream: io.BufferedIOBase, allowance: Allowance) -> None:
        self._stream = stream
        self._allowance = allowance
        self._left = allowance.bytes_left + MEGABYTE  # headers and padding

    def read(self, size: int = -1) -> bytes:
        chunk = self._stream.read1(size)
        self._left -= len(chunk)
        if self._left < 0:
            self._allowance.penalise()
            raise TooLarge(self._allowance.too_many_bytes)
        return chunk


def _tar(stream: io.BufferedIOBase, allowance: Allowance) -> Iterator[File | Problem]:
    with tarfile.open(fileobj=cast(IO[bytes], _Metered(stream, allowance)), mode="r|") as archive:
        for member in archive:
            allowance.count_entry()
            name = _member_name(member.name)
            if not member.isfile() or _is_clutter(name):
                continue
            if member.size > allowance.bytes_left:
                yield Problem(f"{name} was skipped: {allowance.too_many_bytes}.")
            elif file := archive.extractfile(member):
                yield File(name, file.read())


def _zip(name: str, content: bytes, allowance: Allowance) -> Iterator[File | Problem]:
    if content.count(b"PK\x01\x02") > max(_MOST_ZIP_ENTRIES, allowance.limits.files):
        raise TooLarge(allowance.too_many_files)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if _WORD_TEXT in archive.namelist():
            yield from _word(name, archive, allowance)
            return
        if {"[Content_Types].xml", "META-INF/manifest.xml"} & set(archive.namelist()):
            yield Problem(f"{name} is an office document, which cannot be read.")
            return
        for member in archive.infolist():
            allowance.count_entry()
            if not member.filename.endswith("/") and not _is_clutter(member.filename):
                yield _zip_member(archive, member, allowance)


def _word(name: str, archive: zipfile.ZipFile, allowance: Allowance) -> Iterator[File | Problem]:
    for member in archive.infolist():
        allowance.count_entry()
        if member.filename != _WORD_TEXT and not member.filename.startswith("word/media/"):
            continue
        match _zip_member(archive, member, allowance):
            case File(path, xml) if path == _WORD_TEXT:
                allowance.bytes_left -= len(xml)
                runs = (run[1] or _WORD_MARKS[run[0]] for run in _WORD_RUN.finditer(xml))
                yield File(name, unescape(decode(b"".join(runs)), {"&quot;": '"'}).encode())
            case File(path, content):
                yield File(f"{name}/{path.removeprefix('word/media/')}", content)
            case problem:
                yield problem


def _zip_member(
    archive: zipfile.ZipFile, member: zipfile.ZipInfo, allowance: Allowance
) -> File | Problem:
    name = _member_name(member.filename)
    if member.flag_bits & 1:
        return Problem(f"{name} was skipped: it needs a password.")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile puts no bound on what the other methods give for one read.
        return Problem(f"{name} was skipped: in a zip, only the usual deflate method is read.")
    if member.file_size > allowance.bytes_left:
        return Problem(f"{name} was skipped: {allowance.too_many_bytes}.")
    try:
        with archive.open(member) as file:
            return File(name, file.read(member.file_size))
    except _DAMAGE:
        allowance.bytes_left -= member.file_size  # the work was done all the same
        return Problem(f"{name} was skipped: it is damaged.")


def _member_name(path: str) -> str:
    return one_line(path[-300:]).removeprefix("./")


def _is_clutter(path: str) -> bool:
    """What macOS adds to an archive."""
    return path.rpartition("/")[2].startswith(("._", ".DS_Store"))
