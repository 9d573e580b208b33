"""What the worker keeps beside a report, for the console, search, memory and incidents."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from sqlalchemy import select
from sqlalchemy.orm import Session

from desk import grouping, traits, transcripts
from desk.context import Desk
from desk.conversation import Conversation
from desk.store import fulltext, models
from desk.store.triage import Transcript
from diagnosis.lanes import Timeline, draw
from diagnosis.reading.thread import Thread
from diagnosis.redaction import redact
from diagnosis.report import Report
from diagnosis.ticket import Message


@dataclass(frozen=True)
class Entry:
    sheets: list[transcripts.Sheet]
    timeline: Timeline | None
    answer: str | None
    words: str
    traits: traits.Traits


def prepare(
    ticket: models.Ticket,
    subject: str,
    messages: Sequence[tuple[models.Message, Message]],
    thread: Thread,
    report: Report,
) -> Entry:
    """The slow half, for outside the transaction. The report was made from these messages."""
    sheets = transcripts.transcribe([(stored.id, read) for stored, read in messages], report)
    answers = [m.parts[0].text for _, m in messages if m.role == "staff" and m.parts]
    return Entry(
        sheets,
        draw(thread, report),
        transcripts.gist(answers[-1]) if answers else None,
        _words(ticket, subject, [stored for stored, _ in messages], report, sheets),
        traits.traits_of(report),
    )


def _words(
    ticket: models.Ticket,
    subject: str,
    messages: Sequence[models.Message],
    report: Report,
    sheets: Sequence[transcripts.Sheet],
) -> str:
    searched = [
        redact(subject),
        f"{ticket.id} {ticket.external_id or ''}",
        *(message.author or "" for message in messages),
        *report.context.jobs,
        *report.context.hosts,
        *(cause.title for cause in report.causes[:1]),
        *(evidence.text for cause in report.causes for evidence in cause.evidence),
        *(error.text for error in report.unexplained),
        *(sheet.name or "" for sheet in sheets),
        *(text for it in sorted(sheets, key=lambda it: bool(it.name)) for _, text in it.lines),
    ]
    return fulltext.searchable(searched)


def rebuild_search(session: Session) -> None:
    """Fill an empty index from the stored reports and transcripts, in the order of diagnosis."""
    tickets, diagnoses = models.Ticket, models.Diagnosis
    latest = (diagnoses.ticket_id == tickets.id) & (diagnoses.revision == tickets.report_revision)
    query = select(tickets, diagnoses, Transcript).select_from(tickets).join(diagnoses, latest)
    query = query.join(Transcript, Transcript.ticket_id == tickets.id)
    ids = query.with_only_columns(tickets.id).order_by(diagnoses.created_at)
    for ticket_id in session.scalars(ids).all():
        ticket, diagnosis, transcript = session.execute(query.where(tickets.id == ticket_id)).one()
        report = Report.from_json(diagnosis.staff_report or diagnosis.report)
        messages = Conversation.of(session, ticket).messages
        words = _words(ticket, ticket.subject, messages, report, transcripts.sheets_of(transcript))
        fulltext.store(session, ticket_id, words)


def store(desk: Desk, session: Session, thread: Conversation, entry: Entry) -> None:
    ticket = thread.ticket
    session.merge(
        Transcript(
            ticket_id=ticket.id,
            answer=entry.answer,
            sheets=msgspec.to_builtins(entry.sheets),
            timeline=msgspec.to_builtins(entry.timeline),
        )
    )
    fulltext.store(session, ticket.id, entry.words)
    question = thread.questions[-1] if thread.questions else None
    written_at = question.written_at if question else ticket.last_message_at
    stored = traits.store(session, ticket.id, entry.traits, written_at)
    is_late = ticket.is_quiet or (question and question.backlog)
    is_history = is_late and written_at < desk.now() - grouping.DAY
    if question and not (ticket.imported or ticket.closed or is_history):
        grouping.place(desk, session, ticket, stored)
