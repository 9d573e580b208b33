"""The ways in: a file, a mail or a tracker's post becomes what the engine reads."""

import io
import re
from collections.abc import Sequence
from dataclasses import replace

from diagnosis.ticket import Message, Ticket
from mail.archives import split_mbox
from mail.contents import Contents
from mail.errors import TooLarge, Unreadable
from mail.fields import decode_words, read_fields
from mail.limits import Limits, in_words
from mail.mime import Body, as_mail, read_html
from mail.oversize import cut_at
from mail.sniff import is_html, kind_of
from mail.text import decode, one_line, scrub

_DEFAULTS = Limits()
_SUBJECT_LINE = re.compile(
    # A ticket system's dump may put a title or two above the headers.
    r"(?:.+\n){0,2}?(?:[A-Z][\w -]{0,40}:.*\n(?:[ \t].*\n)*+){0,20}?Subject:(.*(?:\n[ \t].+)*)",
    re.IGNORECASE,
)
_TITLE = re.compile(r"#{1,3} +(.*\w.*)|(.*\w.*)\n={3,} *\n")


def read_file(
    content: bytes,
    name: str | None,
    limits: Limits = _DEFAULTS,
    attachments: Sequence[tuple[str, bytes]] = (),
) -> Ticket:
    """One ticket from a file of any kind. Raises Unreadable if it gives no text."""
    _check_size(len(content), limits, "file")
    name = one_line(re.split(r"[/\\]", name or "")[-1]) or None
    contents = Contents(limits)
    kind = kind_of(content)
    subject = ""
    if kind == "binary":
        raise Unreadable("the file is binary, not text")
    if kind == "mail":
        subject = decode_words(read_fields(as_mail(content)).get("subject"))
        for mail in split_mbox(io.BytesIO(as_mail(content)), limits):
            contents.add_mail(mail)
    elif kind == "text":
        text = decode(content)
        contents.add_body(read_html(text) if is_html(text) else Body(text), name)
    else:
        contents.add_attachments([(name or "the file", content)])
    if kind != "mail" and (parts := contents.message().parts):
        subject = _subject(parts[0].text)
    contents.add_attachments(attachments)
    message = contents.message()
    if not (message.parts or subject or (kind == "mail" and message.warnings)):
        raise Unreadable(
            message.warnings[0].rstrip(".") if message.warnings else "the file is empty"
        )
    return Ticket(subject, (message,))


def read_mail(content: bytes, limits: Limits = _DEFAULTS) -> Message:
    """What is broken in the mail becomes a warning. Raises only TooLarge."""
    _check_size(len(content), limits, "mail")
    contents = Contents(limits)
    if limit := cut_at(content):
        contents.warn(f"The mail is larger than the limit of {limit}; only its start was read.")
    contents.add_mail(content)
    message = contents.message()
    if message.parts or message.warnings:
        return message
    return replace(message, warnings=("The mail holds no text.",))


def read_post(
    body: str | bytes,
    html: bool,
    attachments: Sequence[tuple[str, bytes]],
    limits: Limits = _DEFAULTS,
) -> Message:
    """A tracker's comment or a request's body. Raises only TooLarge."""
    _check_size(len(body), limits, "message")
    contents = Contents(limits)
    if isinstance(body, bytes) and kind_of(body) not in ("text", "mail"):
        contents.add_attachments([("The body", body)])
    else:
        text = decode(body) if isinstance(body, bytes) else scrub(body)
        contents.add_body(read_html(text) if html else Body(text))
    contents.add_attachments(attachments)
    return contents.message()


def _check_size(size: int, limits: Limits, what: str) -> None:
    if size > limits.message_bytes:
        raise TooLarge(f"the {what} is larger than the limit of {in_words(limits.message_bytes)}")


def _subject(text: str) -> str:
    head = text[:4000].lstrip()
    if line := _SUBJECT_LINE.match(head):
        return decode_words(line[1])
    title = _TITLE.match(head[:500])
    return one_line(title[1] or title[2]).rstrip("# ") if title else ""
