"""What is special to one system, against its stand-in."""

import re
from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from channels.protocol import Refused, Unavailable
from channels.trackers import base
from diagnosis.reply import render, render_text
from tests.channels.trackers.conftest import advice, keys, on, outgoing
from tests.channels.trackers.hostile import LINES, report_quoting
from tests.channels.trackers.loopback import Response


@on("github")
def test_a_github_app_trades_its_key_for_a_token(project, connect, tmp_path):
    key = rsa.generate_private_key(65537, 2048)
    form = (serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL)
    pem = key.private_bytes(*form, serialization.NoEncryption()).decode()
    (tmp_path / "app.pem").write_text(pem)
    project.app_key, project.login = key.public_key(), "condor-desk[bot]"
    channel = connect(token="", app_id=77, private_key=str(tmp_path / "app.pem"))
    assert "install the app on lab/help" in advice(channel)
    project.app_permissions = {"issues": "read"}
    assert "write access" in advice(channel)
    project.app_permissions = {"issues": "write"}

    channel = connect(token="", app_id="77", private_key=pem.replace("\n", "\\n"))
    project.requests.clear()
    issue = project.open_issue("Held", "Text.")
    channel.send(outgoing(issue))
    assert [post.role for post in channel.read(issue).posts] == ["requester", "us"]
    assert advice(channel) == ""
    [trade] = [request for request in project.requests if "access_tokens" in request.path]
    assert trade.json == {"repositories": ["help"]}


@on("github")
def test_a_github_upload_is_fetched_without_the_token_or_becomes_a_warning(project, channel):
    lost = f"[gone.log]({project.url}/user-attachments/files/1/gone.log)"
    [post] = channel.read(project.open_issue("Held", lost, {"job.log": b"held"})).posts
    assert [file.name for file in post.attachments] == ["job.log"]
    assert "gone.log" in post.warnings[0]
    uploads = [request for request in project.requests if "user-attachments" in request.path]
    assert [request.headers["Authorization"] for request in uploads] == [None, None]


@pytest.mark.parametrize(
    ("system", "field", "value", "named"),
    [
        ("github", "scopes", "public_repo, gist", "scope repo"),
        ("gitlab", "scopes", ["read_api"], "scope api"),
        ("freshdesk", "scope", 3, "see all tickets"),
    ],
)
def test_check_names_a_missing_scope(project, channel, field, value, named):
    setattr(project, field, value)
    assert named in advice(channel)


@on("gitlab")
def test_a_service_desk_ticket_is_its_senders(project, channel):
    key = project.open_issue("By mail", "Text.", author="carol")
    project.add(key, "carol", "More.")
    found = [(post.author, post.role) for post in channel.read(key).posts]
    assert found == [("carol@example.test", "requester")] * 2


@on("gitlab")
def test_an_upload_link_cannot_climb_to_another_route(project, channel):
    links = " ".join(f"[x](/uploads/{'0' * 32}/{name})" for name in ("..", "..%2F..%2Fvariables"))
    channel.read(project.open_issue("Held", links))
    assert not any("uploads" in r.path or "variables" in r.path for r in project.requests)


@on("gitlab")
def test_a_file_is_waited_for_unless_it_is_broken(project, connect, proxy):
    def failing(response):
        return lambda request, forward: response if "uploads" in request.path else forward(request)

    key = project.open_issue("Held", "Text.", {"job.log": b"held"})
    proxy.fault = failing(Response(status=429))
    with pytest.raises(Unavailable):
        connect(url=proxy.url).read(key)
    proxy.fault = failing(Response(status=500))
    assert "job.log" in connect(url=proxy.url).read(key).posts[0].warnings[0]


@on("zammad")
def test_a_thread_has_limits_of_its_own(project, connect, monkeypatch):
    monkeypatch.setattr(base, "MOST_FILES", 5)
    key = project.open_issue("Held", "é" * 51, {f"{n}.log": b"x" * 101 for n in range(7)})
    [post] = connect(max_bytes=101).read(key).posts
    assert (post.body, len(post.attachments)) == ("é" * 50, 4)
    cut, too_much, too_many = post.warnings
    assert "101 bytes" in cut and "4.log" in too_much and too_many.startswith("2 files")


@on("zammad")
def test_a_first_poll_that_comes_late_starts_from_the_opening(project, channel):
    project.open_issue("Old", "Text.")
    project.now += timedelta(hours=1)
    new = project.open_issue("While the tracker could not be reached", "Text.")
    project.now += timedelta(hours=1)
    channel.opened -= timedelta(minutes=90).total_seconds()
    assert keys(channel.poll(None)) == [new]


@on("zammad")
def test_zammad_mails_a_reply_to_a_mail_but_never_a_note(project, channel):
    key = project.open_issue("Held", "Text.")
    channel.send(outgoing(key))
    project.origin = "email"
    channel.send(outgoing(key, marker="m-2", private=True))
    assert project.mailed == []
    channel.send(outgoing(key, marker="m-3"))
    assert project.mailed == ["alice@example.test"]


@on("zammad")
def test_zammad_falls_back_on_what_its_documented_routes_tell(project, connect, proxy):
    def lacking(request, forward):
        missing = re.search(r"/(ticket_recent|users/\d+)$", request.path)
        return Response(status=404) if missing else forward(request)

    proxy.fault, project.origin = lacking, "email"
    key, channel = project.open_issue("Held", "Text."), connect(url=proxy.url)
    channel.send(outgoing(key))
    channel.send(outgoing(key, marker="m-2", private=True))
    project.has_role = False
    with pytest.raises(Refused, match=r"ticket\.agent"):
        channel.send(outgoing(key, marker="m-3", private=True))
    assert [comment.private for comment in project.comments(key)] == [False, True]
    assert project.mailed == ["alice@example.test"]


@on("jira-center")
def test_a_plain_jira_project_needs_a_role_for_notes(project, connect, channel):
    key = project.open_issue("Held", "Text.")
    with pytest.raises(Refused, match="note_role"):
        connect(note_role="").send(outgoing(key, private=True))
    project.has_role = False
    with pytest.raises(Refused, match="not a member"):
        channel.send(outgoing(key, private=True))
    assert project.comments(key) == []


@on("jira-cloud-desk")
def test_jira_blocks_and_later_files_are_set_apart(project, connect):
    channel = connect(url=f"{project.url}/rest/api/2/", project="help")
    key = project.open_issue("Held", "See {code:none}12/01 10:00:00 ERROR{code} here")
    project.now += timedelta(minutes=5)
    project.follow_up(key, "Mine.", {"job.log": b"held"})
    project.add(key, "sam", "", {"pool.conf": b"secret"})
    project.show = lambda note, show=project.show: show(note) | {"body": note.body}
    first, *later = channel.read(key).posts
    assert "12/01 10:00:00 ERROR" in first.body.splitlines() and not first.attachments
    files = {file.name: post.private for post in later for file in post.attachments}
    assert files == {"job.log": False, "pool.conf": True}
    project.change(key, foreign=True)
    with pytest.raises(Refused, match="not in the project"):
        channel.read(key)


def posted(project, channel):
    key, markup = project.open_issue("Hostile", "Text."), channel.abilities.markups[0]
    channel.send(outgoing(key, render(report_quoting("\n".join(LINES)), markup)))
    return project.comments(key)[0].body


@on("gitlab")
def test_no_quick_action_reaches_gitlab(project, channel):
    body = posted(project, channel)
    key = project.open_issue("Hostile", "Text.")
    channel.send(outgoing(key, render_text("See:\n\n  ```\n  /close\n  /usr/bin/x", "markdown")))
    body += project.comments(key)[0].body
    assert "/close" in body and re.findall(r"(?m)^/.*", body) == ["/usr/bin/x"]


@on("zammad", "freshdesk")
def test_no_tag_or_placeholder_reaches_a_help_desk(project, channel):
    page = BeautifulSoup(posted(project, channel), "html.parser")
    assert {tag.name for tag in page.find_all(True)} <= {"div", "p", "pre", "ol", "li", "small"}
    assert "<script>" in page.text and "ticket.subject" in page.text and "{{" not in page.text


@on("jira-center")
def test_no_macro_or_mention_reaches_jira(project, channel):
    body = posted(project, channel).removesuffix("{anchor:condor-desk:m-1}")
    pieces = re.split(r"(?i)(?<!\\)\{noformat\}", body)
    assert len(pieces) % 2 == 1 and "[~sam]" in "".join(pieces[1::2])
    assert not re.search(r"(?<!\\)[{\[!]", "".join(pieces[::2]))
