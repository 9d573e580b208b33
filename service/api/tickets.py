"""The routes for diagnosing and for tickets."""

from functools import partial

from flask import Blueprint, Response, request, url_for

from desk import diagnosing, erasure, intake, outbox, views
from service.api.access import current_token, requires
from service.api.bodies import read_reply, read_submission
from service.api.queries import TicketPage, paged, read_query, wait_seconds
from service.request_log import note_tickets
from service.web import as_json, current_desk

blueprint = Blueprint("tickets", __name__, url_prefix="/api/v1")


@blueprint.post("/diagnose")
@requires("diagnose")
def diagnose() -> Response:
    desk = current_desk()
    submission = read_submission(desk.settings.limits.inline_bytes, "; post it to /api/v1/tickets")
    return as_json(diagnosing.diagnose_now(desk, submission))


@blueprint.post("/tickets")
@requires("write")
def create() -> Response:
    desk, wait = current_desk(), wait_seconds()
    submission = read_submission(desk.settings.limits.message_bytes)
    ticket_id, new = intake.submit(desk, submission, _idempotency_key())
    return _located(views.ticket_of(new), 202) if new and not wait else accepted(ticket_id, wait)


@blueprint.get("/tickets")
@requires("read")
def listing() -> Response:
    page = read_query(TicketPage)
    return paged(page, partial(views.tickets, current_desk(), page.filters))


@blueprint.get("/tickets/<id>")
@requires("read")
def show(id: str) -> Response:
    return as_json(views.ticket_when_ready(current_desk(), id, wait_seconds()))


@blueprint.delete("/tickets/<id>")
@requires("admin")
def erase(id: str) -> Response:
    erasure.erase(current_desk(), id, current_token().name)
    return Response(status=204)


@blueprint.post("/tickets/<id>/messages")
@requires("write")
def follow_up(id: str) -> Response:
    desk, wait = current_desk(), wait_seconds()
    submission = read_submission(desk.settings.limits.message_bytes)
    return accepted(intake.follow_up(desk, id, submission, _idempotency_key()), wait)


@blueprint.post("/tickets/<id>/reply")
@requires("send")
def reply(id: str) -> Response:
    desk, wait, asked = current_desk(), wait_seconds(), read_reply()
    queued = outbox.approve(desk, id, asked.revision, asked.text, current_token().name)
    view = views.reply_when_sent(desk, queued, wait)
    return as_json(view, 200 if view.state == "sent" else 202)


@blueprint.route("/tickets/<id>/waived/<request_id>", methods=["PUT", "DELETE"])
@requires("write")
def waive(id: str, request_id: str) -> Response:
    wait, waived = wait_seconds(), request.method == "PUT"
    return accepted(diagnosing.waive(current_desk(), id, request_id, waived=waived), wait)


@blueprint.get("/tickets/<id>/collector")
@requires("read")
def collector(id: str) -> Response:
    return as_json({"items": views.collector_scripts(current_desk(), id), "next": None})


def _idempotency_key() -> str | None:
    """Each token has keys of its own."""
    key = request.headers.get("Idempotency-Key")
    return f"{current_token().name}\n{key}" if key else None


def accepted(ticket_id: str, wait: float) -> Response:
    ticket = views.ticket_when_ready(current_desk(), ticket_id, wait)
    return _located(ticket, 200 if wait and ticket.status == "ready" else 202)


def _located(ticket: views.Ticket, status: int) -> Response:
    note_tickets(ticket.id)
    response = as_json(ticket, status)
    response.headers["Location"] = url_for("tickets.show", id=ticket.id)
    return response
