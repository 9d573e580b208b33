"""A real Gitea on loopback.

with gitea.running() as server:
    project = server.new_project()  # project.options are a channel's settings
    key = project.open_issue("Held", "See the log.", {"job.log": b"..."})
    project.follow_up(key, "It happened again.")
    project.comments(key, by="bot")

The accounts are alice (the reporter), sam (staff) and bot (the desk).
"""

import itertools
import os
import pwd
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from tests.servers.trackers import Comment, client, free_port, serving

PASSWORD = "test-pass-123"
CONFIG = """\
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 60000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2$1000$16
[indexer]
ISSUE_INDEXER_TYPE = db
[attachment]
ALLOWED_TYPES = */*
[mailer]
ENABLED = false
[cron.update_checker]
ENABLED = false
[webhook]
ALLOWED_HOST_LIST = loopback
DELIVER_TIMEOUT = 60
"""


@contextmanager
def running():
    program = shutil.which("gitea") or shutil.which("gitea", path="/opt/gitea/bin")
    if not program:
        pytest.skip("gitea is not installed")
    # Gitea will not run as root, and nobody cannot enter pytest's folders.
    with tempfile.TemporaryDirectory(prefix="gitea-") as name:
        folder, port = Path(name), free_port()
        (folder / "app.ini").write_text(CONFIG.format(port=port))
        user = pwd.getpwuid(os.getuid()) if os.getuid() else pwd.getpwnam("nobody")
        options = {"cwd": name, "env": {"HOME": name, "USER": user.pw_name, "PATH": os.defpath}}
        if not os.getuid():
            options |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
            for path in (folder, folder / "app.ini"):
                os.chown(path, user.pw_uid, user.pw_gid)
        gitea = [program, "--work-path", name, "--config", f"{name}/app.ini"]
        admin = f"admin user create --admin --username sam --password {PASSWORD}"
        for step in ("migrate", f"{admin} --email sam@example.test --must-change-password=false"):
            subprocess.run([*gitea, *step.split()], check=True, capture_output=True, **options)
        url = f"http://127.0.0.1:{port}"
        with serving([*gitea, "web"], f"{url}/api/healthz", folder / "web.log", **options):
            yield Gitea(url)


class Gitea:
    def __init__(self, url):
        self.url = url
        self.numbers = itertools.count(1)
        self.api = client(f"{url}/api/v1", auth=("sam", PASSWORD))
        for name in ("alice", "bot"):
            account = {"username": name, "email": f"{name}@example.test", "password": PASSWORD}
            self.api.post("/admin/users", json=account | {"must_change_password": False})
        self.token = self.new_token("write:issue", "read:user", "read:repository")
        self.browsers = {name: self._log_in(name) for name in ("alice", "sam")}

    def new_token(self, *scopes):
        wanted = {"name": f"desk-{next(self.numbers)}", "scopes": scopes}
        return self.api.post("/users/bot/tokens", json=wanted).json()["sha1"]

    def new_project(self):
        name = f"help-{next(self.numbers)}"
        self.api.post("/user/repos", json={"name": name, "private": True})
        for user, permission in (("alice", "read"), ("bot", "write")):
            self.api.put(f"/repos/sam/{name}/collaborators/{user}", json={"permission": permission})
        return Project(self, f"sam/{name}")

    def _log_in(self, name):
        browser = client(self.url)
        browser.post("/user/login", data={"user_name": name, "password": PASSWORD})
        browser.get("/user/settings")
        browser.headers["X-Csrf-Token"] = browser.cookies.get("_csrf", "")
        return browser


class Project:
    """Issues go through the web forms: only there do text and files arrive in one step."""

    def __init__(self, server, name):
        self.server, self.name, self.api = server, name, server.api
        self.options = {"url": f"{server.url}/api/v1", "project": name, "token": server.token}

    def open_issue(self, subject, body, files=None):
        answer = self._submit("alice", "new", {"title": subject, "content": body}, files)
        return answer.json()["redirect"].rsplit("/", 1)[1]

    def follow_up(self, key, body, files=None, staff=False):
        self._submit("sam" if staff else "alice", f"{key}/comments", {"content": body}, files)

    def close(self, key):
        self.edit(key, state="closed")

    def reopen(self, key):
        self.edit(key, state="open")

    def assign(self, key):
        self.edit(key, assignees=["sam"])

    def edit(self, key, **fields):
        self.api.patch(f"/repos/{self.name}/issues/{key}", json=fields)

    def comments(self, key, by=None):
        rows = self.api.get(f"/repos/{self.name}/issues/{key}/comments").json()
        found = [Comment(str(row["id"]), row["user"]["login"], row["body"]) for row in rows]
        return [comment for comment in found if by in (None, comment.author)]

    def labels(self, key):
        rows = self.api.get(f"/repos/{self.name}/issues/{key}/labels").json()
        return [row["name"] for row in rows]

    def rendered(self, key, comment_id):
        """The comment as a reader's browser gets it."""
        page = self.server.browsers["sam"].get(f"/{self.name}/issues/{key}").text
        selector = f"#issuecomment-{comment_id} .render-content"
        return BeautifulSoup(page, "html.parser").select_one(selector)

    def add_webhook(self, url, secret):
        config = {"url": url, "content_type": "json", "secret": secret}
        hook = {"type": "gitea", "active": True, "events": ["issues"], "config": config}
        self.api.post(f"/repos/{self.name}/hooks", json=hook)

    def _submit(self, user, form, fields, files):
        browser, issues = self.server.browsers[user], f"/{self.name}/issues"
        uploads = [
            browser.post(f"{issues}/attachments", files={"file": file}).json()["uuid"]
            for file in (files or {}).items()
        ]
        return browser.post(f"{issues}/{form}", data=fields | {"files": uploads})
