"""The paste box."""

from base64 import b64decode, b64encode
from dataclasses import replace

from flask import Blueprint, request
from werkzeug.wrappers import Response

from desk import dossier, intake
from desk.conversation import Files
from desk.errors import Invalid, TooLarge
from mail.text import one_line
from service.console.pages import done, field, page, uploaded
from service.web import current_desk

blueprint = Blueprint("paste", __name__)

_TOO_LARGE = ": choose any files again, and press “Keep as a ticket”"


@blueprint.get("/paste")
def show() -> Response:
    return page("paste", text="", carried=[], reading=None)


@blueprint.post("/paste")
def diagnose() -> Response:
    desk, text = current_desk(), field("text")
    limits = desk.settings.limits
    try:
        if field("action") == "keep":
            pasted = replace(_pasted(limits.message_bytes), subject="Pasted in the console")
            return done("", "console.ticket.show", id=intake.open_ticket(desk, pasted))
        pasted = _pasted(limits.inline_bytes, _TOO_LARGE)
        reading = dossier.read_pasted(desk, pasted)
    except (Invalid, TooLarge) as error:
        return page("paste", problem=error, text=text, carried=[], reading=None)
    carried = [(name, b64encode(content).decode()) for name, content in pasted.files]
    return page("paste", text=text, carried=carried, reading=reading)


def _pasted(limit: int, advice: str = "") -> intake.Submission:
    """Its text may be a whole mail, or HTML."""
    pasted = uploaded(limit, advice, _carried())
    return replace(pasted, form="file") if pasted.body.strip() else pasted


def _carried() -> Files:
    """A browser forgets chosen files and we store none, so the result's own form holds them."""
    pairs = (value.partition(" ") for value in request.form.getlist("carried"))
    try:
        return [(one_line(name) or "file", b64decode(content)) for content, _, name in pairs]
    except ValueError as error:
        raise Invalid("choose the files again") from error
