"""What a reply must say besides the diagnosis."""

from collections.abc import Iterator

from diagnosis.facts.index import Facts
from diagnosis.report import Verdict
from diagnosis.ticket import Ticket

_SECRETS = {
    "claim": "What you pasted includes a claim id, which works as a password for that slot until "
    "the claim ends. If it is still in use, have an administrator vacate the slot to replace it.",
    "token": "What you pasted includes a token or password. Please replace it with a new one.",
    "key": "What you pasted includes a private key. Please replace it with a new one.",
}


def reminders(ticket: Ticket, facts: Facts, verdict: Verdict) -> Iterator[str]:
    for what in facts.values("secret", "what"):
        yield _SECRETS[what]
    theirs = [message for message in ticket.messages if message.role != "us"]
    if theirs and theirs[-1].pictures and verdict != "diagnosed":
        yield "Your screenshot could not be searched: please paste its text as well."
    if verdict == "diagnosed":
        asked = (each for message in ticket.messages for each in message.asked if each.undo)
        for flag, knob in dict.fromkeys((each.value, each.name) for each in asked):
            yield (
                f"You can now take {flag} out of {knob} again, put the log's size back, "
                "and run condor_reconfig."
            )
