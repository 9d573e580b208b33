"""A real Dovecot on loopback, with TLS.

with dovecot.running() as server:
    box = server.new_mailbox()  # box.options are an imap channel's settings
    box.deliver(raw_mail)  # or box.deliver(raw_mail, "Sent")
    box.mails("Drafts")
    box.renumber()  # a new UIDVALIDITY
    with server.down(): ...
"""

import grp
import itertools
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError

from tests.servers.mail_support import Certificate, token_service
from tests.servers.restartable import Restartable

PASSWORD = "pässword 1"
CONFIG = """\
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <{pem}
ssl_key = <{pem}
default_login_user = {login_user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:~/Maildir
mail_fsync = never
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
passdb {{
  driver = oauth2
  mechanisms = xoauth2
  args = {folder}/oauth.conf
}}
passdb {{
  driver = passwd-file
  mechanisms = plain
  args = {folder}/users
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
namespace inbox {{
  inbox = yes
  mailbox Sent {{
    auto = create
    special_use = \\Sent
  }}
  mailbox Drafts {{
    auto = create
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  service_count = 0
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""
OAUTH_CONFIG = """\
introspection_mode = post
introspection_url = {url}/introspect
username_attribute = username
active_attribute = active
active_value = true
"""
ACCOUNTS = [f"help{number}" for number in range(200)]


@contextmanager
def running():
    program = shutil.which("dovecot") or shutil.which("dovecot", path="/usr/sbin")
    if not program:
        pytest.skip("dovecot is not installed")
    if not subprocess.check_output([program, "--version"]).startswith(b"2.3."):
        pytest.skip("the test configuration is written for Dovecot 2.3")
    # Dovecot drops root, and nobody cannot enter pytest's folders.
    with tempfile.TemporaryDirectory(prefix="dovecot-") as name, token_service() as tokens:
        server = Dovecot(program, Path(name), tokens)
        try:
            server.start()
            yield server
        finally:
            server.stop()


class Dovecot(Restartable):
    def __init__(self, program, folder, tokens):
        self.program, self.folder, self.tokens = program, folder, tokens
        self.certificate = Certificate(folder)
        self._accounts = iter(ACCOUNTS)
        with socket.socket() as first, socket.socket() as second:
            for probe in (first, second):
                probe.bind(("127.0.0.1", 0))
            self.port, self.starttls_port = first.getsockname()[1], second.getsockname()[1]
        user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        os.chown(folder / "mail", user.pw_uid, -1)
        users = "".join(f"{name}:{{PLAIN}}{PASSWORD}\n" for name in ACCOUNTS)
        (folder / "users").write_text(users, encoding="utf-8")
        (folder / "oauth.conf").write_text(OAUTH_CONFIG.format(url=tokens.url))
        config = CONFIG.format(
            folder=folder,
            pem=self.certificate.pem_file,
            user=user.pw_name,
            login_user=user.pw_name if os.getuid() else "dovenull",
            group=grp.getgrgid(user.pw_gid).gr_name,
            port=self.port,
            starttls_port=self.starttls_port,
        )
        (folder / "dovecot.conf").write_text(config)

    def start(self):
        self._process = subprocess.Popen([self.program, "-F", "-c", self.folder / "dovecot.conf"])
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                self.connect().logout()
                return
            except (OSError, IMAPClientError):
                time.sleep(0.05)
        log = self.folder / "log"
        pytest.fail(f"Dovecot did not start: {log.read_text() if log.exists() else ''}")

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def connect(self):
        context = self.certificate.client_context()
        return IMAPClient("127.0.0.1", self.port, ssl_context=context, timeout=120)

    def new_mailbox(self):
        return Mailbox(self, next(self._accounts))


class Mailbox:
    def __init__(self, server, user):
        self.server, self.user = server, user
        self._validities = itertools.count(1000)
        self.options = {
            "host": "127.0.0.1",
            "port": server.port,
            "ca_file": server.certificate.ca_file,
            "username": user,
            "password": PASSWORD,
        }

    @contextmanager
    def session(self, folder="INBOX"):
        """An IMAPClient with the folder selected, as a colleague's mail program has."""
        with self.server.connect() as imap:
            imap.plain_login(self.user, PASSWORD)
            imap.select_folder(folder)
            yield imap

    def deliver(self, mail, folder="INBOX", arrived=None):
        with self.session() as imap:
            imap.append(folder, mail, msg_time=arrived)

    def mails(self, folder="INBOX", which="ALL"):
        with self.session(folder) as imap:
            rows = imap.fetch(imap.search(which), ["BODY.PEEK[]"])
            return [row[b"BODY[]"] for _, row in sorted(rows.items())]

    def renumber(self):
        """Lose the inbox's index, as a restore from backup does."""
        maildir = self.server.folder / "mail" / self.user / "Maildir"
        with self.session() as imap:
            before = imap.folder_status("INBOX", ["UIDVALIDITY"])[b"UIDVALIDITY"]
        for index in maildir.glob("dovecot*index*"):
            index.unlink()
        (maildir / "dovecot-uidlist").write_text(f"3 V{next(self._validities)} N1\n")
        with self.session() as imap:
            assert imap.folder_status("INBOX", ["UIDVALIDITY"])[b"UIDVALIDITY"] != before
