"""The tickets behind every stand-in, with the same handles as the real servers in tests.servers.

Stand-ins follow the vendors' documentation and client libraries, not a live site.
The accounts are alice (the reporter), sam (staff), robot (an integration) and bot (the desk).
"""

import hmac
import itertools
import json
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from urllib.parse import urlencode

from channels.protocol import Webhook
from tests.channels.trackers.loopback import Response, Server
from tests.servers.trackers import Comment

USERS = {"alice": 11, "sam": 12, "robot": 13, "bot": 14, "carol": 15}
TOKEN = "token-of-the-desk"
NOT_FOUND = Response({"message": "Not Found"}, 404)
FORBIDDEN = Response({"message": "Forbidden"}, 403)


@dataclass
class Note:
    id: int
    author: str
    body: str
    created: datetime
    private: bool = False
    files: dict = field(default_factory=dict)  # id: name


@dataclass
class Ticket:
    number: int
    subject: str
    updated: datetime
    notes: list = field(default_factory=list)  # the first is the description
    closed: bool = False
    owner: str | None = None
    labels: list = field(default_factory=list)
    foreign: bool = False  # a pull request, or a ticket of another group


def route(method, pattern):
    def mark(function):
        function.route = (method, re.compile(pattern))
        return function

    return mark


class StandIn(Server):
    skew = timedelta(hours=-3)

    def __init__(self):
        self.tickets, self.files = {}, {}
        self.ids = itertools.count(1000)
        # The clock is far from ours, and stands still until a test moves it.
        self.now = (datetime.now(UTC) + self.skew).replace(microsecond=0)
        self.has_role = True  # whether the account may write private notes
        self.keeps_private = True  # False: the role is lost just after it was checked
        self.store = Server(lambda request: self.file(request.path.split("/")[1]))
        super().__init__(self._respond)

    def __exit__(self, *_):
        self.store.__exit__()
        super().__exit__()

    def _respond(self, request):
        response = NOT_FOUND
        for name in dir(type(self)):
            method, pattern = getattr(getattr(type(self), name), "route", (None, None))
            if method == request.method and (found := pattern.fullmatch(request.path)):
                response = self._call(getattr(self, name), request, found.groups())
        date = {"Date": format_datetime(self.now, usegmt=True)}
        return Response(response.body, response.status, date | response.headers)

    def _call(self, handler, request, arguments):
        if not self.admits(request):
            return Response({"message": "Bad credentials"}, 401)
        try:
            result = handler(request, *arguments)
        except KeyError:
            return NOT_FOUND
        return result if isinstance(result, Response) else Response(result)

    def file(self, file_id):
        return Response(self.files[int(file_id)]) if int(file_id) in self.files else NOT_FOUND

    def ticket(self, key):
        return self.tickets[int(str(key).rpartition("-")[2])]

    def key(self, ticket):
        return str(ticket.number)

    def since(self, text):
        start = datetime.fromisoformat(text or "1970-01-01T00:00:00Z")
        return [ticket for ticket in self.tickets.values() if ticket.updated >= start]

    def page(self, request, rows, default):
        size = min(int(request.query.get("per_page", default)), 100)
        number = int(request.query.get("page", 1))
        headers = {}
        if number * size < len(rows):
            query = urlencode(request.query | {"page": number + 1})
            headers["Link"] = f'<{self.url}{request.path}?{query}>; rel="next"'
        return Response(rows[(number - 1) * size : number * size], headers=headers)

    def add(self, key, author, body, files=None, private=False):
        note = Note(next(self.ids), author, body, self.now, private)
        for name, content in (files or {}).items():
            self.files[file_id := next(self.ids)] = content
            note.files[file_id] = name
        self.ticket(key).notes.append(note)
        self.change(key)
        return note

    def add_ours(self, key, body, private=False):
        return self.add(key, "bot", body, private=private and self.has_role and self.keeps_private)

    def note(self, note_id):
        notes = {note.id: note for ticket in self.tickets.values() for note in ticket.notes}
        return notes[int(note_id)]

    def remove(self, note_id):
        for ticket in self.tickets.values():
            ticket.notes = [note for note in ticket.notes if note.id != int(note_id)]
        return Response(status=204)

    def change(self, key, **fields):
        vars(self.ticket(key)).update(fields, updated=self.now)

    def open_issue(self, subject, body, files=None, author="alice"):
        number = len(self.tickets) + 1
        self.tickets[number] = Ticket(number, subject, self.now)
        self.add(number, author, body, files)
        return self.key(self.tickets[number])

    def follow_up(self, key, body, files=None, staff=False, private=False):
        self.add(key, "sam" if staff else "alice", body, files, private)

    def close(self, key):
        self.change(key, closed=True)

    def reopen(self, key):
        self.change(key, closed=False)

    def assign(self, key):
        self.change(key, owner="sam")

    def labels(self, key):
        return self.ticket(key).labels

    def comments(self, key, by=None):
        notes = [note for note in self.ticket(key).notes[1:] if by in (None, note.author)]
        return [Comment(str(note.id), note.author, note.body, note.private) for note in notes]


def stamp(moment):
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def signed(event, secret, header, digest, **headers):
    body = json.dumps(event).encode()
    signature = f"{digest}={hmac.new(secret.encode(), body, digest).hexdigest()}"
    return Webhook({header: signature} | headers, body)
