"""Each cause's record at this site, and muting."""

from flask import Blueprint, request
from werkzeug.wrappers import Response

from desk import feedback, standing, taught
from desk.errors import NotFound
from service.console.access import current_user
from service.console.pages import channel_names, done, field, page
from service.web import current_desk

blueprint = Blueprint("causes", __name__, url_prefix="/causes")


@blueprint.get("")
def listing() -> Response:
    desk = current_desk()
    typed, mutes = request.args.get("cause", "").strip(), feedback.mutes_in_force(desk)
    found = taught.causes_called(desk, typed) if typed else []
    if len(found) == 1:
        return done("", ".show", id=found[0])
    standings = standing.standings(desk, [*found, *(mute.cause for mute in mutes)])
    return page(
        "causes",
        causes=taught.rules_in_force(desk).causes,
        standings={id: record for id, record in standings.items() if id in found or not typed},
        typed=typed,
        mutes=mutes,
        most_counted=standing.MOST_COUNTED,
    )


@blueprint.get("/<id>")
def show(id: str) -> Response:
    desk = current_desk()
    rules = taught.rules_in_force(desk)
    if id not in rules.causes:
        raise NotFound("there is no cause with this id")
    record, notes = standing.history(desk, id)
    return page(
        "cause",
        cause=rules.causes[id],
        record=record,
        notes=notes,
        most_counted=standing.MOST_COUNTED,
        mutes=[mute for mute in feedback.mutes_in_force(desk) if mute.cause == id],
        muted_in_files=id in rules.muted,
        channels=channel_names(),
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
