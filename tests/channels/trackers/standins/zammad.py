import re

from tests.channels.trackers.loopback import Response
from tests.channels.trackers.standins.base import (
    FORBIDDEN,
    TOKEN,
    USERS,
    StandIn,
    route,
    signed,
    stamp,
)

API = "/api/v1"
SENDERS = {"sam": "Agent", "bot": "Agent", "robot": "System"}


class Zammad(StandIn):
    def __init__(self):
        super().__init__()
        self.options = {"url": self.url + API, "project": "Batch", "token": TOKEN}
        self.origin, self.mailed = "web", []

    def admits(self, request):
        return request.headers["Authorization"] == f"Token token={TOKEN}"

    def show(self, note):
        return {
            "id": note.id,
            "from": f"{note.author.title()} <{note.author}@example.test>",
            "body": note.body,
            "content_type": "text/html",
            "internal": note.private,
            "sender": SENDERS.get(note.author, "Customer"),
            "created_by": f"{note.author}@example.test",
            "created_by_id": USERS[note.author],
            "created_at": stamp(note.created),
            "preferences": {},
            "attachments": [{"id": i, "filename": name} for i, name in note.files.items()],
        }

    def show_ticket(self, request, ticket):
        row = {
            "id": ticket.number,
            "number": str(20000 + ticket.number),
            "title": ticket.subject,
            "state_id": 9 if ticket.closed else 1,
            "owner_id": USERS.get(ticket.owner, 1),
            "customer_id": USERS["alice"],
            "updated_at": stamp(ticket.updated),
        }
        names = {"group": "Storage" if ticket.foreign else "Batch", "owner": ticket.owner or "-"}
        names["create_article_type"] = self.origin
        names["state"] = "solved" if ticket.closed else "new"
        names["customer"] = "alice@example.test"
        return row | names if request.query.get("expand") else row

    def webhook(self, key, secret, elsewhere=False):
        ticket = {"id": int(key), "group": {"name": "Storage" if elsewhere else "Batch"}}
        event = {"ticket": ticket, "article": self.show(self.ticket(key).notes[-1])}
        return signed(event, secret, "x-hub-signature", "sha1")

    @route("GET", rf"{API}/users/(me|\d+)")
    def user(self, request, who):
        name = {"me": "bot", str(USERS["alice"]): "alice"}[who]
        user = {"id": USERS[name], "login": name, "email": f"{name}@example.test"}
        roles = ["Agent" if name == "bot" and self.has_role else "Customer"]
        return user | {"roles": roles} if request.query.get("expand") else user

    @route("GET", f"{API}/ticket_recent")
    def recent(self, request):
        return {"ticket_ids_recent_viewed": []} if self.has_role else FORBIDDEN

    @route("POST", f"{API}/tickets/search")
    def search(self, request):
        tickets = self.since(request.json["condition"]["ticket.updated_at"]["value"])
        rows = [self.show_ticket(request, ticket) for ticket in tickets]
        return self.page(request, rows, 50).body

    @route("GET", rf"{API}/tickets/(\d+)")
    def issue(self, request, key):
        return self.show_ticket(request, self.ticket(key))

    @route("GET", rf"{API}/ticket_states/(\d+)")
    def state(self, request, state):
        name, kind = {"1": ("new", "new"), "9": ("solved", "closed")}[state]
        return {"name": name} | ({"state_type": kind} if request.query.get("expand") else {})

    @route("GET", rf"{API}/ticket_articles/by_ticket/(\d+)")
    def articles(self, request, key):
        return [self.show(note) for note in self.ticket(key).notes]

    @route("POST", f"{API}/ticket_articles")
    def comment(self, request):
        article = request.json
        if article["type"] == "email":
            self.mailed.append(article["to"])
        body = re.sub("<!--.*?-->", "", article["body"])
        note = self.add_ours(article["ticket_id"], body, article["internal"])
        return Response(self.show(note), 201)

    @route("DELETE", rf"{API}/ticket_articles/(\d+)")
    def delete(self, request, note_id):
        return self.remove(note_id)

    @route("POST", f"{API}/tags/add")
    def tag(self, request):
        key = request.json["o_id"]
        self.change(key, labels=sorted({*self.labels(key), request.json["item"]}))
        return Response(True, 201)

    @route("GET", rf"{API}/ticket_attachment/\d+/\d+/(\d+)")
    def download(self, request, file_id):
        return self.file(file_id)
