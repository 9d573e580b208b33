"""A mailbox read over IMAP. Its mail stays unread and where it is."""

import hashlib
import heapq
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date
from typing import Literal

import msgspec
from imapclient import DELETED, DRAFT, SEEN, IMAPClient
from imapclient.exceptions import IMAPClientError, LoginError

from channels import imap_cursor
from channels.imap_cursor import Place, Waiting
from channels.mailer import Mailer, MailSettings
from channels.oauth import OAuthSettings, Tokens
from channels.protocol import (
    BadSignature,
    Batch,
    ChannelError,
    Check,
    Outgoing,
    RawMail,
    Refused,
    Unavailable,
    Webhook,
)
from channels.smtp import Host, Port
from channels.tls import connection_error, tls_context
from mail.compose import compose
from mail.fields import read_fields
from mail.headers import read_headers
from mail.oversize import within
from mail.text import one_line

_BATCH = 50
_TIMEOUT = 60
_DRAFT_HEADER = "X-Condor-Desk-Draft"


class ImapSettings(MailSettings, forbid_unknown_fields=True, kw_only=True, frozen=True):
    host: Host
    port: Port | None = None
    security: Literal["tls", "starttls"] = "tls"
    ca_file: str | None = None
    username: str
    password: str | None = None
    oauth: OAuthSettings | None = None
    folder: str = "INBOX"
    sent_folder: str | None = None  # by default the one that the server marks; "" for none
    drafts_folder: str | None = None
    since: date | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if bool(self.password) == bool(self.oauth):
            raise ValueError("give either password or oauth")
        if self.drafts_folder and not self.address:
            raise ValueError("to save drafts, set address, the From of replies")
        if self.folder in (self.sent_folder, self.drafts_folder):
            raise ValueError("sent_folder and drafts_folder must differ from folder")


class Imap(Mailer):
    Settings = ImapSettings

    def __init__(self, settings: ImapSettings, max_bytes: int) -> None:
        super().__init__(settings)
        self._settings = settings
        self._max_bytes = max_bytes
        self._port = settings.port or (993 if settings.security == "tls" else 143)
        self._name = f"the IMAP server {settings.host}:{self._port}"
        self._tokens = Tokens(settings.oauth) if settings.oauth else None

    @property
    def keeps_drafts(self) -> bool:
        return bool(self._settings.drafts_folder)

    def receive(self, webhook: Webhook) -> list[RawMail]:
        raise BadSignature("an imap channel has no webhook")

    def poll(self, cursor: str | None) -> Batch:
        places = imap_cursor.load(cursor)
        with self._session() as imap:
            queues = {}
            for folder in filter(None, (self._settings.folder, self._sent_folder(imap))):
                self._require_folder(imap, folder)
                place = imap_cursor.open_folder(
                    imap, folder, places.get(folder), self._settings.since
                )
                places[folder] = place
                queues[folder] = imap_cursor.find_waiting(imap, folder, place, _BATCH + 1)
            # In order of arrival, so that a question comes before a colleague's answer.
            waiting = list(heapq.merge(*queues.values(), key=lambda mail: mail.arrived))
            taken = self._one_batch(waiting)
            arrivals = list(self._fetch(imap, taken, places))
        for mail in taken:
            places[mail.folder] = msgspec.structs.replace(places[mail.folder], uid=mail.uid)
        more = len(taken) < len(waiting)
        if not more:
            places |= {folder: imap_cursor.caught_up(places[folder]) for folder in queues}
        return Batch(arrivals, imap_cursor.dump(places), more)

    def check(self) -> Sequence[Check]:
        settings, checks = self._settings, []
        try:
            with self._session() as imap:
                checks.append(Check(True, f"logged in to {self._name} as {settings.username}"))
                sent = self._sent_folder(imap)
                if sent is None:
                    checks.append(Check(True, "no folder is marked as Sent: set sent_folder"))
                for folder in filter(None, (settings.folder, sent, settings.drafts_folder)):
                    self._require_folder(imap, folder)
                    imap.select_folder(folder, readonly=True)
                    checks.append(Check(True, f"the folder {folder} can be read"))
        except ChannelError as error:
            checks.append(Check(False, str(error)))
        return [*checks, *super().check()]

    def save_draft(self, outgoing: Outgoing) -> None:
        if not (folder := self._settings.drafts_folder):
            return
        # Unmarked: once a colleague sends it, it is their answer.
        mail = compose(replace(self.reply(replace(outgoing, automatic=False)), marker=None))
        stamp = f"{_DRAFT_HEADER}: {_draft_stamp(outgoing.key, mail)}\r\n".encode()
        with self._session() as imap:
            earlier = self._own_drafts(imap, folder, outgoing.key)
            imap.append(folder, stamp + mail, [DRAFT, SEEN])
            _delete(imap, earlier)

    def withdraw_draft(self, key: str) -> None:
        if folder := self._settings.drafts_folder:
            with self._session() as imap:
                _delete(imap, self._own_drafts(imap, folder, key))

    def _own_drafts(self, imap: IMAPClient, folder: str, key: str) -> list[int]:
        self._require_folder(imap, folder)
        imap.select_folder(folder)
        rows = imap.fetch(imap.search(["UNDELETED"]), ["BODY.PEEK[HEADER]"])
        heads = {uid: row.get(b"BODY[HEADER]") or b"" for uid, row in rows.items()}
        return [
            uid
            for uid, head in heads.items()
            if read_fields(head).get(_DRAFT_HEADER.lower()) == _draft_stamp(key, head)
        ]

    def _one_batch(self, waiting: list[Waiting]) -> list[Waiting]:
        size = 0
        for count, mail in enumerate(waiting):
            size += mail.size if mail.wanted else 0
            if count == _BATCH or (count and size > self._max_bytes):
                return waiting[:count]
        return waiting

    def _fetch(
        self, imap: IMAPClient, mails: list[Waiting], places: dict[str, Place]
    ) -> Iterator[RawMail]:
        selected = None
        for mail in (mail for mail in mails if mail.wanted):
            if mail.folder != selected:
                status = imap.select_folder(selected := mail.folder, readonly=True)
                if status[b"UIDVALIDITY"] != places[mail.folder].validity:
                    raise Unavailable(f"the folder {mail.folder} was renumbered while being read")
            rows = imap.fetch([mail.uid], [f"BODY.PEEK[]<0.{self._max_bytes + 1}>"])
            row = rows.get(mail.uid, {})  # none if someone has just deleted it
            if content := row.get(b"BODY[]<0>") or row.get(b"BODY[]"):
                staff = mail.folder != self._settings.folder
                yield RawMail(within(content, self._max_bytes), sent_by_staff=staff)

    def _sent_folder(self, imap: IMAPClient) -> str | None:
        if self._settings.sent_folder is not None:
            return self._settings.sent_folder
        marked = (str(name) for flags, _, name in imap.list_folders() if b"\\Sent" in flags)
        return next((name for name in marked if name != self._settings.folder), None)

    def _require_folder(self, imap: IMAPClient, folder: str) -> None:
        if not imap.folder_exists(folder):
            raise Refused(f"{self._name} has no folder {folder}")

    @contextmanager
    def _session(self) -> Iterator[IMAPClient]:
        settings, imap = self._settings, None
        context, tls = tls_context(settings.ca_file), settings.security == "tls"
        try:
            imap = IMAPClient(
                settings.host, self._port, ssl=tls, ssl_context=context, timeout=_TIMEOUT
            )
            imap.normalise_times = False
            if not tls:
                if not imap.has_capability("STARTTLS"):
                    raise Refused(f"{self._name} does not offer STARTTLS: check port and security")
                imap.starttls(context)
            self._log_in(imap)
            yield imap
        except IMAPClientError as error:
            raise Unavailable(f"{self._name} failed: {one_line(str(error), 200)}") from None
        except OSError as error:
            raise connection_error(self._name, error) from None
        finally:
            if imap:
                with suppress(IMAPClientError, OSError):
                    imap.logout()
                with suppress(OSError):
                    imap.shutdown()

    def _log_in(self, imap: IMAPClient) -> None:
        user, password = self._settings.username, self._settings.password or ""
        for secret in self._tokens.candidates() if self._tokens else [password]:
            try:
                if self._tokens:
                    imap.oauth2_login(user, secret)
                elif (user + secret).isascii():
                    imap.login(user, secret)
                else:
                    imap.plain_login(user, secret)
                return
            except LoginError as error:
                said = one_line(str(error).replace(secret, "…"), 200)
        # The library reports a dropped connection as a failed log-in too.
        passing = any(
            sign in said for sign in ("[UNAVAILABLE]", "[INUSE]", "[LIMIT]", "socket error")
        )
        raise (Unavailable if passing else Refused)(f"{self._name} did not log {user} in: {said}")


def _draft_stamp(key: str, mail: bytes) -> str:
    """A mail program gives an edited draft a new date, after which its stamp no longer fits."""
    return hashlib.sha256(f"{key} {read_headers(mail).date}".encode()).hexdigest()[:32]


def _delete(imap: IMAPClient, uids: list[int]) -> None:
    if uids:
        imap.add_flags(uids, [DELETED], silent=True)
        # A plain EXPUNGE would also purge what other people have marked.
        if imap.has_capability("UIDPLUS"):
            imap.uid_expunge(uids)
