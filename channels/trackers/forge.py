"""The issue API and webhooks that GitHub and Gitea have in common."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any, ClassVar

from channels.protocol import ChannelError, Foreign, Webhook
from channels.trackers import hooks, markers
from channels.trackers.api import PAGE, Headers, Params
from channels.trackers.base import (
    BaseTracker,
    Entry,
    File,
    Issue,
    Stored,
    TrackerSettings,
    utc_text,
)
from channels.trackers.hooks import dig
from channels.trackers.polling import Update
from diagnosis.ticket import Role

ISSUE_ACTIONS = ("opened", "edited", "closed", "reopened", "assigned", "unassigned")


class Forge(BaseTracker):
    listing: ClassVar[Params]
    profile_path = "/user"

    def __init__(self, settings: TrackerSettings, max_bytes: int) -> None:
        super().__init__(settings, max_bytes)
        if not re.fullmatch(r"[\w.-]+/[\w.-]+", self.project):
            raise ChannelError("project must be OWNER/REPOSITORY")
        self.repo = f"/repos/{self.project}"

    def _credentials(self) -> Headers:
        return {"Authorization": f"Bearer {self.token}"}

    def _verify(self, webhook: Webhook) -> None:
        hooks.verify_hmac(webhook, self.secret, "x-hub-signature-256", "sha256")

    def _changed_key(self, webhook: Webhook, event: dict[str, Any]) -> object:
        if str(dig(event, "repository", "full_name")).lower() != self.project.lower():
            return None
        if dig(event, "issue", "pull_request") or event.get("is_pull"):
            return None
        name = webhook.headers.get("x-github-event") or webhook.headers.get("x-gitea-event")
        on_issue = name == "issues" and event.get("action") in ISSUE_ACTIONS
        on_comment = name == "issue_comment" and not markers.looks_ours(
            dig(event, "comment", "body")
        )
        return dig(event, "issue", "number") if on_issue or on_comment else None

    def _updated(self, since: datetime | None) -> Iterator[Update]:
        params = {"state": "all", **self.listing} | ({"since": utc_text(since)} if since else {})
        for row in self.api.pages(f"{self.repo}/issues", params):
            if not row.get("pull_request"):
                yield str(row["number"]), datetime.fromisoformat(row["updated_at"])

    def _issue(self, key: str) -> Issue:
        issue = self.api.get(f"{self.repo}/issues/{key}")
        if issue.get("pull_request"):
            raise Foreign(f"{key} is a pull request")
        is_staff, reporter = self._staff_test(issue), dig(issue, "user", "login")

        def entry(post_id: str, row: Any) -> Entry:
            login = dig(row, "user", "login") or "ghost"
            role: Role = "requester"
            if self._is_bot(row):
                role = "machine"
            elif login != reporter and is_staff(row):
                role = "staff"
            own = row is not issue and self._is_own(login, reporter, "login")
            body, files = row["body"] or "", self._files(row)
            return Entry(post_id, login, role, body, row.get("created_at"), own, files=files)

        comments = self.api.pages(f"{self.repo}/issues/{key}/comments", {"per_page": PAGE})
        return Issue(
            issue["title"],
            [entry("description", issue), *(entry(str(row["id"]), row) for row in comments)],
            closed=issue.get("state") == "closed",
            owner=next((user["login"] for user in issue.get("assignees") or ()), None),
            url=issue.get("html_url"),
            labels=[label["name"] for label in issue.get("labels") or ()],
        )

    def _post(self, key: str, body: str, private: bool, replaces: str | None) -> Stored:
        if replaces:
            self.api.write("PATCH", f"{self.repo}/issues/comments/{replaces}", {"body": body})
            return Stored(replaces)
        answer = self.api.write("POST", f"{self.repo}/issues/{key}/comments", {"body": body})
        return Stored(str(answer.json()["id"]))

    def _add_labels(self, key: str, new: Sequence[str], old: Sequence[str]) -> None:
        self.api.write("POST", f"{self.repo}/issues/{key}/labels", {"labels": new})

    @abstractmethod
    def _staff_test(self, issue: Any) -> Callable[[Any], bool]: ...

    @abstractmethod
    def _is_bot(self, row: Any) -> bool: ...

    @abstractmethod
    def _files(self, row: Any) -> Sequence[File]: ...
