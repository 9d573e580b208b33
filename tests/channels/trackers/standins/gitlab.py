import json
from datetime import timedelta

from channels.protocol import Webhook
from tests.channels.trackers.loopback import Response
from tests.channels.trackers.standins.base import TOKEN, USERS, StandIn, route

PROJECT = "/api/v4/projects/computing%2Fhelp"
NAMES = {"robot": "project_7_bot_3fa9", "carol": "support-bot"}


class GitLab(StandIn):
    skew = timedelta(hours=5)

    def __init__(self):
        super().__init__()
        self.options = {"url": f"{self.url}/api/v4", "project": "computing/help", "token": TOKEN}
        self.scopes = ["api"]

    def admits(self, request):
        return request.headers.get("PRIVATE-TOKEN") == TOKEN

    def show(self, note):
        links = "".join(f"\n[{name}](/uploads/{i:032}/{name})" for i, name in note.files.items())
        return {
            "id": note.id,
            "body": note.body + links,
            "author": {"id": USERS[note.author], "username": NAMES.get(note.author, note.author)},
            "created_at": note.created.isoformat(timespec="milliseconds"),
            "system": False,
            "internal": note.private,
        }

    def show_issue(self, ticket):
        first = self.show(ticket.notes[0])
        mailed = ticket.notes[0].author == "carol"
        return {
            "id": first["id"],
            "iid": ticket.number,
            "title": ticket.subject,
            "description": first["body"] or None,
            "author": first["author"],
            "service_desk_reply_to": "carol@example.test" if mailed else None,
            "state": "closed" if ticket.closed else "opened",
            "assignees": [{"username": ticket.owner}] if ticket.owner else [],
            "labels": ticket.labels,
            "web_url": f"{self.url}/computing/help/-/issues/{ticket.number}",
            "created_at": first["created_at"],
            "updated_at": ticket.updated.isoformat(timespec="milliseconds"),
        }

    def webhook(self, key, secret, elsewhere=False):
        ticket = self.ticket(key)
        event = {"object_kind": "issue", "object_attributes": self.show_issue(ticket)}
        if len(ticket.notes) > 1:
            note = {"note": ticket.notes[-1].body, "noteable_type": "Issue", "system": False}
            event = {"object_kind": "note", "object_attributes": note}
            event["issue"] = self.show_issue(ticket)
        path = "computing/other" if elsewhere else "computing/help"
        event["project"] = {"id": 7 + elsewhere, "path_with_namespace": path}
        return Webhook({"x-gitlab-token": secret}, json.dumps(event).encode())

    @route("GET", "/api/v4/user")
    def user(self, request):
        return {"id": USERS["bot"], "username": "bot"}

    @route("GET", "/api/v4/personal_access_tokens/self")
    def token(self, request):
        return {"scopes": self.scopes}

    @route("GET", PROJECT)
    def project(self, request):
        return {"id": 7, "path_with_namespace": "computing/help"}

    @route("GET", rf"{PROJECT}/members/all/(\d+)")
    def member(self, request, user):
        levels = {USERS["sam"]: 40, USERS["bot"]: 20 if self.has_role else 10}
        return {"access_level": levels[int(user)], "state": "active"}

    @route("GET", f"{PROJECT}/issues")
    def issues(self, request):
        tickets = self.since(request.query.get("updated_after"))
        return self.ordered(request, [self.show_issue(ticket) for ticket in tickets])

    def ordered(self, request, rows):
        return self.page(request, rows if request.query.get("sort") == "asc" else rows[::-1], 20)

    @route("GET", rf"{PROJECT}/issues/(\d+)")
    def issue(self, request, key):
        return self.show_issue(self.ticket(key))

    @route("PUT", rf"{PROJECT}/issues/(\d+)")
    def label(self, request, key):
        self.change(key, labels=self.labels(key) + request.json["add_labels"].split(","))
        return self.issue(request, key)

    @route("GET", rf"{PROJECT}/issues/(\d+)/notes")
    def notes(self, request, key):
        first, *notes = map(self.show, self.ticket(key).notes)
        return self.ordered(request, [first | {"body": "changed title", "system": True}, *notes])

    @route("POST", rf"{PROJECT}/issues/(\d+)/notes")
    def comment(self, request, key):
        note = self.add_ours(key, request.json["body"], request.json.get("internal", False))
        return Response(self.show(note), 201)

    @route("PUT", rf"{PROJECT}/issues/\d+/notes/(\d+)")
    def edit(self, request, note_id):
        self.note(note_id).body = request.json["body"]
        return self.show(self.note(note_id))

    @route("DELETE", rf"{PROJECT}/issues/\d+/notes/(\d+)")
    def delete(self, request, note_id):
        return self.remove(note_id)

    @route("GET", rf"{PROJECT}/uploads/(\d{{32}})/[^/]+")
    def upload(self, request, file_id):
        return self.file(file_id)
