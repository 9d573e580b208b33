"""What all routes share."""

from typing import TypeVar

import msgspec
from flask import Response, current_app, request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import BadRequest

from desk.context import Desk
from desk.errors import Invalid, TooLarge
from mail.limits import in_words

T = TypeVar("T")


def current_desk() -> Desk:
    desk: Desk = current_app.extensions["desk"]
    return desk


def as_json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value) + b"\n", status, mimetype="application/json")


def checked(value: object, kind: type[T], *, strict: bool = True, where: str = "") -> T:
    """Unless `strict`, a number may be given as text."""
    try:
        return msgspec.convert(value, kind, strict=strict)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Invalid(where + str(error).replace("`$.", "`")) from error


def request_body(limit: int, advice: str = "") -> bytes:
    """The raw bytes. One that declares a length past the limit is refused unread."""
    too_large = TooLarge(f"the request is larger than the limit of {in_words(limit)}{advice}")
    declared = request.content_length or 0
    if declared > limit:
        raise too_large
    # A chunked body is cut off at this length in silence, so one byte more must show it.
    request.max_content_length = limit + 1
    try:
        body = request.get_data(cache=False)
    except ParseException as error:
        raise BadRequest("the body's chunks are malformed") from error
    if len(body) > limit:
        raise too_large
    if len(body) < declared:  # the connection broke, which gunicorn passes on as the body's end
        raise BadRequest("the body is shorter than its Content-Length")
    return body
