"""Words a reply for its channel."""

from typing import Any

from channels.protocol import Attachment, Markup, Outgoing
from desk.context import Desk
from desk.conversation import contents
from desk.store.models import Reply, Ticket
from diagnosis.collector import scripts
from diagnosis.reply import render, render_text
from diagnosis.report import Report


def prepare(desk: Desk, ticket: Ticket, reply: Reply) -> Outgoing:
    report = Report.from_json(reply.report)
    abilities = desk.channels[reply.channel].abilities
    is_note = reply.kind == "note"
    filtered = reply.automatic and not is_note
    least = desk.settings.channels[reply.channel].min_confidence if filtered else "low"
    answering = None
    if reply.answering:
        with desk.store.reading() as session:
            answering = contents(session, reply.answering)[0]
    by_mail = answering is not None and ticket.external_id is None
    attached = scripts(report) if by_mail and not is_note and reply.text is None else ()
    files = tuple(Attachment(script.name, script.text.encode()) for script in attached)

    def body(markup: Markup) -> str:
        if reply.text is not None:
            return render_text(reply.text, markup)
        return render(
            report,
            markup,
            site=desk.settings.site,
            audience="staff" if is_note else "reporter",
            automatic=reply.automatic,
            min_confidence=least,
            longest=abilities.longest,
            collector=bool(files),
        )

    named = [it for it in report.causes if not reply.automatic or f"cause {it.id}" in reply.said]
    return Outgoing(
        key=ticket.external_id or ticket.id,
        marker=reply.id,
        bodies={markup: body(markup) for markup in abilities.markups},
        private=is_note,
        automatic=reply.automatic,
        report=reply.report,
        answering=answering,
        attachments=files,
        labels=(named[0].category,) if named and reply.text is None else (),
    )


def requests_in(reply: Reply) -> list[dict[str, Any]]:
    """What the reply asks of the requester."""
    requests: list[dict[str, Any]] = reply.report["requests"] if reply.kind == "reply" else []
    return requests if reply.text is None else named_in(reply.text, requests)


def named_in(text: str, requests: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A person's own words ask for what they name."""
    words = " ".join(text.lower().split())
    return [
        request
        for request in requests
        if any(
            request[field] and " ".join(request[field].lower().split()) in words
            for field in ("name", "command", "why")
        )
    ]
