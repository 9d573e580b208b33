"""The Flask app: the REST API, the console, webhooks and health checks."""

from flask import Flask, Response

from desk.context import Desk
from desk.tokens import RateLimit
from service import console, health, metrics, problems, request_log, webhooks
from service.api import docs, operations, tickets, triage


def create_app(desk: Desk) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions.update(desk=desk, rate_limit=RateLimit(desk))
    for module in (tickets, triage, operations, docs, console, webhooks, health, metrics):
        app.register_blueprint(module.blueprint)
    problems.register(app)
    request_log.register(app)
    app.after_request(_protect)
    return app


def _protect(response: Response) -> Response:
    """Answers hold users' text, which a browser must neither run nor keep."""
    response.headers.setdefault("X-Content-Type-Options", "nosniff")
    response.headers.setdefault("Content-Security-Policy", "default-src 'none'")
    response.headers.setdefault("Cache-Control", "no-store")
    return response
