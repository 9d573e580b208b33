"""The routes for operators: channels' health and parked work."""

from functools import partial

from flask import Blueprint, Response

from desk import views, work
from service.api.access import current_token, requires
from service.api.queries import Page, paged, read_query
from service.web import as_json, current_desk

blueprint = Blueprint("operations", __name__, url_prefix="/api/v1")


@blueprint.get("/channels")
@requires("admin")
def channels() -> Response:
    return as_json({"items": views.channels(current_desk()), "next": None})


@blueprint.get("/parked")
@requires("admin")
def parked() -> Response:
    return paged(read_query(Page), partial(views.parked, current_desk()))


@blueprint.post("/parked/<id>/retry")
@requires("admin")
def retry(id: str) -> Response:
    work.retry(current_desk(), id, current_token().name)
    return Response(status=204)
