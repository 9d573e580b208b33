"""Who is asking, and whether a form came from one of our own pages."""

import hmac
import ipaddress
import secrets
from datetime import timedelta

from flask import g, redirect, request, url_for
from werkzeug.exceptions import Forbidden
from werkzeug.wrappers import Response

from desk import users
from desk.conversation import LONGEST_NAME
from desk.store.columns import digest
from mail.limits import MEGABYTE
from service.web import current_desk

COOKIE = "condor_desk"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_OPEN = {"console.account.login", "console.account.use_link"}
_UPLOADS = {"console.paste.diagnose", "console.ticket.add_logs"}


def admit() -> Response | None:
    if request.endpoint == "console.assets.file":
        return None
    g.secret = request.cookies.get(COOKIE) or secrets.token_urlsafe(32)
    g.by_proxy = _named_by_proxy()
    g.user = g.by_proxy or users.identify(current_desk(), g.secret)
    if request.method == "POST":
        _read_form()
    if g.user is None and request.endpoint not in _OPEN:
        if request.method == "POST":
            raise Forbidden("you are logged out: log in and try again")
        return redirect(url_for("console.account.login", next=request.full_path.rstrip("?")))
    if request.method == "POST":
        given = request.form.get("csrf", "").encode(errors="replace")
        is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if is_foreign or not hmac.compare_digest(given, csrf_token().encode()):
            raise Forbidden("this form is out of date: reload its page and try again")
    return None


def current_user() -> str:
    user: str = g.user
    return user


def csrf_token() -> str:
    """Only a page that was served with the browser's own cookie can know it."""
    return digest("csrf", g.secret, g.by_proxy or "")


def protect(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["Referrer-Policy"] = "same-origin"
    if "secret" in g and g.secret != request.cookies.get(COOKIE):
        set_cookie(response, COOKIE, g.secret, users.SESSION_LIFE)
    return response


def set_cookie(response: Response, name: str, value: str, life: timedelta) -> None:
    is_secure = request.is_secure or request.headers.get("X-Forwarded-Proto") == "https"
    path = request.script_root or "/"
    response.set_cookie(
        name, value, life, path=path, secure=is_secure, httponly=True, samesite="Lax"
    )


def _read_form() -> None:
    limits = current_desk().settings.limits
    room = limits.message_bytes if g.user and request.endpoint in _UPLOADS else 0
    request.max_content_length = request.max_form_memory_size = room + 2 * MEGABYTE
    request.max_form_parts = limits.files + 10
    # If anything goes wrong from here on, a reply that someone typed is shown back to them.
    text, origin = request.form.get("text", ""), request.headers.get("Sec-Fetch-Site")
    if request.endpoint == "console.ticket.draft" and origin in (None, "same-origin"):
        g.typed = text


def _named_by_proxy() -> str | None:
    console = current_desk().settings.console
    name = request.headers.get(console.user_header, "").strip() if console.user_header else ""
    if not name or not _is_from_proxy():
        return None
    return name.encode("latin-1").decode(errors="replace")[:LONGEST_NAME]


def client_address() -> str:
    """The last address in X-Forwarded-For is the proxy's own word; a client can forge the rest."""
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    return forwarded if forwarded and _is_from_proxy() else request.remote_addr or ""


def _is_from_proxy() -> bool:
    try:
        peer = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        return False
    peer = getattr(peer, "ipv4_mapped", None) or peer
    trusted = current_desk().settings.console.trusted_proxies
    return any(peer in ipaddress.ip_network(each, strict=False) for each in trusted)
