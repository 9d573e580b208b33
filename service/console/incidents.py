"""Incidents."""

from flask import Blueprint, request
from werkzeug.wrappers import Response

from desk import incidents, taught
from desk.errors import Conflict, Invalid
from service.console.access import current_user
from service.console.pages import chosen_cause, done, field, page
from service.console.wording import counted
from service.web import current_desk

blueprint = Blueprint("incidents", __name__, url_prefix="/incidents")

_PAGE = 50


@blueprint.get("")
def listing(problem: Exception | None = None) -> Response:
    desk = current_desk()
    latest = incidents.listing(desk, request.args.get("after"), _PAGE, only_open=False)
    return page(
        "incidents",
        problem=problem,
        ongoing=incidents.listing(desk, None, _PAGE, only_open=True),
        earlier=[incident for incident in latest if incident.state != "open"],
        after=latest[-1].id if len(latest) == _PAGE else None,
        causes=taught.rules_in_force(desk).causes,
    )


@blueprint.post("")
def declare() -> Response:
    try:
        about = (field("title"), field("host"), chosen_cause() if field("cause").strip() else None)
        incident_id = incidents.declare(current_desk(), *about, current_user())
    except Invalid as error:
        return listing(error)
    return done("The incident is declared.", ".show", id=incident_id)


@blueprint.get("/<id>")
def show(id: str, problem: Exception | None = None) -> Response:
    desk = current_desk()
    incident, members = incidents.show(desk, id)
    return page(
        "incident",
        problem=problem,
        incident=incident,
        members=members,
        causes=taught.rules_in_force(desk).causes,
    )


@blueprint.post("/<id>")
def act(id: str) -> Response:
    desk, user, action = current_desk(), current_user(), field("action")
    try:
        if action == "dismiss":
            incidents.dismiss(desk, id, user)
            return done("Dismissed: each ticket gets its own advice.", ".show", id=id)
        if action == "answer":
            told = incidents.answer(desk, id, field("answer"), user)
        else:
            told = incidents.resolve(
                desk, id, field("all_clear") if action == "clear" else None, user
            )
    except (Conflict, Invalid) as error:
        return show(id, error)
    notice = f"On its way to {counted(told, 'ticket')}." if told else "Saved. Nothing was sent."
    return done(notice, ".show", id=id)
