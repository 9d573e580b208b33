"""Hands tickets to the engine, and stores what it finds."""

from dataclasses import replace
from typing import Any

import msgspec
from sqlalchemy import select
from sqlalchemy.orm import Session

from desk import feedback, grouping, indexing, outbox
from desk.context import Desk
from desk.conversation import LONGEST_SUBJECT, Conversation, Files, contents, find_ticket
from desk.errors import Invalid, NotFound
from desk.intake import Submission
from desk.outgoing import named_in
from desk.store import models
from desk.store.models import Diagnosis, Form, Work
from desk.taught import rules_in_force
from desk.work import TICKETS, enqueue
from diagnosis.engine import diagnose_thread
from diagnosis.reading.thread import Thread, read_thread
from diagnosis.report import Report, Request
from diagnosis.ticket import Guidance, Message, Ticket
from mail.allowance import Allowance
from mail.errors import Unreadable
from mail.headers import read_headers
from mail.limits import MEGABYTE, Limits
from mail.reading import read_file, read_mail, read_post

_ORDINARY_TEXT = 16 * MEGABYTE  # a small archive can unpack to far more
_INLINE_GROWTH = 8


def diagnose_now(desk: Desk, submission: Submission) -> Report:
    return examine_now(desk, submission)[2]


def examine_now(desk: Desk, submission: Submission) -> tuple[Ticket, Thread, Report]:
    """Nothing is stored. The caller is waiting, so archives may not unpack to much."""
    limits = desk.settings.limits
    unpacked = min(limits.unpacked_bytes, limits.inline_bytes * _INLINE_GROWTH)
    reading = replace(limits.for_reading(), unpacked_bytes=unpacked)
    try:
        ticket = read(submission.form, submission.body, submission.files, reading)
    except Unreadable as error:
        raise Invalid(str(error)) from error
    ticket = replace(ticket, subject=submission.subject or ticket.subject)
    return ticket, *_examine(desk, ticket, Guidance())


def _examine(desk: Desk, ticket: Ticket, guidance: Guidance) -> tuple[Thread, Report]:
    rules = rules_in_force(desk)
    thread = read_thread(ticket, rules)
    return thread, diagnose_thread(ticket, thread, rules, desk.settings.site, guidance)


def read(form: Form, body: bytes, files: Files, limits: Limits) -> Ticket:
    """One message, with the subject that it gives itself. Raises Unreadable."""
    if form == "file":
        return read_file(body, None, limits, files)
    if form == "mail":
        return Ticket(read_headers(body).subject, (read_mail(body, limits),))
    return Ticket("", (read_post(body, form == "html", files, limits),))


def diagnose_ticket(desk: Desk, work: Work) -> None:
    try:
        with desk.store.reading() as session:
            thread = Conversation.of(session, find_ticket(session, work.target))
            guidance = feedback.guidance(desk, session, thread.ticket)
        tickets = _read_all(desk, thread, ordinary=work.lane == TICKETS)
    except NotFound:
        return  # it was erased or changed meanwhile, and a change asks for this work again
    row = thread.ticket
    if tickets is None:
        with desk.writing() as session:
            enqueue(desk, session, "diagnose", row.id, ticket_id=row.id, large=True)
        return

    messages = [ticket.messages[0] for ticket in tickets]
    subject = row.subject or next((ticket.subject for ticket in tickets), "")[:LONGEST_SUBJECT]

    def examine(chosen: list[tuple[models.Message, Message]]) -> tuple[Thread, Report]:
        return _examine(desk, Ticket(subject, tuple(message for _, message in chosen)), guidance)

    paired = list(zip(thread.messages, messages, strict=True))
    public = [(stored, message) for stored, message in paired if thread.is_public(stored)]
    staff_report = None
    if _has_private(thread):
        report = examine(public)[1]
        passages, staff_report = examine(paired)
        entry = indexing.prepare(row, subject, paired, passages, staff_report)
    else:
        passages, report = examine(public)
        entry = indexing.prepare(row, subject, public, passages, report)
    desk.write(lambda session: _commit(desk, session, row, subject, report, staff_report, entry))


def diagnose_again(desk: Desk, thread: Conversation, guidance: Guidance) -> Report:
    """The fullest report that the ticket would get now. Nothing is stored. Raises NotFound."""
    shown = thread.messages if _has_private(thread) else filter(thread.is_public, thread.messages)
    limits = desk.settings.limits.for_reading()
    messages = tuple(_read_stored(desk, stored, limits).messages[0] for stored in shown)
    return _examine(desk, Ticket(thread.ticket.subject, messages), guidance)[1]


def _has_private(thread: Conversation) -> bool:
    return any(not thread.is_public(m) and m.role != "us" for m in thread.messages)


def _read_all(desk: Desk, thread: Conversation, *, ordinary: bool) -> list[Ticket] | None:
    """None as soon as an `ordinary` ticket proves large, and before much of it is unpacked."""
    limits = desk.settings.limits.for_reading()
    if not ordinary or limits.unpacked_bytes <= _ORDINARY_TEXT:
        return [_read_stored(desk, stored, limits) for stored in thread.messages]
    limits = replace(limits, unpacked_bytes=_ORDINARY_TEXT)
    was_cut = Allowance(limits).too_many_bytes
    tickets, size = [], 0
    for stored in thread.messages:
        tickets.append(_read_stored(desk, stored, limits))
        message = tickets[-1].messages[0]
        size += sum(len(part.text) for part in message.parts)
        if size > _ORDINARY_TEXT or any(was_cut in warning for warning in message.warnings):
            return None
    return tickets


def _read_stored(desk: Desk, stored: models.Message, limits: Limits) -> Ticket:
    with desk.store.reading() as session:
        body, files = contents(session, stored.id)
    try:
        ticket = read(stored.form, body, files, limits)
    except Unreadable as error:
        ticket = Ticket("", (Message((), warnings=(f"A message could not be read: {error}.",)),))
    message = ticket.messages[0]
    by_colleague = stored.role == "staff" and not stored.private
    asked = _asked_by_colleague(desk, stored, message) if by_colleague else stored.asked
    message = replace(
        message,
        role=stored.role,
        warnings=(*message.warnings, *stored.warnings),
        asked=msgspec.convert(asked, tuple[Request, ...]),
    )
    return Ticket(ticket.subject, (message,))


def _asked_by_colleague(
    desk: Desk, stored: models.Message, message: Message
) -> list[dict[str, Any]]:
    """Staff often send the draft from their own program, and its requests count as made."""
    before = (Diagnosis.ticket_id == stored.ticket_id, Diagnosis.revision < stored.revision)
    query = select(Diagnosis.report).where(*before).order_by(Diagnosis.revision.desc()).limit(1)
    with desk.store.reading() as session:
        report = session.scalar(query)
    body = next((part.text for part in message.parts if part.name is None), "")
    unquoted = "\n".join(line for line in body.split("\n") if not line.startswith(">"))
    return named_in(unquoted, report["requests"]) if report else []


def _commit(
    desk: Desk,
    session: Session,
    diagnosed: models.Ticket,
    subject: str,
    report: Report,
    staff_report: Report | None,
    entry: indexing.Entry,
) -> None:
    if not diagnosed.imported:
        grouping.take_turn(session)
    ticket = session.get(models.Ticket, diagnosed.id, with_for_update=True)
    if ticket is None or ticket.revision != diagnosed.revision:
        return
    if ticket.report_revision == ticket.revision:
        return  # a second run of the same work
    session.add(
        Diagnosis(
            ticket_id=ticket.id,
            revision=ticket.revision,
            report=report.to_json(),
            staff_report=staff_report.to_json() if staff_report else None,
            created_at=desk.now(),
        )
    )
    fullest = staff_report or report
    top = fullest.causes[0] if fullest.causes else None
    ticket.subject, ticket.verdict = subject, fullest.verdict
    ticket.cause, ticket.category, ticket.confidence = (
        (top.id, top.category, top.confidence) if top else (None, None, None)
    )
    ticket.status, ticket.error, ticket.report_revision = "ready", None, ticket.revision
    if not ticket.is_quiet:
        ticket.updated_at = desk.now()
    thread = Conversation.of(session, ticket)
    indexing.store(desk, session, thread, entry)
    outbox.plan(desk, session, thread)


def waive(desk: Desk, ticket_id: str, request_id: str, *, waived: bool) -> str:
    """Stop making a request, or take that back; the ticket is diagnosed again."""

    def change(session: Session) -> str:
        ticket = find_ticket(session, ticket_id, lock=True)
        if waived == (request_id in ticket.waived):
            return ticket.id
        thread = Conversation.of(session, ticket)
        if waived and request_id not in _requests_made(session, thread):
            raise NotFound("this ticket has no request with this id")
        ticket.waived = sorted(set(ticket.waived) ^ {request_id})
        thread.revise(desk, session)
        return ticket.id

    return desk.write(change)


def _requests_made(session: Session, thread: Conversation) -> set[str]:
    requests = [request for message in thread.messages for request in message.asked]
    if found := outbox.latest_diagnosis(session, thread.ticket):
        requests += found.report["requests"] + (found.staff_report or found.report)["requests"]
    return {request["id"] for request in requests}
