"""Jira Cloud, Data Center and Service Management, through version 2 of the REST API."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

import msgspec

from channels.protocol import Abilities, ChannelError, Check, Foreign, Refused, Webhook
from channels.trackers import hooks, markers
from channels.trackers.api import PAGE, Headers, Params, basic_auth
from channels.trackers.base import (
    BaseTracker,
    Entry,
    File,
    Issue,
    Stored,
    TrackerSettings,
    need,
)
from channels.trackers.hooks import dig
from channels.trackers.polling import Update
from diagnosis.ticket import Role

ISSUE_EVENTS = ("jira:issue_created", "jira:issue_updated")
COMMENT_EVENTS = ("comment_created", "comment_updated", "comment_deleted")
FIELDS = "summary,description,reporter,assignee,status,created,attachment,labels"
INTERNAL = {"key": "sd.public.comment", "value": {"internal": True}}
NEEDS_AGENT = (
    "make the account an agent of the service project, so that it can write internal notes"
)
NEEDS_ROLE = "private notes need a service project, or note_role set to a project role"
WITH_THE_ISSUE = timedelta(minutes=1)
BLOCK = re.compile(r"\n?\{(?:noformat|code)(?::[^{}\n]{0,200})?\}\n?")


class Jira(BaseTracker):
    class Settings(TrackerSettings, kw_only=True, frozen=True):
        user: str = ""
        note_role: str = ""

    abilities = Abilities(("jira",), private_notes=True, edits=True, longest=32_500)
    api_path = "/rest"
    profile_path = "/api/2/myself"
    key_pattern = r"[A-Z][A-Z0-9_]*-[0-9]{1,18}"

    def __init__(self, settings: Settings, max_bytes: int) -> None:
        site = re.sub(r"/rest/api/(2|3|latest)/?$", "", settings.url.strip())
        tidy = msgspec.structs.replace(settings, url=site, project=settings.project.upper())
        super().__init__(tidy, max_bytes)
        if not re.fullmatch(self.key_pattern, f"{self.project}-1"):
            raise ChannelError("project must be the project's key, such as HELP")
        self.user, self.note_role = settings.user.strip(), settings.note_role.strip()

    @property
    def _cloud(self) -> bool:
        server = self.api.remembered("/api/2/serverInfo")
        # Only Cloud needs a user beside the token.
        return bool(server.get("deploymentType") == "Cloud" if server else self.user)

    @property
    def _project_type(self) -> str | None:
        project = self.api.remembered(f"/api/2/project/{self.project}")
        return project.get("projectTypeKey", "software") if project else None

    @property
    def _service_desk(self) -> bool:
        return self._project_type == "service_desk"

    @property
    def marker_style(self) -> str:  # type: ignore[override]
        return markers.PLAIN if self._cloud else markers.HIDDEN_JIRA

    def _credentials(self) -> Headers:
        if self.user:
            return basic_auth(self.user, self.token)
        return {"Authorization": f"Bearer {self.token}"}

    def _verify(self, webhook: Webhook) -> None:
        hooks.verify_hmac(webhook, self.secret, "x-hub-signature", "sha256")

    def _changed_key(self, webhook: Webhook, event: dict[str, Any]) -> object:
        key = str(dig(event, "issue", "key"))
        used = event.get("webhookEvent") in ISSUE_EVENTS + COMMENT_EVENTS
        ours = markers.looks_ours(dig(event, "comment", "body"))
        return key if used and not ours and key.startswith(f"{self.project}-") else None

    def _updated(self, since: datetime | None) -> Iterator[Update]:
        # JQL reads a date in the account's zone, and a bare number as epoch milliseconds.
        recent = f" AND updated >= {int(since.timestamp()) * 1000}" if since else ""
        search = {
            "jql": f'project = "{self.project}"{recent} ORDER BY key ASC',
            "fields": "updated",
        }
        rows = self._search(search) if self._cloud else self._list("/search", "issues", search)
        for row in rows:
            yield row["key"], datetime.fromisoformat(row["fields"]["updated"])

    def _search(self, search: Params) -> Iterator[Any]:
        position: Params = {}
        while True:
            page = self.api.get("/api/2/search/jql", {**search, **position, "maxResults": PAGE})
            yield from page["issues"]
            if not page.get("nextPageToken"):
                return
            position = {"nextPageToken": page["nextPageToken"]}

    def _list(self, path: str, name: str, params: Params) -> Iterator[Any]:
        start = 0
        while True:
            page = self.api.get(f"/api/2{path}", {**params, "startAt": start, "maxResults": PAGE})
            yield from page[name]
            start += len(page[name])
            if not page[name] or start >= page.get("total", 0):
                return

    def _issue(self, key: str) -> Issue:
        me = _identity(self._me)  # also fails on a bad token, which Jira takes for a visitor
        issue = self.api.get(f"/api/2/issue/{key}", {"fields": FIELDS})
        if not issue["key"].startswith(f"{self.project}-"):
            raise Foreign(f"{key} is not in the project {self.project}")
        fields, reporter = issue["fields"], issue["fields"].get("reporter")

        def entry(post_id: str, user: Any, body: str | None, created: str | None) -> Entry:
            # A log's first line is often glued to the macro.
            text = BLOCK.sub("\n```\n", body or "")
            own = _identity(user) == me if me else _identity(user) != _identity(reporter)
            return Entry(post_id, _name(user), _role(user, reporter), text, created, own)

        rows = list(self._list(f"/issue/{key}/comment", "comments", {"orderBy": "created"}))
        private = self._private_comments(key, rows, reporter)
        first = entry("description", reporter, fields.get("description"), fields.get("created"))
        comments = [
            replace(
                entry(row["id"], row.get("author"), row["body"], row.get("created")),
                private=row["id"] in private,
            )
            for row in rows
        ]
        uploads = [
            replace(
                entry(f"attachment-{row['id']}", row.get("author"), "", row.get("created")),
                files=[self._attachment(row)],
            )
            for row in fields.get("attachment") or ()
        ]
        return Issue(
            fields["summary"],
            self._place_uploads(replace(first, own_account=False), comments, uploads),
            closed=dig(fields, "status", "statusCategory", "key") == "done",
            owner=_name(fields["assignee"]) if fields.get("assignee") else None,
            url=f"{self.site}/browse/{key}",
            labels=fields.get("labels") or (),
        )

    def _private_comments(self, key: str, rows: list[Any], reporter: Any) -> set[str]:
        private = {
            row["id"] for row in rows if row.get("visibility") or row.get("jsdPublic") is False
        }
        # Data Center has no jsdPublic. What the portal does not call public is taken as private.
        unmarked = [row for row in rows if "jsdPublic" not in row]
        if unmarked and self._service_desk:
            public = {row["id"] for row in self._portal_comments(key) if row["public"]}
            private |= {row["id"] for row in unmarked} - public
        elif unmarked and not self._project_type:  # it may be a service project
            private |= {
                row["id"]
                for row in unmarked
                if _role(row.get("author"), reporter) != "requester"
                and not markers.looks_ours(row["body"])
            }
        return private

    def _portal_comments(self, key: str) -> Iterator[Any]:
        path, start = f"/servicedeskapi/request/{key}/comment", 0
        # An issue that is not a customer's request has no page.
        while page := self.api.optional(path, {"start": start, "limit": PAGE}):
            yield from page["values"]
            start += len(page["values"])
            if page["isLastPage"] or not page["values"]:
                return

    def _attachment(self, row: Any) -> File:
        if self._cloud:
            url = f"{self.api.url}/api/2/attachment/content/{row['id']}?redirect=false"
        else:
            url = f"{self.site}/secure/attachment/{row['id']}/"
        return self._file(row["filename"], self._at_home(row.get("content")) or url)

    def _place_uploads(
        self, first: Entry, comments: list[Entry], uploads: list[Entry]
    ) -> list[Entry]:
        """Files belong to the issue, yet one that came with a private note must stay private."""
        later = list(comments)
        for upload in uploads:
            name = upload.files[0].name
            naming = [c for c in comments if f"[^{name}]" in c.body or f"!{name}" in c.body]
            may_be_service_desk = self._project_type in ("service_desk", None)
            unshared = may_be_service_desk and upload.role != "requester" and not naming
            private = unshared or any(comment.private for comment in naming)
            soon = _time(upload) - _time(first) <= WITH_THE_ISSUE
            if soon and upload.author == first.author and not private:
                first = replace(first, files=[*first.files, *upload.files])
            else:
                later.append(replace(upload, private=private))
        return [first, *sorted(later, key=_time)]

    def _may(self, permission: str) -> bool:
        wanted = {"projectKey": self.project, "permissions": permission}
        answer = self.api.get("/api/2/mypermissions", wanted)
        return bool(dig(answer, "permissions", permission, "havePermission"))

    def _require_private_notes(self) -> None:
        if self._service_desk and not self._may("SERVICEDESK_AGENT"):
            raise Refused(NEEDS_AGENT)
        if not self._service_desk and not self.note_role:
            raise Refused(NEEDS_ROLE)

    def _post(self, key: str, body: str, private: bool, replaces: str | None) -> Stored:
        comment: dict[str, Any] = {"body": body}
        internal = private and self._service_desk
        if internal and not replaces:
            path = f"/servicedeskapi/request/{key}/comment"
            stored = self.api.write("POST", path, comment | {"public": False}).json()
            return Stored(str(stored["id"]), stored.get("public") is False)
        # An edit that does not repeat the restriction lifts it.
        if internal:
            comment["properties"] = [INTERNAL]
        elif private:
            comment["visibility"] = {"type": "role", "value": self.note_role}
        path = f"/api/2/issue/{key}/comment" + (f"/{replaces}" if replaces else "")
        stored = self.api.write("PUT" if replaces else "POST", path, comment).json()
        hidden = not stored.get("jsdPublic") if internal else bool(stored.get("visibility"))
        return Stored(str(stored["id"]), hidden)

    def _delete(self, key: str, post_id: str) -> None:
        self.api.write("DELETE", f"/api/2/issue/{key}/comment/{post_id}")

    def _add_labels(self, key: str, new: Sequence[str], old: Sequence[str]) -> None:
        changes = [{"add": "-".join(label.split())} for label in new]  # a label has no spaces
        self.api.write("PUT", f"/api/2/issue/{key}", {"update": {"labels": changes}})

    def _checks(self) -> Iterator[Check]:
        if not self.user and self.site.endswith(".atlassian.net"):
            yield Check(False, "set user to the address of the account that owns the token")
        yield Check(True, f"logged in as {_name(self.api.get(self.profile_path))}")
        if not self._project_type:
            raise Refused(f"check project, and that the account can browse {self.project}")
        if self._service_desk:
            yield need(self._may("SERVICEDESK_AGENT"), "can write internal notes", NEEDS_AGENT)
        else:
            role = self.note_role
            yield Check(True, f"private notes are kept to the role {role}" if role else NEEDS_ROLE)
        for permission in ("ADD_COMMENTS", "EDIT_OWN_COMMENTS"):
            advice = f"grant the account {permission} in {self.project}"
            yield need(self._may(permission), f"has {permission}", advice)


def _identity(user: Any) -> Any:
    return dig(user, "accountId") or dig(user, "name")


def _name(user: Any) -> str:
    return str(dig(user, "emailAddress") or _identity(user) or "anonymous")


def _role(user: Any, reporter: Any) -> Role:
    kind = dig(user, "accountType")
    if kind == "app":
        return "machine"
    return "requester" if kind == "customer" or _identity(user) == _identity(reporter) else "staff"


def _time(entry: Entry) -> datetime:
    return datetime.fromisoformat(entry.created or "1970-01-01T00:00:00Z")
