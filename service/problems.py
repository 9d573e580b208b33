"""Every failure as problem JSON (RFC 9457)."""

import json
import logging
from http import HTTPStatus

from flask import Flask, Response
from werkzeug.exceptions import HTTPException

from channels.protocol import BadSignature, ChannelError, Unavailable
from desk import errors

log = logging.getLogger(__name__)

STATUSES: dict[type[Exception], int] = {
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.Erased: 410,
    errors.TooLarge: 413,
    errors.Invalid: 422,
    BadSignature: 401,
    Unavailable: 503,
    ChannelError: 400,
}


def problem(status: int, detail: str) -> Response:
    title = HTTPStatus(status).phrase
    body = {"type": "about:blank", "title": title, "status": status, "detail": detail[:1000]}
    response = Response(json.dumps(body) + "\n", status, mimetype="application/problem+json")
    if status == 503:
        response.headers["Retry-After"] = "10"
    return response


def register(app: Flask) -> None:
    for kind, status in STATUSES.items():
        app.register_error_handler(kind, lambda error, status=status: problem(status, str(error)))
    app.register_error_handler(errors.StoreUnavailable, _store_unavailable)
    app.register_error_handler(HTTPException, _from_http)


def _store_unavailable(error: errors.StoreUnavailable) -> Response:
    # The database's own words name hosts and paths, and the caller may be anyone.
    log.error("%s", error)
    if isinstance(error, errors.WrongSchema):
        return problem(503, str(error))
    return problem(503, "the database is down, full or busy: try again later")


def _from_http(error: HTTPException) -> Response:
    response = problem(error.code or 500, error.description or "")
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response
