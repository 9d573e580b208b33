"""The overview, and the record of who did what."""

from flask import Blueprint, request
from werkzeug.wrappers import Response

from desk import audit, overview, taught, views, work
from service.console import charts
from service.console.access import current_user
from service.console.pages import done, page
from service.console.queue import is_failing
from service.web import current_desk

blueprint = Blueprint("overview", __name__)

_PAGE = 100


@blueprint.get("/overview")
def show() -> Response:
    desk, days = current_desk(), request.args.get("days", type=int)
    days = days if days and days in overview.PERIODS else min(overview.PERIODS)
    found = overview.overview(desk, days)
    return page(
        "overview",
        days=days,
        periods=overview.PERIODS,
        overview=found,
        stacks=charts.stacks(found),
        channels=views.channels(desk),
        is_failing=is_failing,
        parked=views.parked(desk, None, _PAGE),
    )


@blueprint.post("/parked/<id>/retry")
def retry(id: str) -> Response:
    work.retry(current_desk(), id, current_user())
    return done("It is being tried again.", ".show")


@blueprint.get("/activity")
def activity() -> Response:
    desk = current_desk()
    entries = audit.entries(desk, request.args.get("after"), _PAGE)
    return page(
        "activity",
        entries=entries,
        tickets=audit.tickets_of(desk, entries),
        causes=taught.rules_in_force(desk).causes,
        has_more=len(entries) == _PAGE,
    )
