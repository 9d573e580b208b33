"""What a file is, judged by its content: names are often wrong or missing."""

import re
from typing import Literal

from mail.fields import read_fields, with_line_feeds
from mail.text import decode, is_binary

Packing = Literal["gzip", "bzip2", "xz", "zip", "tar"]
Kind = Packing | Literal["pdf", "rtf", "picture", "winmail", "office", "binary", "mail", "text"]

_SAMPLE = 65536
_SIGNATURES: dict[Kind, re.Pattern[bytes]] = {
    "gzip": re.compile(rb"\x1f\x8b"),
    "bzip2": re.compile(rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)"),
    "xz": re.compile(rb"\xfd7zXZ\0"),
    "zip": re.compile(rb"PK(?:\x03\x04|\x05\x06)"),
    "tar": re.compile(rb".{257}ustar(?:\x0000|  \0)", re.DOTALL),
    "pdf": re.compile(rb"\s{0,8}%PDF-\d"),
    "rtf": re.compile(rb"\{\\rtf1"),
    "winmail": re.compile(rb"\x78\x9f\x3e\x22"),
    "office": re.compile(rb"\xd0\xcf\x11\xe0"),
    "picture": re.compile(
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0"
        rb"|....ftyp(?:hei[cx]|mif1|avif)",
        re.DOTALL,
    ),
    "binary": re.compile(rb"\x7fELF|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd"),
}
_ADDRESSING = ("from", "to", "subject", "date", "mime-version", "message-id")
_TRANSPORT = ("mime-version", "content-type", "content-transfer-encoding", "message-id", "received")
_PROLOGUE = r"\s*+(?:<\?xml[^<>]*+>\s*+|<!--.*?-->\s*+)*+"
_DOCUMENT = re.compile(_PROLOGUE + r"<(?:!doctype\s+html|html|head|body|meta)[\s>]", re.I | re.S)
_FRAGMENT = re.compile(
    _PROLOGUE + r"<(?:div|p|pre|span|font|table|blockquote|br|h[1-6]|ul|ol|style)[\s/>]",
    re.I | re.S,
)
_BREAK = re.compile(r"<br[\s/>]|</(?:p|div|pre)>", re.IGNORECASE)


def kind_of(content: bytes) -> Kind:
    for kind, signature in _SIGNATURES.items():
        if signature.match(content):
            return kind
    if _is_mail(content):
        return "mail"
    return "binary" if is_binary(content) else "text"


def is_html(text: str) -> bool:
    """True for a page or a fragment; false for Markdown or a log that holds some tags."""
    sample = text[:_SAMPLE]
    if _DOCUMENT.match(sample):
        return True
    if "```" in sample:
        return False
    if _FRAGMENT.match(sample) and text[-200:].rstrip().endswith(">"):
        return True
    return len(_BREAK.findall(sample)) > max(1, sample.count("\n"))


def _is_mail(content: bytes) -> bool:
    """Headers that a person typed or pasted are not enough: that file is read whole, as text."""
    fields = read_fields(with_line_feeds(decode(content[: 4 * _SAMPLE]).encode()))
    encoded = fields.keyword("content-type").startswith("multipart/")
    return (
        (fields.closed or encoded)
        and any(name in fields for name in _ADDRESSING)
        and any(name in fields for name in _TRANSPORT)
    )
