"""Teaching rules, and the list of those taught."""

from contextlib import suppress

from flask import Blueprint, request
from werkzeug.wrappers import Response

from desk import taught, teaching, views
from desk.errors import Invalid
from service.console.access import current_user
from service.console.pages import PATIENCE, done, field, page
from service.web import current_desk

blueprint = Blueprint("rules", __name__, url_prefix="/rules")

_TYPED = ("ticket_id", "line", "words", "title", "explanation", "fix", "category")


@blueprint.get("")
def listing() -> Response:
    return page("rules", lessons=taught.lessons(current_desk()))


@blueprint.get("/export")
def export() -> Response:
    response = Response(taught.as_yaml(taught.lessons(current_desk())), mimetype="application/yaml")
    response.headers.set("Content-Disposition", "attachment", filename="taught-rules.yaml")
    return response


@blueprint.route("/new", methods=["GET", "POST"])
def begin() -> Response:
    """The line is posted, to keep tickets' text out of access logs."""
    return _form(teaching.begin(request.values.get("ticket_id", ""), field("line")))


@blueprint.get("/<id>")
def edit(id: str) -> Response:
    return _form(teaching.recall(current_desk(), id))


@blueprint.post("")
def teach() -> Response:
    desk = current_desk()
    typed = {name: field(name) for name in _TYPED}
    typed["words"] = typed["words"].strip() or teaching.begin("", typed["line"]).words
    lesson = teaching.Lesson(**typed, harmless=bool(field("harmless")), rule_id=field("rule_id"))
    try:
        if field("action") == "preview":
            return page("teach", lesson=lesson, matches=teaching.matches(desk, lesson))
        teaching.teach(desk, lesson, current_user())
    except Invalid as error:
        return _form(lesson, error)
    notice = "The rule is saved, and in force."
    if lesson.rule_id or not lesson.ticket_id:
        return done(notice, ".listing")
    views.ticket_when_ready(desk, lesson.ticket_id, PATIENCE)
    return done(notice, "console.ticket.show", id=lesson.ticket_id)


@blueprint.post("/<id>/delete")
def delete(id: str) -> Response:
    if not field("sure"):
        raise Invalid("tick the box to delete the rule")
    teaching.forget(current_desk(), id, current_user())
    return done("The rule is deleted.", ".listing")


def _form(lesson: teaching.Lesson, problem: Exception | None = None) -> Response:
    matches = None
    with suppress(Invalid):  # there is nothing to look for yet
        matches = teaching.matches(current_desk(), lesson)
    return page("teach", problem=problem, lesson=lesson, matches=matches)
