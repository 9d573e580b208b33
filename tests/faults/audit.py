"""Compares what was sent in with what the desk shows, and with what the other side received."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from channels.trackers import markers
from mail.compose import message_id_for
from tests.channels.trackers.standins.base import TOKEN
from tests.faults.traffic import SECRET, SENDER, SUBJECT


@dataclass
class Findings:
    lost: list = field(default_factory=list)  # tickets without the report of their last message
    twice: list = field(default_factory=list)
    wrong: list = field(default_factory=list)  # anything else that must not be
    replies: int = 0  # that were received
    unknown: int = 0  # mails that were parked for a person, as they may have gone out
    interrupted: int = 0  # pieces of work whose worker died

    @property
    def is_clean(self):
        return not (self.lost or self.twice or self.wrong)


def audit(rig, tracker, smtp, cases, poison_id):
    found, listed = Findings(), _all(rig.api, "/api/v1/tickets")
    ids = {it["external_id"] or it["id"]: it["id"] for it in listed}
    if len(listed) > len(cases) + 1:
        found.wrong.append(f"{len(listed) - len(cases) - 1} tickets too many")
    received = _received(tracker, smtp, cases)
    for case in cases:
        posts = received[case.number]
        found.replies += len(posts)
        for part in (0, 1):  # the same marker, or the same answer under another marker
            repeated = Counter(post[part] for post in posts)
            if any(count > 1 for count in repeated.values()):
                found.twice.append(case)
                break
        ticket = case.key in ids and rig.api.get(f"/api/v1/tickets/{ids[case.key]}").json()
        if not ticket or not _has_last_report(ticket, case):
            found.lost.append(case)
        elif case.way != "api":
            _check_outbox(found, case, ticket, {marker for marker, _ in posts})

    parked = _all(rig.api, "/api/v1/parked")
    in_doubt = [it for it in parked if (it["kind"], it["channel"]) == ("send", "help")]
    others = [it for it in parked if it not in in_doubt]
    status = rig.api.get(f"/api/v1/tickets/{poison_id}").json()["status"]
    if ([it["ticket_id"] for it in others], status) != ([poison_id], "failed"):
        found.wrong.append(f"the poison ticket is {status}, and parked are {others}")
    if len(in_doubt) != found.unknown:
        found.wrong.append(f"{found.unknown} mails are in doubt, and {len(in_doubt)} are parked")
    log = rig.log.read_text()
    private = (SUBJECT, SENDER, "Peak usage", SECRET, TOKEN, "cdesk_")
    found.wrong += [f"the log holds {it!r}" for it in private if it in log]
    return found


def _all(api, url):
    items, url = [], f"{url}?limit=500"
    while url:
        page = api.get(url).raise_for_status().json()
        items, url = items + page["items"], page["next"]
    return items


def _received(tracker, smtp, cases):
    """By case, each post's marker and what it answers or says."""
    posts = defaultdict(list)
    for mail in list(smtp.mails):
        message = mail.message
        answered = str(message["In-Reply-To"])
        posts[int(answered[1:].partition(".")[0])].append((str(message["Message-ID"]), answered))
    for case in cases:
        for comment in tracker.comments(case.key, by="bot") if case.way == "forge" else ():
            text, marker = markers.split(comment.body)
            posts[case.number].append((message_id_for(marker), text))
    return posts


def _has_last_report(ticket, case):
    asked = [it for it in ticket["messages"] if it["role"] == "requester"]
    return (
        (ticket["status"], ticket["report_revision"]) == ("ready", ticket["revision"])
        and len(asked) == len(case.texts)
        and case.last_words in json.dumps(ticket["report"]["causes"])
    )


def _check_outbox(found, case, ticket, received):
    states = {message_id_for(it["id"]): it["state"] for it in ticket["replies"]}
    sent = {marker for marker, state in states.items() if state == "sent"}
    unknown = {marker for marker, state in states.items() if state == "unknown"}
    found.unknown += len(unknown)
    if not sent <= received <= sent | unknown or {*states.values()} - {
        "sent",
        "unknown",
        "withdrawn",
    }:
        found.wrong.append(f"{case}: the outbox has {states}, the other side {received}")
    last = [it["state"] for it in ticket["replies"] if it["revision"] == ticket["revision"]]
    if last not in (["sent"], ["unknown"]):
        found.wrong.append(f"{case}: the last message has no reply: {last}, {ticket['policy']}")
