"""What all routes share."""

import msgspec
from flask import Response, current_app, request

from desk.context import Desk
from desk.errors import TooLarge
from mail.limits import in_words


def current_desk() -> Desk:
    desk: Desk = current_app.extensions["desk"]
    return desk


def as_json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value) + b"\n", status, mimetype="application/json")


def request_body(limit: int, advice: str = "") -> bytes:
    """The raw bytes. One that declares a length past the limit is refused unread."""
    too_large = TooLarge(f"the request is larger than the limit of {in_words(limit)}{advice}")
    if (request.content_length or 0) > limit:
        raise too_large
    # A chunked body is cut off at this length in silence, so one byte more must show it.
    request.max_content_length = limit + 1
    body = request.get_data(cache=False)
    if len(body) > limit:
        raise too_large
    return body
