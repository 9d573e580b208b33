"""Puts replies in the outbox: by the policy after a diagnosis, or on a person's word."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from desk import audit, grouping, holds, policy
from desk.context import Desk
from desk.conversation import Conversation, find_ticket
from desk.errors import Conflict, Invalid
from desk.store.columns import scrub
from desk.store.models import Diagnosis, Draft, Reply, ReplyKind, Ticket
from desk.work import enqueue
from diagnosis.report import Report

_TRIED = ("sending", "sent", "unknown")


def latest_diagnosis(session: Session, ticket: Ticket) -> Diagnosis | None:
    if ticket.report_revision is None:
        return None
    return session.get(Diagnosis, (ticket.id, ticket.report_revision))


def replies_on(session: Session, ticket: Ticket) -> Sequence[Reply]:
    return session.scalars(
        select(Reply).where(Reply.ticket_id == ticket.id).order_by(Reply.id)
    ).all()


def plan(desk: Desk, session: Session, thread: Conversation) -> None:
    """Act on a new diagnosis, in the transaction that stores it."""
    decision, report = consult_policy(desk, session, thread)
    if decision.send:
        reply = _new_reply(desk, thread, decision.send, report, decision.said)
        _queue_for_sending(desk, session, reply)
    thread.sync_draft(desk, session)


def consult_policy(
    desk: Desk, session: Session, thread: Conversation
) -> tuple[policy.Decision, Report]:
    """Decide on the ticket's latest diagnosis, and note the reason where staff can see it."""
    ticket = thread.ticket
    name = thread.reply_channel(desk)
    settings, channel = desk.settings.channels.get(name), desk.channels.get(name)
    diagnosis = session.get_one(Diagnosis, (ticket.id, ticket.report_revision))
    for_staff = settings is not None and settings.mode == "note"
    report = Report.from_json((for_staff and diagnosis.staff_report) or diagnosis.report)
    replies = replies_on(session, ticket)
    question = thread.questions[-1] if thread.questions else None
    asker = thread.answering or question
    situation = policy.Situation(
        channel=settings,
        abilities=channel.abilities if channel else None,
        report=report,
        imported=ticket.imported,
        closed=ticket.closed,
        quiet=ticket.is_quiet,
        from_person=question is not None,
        answered=thread.answered,
        taken_up=_taken_up(session, thread, replies),
        held_back=holds.reason(desk, session, thread, report),
        backlog=question is not None and question.backlog,
        unanswerable=asker.unanswerable if asker else None,
        from_bystander=asker is not None and asker.author not in (None, ticket.requester),
        on_list=asker is not None and asker.on_list,
        earlier=tuple(
            policy.Earlier(it.kind, frozenset(it.said), it.post_id, it.replaces is not None)
            for it in replies
            if it.automatic and it.state in _TRIED
        ),
        sent_to_sender_today=_sent_today(desk, session, ticket.requester),
    )
    decision = policy.decide(situation)
    ticket.policy_sends, ticket.policy_reason = decision.send is not None, decision.reason
    return decision, report


def _taken_up(session: Session, thread: Conversation, replies: Sequence[Reply]) -> bool:
    return (
        thread.ticket.owner is not None
        or any(message.role == "staff" for message in thread.messages)
        or any(not reply.automatic for reply in replies)
        or session.get(Draft, thread.ticket.id) is not None
    )


def _sent_today(desk: Desk, session: Session, recipient: str | None) -> int:
    if recipient is None:
        return 0
    today = (Reply.recipient == recipient, Reply.created_at > desk.now() - timedelta(days=1))
    public = (Reply.automatic, Reply.kind == "reply", Reply.replaces.is_(None))
    return session.scalar(select(func.count()).where(*today, *public, Reply.state.in_(_TRIED))) or 0


def approve(desk: Desk, ticket_id: str, revision: int, text: str | None, author: str) -> Reply:
    """Send the draft, or `text` in its place. Approving the same words twice sends them once."""
    if text is not None and not text.strip():
        raise Invalid("the reply's text is empty")

    def queue(session: Session) -> Reply:
        thread = Conversation.of(session, find_ticket(session, ticket_id, lock=True))
        report = _sendable_report(desk, session, thread, revision)
        draft = session.get(Draft, thread.ticket.id)
        words = scrub(text) if text is not None else draft.text if draft else None
        if words is not None and words.split() == report.reply.split():
            words = None
        replies = [it for it in replies_on(session, thread.ticket) if it.kind == "reply"]
        for earlier in replies:
            same = (earlier.revision, earlier.text) == (revision, words)
            waiting = earlier.state == "pending"
            if same and (earlier.state in _TRIED or (waiting and not earlier.automatic)):
                return earlier
            if waiting and earlier.automatic:
                earlier.state, earlier.error = "withdrawn", "A person is answering."
        if words is None and text is None and thread.answered:
            raise Conflict("the draft was withdrawn, as the ticket has been answered: give a text")
        reply = _new_reply(desk, thread, "reply", report, frozenset())
        reply.automatic, reply.author, reply.text = False, author, words
        if words is not None:
            # Kept until it has gone out, so that a failed send loses no work.
            session.merge(
                Draft(
                    ticket_id=reply.ticket_id,
                    revision=revision,
                    text=words,
                    author=author,
                    updated_at=desk.now(),
                )
            )
        _queue_for_sending(desk, session, reply)
        audit.record(desk, session, author, "sent a reply", reply.ticket_id)
        return reply

    return desk.write(queue)


def announce(
    desk: Desk, session: Session, thread: Conversation, text: str, author: str, point: str
) -> Reply:
    """Send words that many tickets get. The ticket's own draft is left as it is."""
    diagnosis = session.get_one(Diagnosis, (thread.ticket.id, thread.ticket.report_revision))
    reply = _new_reply(
        desk, thread, "reply", Report.from_json(diagnosis.report), frozenset([point])
    )
    reply.automatic, reply.author, reply.text = False, author, text
    _queue_for_sending(desk, session, reply)
    audit.record(desk, session, author, "sent an incident's message", reply.ticket_id)
    return reply


def draft_for_mailbox(desk: Desk, session: Session, thread: Conversation) -> Reply | None:
    """The reply that staff could send themselves, unless none is due. It is not stored."""
    diagnosis, mail = latest_diagnosis(session, thread.ticket), thread.answering
    if diagnosis is None or mail is None or mail.backlog or mail.author is None or thread.answered:
        return None
    report = Report.from_json(diagnosis.report)
    under_way = any(
        reply.kind == "reply" and reply.state in ("pending", "sending")
        for reply in replies_on(session, thread.ticket)
    )
    in_incident = grouping.open_incidents_of(desk, session, thread.ticket.id)
    if under_way or in_incident or report.verdict in ("no-fault", "out-of-scope"):
        return None
    reply = _new_reply(desk, thread, "reply", report, frozenset())
    reply.id, reply.automatic = thread.ticket.id, False
    return reply


def _sendable_report(desk: Desk, session: Session, thread: Conversation, revision: int) -> Report:
    ticket = thread.ticket
    if revision != ticket.revision:
        raise Conflict(f"the ticket is now at revision {ticket.revision}: read it again first")
    diagnosis = latest_diagnosis(session, ticket)
    if diagnosis is None or diagnosis.revision != revision:
        raise Conflict(f"revision {revision} has no diagnosis yet")
    if (name := thread.reply_channel(desk)) not in desk.channels:
        raise Conflict(f"the ticket came by {name}, which is not a channel that can send a reply")
    return Report.from_json(diagnosis.report)


def _new_reply(
    desk: Desk, thread: Conversation, kind: ReplyKind, report: Report, said: frozenset[str]
) -> Reply:
    ticket, answering = thread.ticket, thread.answering
    return Reply(
        ticket_id=ticket.id,
        revision=ticket.revision,
        channel=thread.reply_channel(desk),
        kind=kind,
        automatic=True,
        recipient=ticket.requester,
        answering=answering.id if answering else None,
        report=report.to_json(),
        said=sorted(said),
        created_at=desk.now(),
    )


def _queue_for_sending(desk: Desk, session: Session, reply: Reply) -> None:
    session.add(reply)
    session.flush()
    enqueue(desk, session, "send", reply.id, channel=reply.channel, ticket_id=reply.ticket_id)
