"""Request bodies, in each form that they may take."""

import base64
import io
import json
from typing import Annotated, TypeVar

from flask import request
from msgspec import Meta, Struct, field
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnsupportedMediaType
from werkzeug.formparser import MultiPartParser

from desk.errors import Invalid, TooLarge
from desk.intake import Submission
from desk.store.models import Form
from mail.sniff import kind_of
from mail.text import decode, is_blank, one_line, scrub
from service.web import checked, current_desk, request_body

T = TypeVar("T")
ExternalId = Annotated[str, Meta(min_length=1, max_length=255)]

_RAW_FORMS: dict[str, Form] = {
    "text/plain": "file",
    "text/markdown": "file",
    "text/html": "html",
    "message/rfc822": "mail",
}
_LONGEST_REPLY = 1024 * 1024


class NewAttachment(Struct, forbid_unknown_fields=True):
    """A file, with either `content` (text) or `content_base64` (bytes)."""

    name: str
    content: str | None = None
    content_base64: str | None = None


class NewMessage(Struct, forbid_unknown_fields=True):
    body: str
    subject: str | None = None
    sender: str | None = field(name="from", default=None)
    external_id: ExternalId | None = None
    attachments: list[NewAttachment] | None = None


class NewReply(Struct, forbid_unknown_fields=True):
    """`revision` is the one that you read. Without `text`, the draft is sent."""

    revision: int
    text: str | None = None


class NewFeedback(Struct, forbid_unknown_fields=True):
    """`right` confirms or picks the cause, and false rules it out. `note` says what fixed it."""

    cause: str
    right: bool
    note: str | None = None


def read_reply() -> NewReply:
    return _read_json(NewReply)


def read_feedback() -> NewFeedback:
    return _read_json(NewFeedback)


def _read_json(kind: type[T]) -> T:
    if not request.is_json:
        raise UnsupportedMediaType("send the body as application/json")
    return _from_json(request_body(_LONGEST_REPLY), kind)


def read_submission(limit: int, advice: str = "") -> Submission:
    if request.is_json:
        return _from_fields(_from_json(request_body(limit, advice), NewMessage))
    if request.mimetype == "multipart/form-data":
        return _from_form(request_body(limit, advice))
    if request.mimetype in _RAW_FORMS:
        return _from_raw(request_body(limit, advice), _RAW_FORMS[request.mimetype])
    forms = ", ".join(["application/json", "multipart/form-data", *_RAW_FORMS])
    raise UnsupportedMediaType(f"set Content-Type to one of {forms}")


def _from_json(body: bytes, kind: type[T]) -> T:
    # msgspec's own parser refuses a byte order mark, and half a surrogate pair in a pasted log.
    try:
        return checked(json.loads(decode(body)), kind)
    except (ValueError, RecursionError) as error:
        raise BadRequest(f"the body is not valid JSON: {error}") from error


def _from_fields(message: NewMessage, uploads: list[tuple[str, bytes]] | None = None) -> Submission:
    files = [*map(_file, message.attachments or ()), *(uploads or ())]
    body = scrub(message.body)
    if is_blank(body) and not any(content for _, content in files):
        raise Invalid("the body is empty, and nothing is attached")
    return Submission(
        body.encode(),
        subject=one_line(message.subject or ""),
        sender=message.sender,
        external_id=message.external_id,
        files=files,
    )


def _file(attachment: NewAttachment) -> tuple[str, bytes]:
    name = one_line(attachment.name)
    if (attachment.content is None) == (attachment.content_base64 is None):
        raise Invalid(f"the attachment {name} needs either content or content_base64")
    if attachment.content_base64 is None:
        return name, scrub(attachment.content or "").encode()
    try:
        return name, base64.b64decode("".join(attachment.content_base64.split()), validate=True)
    except ValueError as error:
        raise Invalid(f"the content_base64 of {name} is not base64") from error


class _BytesParser(MultiPartParser):
    def get_part_charset(self, headers: object) -> str:
        """Fields come through byte for byte; as UTF-8, a log in another encoding is ruined."""
        return "latin-1"


def _from_form(body: bytes) -> Submission:
    most = current_desk().settings.limits.files
    parser = _BytesParser(lambda *_, **__: io.BytesIO(), max_form_parts=most + 10)
    boundary = request.mimetype_params.get("boundary", "").encode(errors="replace")
    try:
        fields, uploads = parser.parse(io.BytesIO(body), boundary, len(body))
    except RequestEntityTooLarge as error:
        raise TooLarge(f"the form has more than the limit of {most:,} files") from error
    except ValueError as error:
        raise BadRequest(f"the multipart form is malformed: {error}") from error
    if repeated := [name for name, values in fields.lists() if len(values) > 1]:
        raise Invalid(f"the form has the field {one_line(repeated[0])} more than once")
    values = {name: decode(value.encode("latin-1")) for name, value in fields.items() if value}
    files = [(key, one_line(file.filename or ""), file.read()) for key, file in uploads.items(True)]
    # A browser sends an empty, nameless file for an input that was left alone.
    attached = [(name or key, content) for key, name, content in files if name or content]
    return _from_fields(checked({"body": "", **values}, NewMessage), attached)


def _from_raw(body: bytes, form: Form) -> Submission:
    if not body or body.isspace():
        raise Invalid("the body is empty")
    if form == "mail":
        return Submission(body, form)
    kind = kind_of(body)
    if kind in ("binary", "picture"):
        raise Invalid("the body is binary, not text")
    if kind == "text" and (charset := request.mimetype_params.get("charset")):
        body = decode(body, charset).encode()
    return Submission(body, form)
