"""Hands tickets to the engine, and stores what it finds."""

from dataclasses import replace
from typing import Any

import msgspec
from sqlalchemy import select
from sqlalchemy.orm import Session

from desk import outbox
from desk.context import Desk
from desk.conversation import LONGEST_SUBJECT, Conversation, Files, contents, find_ticket
from desk.errors import Invalid, NotFound
from desk.intake import Submission
from desk.outgoing import named_in
from desk.store import models
from desk.store.models import Diagnosis, Form, Work
from desk.work import BULK, enqueue
from diagnosis.engine import diagnose
from diagnosis.report import Report, Request
from diagnosis.ticket import Guidance, Message, Ticket
from mail.errors import Unreadable
from mail.headers import read_headers
from mail.limits import MEGABYTE, Limits
from mail.reading import read_file, read_mail, read_post

_ORDINARY_TEXT = 16 * MEGABYTE  # a small archive can unpack to far more
_INLINE_GROWTH = 8


def diagnose_now(desk: Desk, submission: Submission) -> Report:
    """Nothing is stored. The caller is waiting, so archives may not unpack to much."""
    limits = desk.settings.limits
    unpacked = min(limits.unpacked_bytes, limits.inline_bytes * _INLINE_GROWTH)
    reading = replace(limits.for_reading(), unpacked_bytes=unpacked)
    try:
        ticket = read(submission.form, submission.body, submission.files, reading)
    except Unreadable as error:
        raise Invalid(str(error)) from error
    ticket = replace(ticket, subject=submission.subject or ticket.subject)
    return diagnose(ticket, desk.rules, desk.settings.site)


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
        tickets = [_read_stored(desk, message) for message in thread.messages]
    except NotFound:
        return  # it was erased or changed meanwhile, and a change asks for this work again
    row = thread.ticket
    messages = [ticket.messages[0] for ticket in tickets]
    if work.lane != BULK and sum(len(p.text) for m in messages for p in m.parts) > _ORDINARY_TEXT:
        with desk.writing() as session:
            enqueue(desk, session, "diagnose", row.id, ticket_id=row.id, bulk=True)
        return

    subject = row.subject or next((ticket.subject for ticket in tickets), "")[:LONGEST_SUBJECT]
    guidance = Guidance(waived=frozenset(row.waived))

    def report_on(chosen: list[Message]) -> Report:
        return diagnose(Ticket(subject, tuple(chosen)), desk.rules, desk.settings.site, guidance)

    paired = list(zip(thread.messages, messages, strict=True))
    public = [message for stored, message in paired if thread.is_public(stored)]
    has_private = any(not thread.is_public(m) and m.role != "us" for m in thread.messages)
    report = report_on(public)
    staff_report = report_on(messages) if has_private else None
    desk.write(lambda session: _commit(desk, session, row, subject, report, staff_report))


def _read_stored(desk: Desk, stored: models.Message) -> Ticket:
    with desk.store.reading() as session:
        body, files = contents(session, stored.id)
    try:
        ticket = read(stored.form, body, files, desk.settings.limits.for_reading())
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
) -> None:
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
    ticket.updated_at = desk.now()
    outbox.plan(desk, session, Conversation.of(session, ticket))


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
