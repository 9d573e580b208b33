import base64
import json
import re
from datetime import timedelta

from channels.protocol import Webhook
from tests.channels.trackers.loopback import Response
from tests.channels.trackers.standins.base import FORBIDDEN, TOKEN, USERS, StandIn, route, stamp

API = "/api/v2"


class Freshdesk(StandIn):
    def __init__(self):
        super().__init__()
        self.options = {"url": self.url + API, "project": 42, "token": TOKEN}
        self.scope = 1

    def admits(self, request):
        pair = base64.b64decode(request.headers["Authorization"].removeprefix("Basic "))
        return pair.decode().partition(":")[0] == TOKEN

    def show(self, note):
        return {
            "id": note.id,
            "body": note.body,
            "user_id": USERS[note.author],
            "incoming": note.author in ("alice", "carol"),
            "private": note.private,
            "created_at": stamp(note.created),
            "attachments": [
                {"name": name, "attachment_url": f"{self.store.url}/{file_id}/{name}?signed=1"}
                for file_id, name in note.files.items()
            ],
        }

    def show_ticket(self, ticket):
        return {
            "id": ticket.number,
            "subject": ticket.subject,
            "group_id": 43 if ticket.foreign else 42,
            "requester_id": USERS[ticket.notes[0].author],
            "responder_id": USERS.get(ticket.owner),
            "source": 1,
            "status": 4 if ticket.closed else 2,
            "tags": ticket.labels,
            "created_at": stamp(ticket.notes[0].created),
            "updated_at": stamp(ticket.updated),
        }

    def webhook(self, key, secret):
        return Webhook({"authorization": f"Bearer {secret}"}, json.dumps({"id": key}).encode())

    def stored(self, request):
        return "<div>" + re.sub(r"<!--.*?-->|\{\{.*?\}\}", "", request.json["body"]) + "</div>"

    @route("GET", f"{API}/agents/me")
    def me(self, request):
        contact = {"email": "bot@example.test"}
        return {"id": USERS["bot"], "ticket_scope": self.scope, "group_ids": [], "contact": contact}

    @route("GET", f"{API}/tickets")
    def list_tickets(self, request):
        since = request.query.get("updated_since") or stamp(self.now - timedelta(days=30))
        return self.page(
            request, [self.show_ticket(ticket) for ticket in self.since(since)], 30
        ).body

    @route("GET", rf"{API}/tickets/(\d+)")
    def issue(self, request, key):
        ticket = self.ticket(key)
        first = self.show(ticket.notes[0])
        details = {"description": first["body"], "attachments": first["attachments"]}
        if request.query.get("include") == "requester":
            details["requester"] = {"email": f"{ticket.notes[0].author}@example.test"}
        return self.show_ticket(ticket) | details

    @route("PUT", rf"{API}/tickets/(\d+)")
    def tag(self, request, key):
        self.change(key, labels=request.json["tags"])
        return self.issue(request, key)

    @route("GET", rf"{API}/tickets/(\d+)/conversations")
    def conversations(self, request, key):
        return self.page(request, [self.show(note) for note in self.ticket(key).notes[1:]], 30).body

    @route("POST", rf"{API}/tickets/(\d+)/(notes|reply)")
    def comment(self, request, key, kind):
        if not self.has_role:
            return FORBIDDEN
        private = kind == "notes" and request.json.get("private", True)
        return Response(self.show(self.add_ours(key, self.stored(request), private)), 201)

    @route("PUT", rf"{API}/conversations/(\d+)")
    def edit(self, request, note_id):
        note = self.note(note_id)
        if not note.private:
            return Response({"message": "Only notes can be edited"}, 405)
        note.body = self.stored(request)
        return self.show(note)

    @route("DELETE", rf"{API}/conversations/(\d+)")
    def delete(self, request, note_id):
        return self.remove(note_id)
