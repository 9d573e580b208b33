"""Zammad tickets."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from email.utils import parseaddr
from typing import Any

from channels.protocol import Abilities, Check, Foreign, Refused, Webhook
from channels.trackers import hooks, markers
from channels.trackers.api import Denied, Headers, Params, numbered_pages
from channels.trackers.base import (
    BaseTracker,
    Entry,
    Issue,
    Stored,
    TrackerSettings,
    need,
    utc_text,
)
from channels.trackers.hooks import dig
from channels.trackers.polling import Update
from diagnosis.ticket import Role

ROLES: dict[str, Role] = {"Customer": "requester", "Agent": "staff"}
NEEDS_AGENT = "give the account and its token ticket.agent: without it, Zammad makes a note public"
EXPAND = {"expand": "true"}
NOBODY = 1


class Zammad(BaseTracker):
    class Settings(TrackerSettings, kw_only=True, frozen=True):
        project: str = ""

    # Not text: Zammad looks for mention tags in plain bodies too, where nothing can escape them.
    abilities = Abilities(("html",), private_notes=True, longest=1_400_000)
    api_path = "/api/v1"
    profile_path = "/users/me"
    marker_style = markers.SMALL_HTML

    def _credentials(self) -> Headers:
        return {"Authorization": f"Token token={self.token}"}

    def _verify(self, webhook: Webhook) -> None:
        hooks.verify_hmac(webhook, self.secret, "x-hub-signature", "sha1")

    def _changed_key(self, webhook: Webhook, event: dict[str, Any]) -> object:
        group = dig(event, "ticket", "group", "name")
        elsewhere = group and not self._is_our_group(group)
        ours = markers.looks_ours(dig(event, "article", "body"))
        return None if elsewhere or ours else dig(event, "ticket", "id")

    def _is_our_group(self, name: object) -> bool:
        return self.project.lower() in ("", str(name).lower())

    def _updated(self, since: datetime | None) -> Iterator[Update]:
        # A condition is run on the database, while a query string needs Elasticsearch.
        after = utc_text(since) if since else "1970-01-01T00:00:00Z"
        query = {
            "condition": {"ticket.updated_at": {"operator": "after (absolute)", "value": after}}
        }

        def page(position: Params) -> Any:
            params = {**EXPAND, **position, "sort_by": "id", "order_by": "asc"}
            return self.api.read("/tickets/search", params, query=query).json()

        for row in numbered_pages(page):
            if self._is_our_group(row.get("group")):
                yield str(row["id"]), datetime.fromisoformat(row["updated_at"])

    def _issue(self, key: str) -> Issue:
        ticket = self.api.get(f"/tickets/{key}", EXPAND)
        if not self._is_our_group(ticket.get("group")):
            raise Foreign(f"ticket {key} is not in the group {self.project}")
        articles = self.api.get(f"/ticket_articles/by_ticket/{key}", EXPAND)
        return Issue(
            ticket["title"],
            [self._entry(ticket, row) for row in sorted(articles, key=lambda row: row["id"])],
            closed=self._state_type(ticket) in ("closed", "merged", "removed"),
            owner=None if ticket.get("owner_id") == NOBODY else ticket.get("owner"),
            url=f"{self.site}/#ticket/zoom/{key}",
        )

    def _state_type(self, ticket: Any) -> object:
        """A site names its own states, but each has one of Zammad's types."""
        state = self.api.optional(f"/ticket_states/{ticket.get('state_id')}", EXPAND)
        return dig(state, "state_type") or ticket.get("state")

    def _entry(self, ticket: Any, row: Any) -> Entry:
        automatic = dig(row, "preferences", "is-auto-response")
        address = parseaddr(row.get("from") or "")[1]
        folder = f"{self.api.url}/ticket_attachment/{ticket['id']}/{row['id']}"
        return Entry(
            str(row["id"]),
            address if "@" in address else row.get("created_by", address),
            "machine" if automatic else ROLES.get(row["sender"], "machine"),
            row["body"] or "",
            row.get("created_at"),
            own_account=self._is_own(row["created_by_id"], ticket.get("customer_id")),
            private=row["internal"],
            html=row.get("content_type") == "text/html",
            files=[
                self._file(file["filename"], f"{folder}/{file['id']}")
                for file in row.get("attachments") or ()
                if not dig(file, "preferences", "content-alternative")  # the body once more
            ],
        )

    def _is_agent(self) -> bool:
        """Tries a route for agents only, since a token can have fewer rights than its account."""
        try:
            if self.api.optional("/ticket_recent") is not None:
                return True
        except Denied:
            return False
        # That route is undocumented, so a version may lack it.
        return "Agent" in (dig(self.api.optional(self.profile_path, EXPAND), "roles") or ())

    def _require_private_notes(self) -> None:
        if not self._is_agent():
            raise Refused(NEEDS_AGENT)

    def _post(self, key: str, body: str, private: bool, replaces: str | None) -> Stored:
        article = {"ticket_id": int(key), "body": body, "content_type": "text/html"}
        article |= {"sender": "Agent", "type": "note", "internal": private}
        # An article of type email is mailed even when it is internal.
        if not private and (address := self._mail_address(key)):
            article |= {"type": "email", "to": address}
        stored = self.api.write("POST", "/ticket_articles", article).json()
        return Stored(str(stored["id"]), stored["internal"])

    def _mail_address(self, key: str) -> str | None:
        """Someone who wrote by mail would never see a note."""
        ticket = self.api.get(f"/tickets/{key}", EXPAND)
        if ticket.get("create_article_type") != "email":
            return None
        customer = self.api.optional(f"/users/{ticket['customer_id']}")
        address = dig(customer, "email") or ticket.get("customer") or ""  # the log-in is often it
        return address if "@" in address else None

    def _delete(self, key: str, post_id: str) -> None:
        self.api.write("DELETE", f"/ticket_articles/{post_id}")

    def _add_labels(self, key: str, new: Sequence[str], old: Sequence[str]) -> None:
        for label in new:
            self.api.write(
                "POST", "/tags/add", {"object": "Ticket", "o_id": int(key), "item": label}
            )

    def _checks(self) -> Iterator[Check]:
        yield Check(True, f"logged in as {self.api.get(self.profile_path)['login']}")
        yield need(self._is_agent(), "can write internal notes", NEEDS_AGENT)
        if self.project:
            found = next(self._updated(None), None) is not None
            advice = f"check project, and that the account can see a ticket in {self.project}"
            yield need(found, f"can see the tickets of {self.project}", advice)
