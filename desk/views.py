"""Tickets and the rest as callers see them. As JSON these are public: only ever add keys."""

import time
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy import select

from desk import outbox
from desk.context import Desk
from desk.conversation import Conversation, find_ticket
from desk.settings import Mode
from desk.store import models
from desk.store.models import ReplyKind, ReplyState, Stage, Status, WorkKind
from diagnosis import collector
from diagnosis.report import Confidence, Report, Verdict
from diagnosis.ticket import Role

T = TypeVar("T")


class TicketSummary(Struct):
    id: str
    subject: str
    revision: int
    status: Status
    stage: Stage
    channel: str
    external_id: str | None
    url: str | None
    requester: str | None
    owner: str | None
    imported: bool
    verdict: Verdict | None
    cause: str | None
    category: str | None
    confidence: Confidence | None
    created_at: datetime
    updated_at: datetime
    last_message_at: datetime


class Message(Struct):
    id: str
    role: Role
    author: str | None
    private: bool
    size: int
    written_at: datetime


class Draft(Struct):
    text: str
    revision: int
    edited: bool


class Policy(Struct):
    sends: bool
    reason: str


class Reply(Struct):
    id: str
    kind: ReplyKind
    revision: int | None
    automatic: bool
    author: str | None
    state: ReplyState
    error: str | None
    created_at: datetime
    sent_at: datetime | None


class Ticket(TicketSummary):
    error: str | None
    report_revision: int | None
    report: Report | None
    staff_report: Report | None
    draft: Draft | None
    policy: Policy | None
    waived: list[str]
    messages: list[Message]
    replies: list[Reply]


class Parked(Struct):
    id: str
    kind: WorkKind
    channel: str | None
    ticket_id: str | None
    error: str | None


class Channel(Struct):
    name: str
    kind: str
    mode: Mode
    last_success_at: datetime | None
    last_error_at: datetime | None
    last_error: str | None


def _view(row: object, kind: type[T]) -> T:
    return msgspec.convert(row, kind, from_attributes=True)


def ticket(desk: Desk, ticket_id: str) -> Ticket:
    with desk.store.reading() as session:
        row = find_ticket(session, ticket_id)
        thread = Conversation.of(session, row)
        diagnosis = outbox.latest_diagnosis(session, row)
        edited = session.get(models.Draft, row.id)
        replies = outbox.replies_on(session, row)
    return ticket_of(thread, diagnosis, edited, replies)


def ticket_of(
    thread: Conversation,
    diagnosis: models.Diagnosis | None = None,
    edited: models.Draft | None = None,
    replies: Sequence[models.Reply] = (),
) -> Ticket:
    row, draft = thread.ticket, None
    if edited:
        draft = Draft(edited.text, edited.revision, edited=True)
    elif diagnosis and not thread.answered:
        draft = Draft(diagnosis.report["reply"], diagnosis.revision, edited=False)
    staff_report = diagnosis and diagnosis.staff_report
    return Ticket(
        **msgspec.structs.asdict(_view(row, TicketSummary)),
        error=row.error,
        report_revision=row.report_revision,
        report=Report.from_json(diagnosis.report) if diagnosis else None,
        staff_report=Report.from_json(staff_report) if staff_report else None,
        draft=draft,
        policy=Policy(row.policy_sends, row.policy_reason) if row.policy_reason else None,
        waived=row.waived,
        messages=_view(thread.messages, list[Message]),
        replies=_view(replies, list[Reply]),
    )


def ticket_when_ready(desk: Desk, ticket_id: str, seconds: float) -> Ticket:
    """Wait at most that long for the diagnosis."""

    def done() -> bool:
        with desk.store.reading() as session:
            return find_ticket(session, ticket_id).status != "queued"

    _wait(done, seconds)
    return ticket(desk, ticket_id)


def reply_when_sent(desk: Desk, reply: models.Reply, seconds: float) -> Reply:
    """Wait at most that long for the outcome."""

    def done() -> bool:
        nonlocal reply
        with desk.store.reading() as session:
            reply = session.get(models.Reply, reply.id) or reply
        return reply.state not in ("pending", "sending")

    _wait(done, seconds)
    return _view(reply, Reply)


def _wait(done: Callable[[], bool], seconds: float) -> None:
    deadline, pause = time.monotonic() + seconds, 0.02
    while (left := deadline - time.monotonic()) > 0:
        time.sleep(min(pause, left))
        if done():
            return
        pause = min(pause * 1.3, 0.25)


def tickets(
    desk: Desk, filters: Mapping[str, str], after: str | None, limit: int
) -> list[TicketSummary]:
    """Newest first. `after` is the last id of the page before."""
    query = select(models.Ticket).filter_by(**filters).order_by(models.Ticket.id.desc())
    if after:
        query = query.where(models.Ticket.id < after)
    with desk.store.reading() as session:
        return _view(session.scalars(query.limit(limit)).all(), list[TicketSummary])


def collector_scripts(desk: Desk, ticket_id: str) -> Sequence[collector.Script]:
    with desk.store.reading() as session:
        diagnosis = outbox.latest_diagnosis(session, find_ticket(session, ticket_id))
    return collector.scripts(Report.from_json(diagnosis.report)) if diagnosis else ()


def parked(desk: Desk, after: str | None, limit: int) -> list[Parked]:
    work = models.Work
    query = select(work).where(work.parked, work.id > (after or "")).order_by(work.id)
    with desk.store.reading() as session:
        return _view(session.scalars(query.limit(limit)).all(), list[Parked])


def channels(desk: Desk) -> list[Channel]:
    with desk.store.reading() as session:
        states = {state.name: state for state in session.scalars(select(models.ChannelState))}
    found = []
    for name, settings in desk.settings.channels.items():
        state = states.get(name) or models.ChannelState()
        health = (state.last_success_at, state.last_error_at, state.last_error)
        found.append(Channel(name, settings.kind, settings.mode, *health))
    return found
