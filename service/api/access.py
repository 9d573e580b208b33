"""Bearer tokens, their scopes and their rate limit."""

from collections.abc import Callable
from functools import wraps

from flask import Response, current_app, g, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Forbidden, TooManyRequests, Unauthorized

from desk import tokens
from desk.store.models import Token
from service.web import current_desk

View = Callable[..., Response]


def requires(scope: str) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @wraps(view)
        def guarded(**arguments: str) -> Response:
            g.token = _admit(scope)
            return view(**arguments)

        return guarded

    return guard


def current_token() -> Token:
    token: Token = g.token
    return token


def _admit(scope: str) -> Token:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    token = tokens.identify(current_desk(), secret.strip()) if scheme.lower() == "bearer" else None
    if token is None:
        raise Unauthorized(
            "send a valid token as 'Authorization: Bearer TOKEN'; "
            "'condor-desk token create' makes one",
            www_authenticate=WWWAuthenticate("bearer"),
        )
    if wait := current_app.extensions["rate_limit"].seconds_to_wait(token):
        limit = current_desk().settings.limits.requests_per_minute
        raise TooManyRequests(f"a token may make {limit:,} requests a minute", retry_after=wait)
    if not tokens.allows(token, scope):
        raise Forbidden(f"this needs a token with the scope '{scope}'")
    return token
