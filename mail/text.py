"""Bytes to clean text, however they were saved."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress

_CHUNK = 65536
_SAMPLE = 16384
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ALIASES = {"windows-874": "cp874", "gb2312": "gb18030", "ks_c_5601-1987": "cp949"}
# Mail programs put these labels on anything, so the bytes decide.
_UNTRUSTED = {"ascii", "utf-8", "iso8859-1", "cp1252"}
_NOT_CHARSETS = {"idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined"}
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}
_SURROGATES = re.compile("[\ud800-\udfff]+")
_NOT_NUL = re.compile(rb"[^\0]")
_CONTROLS = re.compile("[\x01-\x06\x0e-\x19\x1c-\x1f]")


def decode(content: bytes, charset: str | None = None) -> str:
    """A byte-order mark beats the declared charset. Without either: UTF-8, then Windows-1252."""
    if encoding := wide_encoding(content) or _trusted(charset, content):
        with suppress(RuntimeError):  # ISO-2022-JP-2 raises on some escapes, even with "replace"
            return scrub(content.decode(encoding, "replace"))
    try:
        return _tidy(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        pass  # the exception holds a copy of the content, so go on without it
    return _tidy("".join(_decode_mixed(content)))


def _decode_mixed(content: bytes) -> Iterator[str]:
    """Each byte that is not UTF-8 is Windows-1252, since a log often mixes the two."""
    decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    for start in range(0, len(content), _CHUNK):
        text = decoder.decode(content[start : start + _CHUNK], start + _CHUNK >= len(content))
        if not text.isascii():
            text = _SURROGATES.sub(lambda run: run[0].translate(_WINDOWS_1252), text)
        yield text


def scrub(text: str) -> str:
    """Text that any database stores: line feeds only, no NUL and no lone surrogate."""
    return _tidy(text if text.isascii() else _SURROGATES.sub("\ufffd", text))


def one_line(text: str, longest: int = 500) -> str:
    """A subject or a name, without line breaks and control characters."""
    words = scrub(text[: 4 * longest]).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:longest]


def is_blank(text: str) -> bool:
    return not text or text.isspace()


def is_binary(content: bytes) -> bool:
    """NULs alone prove nothing: a crash or a rotation leaves runs of them in a real log."""
    if encoding := wide_encoding(content):
        sample = content[:_SAMPLE].decode(encoding, "replace")
        odd = sum(not (char.isprintable() or char.isspace()) for char in sample)
        return odd + sample.count("\ufffd") > 2 + len(sample) // 10
    first = _NOT_NUL.search(content)
    if not first:
        return bool(content)
    sample = content[first.start() : first.start() + _SAMPLE].replace(b"\0", b"").decode("latin-1")
    return len(_CONTROLS.findall(sample)) > max(2, len(sample) // 25)


def wide_encoding(content: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark or by a NUL beside most letters."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    even, odd = content[:_SAMPLE:2], content[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > max(1, len(high) // 3) and low.count(0) <= len(low) // 20:
            return encoding
    return None


def _trusted(charset: str | None, content: bytes) -> str | None:
    if not charset:
        return None
    try:
        name = codecs.lookup(_ALIASES.get(charset.lower(), charset)).name
        b"a".decode(name, "replace")  # refuses codecs such as zlib
    except (LookupError, ValueError):
        return None
    mislabelled = name.startswith(("utf-16", "utf-32")) and b"\0" not in content
    return None if mislabelled or name in _UNTRUSTED | _NOT_CHARSETS else name


def _tidy(text: str) -> str:
    # `replace` copies nothing when it finds nothing, so a clean log stays one string.
    text = text.replace("\0", "").replace("\ufeff", "")
    if "\r" in text:
        # CR CR LF is a Windows file that went through a text-mode transfer.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Word and macOS have line breaks of their own. A stray one in a log is no line end.
    for line_break in "\v\u2028\u2029":
        if text.count(line_break, 0, _SAMPLE) > text.count("\n", 0, _SAMPLE):
            text = text.replace(line_break, "\n")
    return text
