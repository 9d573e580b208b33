"""Freshdesk tickets."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from channels.protocol import Abilities, ChannelError, Check, Foreign, Webhook
from channels.trackers import hooks, markers
from channels.trackers.api import Headers, basic_auth, numbered_pages
from channels.trackers.base import (
    BaseTracker,
    Entry,
    File,
    Issue,
    Stored,
    TrackerSettings,
    need,
    utc_text,
)
from channels.trackers.hooks import dig
from channels.trackers.polling import Update

RESOLVED, CLOSED = 4, 5
OUTBOUND_MAIL = 10
ALL_TICKETS = 1


class Freshdesk(BaseTracker):
    class Settings(TrackerSettings, kw_only=True, frozen=True):
        project: str | int = ""  # type: ignore[assignment]

    abilities = Abilities(("html",), private_notes=True, edits_notes=True, longest=60_000)
    api_path = "/api/v2"
    profile_path = "/agents/me"
    marker_style = markers.SMALL_HTML

    def __init__(self, settings: Settings, max_bytes: int) -> None:
        super().__init__(settings, max_bytes)
        if self.project and not self.project.isdecimal():
            raise ChannelError("project must be a group's id, or left out for all tickets")

    def _credentials(self) -> Headers:
        return basic_auth(self.token, "X")  # the password is ignored

    def _verify(self, webhook: Webhook) -> None:
        hooks.verify_token(webhook, self.secret, "authorization", "Bearer ")

    def _changed_key(self, webhook: Webhook, event: dict[str, Any]) -> object:
        # Our documented body, or the one that Freshdesk's simple mode builds.
        return event.get("id") or dig(event, "freshdesk_webhook", "ticket_id")

    def _is_ours(self, ticket: Any) -> bool:
        return self.project in ("", str(ticket.get("group_id")))

    def _updated(self, since: datetime | None) -> Iterator[Update]:
        # Without updated_since, the list holds only the last 30 days.
        after = utc_text(since) if since else "2000-01-01T00:00:00Z"
        params = {"updated_since": after, "order_by": "created_at", "order_type": "asc"}
        for row in numbered_pages(lambda page: self.api.get("/tickets", {**params, **page})):
            if self._is_ours(row):
                yield str(row["id"]), datetime.fromisoformat(row["updated_at"])

    def _issue(self, key: str) -> Issue:
        ticket = self.api.get(f"/tickets/{key}", {"include": "requester"})
        if not self._is_ours(ticket):
            raise Foreign(f"ticket {key} is not in the group {self.project}")
        requester = dig(ticket, "requester", "email") or str(ticket["requester_id"])
        first = Entry(
            "description",
            requester,
            "staff" if ticket.get("source") == OUTBOUND_MAIL else "requester",
            ticket["description"] or "",
            ticket.get("created_at"),
            html=True,
            files=self._files(ticket),
        )

        def entry(row: Any) -> Entry:
            by_requester = row["user_id"] == ticket["requester_id"]
            return Entry(
                str(row["id"]),
                requester if by_requester else str(row["user_id"]),
                "requester" if by_requester or row.get("incoming") else "staff",
                row["body"] or "",
                row.get("created_at"),
                own_account=self._is_own(row["user_id"], ticket["requester_id"]),
                private=row["private"],
                html=True,
                files=self._files(row),
            )

        rows = numbered_pages(lambda page: self.api.get(f"/tickets/{key}/conversations", page))
        discarded = bool(ticket.get("spam") or ticket.get("deleted"))
        return Issue(
            ticket["subject"] or "",
            [first, *map(entry, rows)],
            closed=discarded or ticket.get("status") in (RESOLVED, CLOSED),
            owner=str(ticket["responder_id"]) if ticket.get("responder_id") else None,
            url=f"{self.site}/a/tickets/{key}",
            labels=ticket.get("tags") or (),
        )

    def _files(self, row: Any) -> Sequence[File]:
        return [
            self._file(file["name"], file["attachment_url"], anonymous=True)
            for file in row.get("attachments") or ()
        ]

    def _post(self, key: str, body: str, private: bool, replaces: str | None) -> Stored:
        message: dict[str, Any] = {"body": body}
        if replaces:
            answer = self.api.write("PUT", f"/conversations/{replaces}", message)
        elif private:
            answer = self.api.write("POST", f"/tickets/{key}/notes", message | {"private": True})
        else:
            answer = self.api.write("POST", f"/tickets/{key}/reply", message)
        stored = answer.json()
        return Stored(str(stored["id"]), bool(stored.get("private")))

    def _delete(self, key: str, post_id: str) -> None:
        self.api.write("DELETE", f"/conversations/{post_id}")

    def _add_labels(self, key: str, new: Sequence[str], old: Sequence[str]) -> None:
        self.api.write("PUT", f"/tickets/{key}", {"tags": [*old, *new]})

    def _checks(self) -> Iterator[Check]:
        me = self.api.get(self.profile_path)
        yield Check(True, f"logged in as {me['contact']['email']}")
        groups = map(str, me.get("group_ids") or ())
        yield need(
            me["ticket_scope"] == ALL_TICKETS or self.project in groups,
            "can see the tickets",
            "let the agent see all tickets, or add it to the group that project names",
        )
