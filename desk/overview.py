"""How the desk has been doing. Imported archives count only towards the unexplained errors."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from statistics import median

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from desk import taught
from desk.context import Desk
from desk.store.models import Reply, Ticket
from desk.store.triage import Trait
from diagnosis.patterns import Pattern
from diagnosis.redaction import redact

PERIODS = {14: 1, 90: 6, 360: 30}  # days in all, and in each bar
_MOST_ERRORS = 10


@dataclass
class Tally:
    begins: datetime
    categories: Counter[str | None] = field(default_factory=Counter)
    diagnosed: int = 0
    faults: int = 0  # tickets that report one
    unedited: int = 0
    drafts_sent: int = 0
    waits: list[float] = field(default_factory=list)  # seconds until the first reply

    @property
    def share_diagnosed(self) -> float | None:
        return self.diagnosed / self.faults if self.faults else None

    @property
    def share_unedited(self) -> float | None:
        return self.unedited / self.drafts_sent if self.drafts_sent else None

    @property
    def median_wait(self) -> float | None:
        return median(self.waits) if self.waits else None


@dataclass(frozen=True)
class CommonError:
    line: str
    tickets: int
    ticket_id: str  # the latest


@dataclass(frozen=True)
class Overview:
    total: Tally
    bars: list[Tally]
    errors: list[CommonError]


def overview(desk: Desk, days: int) -> Overview:
    step = timedelta(days=PERIODS[days])
    midnight = desk.now().replace(hour=0, minute=0, second=0, microsecond=0)
    since = midnight - timedelta(days=days - 1)
    total, bars = Tally(since), [Tally(since + n * step) for n in range(days // step.days)]

    def tallies(moment: datetime) -> tuple[Tally, Tally]:
        return total, bars[min((moment - since) // step, len(bars) - 1)]

    tickets = select(
        Ticket.created_at, Ticket.first_reply_at, Ticket.verdict, Ticket.category, Ticket.confidence
    ).where(Ticket.last_message_at >= since, Ticket.created_at >= since, ~Ticket.imported)
    by_people = (Reply.state == "sent", ~Reply.automatic, Reply.created_at >= since)
    replies = select(Reply.created_at, Reply.text.is_(None), Reply.said).where(*by_people)
    with desk.store.reading() as session:
        for opened, answered, verdict, category, confidence in session.execute(tickets):
            for tally in tallies(opened):
                tally.categories[category if confidence != "low" else None] += 1
                tally.faults += verdict in ("diagnosed", "needs-info")
                tally.diagnosed += verdict == "diagnosed"
                tally.waits += [(answered - opened).total_seconds()] if answered else []
        for sent, is_unedited, about_incident in session.execute(replies):
            for tally in () if about_incident else tallies(sent):
                tally.drafts_sent += 1
                tally.unedited += is_unedited
        errors = _commonest_errors(session, since)
    # Closed tickets are not diagnosed again, so they still list what has been taught since.
    known = [Pattern(taught.regex_for(rule.words)) for rule, _ in taught.lessons(desk)]
    errors = [it for it in errors if not any(rule.holds(it.line) for rule in known)]
    return Overview(total, bars, errors[:_MOST_ERRORS])


def _commonest_errors(session: Session, since: datetime) -> list[CommonError]:
    count, latest = func.count(), func.max(Trait.ticket_id)
    query = select(Trait.key, count, latest).where(
        Trait.kind == "unexplained", Trait.seen_at >= since
    )
    query = query.group_by(Trait.key).order_by(count.desc(), latest.desc()).limit(5 * _MOST_ERRORS)
    return [
        CommonError(redact(" ".join(trait.text.split())), tickets, ticket_id)
        for key, tickets, ticket_id in session.execute(query).all()
        if (trait := session.get(Trait, (ticket_id, key)))
    ]
