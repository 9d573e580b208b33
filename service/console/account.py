"""Logging in and out, and a user's own settings."""

import re
from datetime import timedelta

from flask import Blueprint, g, redirect, request, url_for
from werkzeug.wrappers import Response

from desk import users
from desk.errors import Invalid
from service.console.access import client_address, current_user, set_cookie
from service.console.pages import THEME_COOKIE, done, field, page
from service.web import current_desk

blueprint = Blueprint("account", __name__)

_OWN_PATH = re.compile(r"/(?!/)[^\\\x00-\x20]*")


def link_path(secret: str) -> str:
    return f"/login/{secret}"


@blueprint.route("/login", methods=["GET", "POST"])
def login() -> Response:
    if request.method == "POST":
        address = client_address()
        try:
            g.secret = users.log_in(current_desk(), field("name"), field("password"), address)
        except Invalid as error:
            return _login_page(403, error)
        except users.TooManyFailures as error:
            response = _login_page(429, error)
            response.headers["Retry-After"] = str(error.seconds)
            return response
    elif g.user is None:
        return _login_page()
    wanted = request.args.get("next", "")
    return redirect(request.script_root + (wanted if _OWN_PATH.fullmatch(wanted) else "/"), 303)


def _login_page(status: int = 200, problem: Exception | None = None) -> Response:
    return page("login", status, problem, action=url_for(".login", next=request.args.get("next")))


@blueprint.get(link_path("<secret>"))
def use_link(secret: str) -> Response:
    if request.method == "HEAD":  # a link checker must not use it up
        return Response()
    try:
        g.secret = users.use_link(current_desk(), secret)
    except Invalid as error:
        if g.user is None:
            return _login_page(403, error)
    return redirect(url_for("console.queue.show"), 303)


@blueprint.post("/logout")
def logout() -> Response:
    users.log_out(current_desk(), g.secret)
    return done("You are logged out.", ".login")


@blueprint.get("/account")
def show(problem: Exception | None = None) -> Response:
    has_password = not g.by_proxy and users.has_password(current_desk(), current_user())
    return page(
        "account",
        422 if problem else 200,
        problem=problem,
        by_proxy=bool(g.by_proxy),
        has_password=has_password,
        shortest=users.SHORTEST_PASSWORD,
    )


@blueprint.post("/account/password")
def password() -> Response:
    given = (field("present"), field("password"), client_address())
    try:
        g.secret = users.change_password(current_desk(), current_user(), *given)
    except (Invalid, users.TooManyFailures) as error:
        return show(error)
    return done("Your password is set, and your other sessions have ended.", ".show")


@blueprint.post("/account/theme")
def theme() -> Response:
    response = done("", ".show")
    set_cookie(response, THEME_COOKIE, field("theme")[:8], timedelta(days=365))
    return response
