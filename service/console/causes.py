"""Each cause's record at this site, and muting."""

from flask import Blueprint, request
from werkzeug.wrappers import Response

from desk import feedback, standing, taught
from desk.errors import NotFound
from desk.settings import API_CHANNEL
from service.console.access import current_user
from service.console.pages import done, field, page
from service.web import current_desk

blueprint = Blueprint("causes", __name__, url_prefix="/causes")


@blueprint.get("")
def listing() -> Response:
    desk = current_desk()
    if wanted := request.args.get("cause", "").strip():
        return done("", ".show", id=wanted)
    mutes = feedback.mutes_in_force(desk)
    return page(
        "causes",
        causes=taught.rules_in_force(desk).causes,
        standings=standing.standings(desk, (mute.cause for mute in mutes)),
        mutes=mutes,
        most_counted=standing.MOST_COUNTED,
    )


@blueprint.get("/<id>")
def show(id: str) -> Response:
    desk = current_desk()
    rules = taught.rules_in_force(desk)
    if id not in rules.causes:
        raise NotFound("there is no such cause: choose one from the list")
    record, notes = standing.history(desk, id)
    return page(
        "cause",
        cause=rules.causes[id],
        record=record,
        notes=notes,
        most_counted=standing.MOST_COUNTED,
        mutes=[mute for mute in feedback.mutes_in_force(desk) if mute.cause == id],
        muted_in_files=id in rules.muted,
        channels=[*desk.settings.channels, API_CHANNEL],
    )


@blueprint.post("/<id>/mute")
def mute(id: str) -> Response:
    days = request.form.get("days", type=int)
    feedback.mute(current_desk(), id, field("channel") or None, days, current_user())
    return done("The cause is muted.", ".show", id=id)


@blueprint.post("/<id>/unmute")
def unmute(id: str) -> Response:
    feedback.unmute(current_desk(), field("mute"), current_user())
    return done("The mute has ended.", ".show", id=id)
