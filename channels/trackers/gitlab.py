"""GitLab issues, Service Desk tickets included."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from typing import Any
from urllib.parse import quote, unquote

from channels.protocol import Abilities, Check, Refused, Webhook
from channels.trackers import hooks, markers
from channels.trackers.api import PAGE, Headers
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
from diagnosis.ticket import Role

REPORTER = 20
NEEDS_ROLE = "give the account the Reporter role: without it, GitLab makes an internal note public"
MAIL_GATEWAY = "support-bot"  # posts what a Service Desk requester mails in
BOT = re.compile(r"(project|group)_[0-9]+_bot\w*|service_account_\w+|alert-bot|automation-bot")
QUICK_ACTION = re.compile(r"^/(?=\w+(?:\s|$))", re.MULTILINE)
UPLOAD = re.compile(r"\]\(<?(?:/-/project/[0-9]+)?/uploads/([0-9a-f]{32})/([^\s/()<>]{1,255})")


class GitLab(BaseTracker):
    class Settings(TrackerSettings, kw_only=True, frozen=True):
        url: str = "https://gitlab.com"
        project: str | int  # type: ignore[assignment]

    abilities = Abilities(("markdown",), private_notes=True, edits=True, longest=999_000)
    api_path = "/api/v4"
    profile_path = "/user"

    def __init__(self, settings: Settings, max_bytes: int) -> None:
        super().__init__(settings, max_bytes)
        self.home = f"/projects/{quote(self.project, safe='')}"

    def _credentials(self) -> Headers:
        return {"PRIVATE-TOKEN": self.token}

    def _verify(self, webhook: Webhook) -> None:
        if self.secret.startswith("whsec_") and "webhook-signature" in webhook.headers:
            hooks.verify_standard(webhook, self.secret)
        else:
            hooks.verify_token(webhook, self.secret, "x-gitlab-token")

    def _changed_key(self, webhook: Webhook, event: dict[str, Any]) -> object:
        names = (str(dig(event, "project", name)).lower() for name in ("id", "path_with_namespace"))
        if self.project.lower() not in names:
            return None
        kind, subject = event.get("object_kind"), event.get("object_attributes")
        if kind in ("issue", "work_item"):
            return dig(subject, "iid")
        if kind != "note" or dig(subject, "noteable_type") != "Issue" or dig(subject, "system"):
            return None
        return None if markers.looks_ours(dig(subject, "note")) else dig(event, "issue", "iid")

    def _updated(self, since: datetime | None) -> Iterator[Update]:
        params = {"scope": "all", "order_by": "created_at", "sort": "asc", "per_page": str(PAGE)}
        if since:
            params["updated_after"] = utc_text(since)
        for row in self.api.pages(f"{self.home}/issues", params):
            yield str(row["iid"]), datetime.fromisoformat(row["updated_at"])

    def _issue(self, key: str) -> Issue:
        issue = self.api.get(f"{self.home}/issues/{key}")
        is_member = cache(self._is_member)
        opened_by = issue["author"]["id"]

        def entry(post_id: str, row: Any, body: str) -> Entry:
            user, name = row["author"]["id"], row["author"]["username"]
            role: Role = "requester"
            if name == MAIL_GATEWAY:
                name = issue.get("service_desk_reply_to") or name
            elif BOT.fullmatch(name):
                role = "machine"
            elif user != opened_by and is_member(user):
                role = "staff"
            own = row is not issue and self._is_own(user, opened_by)
            private = row is not issue and _is_internal(row)
            created, files = row.get("created_at"), self._files(body)
            return Entry(post_id, name, role, body, created, own, private, files=files)

        order = {"order_by": "created_at", "sort": "asc", "per_page": str(PAGE)}
        notes = self.api.pages(f"{self.home}/issues/{key}/notes", order)
        written = (row for row in notes if not row.get("system"))
        return Issue(
            issue["title"],
            [
                entry("description", issue, issue["description"] or ""),
                *(entry(str(row["id"]), row, row["body"]) for row in written),
            ],
            closed=issue.get("state") == "closed",
            owner=next((user["username"] for user in issue.get("assignees") or ()), None),
            url=issue.get("web_url"),
            labels=issue.get("labels") or (),
        )

    def _files(self, body: str) -> Sequence[File]:
        uploads = f"{self.api.url}{self.home}/uploads"
        names = {folder: unquote(name) for folder, name in UPLOAD.findall(body)}
        return [
            self._file(name, f"{uploads}/{folder}/{quote(name, safe='')}")
            for folder, name in names.items()
            if name.strip(".") and "/" not in name
        ]

    def _is_member(self, user: int) -> bool:
        """With the Reporter role or a higher one."""
        member = self.api.optional(f"{self.home}/members/all/{user}")
        return bool(
            member and member["access_level"] >= REPORTER and member.get("state") != "awaiting"
        )

    def _require_private_notes(self) -> None:
        if not (self._me and self._is_member(self._me["id"])):
            raise Refused(NEEDS_ROLE)

    def _post(self, key: str, body: str, private: bool, replaces: str | None) -> Stored:
        # Older versions find code blocks by a pattern that a longer fence defeats.
        body = QUICK_ACTION.sub(" /", body)
        notes = f"{self.home}/issues/{key}/notes"
        if replaces:
            answer = self.api.write("PUT", f"{notes}/{replaces}", {"body": body})
        else:
            answer = self.api.write("POST", notes, {"body": body, "internal": private})
        note = answer.json()
        return Stored(str(note["id"]), _is_internal(note))

    def _delete(self, key: str, post_id: str) -> None:
        self.api.write("DELETE", f"{self.home}/issues/{key}/notes/{post_id}")

    def _add_labels(self, key: str, new: Sequence[str], old: Sequence[str]) -> None:
        self.api.write("PUT", f"{self.home}/issues/{key}", {"add_labels": ",".join(new)})

    def _checks(self) -> Iterator[Check]:
        me = self.api.get(self.profile_path)
        yield Check(True, f"logged in as {me['username']}")
        yield Check(True, f"can see {self.api.get(self.home)['path_with_namespace']}")
        yield need(self._is_member(me["id"]), "can write internal notes", NEEDS_ROLE)
        if token := self.api.optional("/personal_access_tokens/self"):
            yield need("api" in token["scopes"], "can comment", "give the token the scope api")


def _is_internal(note: Any) -> bool:
    return bool(note.get("internal") or note.get("confidential"))
