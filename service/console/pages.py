"""What all pages share: rendering, forms, and the notice that follows an action."""

from datetime import timedelta
from functools import cache
from typing import Any
from urllib.parse import quote, unquote

from flask import Response, g, redirect, request, url_for
from jinja2 import Environment, PackageLoader, StrictUndefined
from werkzeug.wrappers import Response as Redirect

from desk import taught
from desk.conversation import Files
from desk.errors import Invalid, TooLarge
from desk.intake import Submission
from desk.settings import API_CHANNEL
from desk.traits import loose_errors
from diagnosis import placeholders
from diagnosis.redaction import redact
from diagnosis.rules.rulebook import categories
from mail.limits import in_words
from mail.text import is_blank, one_line, scrub
from service.console import assets, wording
from service.console.access import csrf_token, set_cookie
from service.console.blocks import blocks
from service.console.charts import ticks
from service.problems import STATUSES
from service.web import current_desk

PATIENCE = 4  # seconds to wait for a worker; after that a page catches up by itself
THEME_COOKIE = "condor_desk_theme"
_NOTICE_COOKIE = "condor_desk_notice"


def page(
    name: str, status: int = 200, /, problem: Exception | None = None, **values: Any
) -> Response:
    """A form that was refused comes back with its problem, and with what was typed in it."""
    if problem and status == 200:
        status = next(code for kind, code in STATUSES.items() if isinstance(problem, kind))
    shared = {
        "user": g.get("user"),
        "now": current_desk().now(),
        "section": (request.blueprint or "").rpartition(".")[2],
        "theme": request.cookies.get(THEME_COOKIE, "auto"),
        "notice": unquote(request.cookies.get(_NOTICE_COOKIE, "")),
        "problem": problem,
        "posted": request.form if problem else {},
    }
    response = Response(_templates().get_template(f"{name}.html").render(shared | values), status)
    if shared["notice"]:
        set_cookie(response, _NOTICE_COOKIE, "", timedelta(0))
    return response


def done(notice: str, endpoint: str, **values: Any) -> Redirect:
    """Go to a page, which says once what has just happened."""
    response = redirect(url_for(endpoint, **values), 303)
    if notice:
        set_cookie(response, _NOTICE_COOKIE, quote(notice), timedelta(minutes=1))
    return response


def field(name: str) -> str:
    """Browsers send every line break as CR LF."""
    return scrub(request.form.get(name, "")).replace("\r\n", "\n")


def chosen_cause() -> str:
    """The id of the one cause that the typed id or words stand for."""
    typed = field("cause").strip()
    found = taught.causes_called(current_desk(), typed)
    if len(found) != 1:
        fit = f"{len(found)} causes fit" if found else "no cause fits"
        raise Invalid(f"{fit} “{typed[:100]}”: choose one from the list")
    return found[0]


def channel_names() -> list[str]:
    return [*current_desk().settings.channels, API_CHANNEL]


def uploaded(limit: int, advice: str = "", earlier: Files = ()) -> Submission:
    """The text and the files of a paste box."""
    text = field("text")
    sent = ((one_line(it.filename or ""), it.read()) for it in request.files.getlist("files"))
    files = [*earlier, *((name or "file", content) for name, content in sent if content)]
    if is_blank(text) and not files:
        raise Invalid("paste some text or choose a file")
    body = text.encode()
    if len(body) + sum(len(content) for _, content in files) > limit:
        raise TooLarge(f"that is larger than the limit of {in_words(limit)}{advice}")
    return Submission(body, files=files)


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("templates", "console"),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        url_for=url_for,
        asset=assets.url,
        csrf_token=csrf_token,
        categories=categories(),
        blocks=blocks,
        ticks=ticks,
    )
    environment.filters.update(
        wording.FILTERS,
        redact=redact,
        loose_errors=loose_errors,
        in_prose=placeholders.in_prose,
        in_command=placeholders.in_command,
    )
    return environment
