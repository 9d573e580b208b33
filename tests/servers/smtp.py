"""A real SMTP server (aiosmtpd) on loopback, with TLS and a log-in. It delivers nothing.

with smtp.running() as server:
    settings = {"address": "help@example.org", "smtp": server.options}
    server.mails  # each has .sender, .recipients, .content and .message
    server.answers["RCPT"] = "450 try later"  # or MAIL or DATA; smtp.HANG_UP drops the line
    server.after_storing = lambda: ...  # runs when a mail is stored and not yet confirmed
    with server.down(): ...
"""

import asyncio
import email
import email.policy
import tempfile
import threading
from base64 import b64decode
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult

from tests.servers.mail_support import Certificate
from tests.servers.restartable import Restartable

USER, PASSWORD = "desk", "pässword 1"
HANG_UP = "421 hanging up"


@dataclass
class Mail:
    sender: str
    recipients: list
    content: bytes

    @property
    def message(self):
        return email.message_from_bytes(self.content, policy=email.policy.default)


@contextmanager
def running(security="starttls", without=(), tokens=None):
    """`without` names log-in mechanisms to leave out; `tokens` is a TokenService."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    with tempfile.TemporaryDirectory(prefix="smtp-") as folder:
        server = Server(loop, Certificate(Path(folder)), security, without, tokens)
        try:
            yield server
        finally:
            server.stop()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()


class Server(Restartable):
    def __init__(self, loop, certificate, security, without, tokens):
        self.mails, self.answers, self.after_storing = [], {}, lambda: None
        self._loop, self._security, self._without, self._tokens = loop, security, without, tokens
        self._context = certificate.server_context()
        self.port = 0
        self.start()
        self.options = {"host": "127.0.0.1", "port": self.port, "security": security}
        if security != "none":
            self.options |= {"ca_file": certificate.ca_file, "username": USER, "password": PASSWORD}

    def start(self):
        context = self._context if self._security == "tls" else None
        opening = self._loop.create_server(self._session, "127.0.0.1", self.port, ssl=context)
        self._listener = asyncio.run_coroutine_threadsafe(opening, self._loop).result()
        self.port = self._listener.sockets[0].getsockname()[1]

    def stop(self):
        async def close():
            self._listener.close()
            sessions = asyncio.all_tasks() - {asyncio.current_task()}
            for session in sessions:
                session.cancel()
            await asyncio.gather(*sessions, return_exceptions=True)

        asyncio.run_coroutine_threadsafe(close(), self._loop).result()

    def _session(self):
        starttls = self._security == "starttls"
        return SMTP(
            self,
            hostname="smtp.example.org",
            loop=self._loop,
            enable_SMTPUTF8=True,
            tls_context=self._context if starttls else None,
            require_starttls=starttls,
            auth_require_tls=starttls,  # aiosmtpd does not notice TLS that it did not start
            auth_exclude_mechanism=self._without,
            authenticator=self._authenticate,
        )

    def _authenticate(self, server, session, envelope, mechanism, given):
        right = (given.login, given.password) == (USER.encode(), PASSWORD.encode())
        return AuthResult(success=right, handled=False)

    async def auth_XOAUTH2(self, server, arguments):
        token = b64decode(arguments[1]).decode().partition("auth=Bearer ")[2].rstrip("\1")
        right = bool(self._tokens) and self._tokens.owners.get(token) == USER
        if not right:
            await server.challenge_auth('{"status": "401"}')
        return AuthResult(success=right, handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):
        if self._security != "none" and not session.authenticated:
            return "530 log in first"
        envelope.mail_from = address
        return self._answer(server, "MAIL")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self._answer(server, "RCPT")

    async def handle_DATA(self, server, session, envelope):
        if self.answers.get("DATA") in (None, HANG_UP):
            self.mails.append(Mail(envelope.mail_from, envelope.rcpt_tos, envelope.content))
            self.after_storing()
        return self._answer(server, "DATA")

    def _answer(self, server, command):
        answer = self.answers.get(command, "250 OK")
        if answer == HANG_UP:
            server.transport.abort()
        return answer
