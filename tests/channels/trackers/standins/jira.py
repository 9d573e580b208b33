import base64
import re
from datetime import timedelta, timezone

from tests.channels.trackers.loopback import Response
from tests.channels.trackers.standins.base import (
    NOT_FOUND,
    TOKEN,
    StandIn,
    route,
    signed,
)

API = "/rest/api/2"
ISSUE = rf"{API}/issue/(HELP-\d+)"
PORTAL = r"/rest/servicedeskapi/request/(HELP-\d+)/comment"
JQL = re.compile(r'project = "HELP"(?: AND updated >= (\d+))? ORDER BY key ASC')
MOST = 50  # Jira may give fewer rows than were asked for


def stamp(moment):
    return moment.astimezone(timezone(timedelta(hours=-6))).strftime("%Y-%m-%dT%H:%M:%S.000%z")


class JiraDataCenter(StandIn):
    cloud = service_desk = False

    def __init__(self):
        super().__init__()
        self.options = {"url": self.url, "project": "HELP", "token": TOKEN}
        self.options |= {"user": "bot@example.test"} if self.cloud else {}
        self.options |= {} if self.service_desk else {"note_role": "Developers"}

    def admits(self, request):
        basic = "Basic " + base64.b64encode(f"bot@example.test:{TOKEN}".encode()).decode()
        self.known = request.headers["Authorization"] == (
            basic if self.cloud else f"Bearer {TOKEN}"
        )
        return self.known or "/search" in request.path

    def key(self, ticket):
        return f"HELP-{ticket.number}"

    def person(self, name):
        kind = {"robot": "app", "alice": "customer"}.get(name, "atlassian")
        return {"accountId": f"5b10:{name}", "accountType": kind} if self.cloud else {"name": name}

    def show(self, note):
        row = {
            "id": str(note.id),
            "author": self.person(note.author),
            "created": stamp(note.created),
        }
        row["body"] = note.body + "".join(f"\n[^{name}]" for name in note.files.values())
        if self.cloud:
            row["jsdPublic"] = not (note.private and self.service_desk)
        if note.private and not self.service_desk:
            row["visibility"] = {"type": "role", "value": "Developers"}
        return row

    def show_file(self, file_id, name):
        path = f"{API}/attachment/content/{file_id}"
        content = self.url + (path if self.cloud else f"/secure/attachment/{file_id}/{name}")
        return {"id": str(file_id), "filename": name, "content": content}

    def webhook(self, key, secret, elsewhere=False):
        event = {
            "webhookEvent": "jira:issue_created",
            "issue": {"key": "HELPER-1" if elsewhere else key},
        }
        if notes := self.ticket(key).notes[1:]:
            event |= {"webhookEvent": "comment_created", "comment": self.show(notes[-1])}
        return signed(event, secret, "x-hub-signature", "sha256")

    @route("GET", f"{API}/myself")
    def myself(self, request):
        return self.person("bot")

    @route("GET", f"{API}/serverInfo")
    def server_info(self, request):
        return {"deploymentType": "Cloud" if self.cloud else "Server"}

    @route("GET", f"{API}/project/HELP")
    def project(self, request):
        return {"projectTypeKey": "service_desk" if self.service_desk else "software"}

    @route("GET", f"{API}/mypermissions")
    def permissions(self, request):
        name = request.query["permissions"]
        granted = self.has_role or name != "SERVICEDESK_AGENT"
        return {"permissions": {name: {"havePermission": granted}}}

    @route("GET", f"{API}/search(/jql)?")
    def search(self, request, new_route):
        if bool(new_route) != self.cloud:
            return Response({}, 410 if self.cloud else 404)
        if not (jql := JQL.fullmatch(request.query["jql"])):
            return Response({"errorMessages": ["Error in the JQL Query"]}, 400)
        rows = [
            {"key": self.key(ticket), "fields": {"updated": stamp(ticket.updated)}}
            for ticket in self.tickets.values()
            if self.known and ticket.updated.timestamp() * 1000 >= int(jql[1] or 0)
        ]
        start = int(request.query.get("nextPageToken" if self.cloud else "startAt", 0))
        page = {"issues": rows[start : start + MOST]}
        if not self.cloud:
            return page | {"total": len(rows)}
        return page | ({"nextPageToken": str(start + MOST)} if start + MOST < len(rows) else {})

    @route("GET", ISSUE)
    def issue(self, request, key):
        ticket = self.ticket(key)
        first = self.show(ticket.notes[0])
        fields = {
            "summary": ticket.subject,
            "description": first["body"] or None,
            "reporter": first["author"],
            "created": first["created"],
            "assignee": ticket.owner and self.person(ticket.owner),
            "status": {"statusCategory": {"key": "done" if ticket.closed else "new"}},
            "labels": ticket.labels,
            "attachment": [
                self.show(note) | self.show_file(file_id, name)
                for note in ticket.notes
                for file_id, name in note.files.items()
            ],
        }
        return {"key": "MOVED-1" if ticket.foreign else key, "fields": fields}

    @route("PUT", ISSUE)
    def label(self, request, key):
        added = [change["add"] for change in request.json["update"]["labels"]]
        self.change(key, labels=self.labels(key) + added)
        return Response(status=204)

    @route("GET", f"{ISSUE}/comment")
    def list_comments(self, request, key):
        rows, start = self.ticket(key).notes[1:], int(request.query["startAt"])
        return {"comments": list(map(self.show, rows[start : start + MOST])), "total": len(rows)}

    def is_private(self, comment):
        if not self.service_desk:
            return comment.get("visibility") == {"type": "role", "value": "Developers"}
        return {"key": "sd.public.comment", "value": {"internal": True}} in comment.get(
            "properties", ()
        )

    @route("POST", f"{ISSUE}/comment")
    def comment(self, request, key):
        if len(request.json["body"]) > 32_767:
            return Response({"errors": {"comment": "The entered text is too long."}}, 400)
        if "visibility" in request.json and not self.has_role:
            return Response({"errors": {"commentLevel": "You are not a member of the role."}}, 400)
        note = self.add_ours(key, request.json["body"], self.is_private(request.json))
        return Response(self.show(note), 201)

    @route("PUT", rf"{ISSUE}/comment/(\d+)")
    def edit(self, request, key, note_id):
        note = self.note(note_id)
        note.body, note.private = request.json["body"], self.is_private(request.json)
        return self.show(note)

    @route("DELETE", rf"{ISSUE}/comment/(\d+)")
    def delete(self, request, key, note_id):
        return self.remove(note_id)

    @route("POST", PORTAL)
    def portal_comment(self, request, key):
        if not self.service_desk:
            return NOT_FOUND
        note = self.add_ours(key, request.json["body"], not request.json["public"])
        return Response({"id": str(note.id), "public": not note.private}, 201)

    @route("GET", PORTAL)
    def portal_comments(self, request, key):
        rows = [{"id": str(n.id), "public": not n.private} for n in self.ticket(key).notes[1:]]
        start = int(request.query["start"])
        return {"values": rows[start : start + MOST], "isLastPage": start + MOST >= len(rows)}

    @route("GET", r"/secure/attachment/(\d+)/.*")
    def download(self, request, file_id):
        return NOT_FOUND if self.cloud else self.file(file_id)

    @route("GET", rf"{API}/attachment/content/(\d+)")
    def content(self, request, file_id):
        if not self.cloud:
            return NOT_FOUND
        elsewhere = Response(status=303, headers={"Location": f"{self.store.url}/{file_id}"})
        return self.file(file_id) if request.query.get("redirect") == "false" else elsewhere


class JiraDataCenterDesk(JiraDataCenter):
    service_desk = True


class JiraCloudDesk(JiraDataCenter):
    cloud = service_desk = True
