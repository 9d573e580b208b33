"""A ticket's page, and what staff do on it."""

from flask import Blueprint, request
from werkzeug.exceptions import NotFound
from werkzeug.wrappers import Response

from desk import (
    audit,
    diagnosing,
    dossier,
    drafts,
    erasure,
    feedback,
    handling,
    holds,
    incidents,
    queue,
    similar,
    taught,
    views,
)
from desk.errors import Conflict, Invalid
from service.console.access import current_user
from service.console.pages import PATIENCE, chosen_cause, done, field, page, uploaded
from service.web import as_json, current_desk

blueprint = Blueprint("ticket", __name__, url_prefix="/tickets/<id>")


@blueprint.get("")
def show(id: str, problem: Exception | None = None, typed: str | None = None) -> Response:
    desk = current_desk()
    found = dossier.gather(desk, id)
    ticket = found.thread.ticket
    return page(
        "ticket",
        problem=problem,
        typed=typed,
        d=found,
        ticket=ticket,
        causes=taught.rules_in_force(desk).causes,
        similar=similar.similar(desk, ticket.id, 4),
        history=audit.entries(desk, None, 8, ticket.id),
        open_incidents=incidents.listing(desk, None, 20, only_open=True),
        next_id=queue.next_in_line(desk, ticket),
        follows_tracker=handling.follows_tracker(ticket),
        was_added_by_staff=holds.was_added_by_staff,
    )


@blueprint.get("/busy")
def busy(id: str) -> Response:
    ticket = views.ticket(current_desk(), id)
    is_sending = any(reply.state in ("pending", "sending") for reply in ticket.replies)
    return as_json(ticket.status == "queued" or is_sending)


@blueprint.get("/messages/<message_id>/<int:position>")
def part(id: str, message_id: str, position: int) -> Response:
    first = request.args.get("line", 1, type=int)
    sheet = dossier.page_of_part(current_desk(), id, message_id, position, first)
    return page("part", ticket_id=id, sheet=sheet, step=dossier.LINES_ON_A_PAGE)


@blueprint.get("/collector/<name>")
def collector(id: str, name: str) -> Response:
    script = next(
        (it for it in views.collector_scripts(current_desk(), id) if it.name == name), None
    )
    if script is None:
        raise NotFound("the ticket no longer asks for this")
    response = Response(script.text, mimetype="text/x-shellscript")
    response.headers.set("Content-Disposition", "attachment", filename=script.name)
    return response


@blueprint.post("/draft")
def draft(id: str) -> Response:
    desk, text, seen = current_desk(), field("text"), field("version")
    edit = (text, request.form.get("revision", 0, type=int), seen, current_user())
    try:
        if field("action") == "discard":
            drafts.discard(desk, id, seen)
            return done("Your edits are discarded.", ".show", id=id)
        if field("action") == "save":
            drafts.save(desk, id, *edit)
            return done("The draft is saved.", ".show", id=id)
        reply = views.reply_when_sent(desk, drafts.send(desk, id, *edit), PATIENCE)
    except (Conflict, Invalid) as error:
        return show(id, error, text)
    return done("The reply is sent." if reply.state == "sent" else "", ".show", id=id)


@blueprint.post("/feedback")
def judge(id: str) -> Response:
    desk, user, verdict = current_desk(), current_user(), field("verdict")
    if verdict == "undo":
        feedback.take_back(desk, id, field("cause"), user)
        return _redrafted(id, "Taken back.")
    note = field("note") if "note" in request.form else None
    try:
        feedback.give(desk, id, chosen_cause(), right=verdict == "right", note=note, author=user)
    except Invalid as error:
        return show(id, error)
    return _redrafted(id, "Confirmed." if verdict == "right" else "Ruled out, and redrafted.")


@blueprint.post("/waive")
def waive(id: str) -> Response:
    diagnosing.waive(current_desk(), id, field("request"), waived=field("waived") == "yes")
    return _redrafted(id, "")


@blueprint.post("/logs")
def add_logs(id: str) -> Response:
    desk = current_desk()
    try:
        logs = uploaded(desk.settings.limits.message_bytes)
    except Invalid as error:
        return show(id, error)
    handling.add_logs(desk, id, logs, current_user(), private=bool(field("private")))
    return _redrafted(id, "The logs are added.")


@blueprint.post("/owner")
def owner(id: str) -> Response:
    user = current_user()
    handling.set_owner(current_desk(), id, user if field("take") == "yes" else None, user)
    return done("", ".show", id=id)


@blueprint.post("/closed")
def close(id: str) -> Response:
    closed = field("closed") == "yes"
    handling.set_closed(current_desk(), id, current_user(), closed=closed)
    return done("The ticket is closed." if closed else "The ticket is open again.", ".show", id=id)


@blueprint.post("/incident")
def membership(id: str) -> Response:
    belongs = field("belongs") == "yes"
    incidents.set_member(current_desk(), field("incident"), id, current_user(), belongs=belongs)
    return _redrafted(id, "Added to the incident." if belongs else "Taken out of the incident.")


@blueprint.post("/erase")
def erase(id: str) -> Response:
    if not field("sure"):
        raise Invalid("tick the box to erase the ticket")
    erasure.erase(current_desk(), id, current_user())
    return done("The ticket is erased.", "console.queue.show")


def _redrafted(id: str, notice: str) -> Response:
    views.ticket_when_ready(current_desk(), id, PATIENCE)
    return done(notice, ".show", id=id)
