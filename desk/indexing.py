"""What the worker keeps beside a report, for the console, search, memory and incidents."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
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
    searched = [
        redact(subject),
        f"{ticket.id} {ticket.external_id or ''}",
        *(stored.author or "" for stored, _ in messages),
        *report.context.jobs,
        *report.context.hosts,
        *(cause.title for cause in report.causes[:1]),
        *(evidence.text for cause in report.causes for evidence in cause.evidence),
        *(error.text for error in report.unexplained),
        *(sheet.name or "" for sheet in sheets),
        *(text for it in sorted(sheets, key=lambda it: bool(it.name)) for _, text in it.lines),
    ]
    return Entry(
        sheets,
        draw(thread, report),
        transcripts.gist(answers[-1]) if answers else None,
        fulltext.searchable(searched),
        traits.traits_of(report),
    )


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
    is_history = question and question.backlog and written_at < desk.now() - grouping.DAY
    if question and not (ticket.imported or ticket.closed or is_history):
        grouping.place(desk, session, ticket, stored)
