import jwt

from tests.channels.trackers.loopback import Response
from tests.channels.trackers.standins.base import TOKEN, StandIn, route, signed, stamp

REPO = "/api/v3/repos/lab/help"


class GitHub(StandIn):
    def __init__(self):
        super().__init__()
        self.options = {"url": f"{self.url}/api/v3", "project": "lab/help", "token": TOKEN}
        self.login, self.scopes = "bot", "repo"
        self.app_key = self.app_permissions = None

    def admits(self, request):
        given = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if request.path.startswith("/user-attachments/"):
            return True
        if request.path.startswith("/api/v3/app") or request.path.endswith("/installation"):
            claims = jwt.decode(given, self.app_key, ["RS256"], issuer="77")
            return claims["exp"] - claims["iat"] <= 600
        return given == TOKEN and "User-Agent" in request.headers

    def show(self, note):
        links = "".join(
            f"\n[{name}]({self.url}/user-attachments/files/{file_id}/{name})"
            for file_id, name in note.files.items()
        )
        login = {"bot": self.login, "robot": "robot[bot]"}.get(note.author, note.author)
        return {
            "id": note.id,
            "body": note.body + links or None,
            "user": {"login": login, "type": "Bot" if login.endswith("[bot]") else "User"},
            "author_association": "MEMBER" if note.author in ("sam", "bot") else "NONE",
            "created_at": stamp(note.created),
        }

    def show_issue(self, ticket):
        return self.show(ticket.notes[0]) | {
            "number": ticket.number,
            "title": ticket.subject,
            "state": "closed" if ticket.closed else "open",
            "assignees": [{"login": ticket.owner}] if ticket.owner else [],
            "labels": [{"name": label} for label in ticket.labels],
            "html_url": f"{self.url}/lab/help/issues/{ticket.number}",
            "updated_at": stamp(ticket.updated),
            **({"pull_request": {"merged_at": None}} if ticket.foreign else {}),
        }

    def webhook(self, key, secret, elsewhere=False):
        ticket = self.ticket(key)
        event = {"action": "opened", "issue": self.show_issue(ticket)}
        event["repository"] = {"full_name": "lab/other" if elsewhere else "Lab/Help"}
        if len(ticket.notes) > 1:
            event |= {"action": "created", "comment": self.show(ticket.notes[-1])}
        name = {"x-github-event": "issue_comment" if "comment" in event else "issues"}
        return signed(event, secret, "x-hub-signature-256", "sha256", **name)

    @route("GET", "/api/v3/user")
    def user(self, request):
        return Response({}, 403) if self.app_key else {"login": self.login}

    @route("GET", "/api/v3/app")
    def app(self, request):
        return {"slug": self.login.removesuffix("[bot]")}

    @route("GET", f"{REPO}/installation")
    def installation(self, request):
        found = {"id": 5, "permissions": self.app_permissions}
        return found if self.app_permissions else Response({}, 404)

    @route("POST", "/api/v3/app/installations/5/access_tokens")
    def access_token(self, request):
        return Response({"token": TOKEN}, 201)

    @route("GET", REPO)
    def repository(self, request):
        found = {"has_issues": True, "archived": False, "private": True}
        return Response(found, headers={"X-OAuth-Scopes": self.scopes})

    @route("GET", f"{REPO}/issues")
    def issues(self, request):
        tickets = self.since(request.query.get("since"))
        wanted = [t for t in tickets if request.query.get("state") == "all" or not t.closed]
        return self.page(request, [self.show_issue(ticket) for ticket in wanted], 30)

    @route("GET", rf"{REPO}/issues/(\d+)")
    def issue(self, request, key):
        return self.show_issue(self.ticket(key))

    @route("GET", rf"{REPO}/issues/(\d+)/comments")
    def list_comments(self, request, key):
        return self.page(request, [self.show(note) for note in self.ticket(key).notes[1:]], 30)

    @route("POST", rf"{REPO}/issues/(\d+)/comments")
    def comment(self, request, key):
        if len(request.json["body"]) > 65_536:
            return Response({"message": "Validation Failed"}, 422)
        return Response(self.show(self.add_ours(key, request.json["body"])), 201)

    @route("PATCH", rf"{REPO}/issues/comments/(\d+)")
    def edit(self, request, note_id):
        self.note(note_id).body = request.json["body"]
        return self.show(self.note(note_id))

    @route("POST", rf"{REPO}/issues/(\d+)/labels")
    def label(self, request, key):
        self.change(key, labels=self.labels(key) + request.json["labels"])
        return []

    @route("GET", r"/user-attachments/files/(\d+)/.+")
    def upload(self, request, file_id):
        return Response(status=302, headers={"Location": f"{self.store.url}/{file_id}?signed=1"})
