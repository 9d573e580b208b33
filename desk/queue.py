"""The queue: tickets by whose turn it is, filtered or searched."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, get_args

from msgspec import Struct
from sqlalchemy import Select, func, select, tuple_
from sqlalchemy.orm import Session

from desk import grouping
from desk.context import Desk
from desk.store import fulltext
from desk.store.models import Stage, Ticket
from desk.store.triage import Incident, Membership

PAGE = 50
MOST_COUNTED = 1000  # counting further would make the queue slower as it grows
NOBODY = "-"


class Wanted(Struct, omit_defaults=True):
    stage: Stage | Literal["all", ""] = ""  # by default "needs-us", or "all" in a search
    q: str = ""
    channel: str = ""
    category: str = ""
    cause: str = ""
    confidence: str = ""
    owner: str = ""
    order: Literal["newest", "oldest"] = "newest"
    after: str = ""

    @property
    def shown_stage(self) -> str:
        return self.stage or ("all" if self.q.strip() else "needs-us")


@dataclass(frozen=True)
class Page:
    tickets: list[Ticket]
    after: str | None  # for the next page
    counts: dict[str, int]
    in_incident: set[str]


def page(desk: Desk, wanted: Wanted) -> Page:
    with desk.store.reading() as session:
        rows = session.execute(_query(session, wanted).limit(PAGE + 1)).all()
        tickets = [row[0] for row in rows[:PAGE]]
        members = (Membership.ticket_id.in_([it.id for it in tickets]), Membership.belongs)
        grouped = select(Membership.ticket_id).join(Incident).where(grouping.is_open(desk.now()))
        return Page(
            tickets,
            f"{rows[PAGE - 1][1]}_{tickets[-1].id}" if len(rows) > PAGE else None,
            {stage: _count(session, stage) for stage in get_args(Stage)},
            set(session.scalars(grouped.where(*members))),
        )


def next_in_line(desk: Desk, ticket: Ticket) -> str | None:
    """The ticket below this one among those that need us, or else the one at the top."""
    waiting = select(Ticket.id).where(Ticket.stage == "needs-us", Ticket.id != ticket.id)
    waiting = waiting.order_by(Ticket.last_message_at.desc(), Ticket.id.desc()).limit(1)
    below = tuple_(Ticket.last_message_at, Ticket.id) < (ticket.last_message_at, ticket.id)
    with desk.store.reading() as session:
        return session.scalar(waiting.where(below)) or session.scalar(waiting)


def _count(session: Session, stage: Stage) -> int:
    first = select(Ticket.stage).where(Ticket.stage == stage).limit(MOST_COUNTED).subquery()
    return session.scalar(select(func.count()).select_from(first)) or 0


def _query(session: Session, wanted: Wanted) -> Select[Ticket, Any]:
    """Each ticket with its place in the order."""
    names = ("channel", "category", "cause", "confidence", "owner")
    given = {name: getattr(wanted, name) for name in names if getattr(wanted, name)}
    if wanted.owner == NOBODY:
        given["owner"] = None
    if wanted.shown_stage != "all":
        given["stage"] = wanted.shown_stage
    query = select(Ticket).filter_by(**given)
    place, _, last_id = wanted.after.partition("_")
    newest = wanted.order == "newest"
    if wanted.q.strip():
        query, number = fulltext.matching(session, query, wanted.q)
        if place.isdecimal() and len(place) < 10:
            query = query.where(number < int(place) if newest else number > int(place))
        return query.add_columns(number).order_by(number.desc() if newest else number)
    key = (Ticket.last_message_at, Ticket.id)
    with suppress(ValueError):  # the first page has no place
        last = (datetime.fromisoformat(place), last_id)
        query = query.where(tuple_(*key) < last if newest else tuple_(*key) > last)
    return query.add_columns(key[0]).order_by(*(it.desc() if newest else it for it in key))
