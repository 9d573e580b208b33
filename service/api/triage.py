"""The routes for feedback, similar tickets and incidents."""

from functools import partial
from typing import Literal

from flask import Blueprint, Response

from desk import feedback, incidents, similar
from service.api.access import current_token, requires
from service.api.bodies import read_feedback
from service.api.queries import Page, paged, read_query, wait_seconds
from service.api.tickets import accepted
from service.web import as_json, current_desk

blueprint = Blueprint("triage", __name__, url_prefix="/api/v1")


class IncidentPage(Page, forbid_unknown_fields=True):
    state: Literal["open", "all"] = "open"


@blueprint.post("/tickets/<id>/feedback")
@requires("write")
def judge(id: str) -> Response:
    wait, given, author = wait_seconds(), read_feedback(), current_token().name
    ticket_id = feedback.give(
        current_desk(), id, given.cause, right=given.right, note=given.note, author=author
    )
    return accepted(ticket_id, wait)


@blueprint.get("/tickets/<id>/similar")
@requires("read")
def alike(id: str) -> Response:
    return as_json({"items": similar.similar(current_desk(), id), "next": None})


@blueprint.get("/incidents")
@requires("read")
def listing() -> Response:
    page = read_query(IncidentPage)
    return paged(page, partial(incidents.listing, current_desk(), only_open=page.state == "open"))
