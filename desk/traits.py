"""What tickets can have in common: a cause, an execute host, an error line without its ids."""

import ipaddress
import re
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from desk.store.columns import digest
from desk.store.triage import Trait, TraitKind
from diagnosis.reading.headers import header_of
from diagnosis.redaction import REDACTED
from diagnosis.report import Report, Unexplained

Traits = dict[str, tuple[TraitKind, str]]  # by key

_LONGEST = 600
_MOST_HOSTS = 3
_FEWEST_LETTERS = 12  # of a line that says enough to compare
_FROM_SLOT = re.compile(r"(?:(?:Hold ?)?reason: )?Error from \S+: ", re.IGNORECASE)
_TOKEN = re.compile(r"<[^\s<>]+>|[^\s'\"`()\[\]{}<>,;=]+")
_NAME = re.compile(r"[/\\@]|\w\.\w")
_SMALL_CODE = re.compile(r"-?\d{1,3}")
_CODE_WORD = re.compile(r"(?:errno|code|status|signal|error|value|http)\W{0,4}$", re.IGNORECASE)


def masked(line: str) -> str:
    """With * for each path, host and number, except for the codes that tell faults apart."""
    line = " ".join(line[:_LONGEST].replace(REDACTED, "*").split())
    line = _FROM_SLOT.sub("", line[len(header_of(line).text) :], count=1)

    def mask(found: re.Match[str]) -> str:
        token = found[0].rstrip(".:")
        is_code = _SMALL_CODE.fullmatch(token) and _CODE_WORD.search(line[: found.start()][-12:])
        is_id = _NAME.search(token) or any(map(str.isdigit, token))
        return "*" + found[0][len(token) :] if is_id and not is_code else found[0]

    return _TOKEN.sub(mask, line)


def host_name(host: str) -> str:
    """As people say it: node17, for slot1@NODE17.example.org."""
    name = host.strip().lower().rpartition("@")[2]
    try:
        return str(ipaddress.ip_address(name))
    except ValueError:
        return name.partition(".")[0]


def cause_key(cause: str) -> str:
    return digest("cause", cause)[:24]


def host_key(host: str) -> str:
    return digest("host", host_name(host))[:24]


def traits_of(report: Report) -> Traits:
    found: Traits = {}
    for cause in report.causes[:1]:
        if cause.confidence != "low":
            found[cause_key(cause.id)] = ("cause", cause.id)
        for evidence in cause.evidence:
            if not evidence.is_prose:
                found |= _line("evidence", evidence.text)
    for error in loose_errors(report):
        found |= _line("unexplained", error.text)
    if report.verdict not in ("no-fault", "out-of-scope"):
        for host in report.context.execute_hosts[:_MOST_HOSTS]:
            found[host_key(host)] = ("host", host.lower())
    return found


def loose_errors(report: Report) -> list[Unexplained]:
    """The unexplained lines, less those that the first cause cites as its effects."""
    cited = [evidence.text for cause in report.causes[:1] for evidence in cause.evidence]
    return [it for it in report.unexplained if not any(it.text in text for text in cited)]


def _line(kind: TraitKind, text: str) -> Traits:
    shape = " ".join(re.findall(r"\w+", masked(text).lower()))
    return {digest("line", shape)[:24]: (kind, text)} if len(shape) >= _FEWEST_LETTERS else {}


def store(session: Session, ticket_id: str, traits: Traits, written_at: datetime) -> list[Trait]:
    """A trait keeps its first time, so that a late "thank you" makes no old fault new."""
    ours = Trait.ticket_id == ticket_id
    since = dict(session.execute(select(Trait.key, Trait.seen_at).where(ours)).all())
    session.execute(delete(Trait).where(ours))
    rows = [
        Trait(
            ticket_id=ticket_id, key=key, kind=kind, text=text, seen_at=since.get(key, written_at)
        )
        for key, (kind, text) in traits.items()
    ]
    session.add_all(rows)
    return rows
