"""Hands one mail to an SMTP server, and says exactly what is known of its fate."""

import re
import smtplib
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Literal

import msgspec

from channels.oauth import OAuthSettings, Tokens
from channels.protocol import ChannelError, Check, Refused, Unavailable, Unclear
from channels.tls import connection_error, tls_context
from mail.text import decode, one_line

Host = Annotated[str, msgspec.Meta(pattern=r"^[\w:-]{1,63}(\.[\w-]{1,63})*\.?\Z")]
Port = Annotated[int, msgspec.Meta(ge=1, le=65535)]

_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_TIMEOUT = 60


class SmtpSettings(msgspec.Struct, forbid_unknown_fields=True, kw_only=True, frozen=True):
    host: Host
    port: Port | None = None
    security: Literal["starttls", "tls", "none"] = "starttls"
    ca_file: str | None = None
    username: str | None = None
    password: str | None = None
    oauth: OAuthSettings | None = None

    def __post_init__(self) -> None:
        if bool(self.password) + bool(self.oauth) != bool(self.username):
            raise ValueError("to log in, give username and either password or oauth")
        if self.username and self.security == "none":
            raise ValueError('a log-in needs security "starttls" or "tls"')


class Smtp:
    def __init__(self, settings: SmtpSettings) -> None:
        self._settings = settings
        self._port = settings.port or _PORTS[settings.security]
        self._name = f"the SMTP server {settings.host}:{self._port}"
        self._tokens = Tokens(settings.oauth) if settings.oauth else None

    def send(self, sender: str, recipient: str, mail: bytes) -> None:
        with self._session() as smtp:
            self._start_mail(smtp, sender, utf8=not mail.isascii())
            self._expect(smtp.docmd("RCPT", f"TO:<{recipient}>"), f"the recipient {recipient}")
            self._expect(smtp.docmd("DATA"), "the mail", success=3)
            smtp.send(re.sub(rb"(?m)^\.", b"..", mail.removesuffix(b"\r\n")) + b"\r\n")
            # Only from the final dot on can the server have taken the mail.
            try:
                smtp.send(b".\r\n")
                answer = smtp.getreply()
            except OSError:
                answer = (0, b"")
            if answer[0] // 100 not in (2, 4, 5):
                raise Unclear(f"{self._name} got the whole mail but did not confirm it")
            self._expect(answer, "the mail")

    def check(self, sender: str) -> Check:
        try:
            with self._session() as smtp:
                self._start_mail(smtp, sender, utf8=not sender.isascii())
        except ChannelError as error:
            return Check(False, str(error))
        return Check(True, f"{self._name} accepts {sender} as a sender")

    @contextmanager
    def _session(self) -> Iterator[smtplib.SMTP]:
        smtp = None
        try:
            smtp = self._connect()
            smtp.ehlo_or_helo_if_needed()
            if self._settings.security == "starttls":
                if not smtp.has_extn("starttls"):
                    raise Refused(f"{self._name} does not offer STARTTLS: check port and security")
                smtp.starttls(context=tls_context(self._settings.ca_file))
                smtp.ehlo_or_helo_if_needed()
            if self._settings.username:
                self._expect(self._log_in(smtp), f"the log-in of {self._settings.username}")
            yield smtp
        except smtplib.SMTPResponseException as error:
            raise self._error(error.smtp_code, error.smtp_error, "the connection") from None
        except OSError as error:
            raise connection_error(self._name, error) from None
        finally:
            if smtp:
                with suppress(OSError):
                    smtp.quit()
                smtp.close()

    def _connect(self) -> smtplib.SMTP:
        host = self._settings.host
        if self._settings.security == "tls":
            context = tls_context(self._settings.ca_file)
            return smtplib.SMTP_SSL(host, self._port, timeout=_TIMEOUT, context=context)
        return smtplib.SMTP(host, self._port, timeout=_TIMEOUT)

    def _log_in(self, smtp: smtplib.SMTP) -> tuple[int, bytes]:
        """smtplib's own log-in has no OAuth, and fails on a password that is not ASCII."""
        user, password = self._settings.username or "", self._settings.password or ""
        offered = smtp.esmtp_features.get("auth", "").upper().split()
        if self._tokens and "XOAUTH2" in offered:
            for token in self._tokens.candidates():
                proof = _base64(f"user={user}\1auth=Bearer {token}\1\1")
                answer = smtp.docmd("AUTH XOAUTH2", proof)
                if answer[0] == 334:  # the reason, which wants an empty line in return
                    answer = smtp.docmd("")
                if answer[0] == 235:
                    break
            return answer
        if password and "PLAIN" in offered:
            return smtp.docmd("AUTH PLAIN", _base64(f"\0{user}\0{password}"))
        if password and "LOGIN" in offered:
            answer = smtp.docmd("AUTH LOGIN")
            for word in (user, password):
                if answer[0] == 334:
                    answer = smtp.docmd(_base64(word))
            return answer
        wanted = "XOAUTH2" if self._tokens else "PLAIN or LOGIN"
        raise Refused(f"{self._name} does not offer a log-in by {wanted}")

    def _start_mail(self, smtp: smtplib.SMTP, sender: str, utf8: bool) -> None:
        if utf8 and not smtp.has_extn("smtputf8"):
            raise Refused(f"{self._name} cannot send to or from an address that is not ASCII")
        self._expect(smtp.mail(sender, ["SMTPUTF8"] if utf8 else []), f"the sender {sender}")

    def _expect(self, answer: tuple[int, bytes], what: str, success: int = 2) -> None:
        if answer[0] // 100 != success:
            raise self._error(*answer, what)

    def _error(self, code: int, words: bytes | str, what: str) -> ChannelError:
        said = f"{code} {one_line(decode(words) if isinstance(words, bytes) else words, 200)}"
        if code // 100 == 5:
            return Refused(f"{self._name} refused {what}: {said}")
        return Unavailable(f"{self._name} put off {what}: {said}")


def _base64(text: str) -> str:
    return b64encode(text.encode()).decode()
