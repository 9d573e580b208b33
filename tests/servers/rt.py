"""A real Request Tracker on loopback, used just like tests.servers.gitea.

The accounts are alice (the requestor), sam (staff) and bot (the desk). Mail goes to a file.
"""

import base64
import itertools
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.servers.trackers import Comment, client, free_port, serving

HOME = Path("/usr/share/request-tracker5")
CONFIG = """\
Set($rtname, 'rt.test');
Set($Organization, 'rt.test');
Set($WebDomain, '127.0.0.1');
Set($WebPort, {port});
Set($Timezone, 'US/Eastern');
Set($DatabaseType, 'SQLite');
Set($DatabaseName, '{folder}/rt.db');
Set($LogToSyslog, undef);
Set($CorrespondAddress, 'rt@rt.test');
Set($CommentAddress, 'rt-comment@rt.test');
Set($BcryptCost, 4);
Set(%GnuPG, Enable => 0);
Set(%SMIME, Enable => 0);
$RT::MasonDataDir = '{folder}/mason';
$RT::MasonSessionDir = '{folder}';
Set($MailCommand, sub {{
    open my $file, '>>', '{folder}/mail.txt' or die; print $file $_[0]->stringify; 1
}});
1;
"""
ACCOUNTS = """\
use RT -init; use RT::AuthToken;
my %rights = (
    alice => [qw(SeeQueue CreateTicket ShowTicket ReplyToTicket)],
    bot => [qw(SeeQueue ShowTicket ShowTicketComments CommentOnTicket ReplyToTicket)],
    reader => [qw(SeeQueue ShowTicket)],
    sam => [qw(SuperUser OwnTicket)],
);
my $everyone = RT::Group->new(RT->SystemUser);
$everyone->LoadSystemInternalGroup('Everyone');
$everyone->PrincipalObj->GrantRight(Right => 'CreateTicket', Object => RT->System);
for my $name (sort keys %rights) {
    my $user = RT::User->new(RT->SystemUser);
    $user->Create(Name => $name, EmailAddress => "$name\\@example.test", Privileged => 1);
    $user->PrincipalObj->GrantRight(Right => $_, Object => RT->System) for @{$rights{$name}};
    my @made = RT::AuthToken->new(RT->SystemUser)->Create(Owner => $user->id, Description => 't');
    print "$name $made[2]\\n";
}
"""


@contextmanager
def running():
    if not (HOME / "libexec/rt-server").exists():
        pytest.skip("request-tracker5 is not installed")
    with tempfile.TemporaryDirectory(prefix="rt-") as name:
        folder, port = Path(name), free_port()
        (folder / "empty").mkdir()
        (folder / "site.pm").write_text(CONFIG.format(folder=folder, port=port))
        # Without both variables, the settings in /etc leak in.
        env = {
            "PATH": f"{os.defpath}:/usr/sbin",
            "RT_SITE_CONFIG": f"{folder}/site.pm",
            "RT_SITE_CONFIG_DIR": f"{folder}/empty",
        }
        setup = ["rt-setup-database-5", "--action", "init", "--dba", "", "--dba-password", ""]
        subprocess.run(setup, env=env, check=True, capture_output=True)
        made = subprocess.check_output(
            ["perl", f"-I{HOME}/lib", "-e", ACCOUNTS], env=env, text=True
        )
        # One worker, since two would fail on SQLite's lock.
        command = [
            HOME / "libexec/rt-server",
            "--listen",
            f"127.0.0.1:{port}",
            "--max-workers",
            "1",
        ]
        command += ["--max-reqs-per-child", "100000"]
        url = f"http://127.0.0.1:{port}"
        with serving(command, f"{url}/REST/2.0/rt", folder / "web.log", env=env):
            yield RequestTracker(url, dict(line.split() for line in made.splitlines()), folder)


class RequestTracker:
    def __init__(self, url, tokens, folder):
        self.url, self.tokens, self.folder = url, tokens, folder
        self.numbers = itertools.count(1)
        self.api, self.requestor = (
            client(f"{url}/REST/2.0", headers={"Authorization": f"token {tokens[name]}"})
            for name in ("sam", "alice")
        )

    def new_project(self):
        name = f"help desk {next(self.numbers)}"
        self.api.post("/queue", json={"Name": name})
        return Project(self, name)

    def mail(self):
        """Everything that RT has mailed."""
        path = self.folder / "mail.txt"
        return path.read_text() if path.exists() else ""


class Project:
    def __init__(self, server, name):
        self.server, self.name, self.api = server, name, server.api
        token = server.tokens["bot"]
        self.options = {"url": f"{server.url}/REST/2.0", "project": name, "token": token}

    def open_issue(self, subject, body, files=None):
        ticket = {"Queue": self.name, "Subject": subject, "Requestor": "alice@example.test"}
        answer = self.server.requestor.post("/ticket", json=ticket | _message(body, files))
        return str(answer.json()["id"])

    def follow_up(self, key, body, files=None, staff=False, private=False):
        author = self.api if staff else self.server.requestor
        action = "comment" if private else "correspond"
        author.post(f"/ticket/{key}/{action}", json=_message(body, files))

    def close(self, key):
        self.edit(key, Status="resolved")

    def reopen(self, key):
        self.edit(key, Status="open")

    def assign(self, key):
        self.edit(key, Owner="sam")

    def edit(self, key, **fields):
        self.api.put(f"/ticket/{key}", json=fields)

    def comments(self, key, by=None):
        wanted = {"fields": "Type,Creator", "per_page": 100}
        history = self.api.get(f"/ticket/{key}/history", params=wanted).json()["items"]
        return [
            Comment(str(row["id"]), row["Creator"]["id"], self._text(row), row["Type"] == "Comment")
            for row in history
            if row["Type"] in ("Comment", "Correspond") and by in (None, row["Creator"]["id"])
        ]

    def _text(self, row):
        answer = self.api.get(f"/transaction/{row['id']}/attachments?fields=Content,Filename")
        return "".join(p["Content"] or "" for p in answer.json()["items"] if not p["Filename"])


def _message(body, files):
    message = {"Content": body, "ContentType": "text/plain"}
    if files:
        message["Attachments"] = [
            {
                "FileName": name,
                "FileType": "application/octet-stream",
                "FileContent": base64.b64encode(content).decode(),
            }
            for name, content in files.items()
        ]
    return message
