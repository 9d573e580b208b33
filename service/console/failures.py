"""Failures as pages."""

import logging
from functools import partial
from http import HTTPStatus

from flask import Blueprint, g, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestEntityTooLarge
from werkzeug.wrappers import Response

from desk.errors import StoreUnavailable, WrongSchema
from mail.limits import in_words
from service.console import access
from service.console.pages import page
from service.problems import STATUSES
from service.web import current_desk

log = logging.getLogger(__name__)


def register(blueprint: Blueprint) -> None:
    for kind, status in STATUSES.items():
        blueprint.register_error_handler(kind, partial(_failure, status))
    blueprint.register_error_handler(StoreUnavailable, _store_unavailable)
    blueprint.register_error_handler(RequestEntityTooLarge, _too_large)
    blueprint.register_error_handler(HTTPException, _from_http)
    blueprint.before_app_request(_lost_browser)


def _lost_browser() -> Response | None:
    """An address that leads nowhere is no blueprint's, so it would get the API's JSON."""
    is_lost = isinstance(request.routing_exception, NotFound | MethodNotAllowed)
    is_browser = request.method == "GET" and "text/html" in request.accept_mimetypes.values()
    if not (is_lost and is_browser) or request.path.startswith(("/api/", "/webhooks/")):
        return None
    return access.protect(access.admit() or _failure(404, "there is no page at this address"))


def _failure(status: int, detail: object) -> Response:
    return page(
        "failure", status, title=HTTPStatus(status).phrase, detail=detail, typed=g.get("typed")
    )


def _store_unavailable(error: StoreUnavailable) -> Response:
    log.error("%s", error)
    is_safe = isinstance(error, WrongSchema)  # the database's own words name hosts and paths
    return _failure(503, error if is_safe else "the database is down, full or busy: try again")


def _too_large(_error: RequestEntityTooLarge) -> Response:
    limits = current_desk().settings.limits
    most = f"{in_words(limits.message_bytes)} in {limits.files:,} files"
    return _failure(413, f"that is too large: logs may be {most}, and other forms 2 MB")


def _from_http(error: HTTPException) -> Response:
    return _failure(error.code or 500, error.description)
