"""Past tickets that are like this one, and what fixed them. For staff only."""

import math
from collections import defaultdict

import msgspec
from sqlalchemy import select
from sqlalchemy.orm import Session

from desk import feedback
from desk.context import Desk
from desk.conversation import find_ticket
from desk.store.models import Reply, Ticket
from desk.store.triage import Feedback, Trait, Transcript
from desk.transcripts import gist
from desk.views import TicketSummary
from diagnosis.redaction import redact

_LATEST = 200  # tickets looked at for each trait
_WEIGHTS = {"cause": 4.0, "unexplained": 3.0, "evidence": 2.0}


class SimilarTicket(TicketSummary):
    same_cause: bool
    shared_lines: list[str]
    fix: str | None  # what staff noted
    answer: str | None  # the start of what staff last wrote


def similar(desk: Desk, ticket_id: str, limit: int = 10) -> list[SimilarTicket]:
    """Closest first. Among equals, one with a known fix comes first, and then the latest."""
    with desk.store.reading() as session:
        ticket = find_ticket(session, ticket_id)
        scores: dict[str, float] = defaultdict(float)
        shared: dict[str, list[tuple[str, str]]] = defaultdict(list)
        own = select(Trait).where(Trait.ticket_id == ticket.id, Trait.kind.in_(_WEIGHTS))
        for trait in session.scalars(own).all():
            same = select(Trait.ticket_id, Trait.kind, Trait.text).where(
                Trait.key == trait.key, Trait.ticket_id != ticket.id
            )
            others = session.execute(same.order_by(Trait.seen_at.desc()).limit(_LATEST)).all()
            for other_id, kind, text in others:
                # What many tickets share says less.
                scores[other_id] += _WEIGHTS[trait.kind] / math.log2(3 + len(others))
                shared[other_id].append((kind, text))
        closest = sorted(scores, key=lambda id: (scores[id], id), reverse=True)[: 5 * limit]
        noted = (Feedback.ticket_id.in_(closest), Feedback.is_right, Feedback.note.is_not(None))
        fixed = set(session.scalars(select(Feedback.ticket_id).where(*noted)))
        closest.sort(key=lambda id: (-scores[id], id not in fixed))
        rows = filter(None, (session.get(Ticket, id) for id in closest[:limit]))
        return [_described(session, row, shared[row.id]) for row in rows]


def _described(session: Session, row: Ticket, shared: list[tuple[str, str]]) -> SimilarTicket:
    notes = [it.note for it in feedback.given_on(session, row.id) if it.is_right and it.note]
    sent = select(Reply.text).where(Reply.ticket_id == row.id, Reply.state == "sent")
    written = session.scalar(sent.order_by(Reply.id.desc()).limit(1))
    mirrored = session.scalar(select(Transcript.answer).where(Transcript.ticket_id == row.id))
    summary = msgspec.convert(row, TicketSummary, from_attributes=True)
    return SimilarTicket(
        **msgspec.structs.asdict(summary),
        same_cause=any(kind == "cause" for kind, _ in shared),
        shared_lines=[redact(text) for kind, text in shared if kind != "cause"],
        fix=redact(notes[-1]) if notes else None,
        answer=gist(written) if written else mirrored,
    )
