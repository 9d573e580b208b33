"""A reply as a mail, threaded under the one that it answers."""

import mimetypes
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid, parseaddr, quote

from mail.headers import MARKER_HEADER, Headers, normal_address
from mail.text import one_line, scrub

_MARKER = re.compile(r"[A-Za-z0-9-]{1,200}")
_SENDABLE_ID = re.compile(r"<[!-;=?-~]+>")
_REPLY_PREFIX = re.compile(r"(?:(?:re|aw|sv|antw) ?: ?)*", re.IGNORECASE)
_MOST_REFERENCES = 20
# Headers are folded here: the library would encode a long message id, which breaks threading.
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")


@dataclass(frozen=True)
class Reply:
    sender: str  # an address, with or without a name
    recipient: str
    answering: Headers | None
    text: str
    html: str | None = None
    attachments: Sequence[tuple[str, bytes]] = ()
    marker: str | None = None  # none on a draft, which a person will send as their own
    automatic: bool = False
    note: bool = False  # for staff only


def message_id_for(marker: str) -> str:
    """The same on every try and at every site, so the desk knows its mail and replies to it."""
    if not _MARKER.fullmatch(marker):
        raise ValueError("a marker holds only letters, digits and hyphens")
    return f"<{marker}@condor-desk.invalid>"


def bare_address(mailbox: str) -> str:
    """The address in `Name <address>`. Raises ValueError if there is none."""
    written = parseaddr(mailbox)[1] if mailbox.isprintable() else ""
    if not (address := normal_address(written)):
        raise ValueError(f"{mailbox!r} is not a mail address")
    return address


def compose(reply: Reply) -> bytes:
    """The mail with CRLF line ends; 7-bit, unless an address needs UTF-8."""
    body = EmailMessage(_POLICY)
    body.set_content(scrub(reply.text), cte="quoted-printable")
    if reply.html:
        body.add_alternative(scrub(reply.html), subtype="html", cte="quoted-printable")
    for given_name, content in reply.attachments:
        name = one_line(given_name, 200).replace("=?", "=_") or "attachment"
        media, packing = mimetypes.guess_type(name)
        if packing or not media or media.startswith(("message/", "multipart/")):
            media = "application/octet-stream"
        maintype, subtype = media.split("/")
        body.add_attachment(content, maintype=maintype, subtype=subtype, filename=name)
    head = "".join(f"{name}: {value}\r\n" for name, value in _headers(reply).items())
    return head.encode() + body.as_bytes()


def _headers(reply: Reply) -> dict[str, str]:
    sender = bare_address(reply.sender)
    name = _display_name(parseaddr(reply.sender)[0])
    headers = {
        "From": f"{name} <{sender}>".lstrip(),
        "To": bare_address(reply.recipient),
        "Subject": _encoded(_subject(reply), "Subject"),
        "Date": format_datetime(datetime.now(UTC)),
    }
    if reply.marker:
        headers |= {"Message-ID": message_id_for(reply.marker), MARKER_HEADER: reply.marker}
    else:
        headers["Message-ID"] = make_msgid(domain=sender.rpartition("@")[2])
    if parent := reply.answering:
        ids = [*parent.references, parent.message_id or ""]
        if _SENDABLE_ID.fullmatch(ids[-1]):
            headers["In-Reply-To"] = ids[-1]
        if ids := list(filter(_SENDABLE_ID.fullmatch, ids)):
            headers["References"] = "\r\n ".join(ids[:1] + ids[1:][1 - _MOST_REFERENCES :])
    if reply.automatic:
        headers["Auto-Submitted"] = "auto-generated" if reply.note else "auto-replied"
        headers["X-Auto-Response-Suppress"] = "All"
    return headers


def _subject(reply: Reply) -> str:
    subject = one_line(reply.answering.subject) if reply.answering else ""
    topic = _REPLY_PREFIX.sub("", subject, count=1) or "Your HTCondor question"
    return f"Staff note: {topic}" if reply.note else f"Re: {topic}"


def _display_name(name: str) -> str:
    return f'"{quote(name)}"' if name and name.isascii() else _encoded(name, "From")


def _encoded(text: str, field: str) -> str:
    # Text that looks encoded is encoded again, so that no reader finds a line break in it.
    charset = "us-ascii" if text.isascii() and "=?" not in text else "utf-8"
    return Header(text, charset, header_name=field).encode(linesep="\r\n")
