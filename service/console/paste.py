"""The paste box."""

from dataclasses import replace

from flask import Blueprint
from werkzeug.wrappers import Response

from desk import dossier, intake
from desk.errors import Invalid, TooLarge
from service.console.blocks import blocks
from service.console.charts import ticks
from service.console.pages import done, field, page, uploaded
from service.web import current_desk

blueprint = Blueprint("paste", __name__)


@blueprint.get("/paste")
def show() -> Response:
    return page("paste", text="", reading=None)


@blueprint.post("/paste")
def diagnose() -> Response:
    desk, text = current_desk(), field("text")
    limits = desk.settings.limits
    try:
        if field("action") == "keep":
            pasted = replace(uploaded(limits.message_bytes), subject="Pasted in the console")
            return done("", "console.ticket.show", id=intake.open_ticket(desk, pasted))
        pasted = uploaded(limits.inline_bytes, ": choose “Keep as a ticket” instead")
        # Pasted text may be a whole mail, or HTML.
        reading = dossier.read_pasted(
            desk, replace(pasted, form="file") if text.strip() else pasted
        )
    except (Invalid, TooLarge) as error:
        status = 413 if isinstance(error, TooLarge) else 422
        return page("paste", status, problem=error, text=text, reading=None)
    return page("paste", text=text, reading=reading, blocks=blocks, ticks=ticks)
