"""A desk that runs its work in the test's own process, on a clock that the test can move."""

import itertools
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from functools import cache

from channels.protocol import Abilities, Batch, Changed, Post, RawMail, Thread
from desk import arrivals, running, views, work
from desk.context import Desk
from desk.settings import ChannelSettings, Settings
from diagnosis.rules import load_rules

OUT_OF_MEMORY = (
    "My job 812.0 keeps going on hold. Its log says:\n\n"
    "012 (812.000.000) 2026-02-03 10:15:07 Job was held.\n"
    "\tError from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes."
    " Peak usage: 1311 megabytes.\n"
    "\tCode 34 Subcode 0\n...\n"
)
VAGUE = "My job 812.0 has been idle since Monday and never starts. What is wrong?"
HOW_TO = "How do I submit one job for each file in a folder? Is there an example somewhere?"

rules = cache(load_rules)


def mail(body=VAGUE, id="<1@example.org>", sender="ada@example.org", files=None, **headers):
    """Other headers are given as keywords: In_Reply_To="<…>"."""
    message = EmailMessage()
    given = {"From": sender, "To": "help@example.org", "Subject": "My job", "Message_ID": id}
    for name, value in (given | headers).items():
        if value is not None:
            message[name.replace("_", "-")] = value
    message.set_content(body)
    for name, content in (files or {}).items():
        message.add_attachment(content, "application", "octet-stream", filename=name)
    return message.as_bytes()


def channel(kind, options=None, **settings):
    return ChannelSettings(kind, options=options or {}, **settings)


def mail_channel(smtp=None, options=None, **settings):
    sending = {"address": "help@example.org", "smtp": smtp.options} if smtp else {}
    return channel("mail", {"secret": "hook-secret", **sending, **(options or {})}, **settings)


class Bench:
    def __init__(self, folder, **settings):
        self.woken, self._ahead = [], timedelta()
        self.desk = Desk(
            Settings(folder, **settings),
            lambda work_id, queue: self.woken.append((work_id, queue)),
            lambda: datetime.now(UTC) + self._ahead,
        )
        self.desk.rules = rules()
        work.connect_channels(self.desk)

    def run(self, queue=None):
        """Do what was woken, as the workers of one queue or of all would."""
        while wake := next((it for it in self.woken if queue in (None, it[1])), None):
            self.woken.remove(wake)
            running.run(self.desk, *wake)

    def later(self, seconds=0):
        """Let time pass, then sweep and work until nothing is due."""
        self.skip(seconds)
        work.sweep(self.desk)
        while self.woken:
            self.run()
            work.sweep(self.desk)

    def skip(self, seconds):
        self._ahead += timedelta(seconds=seconds)

    def receive(self, content, name="help", **options):
        """Take in a mail, do all that follows, and return its ticket."""
        ticket_id = arrivals.accept(self.desk, name, RawMail(content, **options))
        self.run()
        return ticket_id and self.ticket(ticket_id)

    def ticket(self, ticket_id):
        return views.ticket(self.desk, ticket_id)

    def tickets(self, **filters):
        return [self.ticket(it.id) for it in views.tickets(self.desk, filters, None, 1000)]

    def parked(self):
        return views.parked(self.desk, None, 100)


class Tracker:
    """A ticket system in memory, whose faults a test chooses."""

    SETTINGS = (("url", "http://127.0.0.1:9"), ("project", "a/b"), ("token", "unused"))

    def __init__(self, now, edits=True, private_notes=True):
        self.abilities = Abilities(("markdown",), private_notes, edits)
        self.threads, self.sent, self.markers = {}, [], {}
        self.before_post = self.after_post = self.before_poll = lambda: None
        self._now, self._ids, self._changes = now, itertools.count(1), []

    def open(self, body, author="ada", **post):
        key = str(len(self.threads) + 1)
        self.threads[key] = Thread(key, "My job", ())
        self.comment(key, body, author, **post)
        return key

    def comment(self, key, body, author="ada", role="requester", **post):
        new = Post(str(next(self._ids)), author, role, body, **{"created": self._now(), **post})
        self.change(key, posts=(*self.threads[key].posts, new))
        return new.id

    def edit(self, key, post_id, **fields):
        posts = self.threads[key].posts
        self.change(key, posts=tuple(replace(p, **fields) if p.id == post_id else p for p in posts))

    def change(self, key, **fields):
        self.threads[key] = replace(self.threads[key], **fields)
        self._changes.append(key)

    def ours(self, key):
        return [post for post in self.threads[key].posts if post.role == "us"]

    def receive(self, webhook):
        return []

    def poll(self, cursor):
        self.before_poll()
        fresh = self._changes[int(cursor or 0) :]
        return Batch([Changed(key) for key in fresh], str(len(self._changes)))

    def send(self, outgoing):
        self.before_post()
        key, body, post_id = outgoing.key, outgoing.bodies["markdown"], outgoing.replaces
        if post_id:
            self.edit(key, post_id, body=body)
        else:
            post_id = self.comment(key, body, "desk", "us", private=outgoing.private)
        self.sent.append(outgoing)
        self.markers[outgoing.marker] = post_id
        self.after_post()
        return post_id

    def check(self):
        return []

    def read(self, key):
        return self.threads[key]

    def find(self, key, marker):
        return self.markers.get(marker)

    def history(self):
        return iter(list(self.threads))


def tracker_channel(**settings):
    return channel("gitea", dict(Tracker.SETTINGS), **settings)


def plug_in_tracker(bench, name="forge", **abilities):
    tracker = bench.desk.channels[name] = Tracker(bench.desk.now, **abilities)
    bench.later()
    return tracker


def raising(error):
    def fail(*_arguments):
        raise error

    return fail


class Killed(BaseException):
    """Ends a piece of work with nothing cleaned up, as kill -9 would."""
