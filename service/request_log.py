"""A line for each request. It names the route, since a path or query may hold anything."""

import logging
import re
import time

from flask import Flask, Response, g, request

from desk import logs

log = logging.getLogger(__name__)

_TICKET_ROUTE = re.compile(r"/tickets/<(\w+)>")
_ID = re.compile(r"[0-9a-f]{24}")


def register(app: Flask) -> None:
    app.before_request(_begin)
    app.after_request(_end)
    app.logger.addFilter(_without_path)


def note_tickets(*ids: str) -> None:
    """Name the tickets that this request made or added to."""
    g.tickets = ids


def _begin() -> None:
    g.began = time.monotonic()


def _end(response: Response) -> Response:
    if request.method in ("GET", "HEAD") and response.status_code < 400:
        return response
    about_request = logs.about(
        method=request.method,
        route=_route(),
        status=response.status_code,
        seconds=round(time.monotonic() - g.get("began", time.monotonic()), 3),
        ticket=" ".join(g.get("tickets", ())) or _ticket_in_path(),
    )
    with about_request:
        log.info("request ended")
    return response


def _route() -> str | None:
    return request.url_rule.rule if request.url_rule else None


def _ticket_in_path() -> str | None:
    named = _TICKET_ROUTE.search(_route() or "")
    given = str((request.view_args or {}).get(named[1])) if named else ""
    return given if _ID.fullmatch(given) else None


def _without_path(record: logging.LogRecord) -> bool:
    """Flask's own line for an internal error has the path."""
    if record.exc_info and request:
        record.msg, record.args = "an internal error in %s", (_route(),)
    return True
