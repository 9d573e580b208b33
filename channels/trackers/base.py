"""What all ticket systems share. A subclass only knows its system's paths and fields."""

import logging
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, ClassVar

import httpx
import msgspec

from channels.protocol import (
    Abilities,
    Arrival,
    Attachment,
    BadSignature,
    Batch,
    Changed,
    ChannelError,
    Check,
    Outgoing,
    Post,
    Refused,
    Thread,
    Unavailable,
    Unclear,
    Webhook,
)
from channels.trackers import hooks, markers, polling
from channels.trackers.api import Api, Broken, Denied, Headers
from diagnosis.ticket import Role

log = logging.getLogger(__name__)

MOST_FILES = 200  # in one thread
THREAD_FACTOR = 4  # a thread's files together may be this many times the limit for one
WRONG_SHAPE = (LookupError, TypeError, ValueError, AttributeError, httpx.InvalidURL)


class TrackerSettings(msgspec.Struct, forbid_unknown_fields=True, kw_only=True, frozen=True):
    url: str
    project: str
    token: str
    secret: str = ""
    labels: bool = False


@dataclass(frozen=True)
class File:
    name: str
    fetch: Callable[[int], bytes]  # takes the most bytes allowed


@dataclass(frozen=True)
class Entry:
    """A post as the tracker lists it, before its files are fetched."""

    id: str
    author: str
    role: Role  # unless it turns out to be ours
    body: str
    created: str | None
    own_account: bool = False
    private: bool = False
    html: bool = False
    files: Sequence[File] = ()

    @property
    def marker(self) -> str | None:
        # A person may share our account, and anyone can paste a marker: it takes both.
        return markers.split(self.body)[1] if self.own_account else None


@dataclass(frozen=True)
class Issue:
    subject: str
    entries: Sequence[Entry]
    closed: bool
    owner: str | None
    url: str | None
    labels: Sequence[str] = ()


@dataclass(frozen=True)
class Stored:
    id: str
    private: bool = False


class BaseTracker(ABC):
    abilities: Abilities
    api_path: ClassVar[str] = ""  # added to a url that lacks it
    profile_path: ClassVar[str]  # tells whose the token is
    key_pattern: ClassVar[str] = r"[0-9]{1,18}"
    marker_style: str = markers.HIDDEN_MARKDOWN

    def __init__(self, settings: TrackerSettings, max_bytes: int) -> None:
        self.project = str(settings.project).strip()
        self.token = settings.token.strip()
        self.secret = settings.secret.strip()
        self.labels = settings.labels
        self.max_bytes = max_bytes
        self.opened = time.monotonic()
        if not re.fullmatch(r"[!-~]*", self.token):
            raise ChannelError("token holds a space or a character that no token has")
        self.site = settings.url.strip().rstrip("/").removesuffix(self.api_path)
        self.api = Api(self.site + self.api_path, self._credentials, max_bytes, mask=self.token)

    def receive(self, webhook: Webhook) -> Sequence[Arrival]:
        if not self.secret:
            raise BadSignature("this channel has no secret, so it accepts no webhooks")
        self._verify(webhook)
        key = self._changed_key(webhook, hooks.payload(webhook))
        return [Changed(str(key))] if re.fullmatch(self.key_pattern, str(key)) else []

    def poll(self, cursor: str | None) -> Batch:
        age = timedelta(seconds=time.monotonic() - self.opened)
        with _expecting_api():
            now = self._clock()
            return polling.advance(cursor, now - age, now, self._updated)

    def history(self) -> Iterator[str]:
        with _expecting_api():
            # Listed before any is read: reading takes long, and pages shift meanwhile.
            return iter(dict(self._updated(None)))

    def read(self, key: str) -> Thread:
        with _expecting_api():
            issue = self._issue(self._valid(key))
            fetcher = _Fetcher(self.max_bytes)
            posts = tuple(fetcher.post(entry) for entry in issue.entries)
        return Thread(key, issue.subject, posts, issue.closed, issue.owner, issue.url)

    def find(self, key: str, marker: str) -> str | None:
        with _expecting_api():
            entries = self._issue(self._valid(key)).entries
        return next((entry.id for entry in entries if entry.marker == marker), None)

    def send(self, outgoing: Outgoing) -> str:
        key, private = self._valid(outgoing.key), outgoing.private
        with _expecting_api():
            body = self._body(outgoing)
            issue = self._issue(key)
            if private:
                self._require_private_notes()
        ours = [entry for entry in issue.entries if entry.marker and entry.private == private]
        for entry in ours:
            if entry.marker == outgoing.marker and entry.id != outgoing.replaces:
                return entry.id
        # A post that was deleted, or that has the other visibility, cannot be edited into this one.
        editable = self.abilities.edits or (private and self.abilities.edits_notes)
        edits = editable and any(entry.id == outgoing.replaces for entry in ours)
        with _expecting_api(Unclear):
            stored = self._post(key, body, private, outgoing.replaces if edits else None)
        if private and not stored.private:
            raise self._take_back(key, stored.id)
        if self.labels:
            self._try_labels(key, issue, outgoing.labels)
        return stored.id

    def check(self) -> Sequence[Check]:
        checks = []
        try:
            with _expecting_api():
                for check in self._checks():
                    checks.append(check)
                self.poll(None)
        except ChannelError as error:
            return [*checks, Check(False, str(error))]
        hook = "webhooks are accepted too" if self.secret else "set secret to accept webhooks too"
        return [*checks, Check(True, f"polling works; {hook}")]

    @property
    def _me(self) -> Any:
        return self.api.remembered(self.profile_path)

    def _is_own(self, author: object, reporter: object, field: str = "id") -> bool:
        """Where the server does not say who we are, we may be anyone but the reporter."""
        me = self._me
        return bool(author == me[field] if me else author != reporter)

    def _clock(self) -> datetime:
        """The server's time, from a request that fails if the credentials do."""
        try:
            return self.api.read(self.profile_path).date
        except Denied as error:
            if error.status != 404:
                raise
            return error.date

    def _valid(self, key: str) -> str:
        if not re.fullmatch(self.key_pattern, key):
            raise Refused(f"{key[:40]!r} is not a ticket's key in this system")
        return key

    def _body(self, outgoing: Outgoing) -> str:
        if outgoing.private and not self.abilities.private_notes:
            raise Refused("this system has no private notes: use the mode draft or auto")
        if outgoing.attachments:
            raise Refused("a comment cannot carry attachments")
        body, longest = outgoing.bodies[self.abilities.markups[0]], self.abilities.longest
        if longest and len(body) > longest:
            raise Refused(f"the comment is over this system's limit of {longest} characters")
        return markers.add(body, outgoing.marker, self.marker_style)

    def _take_back(self, key: str, post_id: str) -> Refused:
        outcome = "it was deleted at once"
        try:
            self._delete(key, post_id)
        except ChannelError:
            outcome = f"delete comment {post_id} of ticket {key} by hand"
        return Refused(f"a private note was stored as public: {outcome}; check the account's role")

    def _try_labels(self, key: str, issue: Issue, labels: Sequence[str]) -> None:
        if missing := [label for label in labels if label not in issue.labels]:
            try:
                self._add_labels(key, missing, issue.labels)
            except ChannelError as error:  # the comment is there, so the send has not failed
                log.warning("ticket %s was not labelled: %s", key, error)

    def _file(self, name: str, url: str, *, anonymous: bool = False) -> File:
        return File(name, lambda limit: self.api.download(url, limit, anonymous=anonymous))

    def _at_home(self, url: str | None) -> str | None:
        """Behind a proxy, a tracker may give addresses on a host that is not the channel's."""
        return url if url and url.startswith(f"{self.site}/") else None

    def _require_private_notes(self) -> None:  # noqa: B027
        """Refuse if the system would make our note public. Most give an error instead."""

    def _add_labels(self, key: str, new: Sequence[str], old: Sequence[str]) -> None:
        raise Refused("this system has no labels")

    def _delete(self, key: str, post_id: str) -> None:
        raise Refused("this system deletes no posts")

    @abstractmethod
    def _credentials(self) -> Headers: ...

    @abstractmethod
    def _verify(self, webhook: Webhook) -> None: ...

    @abstractmethod
    def _changed_key(self, webhook: Webhook, event: dict[str, Any]) -> object:
        """The key of the ticket to read, or None for an event that we do not use."""

    @abstractmethod
    def _updated(self, since: datetime | None) -> Iterable[polling.Update]:
        """At least these tickets, in an order that updates do not change, or paging skips some."""

    @abstractmethod
    def _issue(self, key: str) -> Issue: ...

    @abstractmethod
    def _post(self, key: str, body: str, private: bool, replaces: str | None) -> Stored: ...

    @abstractmethod
    def _checks(self) -> Iterator[Check]: ...


class _Fetcher:
    """Fetches one thread's files within its limits. A file that is left out becomes a warning."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self.bytes_left = THREAD_FACTOR * max_bytes
        self.files_left = MOST_FILES

    def post(self, entry: Entry) -> Post:
        created = datetime.fromisoformat(entry.created) if entry.created else None
        post = Post(
            entry.id, entry.author, entry.role, entry.body, entry.html, entry.private, created
        )
        if entry.marker:
            return replace(post, role="us", body=markers.split(entry.body)[0])
        attachments, warnings = [], []
        if len(encoded := entry.body.encode(errors="replace")) > self.max_bytes:
            post = replace(post, body=encoded[: self.max_bytes].decode(errors="ignore"))
            warnings.append(f"The text was cut at the limit of {self.max_bytes} bytes.")
        files = entry.files[: self.files_left]
        self.files_left -= len(files)
        for file in files:
            try:
                content = file.fetch(min(self.max_bytes, self.bytes_left))
            except (Refused, Broken, httpx.InvalidURL) as error:
                warnings.append(f"{file.name} could not be read: {error}")
            else:
                self.bytes_left -= len(content)
                attachments.append(Attachment(file.name, content))
        if left_out := len(entry.files) - len(files):
            warnings.append(f"{left_out} files were not read: the limit is {MOST_FILES} a ticket.")
        return replace(post, attachments=tuple(attachments), warnings=tuple(warnings))


@contextmanager
def _expecting_api(kind: type[ChannelError] = Unavailable) -> Iterator[None]:
    """A log-in page or a maintenance notice can come with status 200."""
    try:
        yield
    except WRONG_SHAPE as error:
        cause = type(error).__name__
        raise kind(
            f"the answer is not what this system's API gives ({cause}): check url"
        ) from error


def need(ok: bool, good: str, advice: str) -> Check:
    return Check(ok, good if ok else advice)


def utc_text(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
