from pathlib import Path

from diagnosis.engine import diagnose
from diagnosis.extraction import extract
from diagnosis.rules import load_rules
from diagnosis.ticket import Message, Part, Ticket

STORIES = {path.stem: path.read_text() for path in (Path(__file__).parent / "stories").iterdir()}


def message(text, name=None, **keys):
    return Message((Part(text, name),), **keys)


def ticket(*messages):
    return Ticket("", tuple(message(m) if isinstance(m, str) else m for m in messages))


def report(*messages, **keys):
    return diagnose(ticket(*messages), load_rules(), **keys)


def our_reply(to):
    return message(to.reply, role="us", asked=to.requests)


def records(text, name=None):
    return list(extract(ticket(message(text, name)), load_rules()))


def asked(result):
    return [request.name for request in result.requests]


def outcome(result):
    first = [(cause.id, cause.confidence) for cause in result.causes[:1]]
    return result.verdict, first, [request.id for request in result.requests]
