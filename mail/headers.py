"""What a mail's headers say about its thread, its author and whether to answer it."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import getaddresses, parsedate_to_datetime

from mail.fields import Fields, decode_words, read_fields, with_line_feeds
from mail.text import one_line

MARKER_HEADER = "X-Condor-Desk"

_MOST_REFERENCES = 200
_MESSAGE_ID = re.compile(r"<([^<>]{1,900})>")
_RT_TAG = re.compile(r"\[([^\[\]#]{1,100}?) #(\d{1,12})\]")
_VIA = re.compile(r"(.+?) (?:via .+|\(via .+\))")
_PLAIN_ADDRESS = re.compile(r"[\w.+=%'-]{1,64}@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*", re.ASCII)
_SPELLED_OUT = re.compile(r"^([\w.+-]+) at (?=[\w.-]+ \()")  # as list archives write it
_ROBOT = re.compile(
    r"mailer-daemon|postmaster|listserv|majordomo|owner-.*|.*-(?:request|owner|bounces)(?:\+.*)?"
)
_NO_REPLY = re.compile(r"(?:^|[._-])(?:no|do[._-]?not)[._-]?reply[@+._-]")
_LIST_FIELDS = ("list-id", "list-post", "mailing-list", "x-mailing-list", "list-unsubscribe")


@dataclass(frozen=True)
class Headers:
    subject: str
    message_id: str | None  # with its angle brackets, as are the references
    references: tuple[str, ...]  # oldest first; the last is the parent
    rt_ticket: str | None  # "example.org #123"
    author_name: str
    author: str | None  # in lower case; the real one, where a list or RT rewrote From
    reply_to: str | None  # where an answer to the author alone goes
    date: datetime | None  # in UTC
    list_id: str | None
    list_address: str | None  # where a post to that list goes
    automatic: str | None  # why no automatic answer may be sent; being on a list is no reason
    by_machine: bool  # no person wrote it, unlike a person's mail that RT passes on as bulk
    marker: str | None  # set on mail that a Condor Desk composed

    @property
    def ours(self) -> bool:
        return self.marker is not None


def read_headers(content: bytes) -> Headers:
    """Never raises: what is missing or broken is None or empty."""
    fields = read_fields(with_line_feeds(content))
    subject = decode_words(fields.get("subject"))
    own_id = next(iter(_message_ids(fields, "message-id")), None) or _bare_id(fields)
    list_id, list_address = _list(fields)
    name, author = _author(fields, list_address)
    machine = _machine(fields, subject, on_list=list_id is not None)
    return Headers(
        subject=subject,
        message_id=own_id,
        references=_references(fields, own_id),
        rt_ticket=_rt_ticket(fields, subject),
        author_name=name,
        author=author,
        reply_to=author if list_id else _first(fields, "reply-to")[1] or author,
        date=_date(fields),
        list_id=list_id,
        list_address=list_address,
        automatic=machine or _wants_no_answer(fields, author, on_list=list_id is not None),
        by_machine=machine is not None,
        marker=one_line(fields.get(MARKER_HEADER.lower())) or None,
    )


def normal_address(address: str) -> str | None:
    """The address in lower case with its domain in ASCII, or None if it is not one."""
    from email_validator import EmailNotValidError, validate_email

    if len(address) > 254:
        return None
    try:
        valid = validate_email(address, check_deliverability=False, globally_deliverable=False)
    except EmailNotValidError:
        # The validator refuses localhost and .local, which clusters do use.
        return address.lower() if _PLAIN_ADDRESS.fullmatch(address) else None
    return f"{valid.local_part}@{valid.ascii_domain}".lower()


def _addresses(fields: Fields, name: str) -> list[tuple[str, str]]:
    value = _SPELLED_OUT.sub(r"\1@", fields.get(name))
    try:
        pairs = getaddresses([value]) if value else []
    except RecursionError:  # nested comments
        pairs = []
    if not any("@" in address for _, address in pairs):
        pairs = [("", address) for address in re.findall(r"<([^<>]+)>", value)]
    return [
        (decode_words(display), address)
        for display, written in pairs[:20]
        if (address := normal_address(written))
    ]


def _first(fields: Fields, name: str) -> tuple[str, str | None]:
    return next(iter(_addresses(fields, name)), ("", None))


def _author(fields: Fields, list_address: str | None) -> tuple[str, str | None]:
    name, sender = _first(fields, "from")
    via = _VIA.fullmatch(name)
    if via:
        name = via[1].strip("'\"")
    if originator := _first(fields, "x-rt-originator")[1]:
        return name, originator
    if not via and (sender is None or sender != list_address):
        return name, sender
    for field in ("x-original-from", "x-original-sender", "x-mailfrom"):
        original_name, original = _first(fields, field)
        if original:
            return original_name or name, original
    # Mailman moves the author to Reply-To, or to Cc when replies go to the list.
    replies, copies = (
        [entry for entry in _addresses(fields, field) if entry[1] not in (sender, list_address)]
        for field in ("reply-to", "cc")
    )
    named = [entry for entry in replies + copies if entry[0] == name]
    if found := named or replies:
        return name, found[0][1]
    return name, None if sender == list_address else sender


def _list(fields: Fields) -> tuple[str | None, str | None]:
    post = re.search(r"<mailto:([^<>?]+)", fields.get("list-post"), re.IGNORECASE)
    address = normal_address(post[1]) if post else None
    value = next(filter(None, map(fields.get, _LIST_FIELDS)), "")
    if not value:
        return ("unnamed" if fields.keyword("precedence") == "list" else None), None
    bracketed = _MESSAGE_ID.search(value)
    name = bracketed[1] if bracketed else value
    return one_line(name).lower().removeprefix("mailto:") or "unnamed", address


def _machine(fields: Fields, subject: str, on_list: bool) -> str | None:
    submitted = fields.keyword("auto-submitted")
    sender = _first(fields, "from")[1] or fields.get("from").strip("<>").lower()
    if submitted not in ("", "no"):
        return f"it is marked Auto-Submitted: {one_line(submitted, 40)}"
    if fields.get("return-path").replace(" ", "") == "<>":
        return "it has an empty return path, as bounces do"
    if fields.keyword("content-type") == "multipart/report" or "x-failed-recipients" in fields:
        return "it is a delivery report"
    responder = "x-autoreply" in fields or "x-autorespond" in fields
    if responder or fields.keyword("precedence") == "auto_reply":
        return "it is an automatic reply"
    if _ROBOT.fullmatch(sender.partition("@")[0][:64]) and "x-rt-originator" not in fields:
        return "it comes from a mail system's own address"
    if subject.startswith(("[Condor] ", "[HTCondor] ")) and not on_list:
        return "it is a notice from HTCondor itself"
    return None


def _wants_no_answer(fields: Fields, author: str | None, on_list: bool) -> str | None:
    """A person may have written it, as through a web form."""
    if author and _NO_REPLY.search(author[: author.rindex("@") + 1]):
        return "it comes from a no-reply address"
    precedence = fields.keyword("precedence")
    if precedence == "junk" or (precedence == "bulk" and not on_list):
        return f"it is marked Precedence: {precedence}"
    suppressed = set(re.split(r"[ ,]+", fields.get("x-auto-response-suppress").lower()))
    if suppressed & {"all", "oof", "autoreply"}:
        return "it asks for no automatic replies"
    return None


def _message_ids(fields: Fields, name: str) -> list[str]:
    found = _MESSAGE_ID.findall(fields.get(name, longest=100_000))
    # Some programs fold a long id in the middle.
    return [f"<{id_}>" for raw in found if (id_ := one_line(raw, 900).replace(" ", ""))]


def _bare_id(fields: Fields) -> str | None:
    value = one_line(fields.get("message-id"))
    return f"<{value}>" if re.fullmatch(r"[^<> ]+", value) else None


def _references(fields: Fields, own_id: str | None) -> tuple[str, ...]:
    parent = _message_ids(fields, "in-reply-to")[:1]
    older = [id_ for id_ in _message_ids(fields, "references") if id_ not in parent]
    ids = [id_ for id_ in dict.fromkeys(older + parent) if id_ != own_id]
    return tuple(ids[:1] + ids[1:][-_MOST_REFERENCES:])


def _rt_ticket(fields: Fields, subject: str) -> str | None:
    tag = _RT_TAG.search(subject) or _RT_TAG.search(f"[{one_line(fields.get('x-rt-ticket'))}]")
    return f"{tag[1].strip().lower()} #{int(tag[2])}" if tag else None


def _date(fields: Fields) -> datetime | None:
    try:
        date = parsedate_to_datetime(fields.get("date"))
        return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)
    except (ValueError, OverflowError, IndexError):
        return None
