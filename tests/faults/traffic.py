"""Tickets and follow-ups by three ways in. Like real senders, these repeat until told yes."""

import time
from contextlib import suppress
from dataclasses import dataclass

import httpx

from tests.desk.support import OUT_OF_MEMORY, VAGUE, mail

SECRET = "secret-of-the-hooks"
SUBJECT = "Quagga simulation"  # which must never show in a log
# Three different people with one fault would make an incident, and replies would be held back.
SENDER = "ada@example.org"


@dataclass
class Case:
    number: int
    way: str  # api, help (mail) or forge (the tracker)
    follows_up: bool
    is_announced: bool  # if not, only polling finds it in the tracker
    key: str | None = None  # the ticket's id, or its number in the tracker

    @property
    def last_words(self):
        """Only a report made from the last message can quote these."""
        return f"Peak usage: {10_000 + self.number} megabytes"

    @property
    def texts(self):
        last = OUT_OF_MEMORY.replace("Peak usage: 1311 megabytes", self.last_words)
        return [VAGUE, last] if self.follows_up else [last]

    def mail_id(self, position):
        return f"<{self.number}.{position}@example.org>"


def plan(rng, count):
    """The cases, and their messages as (case, position) in the order of sending."""
    ways = ("api", "help", "forge")
    cases = [Case(n, ways[n % 3], rng.random() < 0.3, rng.random() < 0.9) for n in range(count)]
    timed = [(case.number, case, 0) for case in cases]
    # Some follow at once, to overtake the first diagnosis, and some after our reply.
    timed += [
        (case.number + rng.choice([0.5, count / 10]), case, 1) for case in cases if case.follows_up
    ]
    return cases, [(case, position) for _, case, position in sorted(timed, key=lambda it: it[0])]


class Sender:
    def __init__(self, rig, tracker):
        self.rig, self.tracker, self.statuses = rig, tracker, set()

    def send(self, case, position):
        if position:
            self.rig.wait(lambda: case.key)
        getattr(self, f"_by_{case.way}")(case, position, case.texts[position])

    def post(self, path, **request):
        def attempt():
            with suppress(httpx.TransportError):
                answer = self.rig.api.post(path, **request)
                self.statuses.add(answer.status_code)
                if answer.is_success:
                    return answer
            time.sleep(0.3)
            return None

        return self.rig.wait(attempt).json()

    def _by_api(self, case, position, text):
        path = f"/api/v1/tickets/{case.key}/messages" if position else "/api/v1/tickets"
        body = {"subject": SUBJECT, "body": text, "from": SENDER}
        once = {"Idempotency-Key": case.mail_id(position)}
        case.key = self.post(path, json=body, headers=once)["id"]

    def _by_help(self, case, position, text):
        parent = case.mail_id(0) if position else None
        content = mail(text, case.mail_id(position), SENDER, Subject=SUBJECT, In_Reply_To=parent)
        signed = {"Authorization": f"Bearer {SECRET}"}
        (case.key,) = self.post("/webhooks/help", content=content, headers=signed)["tickets"]

    def _by_forge(self, case, position, text):
        with self.tracker.lock:
            if position:
                self.tracker.follow_up(case.key, text)
            else:
                case.key = self.tracker.open_issue(SUBJECT, text)
            webhook = self.tracker.webhook(case.key, SECRET)
        if case.is_announced:
            self.post("/webhooks/forge", content=webhook.body, headers=webhook.headers)
