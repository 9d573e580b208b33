"""For load balancers and supervisors."""

from flask import Blueprint, Response

from desk import vitals
from service.web import as_json, current_desk
from workers.app import check_broker

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def alive() -> Response:
    return as_json({"status": "ok"})


@blueprint.get("/readyz")
def ready() -> Response:
    """Intake needs only the database. A 503 for anything else would turn tickets away."""
    desk = current_desk()
    vitals.require_intake(desk)
    problems = vitals.problems(desk)
    if not check_broker(desk.settings).ok:
        problems.insert(0, "the broker cannot be reached")
    return as_json({"status": "degraded", "problems": problems} if problems else {"status": "ok"})
