"""Where mail providers and ticket systems post. Each channel verifies its own sender."""

from flask import Blueprint, Response, request

from channels.protocol import Webhook
from desk import arrivals
from service.request_log import note_tickets
from service.web import as_json, current_desk, request_body

blueprint = Blueprint("webhooks", __name__)


@blueprint.post("/webhooks/<channel>")
def receive(channel: str) -> Response:
    desk = current_desk()
    body = request_body(arrivals.webhook_limit(desk, channel))
    headers = {name.lower(): value for name, value in request.headers}
    tickets = arrivals.receive_webhook(desk, channel, Webhook(headers, body))
    note_tickets(*tickets)
    # Exactly 200: some senders take any other status for a failure.
    return as_json({"tickets": tickets})
