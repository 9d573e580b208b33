"""For load balancers and supervisors."""

from flask import Blueprint, Response

from service.web import as_json, current_desk

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def alive() -> Response:
    return as_json({"status": "ok"})


@blueprint.get("/readyz")
def ready() -> Response:
    """Intake needs only the database: without the broker, work waits for the sweep."""
    current_desk().store.check()
    return as_json({"status": "ok"})
