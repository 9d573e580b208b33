"""Everything that a ticket's page shows, gathered without reading a large log."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec
from sqlalchemy.orm import Session

from desk import diagnosing, drafts, feedback, grouping, incidents, outbox, standing, transcripts
from desk.context import Desk
from desk.conversation import Conversation, contents, find_ticket
from desk.errors import NotFound
from desk.intake import Submission
from desk.store.models import Draft, Message, Reply
from desk.store.triage import Feedback, Transcript
from desk.transcripts import Sheet
from diagnosis.collector import scripts
from diagnosis.lanes import Timeline, draw
from diagnosis.report import Report
from diagnosis.ticket import Message as ReadMessage
from mail.errors import Unreadable

LINES_ON_A_PAGE = 1000
_SMALL_MESSAGE = 64 * 1024


@dataclass(frozen=True)
class Reading:
    """What the engine made of some messages."""

    report: Report
    sheets: list[Sheet]
    timeline: Timeline | None


@dataclass(frozen=True)
class Dossier:
    thread: Conversation
    report: Report | None  # from all messages, the private ones too
    sheets: list[Sheet]
    timeline: Timeline | None
    suggested: str  # the diagnosis's draft, from the public messages
    draft: Draft | None
    draft_version: str
    can_send: bool
    collectors: list[str]  # the scripts' names
    replies: Sequence[Reply]
    feedback: Sequence[Feedback]
    standings: dict[str, standing.Standing]
    incidents: list[incidents.Incident]


def gather(desk: Desk, ticket_id: str) -> Dossier:
    with desk.store.reading() as session:
        ticket = find_ticket(session, ticket_id)
        thread = Conversation.of(session, ticket)
        found = outbox.latest_diagnosis(session, ticket)
        report = Report.from_json(found.staff_report or found.report) if found else None
        transcript = session.get(Transcript, ticket.id)
        sheets = transcripts.sheets_of(transcript) if transcript else []
        causes = report.causes if report else ()
        ongoing = grouping.open_incidents_of(desk, session, ticket.id)
        return Dossier(
            thread=thread,
            report=report,
            sheets=sheets + _not_transcribed(desk, session, thread, sheets),
            timeline=msgspec.convert(transcript.timeline if transcript else None, Timeline | None),
            suggested=found.report["reply"] if found else "",
            draft=session.get(Draft, ticket.id),
            draft_version=drafts.version(session, ticket.id),
            can_send=thread.reply_channel(desk) in desk.channels,
            collectors=[it.name for it in scripts(Report.from_json(found.report))] if found else [],
            replies=outbox.replies_on(session, ticket),
            feedback=feedback.given_on(session, ticket.id),
            standings={it.id: standing.standing(desk, session, it.id) for it in causes},
            incidents=[incidents.describe(desk, session, it) for it in ongoing],
        )


def _not_transcribed(
    desk: Desk, session: Session, thread: Conversation, sheets: list[Sheet]
) -> list[Sheet]:
    """Our latest replies, and what the worker has yet to read. An archive could be a bomb."""
    known = {sheet.message_id for sheet in sheets}
    limits = replace(desk.settings.limits.for_reading(), unpacked_bytes=4 * _SMALL_MESSAGE)
    read = []
    for message in thread.messages:
        if message.id not in known and message.size <= _SMALL_MESSAGE:
            with suppress(Unreadable, NotFound):
                ticket = diagnosing.read(message.form, *contents(session, message.id), limits)
                read.append((message.id, ticket.messages[0]))
    return transcripts.transcribe(read, None)


def page_of_part(desk: Desk, ticket_id: str, message_id: str, position: int, first: int) -> Sheet:
    """Lines that the ticket's page leaves out. This does read the whole message."""
    with desk.store.reading() as session:
        message = session.get(Message, message_id)
        if message is None or message.ticket_id != find_ticket(session, ticket_id).id:
            raise NotFound("this ticket has no such message")
        body, files = contents(session, message_id)
    read = ReadMessage(())
    with suppress(Unreadable):
        limits = desk.settings.limits.for_reading()
        read = diagnosing.read(message.form, body, files, limits).messages[0]
    if position >= len(read.parts):
        raise NotFound("this message has no such file")
    lines = transcripts.lines_of(read.parts[position])
    first = max(min(first, len(lines)), 1)
    numbers = range(first, min(first + LINES_ON_A_PAGE, len(lines) + 1))
    shown = list(transcripts.numbered_lines(lines, numbers))
    return Sheet(message_id, position, None, read.parts[position].name, len(lines), shown)


def read_pasted(desk: Desk, submission: Submission) -> Reading:
    """Nothing is stored."""
    ticket, thread, report = diagnosing.examine_now(desk, submission)
    sheets = transcripts.transcribe([("", message) for message in ticket.messages], report)
    return Reading(report, sheets, draw(thread, report))
