"""The commands that end by themselves."""

import mailbox
import os
import socket
import subprocess
import sys
from pathlib import Path

import psycopg
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from desk import tokens
from service.cli import main
from tests.desk.support import HOW_TO, OUT_OF_MEMORY, Bench, mail, mail_channel, raising
from tests.service.support import PROGRAMS, SETTING, Site


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in filter(SETTING.fullmatch, list(os.environ)):
        monkeypatch.delenv(name)

    def run(*arguments, input=None, **settings):
        Site(tmp_path, **settings)
        return CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)

    return run


@pytest.fixture
def stored(tmp_path):
    """What a desk on the same data folder finds, once its workers are done."""

    def stored(**settings):
        bench = Bench(tmp_path / "data", **settings)
        bench.later()
        return bench

    return stored


@pytest.fixture
def archive(tmp_path):
    box = mailbox.mbox(tmp_path / "old.mbox")
    for content in [
        mail("Raise <script>it</script>.\n> quoted", "<2@x>", "sam@x.org", In_Reply_To="<1@x>"),
        mail(OUT_OF_MEMORY, "<1@x>", Subject="Held <img src=x>"),
        mail(id="<3@x>"),
        mail(OUT_OF_MEMORY, "<4@x>", In_Reply_To="<3@x>"),
        mail(HOW_TO, "<5@x>"),
    ]:
        box.add(content)
    box.close()
    return "old.mbox"


def refused(result, status, words):
    one_line = result.stderr.count("\n") == 1
    return (result.exit_code, one_line, words in result.stderr) == (status, True, True)


def test_diagnose_loads_no_part_of_the_service(tmp_path):
    (tmp_path / "ticket.txt").write_text(OUT_OF_MEMORY)
    command = [
        sys.executable,
        "-X",
        "importtime",
        PROGRAMS / "condor-desk",
        "diagnose",
        "ticket.txt",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in loaded
    assert loaded.isdisjoint({"flask", "celery", "sqlalchemy"})


def test_mistakes_are_reported_in_one_line(run):
    assert refused(run("nonsense"), 2, "nonsense")
    assert refused(run("token", "create", "a", "--scope", "all"), 2, "--scope")
    assert refused(run("migrate", colour="red"), 1, "colour")
    assert refused(run("migrate", database_url="mysql://user:hunter2@127.0.0.1/a"), 1, "postgresql")
    for url in ("sqlite://host/a", "sqlite+other:///a", "sqlite:///a?timeout=x"):
        assert refused(run("migrate", database_url=url), 1, "sqlite:///PATH")
    assert refused(run("diagnose", "two\nlines"), 1, "two lines")
    assert refused(run("migrate", data="condor-desk.toml/data"), 1, "cannot be used")
    assert refused(run("serve", "--demo", "--host", "192.0.2.1"), 2, "loopback")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert refused(run("serve", port=taken.getsockname()[1]), 1, "in use")


def test_output_that_cannot_be_written_as_it_is(tmp_path):
    (tmp_path / "Zürich ☹.txt").write_text(OUT_OF_MEMORY)
    command = [PROGRAMS / "condor-desk", "diagnose", "Zürich ☹.txt"]
    site = Site(tmp_path, {"PYTHONIOENCODING": "latin-1"})
    options = {"cwd": tmp_path, "env": site.environ}
    assert "Zürich ?.txt: diagnosed" in subprocess.check_output(command, **options).decode(
        "latin-1"
    )

    with (tmp_path / "Zürich ☹.txt").open() as read_only:
        done = subprocess.run(
            [*command, "--json"], stdout=read_only, stderr=subprocess.PIPE, check=False, **options
        )
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1), done.stderr


def test_a_postgresql_that_is_set_up_wrong_is_reported_in_one_line(run, postgres_server):
    url = postgres_server.new_database()
    with psycopg.connect(url) as connection:
        connection.execute("CREATE ROLE guest LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        connection.execute("CREATE TABLE tickets (of_another_program int)")
    for wrong, words in [
        (url.replace("desk@", "guest@"), "permission denied"),
        (f"{url}?colour=red", "invalid connection option"),
        (url, "already exists"),
    ]:
        assert refused(run("migrate", database_url=wrong), 1, words)


def test_a_postgresql_without_an_encoding_works(run, postgres_server):
    with psycopg.connect(f"{postgres_server.url}/postgres", autocommit=True) as connection:
        connection.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    url = f"{postgres_server.url}/plain"
    run("token", "create", "Zoë", database_url=url)
    assert run("token", "list", database_url=url).stdout.startswith("Zoë\t")


def test_a_name_that_is_not_utf_8_can_be_looked_for(run):
    assert run("erase", "--person", "zo\udceb@example.org").stdout.startswith("Tickets: 0;")


def test_config_is_accepted_before_and_after_the_subcommand(run, tmp_path):
    (tmp_path / "other.toml").write_text("data = 'elsewhere'")
    run("--config", "other.toml", "token", "create", "a")
    run("token", "--config", "other.toml", "create", "b")
    listed = run("token", "list", "--config", "other.toml").stdout
    assert ([line[0] for line in listed.splitlines()], run("token", "list").stdout) == (
        ["a", "b"],
        "",
    )


def test_migrate(run):
    assert [run("migrate").stdout.split(" (")[0] for _ in range(2)] == [
        "Created the database",
        "The database is up to date",
    ]


def test_tokens(run, stored, tmp_path):
    (secret,) = run("token", "create", "portal").stdout.splitlines()
    desk = stored().desk
    assert tokens.identify(desk, secret).scopes == ["diagnose", "read", "write"]
    assert not any(secret.encode() in path.read_bytes() for path in tmp_path.glob("data/*"))
    assert refused(run("token", "create", "portal"), 1, "already")
    assert run("token", "revoke", "portal").exit_code == 0
    assert tokens.identify(desk, secret) is None
    assert refused(run("token", "revoke", "portal"), 1, "portal")


def test_receive(run, stored):
    channels = {"help": {"kind": "mail", "secret": "s"}}
    envelope = b"From ada@example.org Tue Feb  3 10:15:07 2026\n"
    for content in (envelope + mail(OUT_OF_MEMORY), mail(OUT_OF_MEMORY)):
        assert run("receive", input=content, channels=channels).exit_code == 0
    assert refused(run("receive", input=b""), 65, "empty")
    assert refused(run("receive", input=mail(), limits={"message_bytes": 9}), 65, "9 bytes")
    assert refused(run("receive", "--channel", "hlep", input=mail()), 75, "hlep")
    assert refused(run("receive", input=mail(), data="condor-desk.toml/data"), 75, "database")
    (ticket,) = stored().tickets()
    assert (ticket.channel, ticket.revision, ticket.category) == ("help", 1, "job-memory")


def test_receive_has_the_mail_kept_while_it_may_not_read_the_settings(run, monkeypatch):
    # Permissions do not stop root, who may be running the tests.
    monkeypatch.setattr(os, "access", lambda *_: False)
    monkeypatch.setattr(Path, "read_bytes", raising(PermissionError(13, "Permission denied")))
    result = run("receive", "--config", "condor-desk.toml", input=mail())
    assert refused(result, 75, "Permission denied")


def test_importing_again_adds_nothing_and_nothing_is_sent(run, stored, archive, smtp_server):
    channels = {"help": {"kind": "mail", "secret": "s"}}
    first = run("import", archive, channels=channels)
    assert first.stdout == "Mails: 5 imported, 0 already known, 0 erased before.\n"
    maildir = mailbox.Maildir("Maildir")
    for message in mailbox.mbox(archive):
        maildir.add(message)
    again = run("import", "missing.mbox", archive, "Maildir", channels=channels)
    assert again.stdout == "Mails: 0 imported, 10 already known, 0 erased before.\n"
    assert refused(again, 1, "missing.mbox")
    tickets = stored(channels={"help": mail_channel(smtp_server, mode="auto")}).tickets()
    assert [ticket.policy.reason for ticket in tickets] == ["The ticket was imported."] * 3
    assert smtp_server.mails == []


def test_replay_judges_first_messages_and_stores_nothing(run, archive, tmp_path):
    result = run("replay", archive, "-o", "trial.html")
    assert result.stdout.startswith("Threads: 1 diagnosed, 1 asked, 1 silent.")
    assert not (tmp_path / "data").exists()
    page = BeautifulSoup((tmp_path / "trial.html").read_text(), "html.parser")
    assert page.select("script, img, link, [src], [href]") == []
    held = page.select("details")[0]
    _, draft, answer = (pre.text for pre in held.select("pre"))
    assert "Held <img src=x>" in held.summary.text
    assert ("request_memory" in draft, answer) == (True, "Raise <script>it</script>.")


def test_check_says_what_to_change(run, smtp_server):
    good = {"kind": "mail", "secret": "s", "address": "help@x.org", "smtp": smtp_server.options}
    assert run("check", channels={"good": good}).exit_code == 0
    channels = {
        "good": good,
        "notes": good | {"mode": "note"},
        "mute": {"kind": "mail", "secret": "s", "mode": "auto"},
        "typo": good | {"adress": "x"},
    }
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        redis_url = f"redis://127.0.0.1:{closed.getsockname()[1]}"
        result = run("check", channels=channels, redis_url=redis_url)
    failures = [line for line in result.stdout.splitlines() if line.startswith("FAILED")]
    advice = ["broker", "notes_to", "smtp", "adress"]
    assert all(words in line for words, line in zip(advice, failures, strict=True))
    assert (refused(result, 1, "4 of the checks"), smtp_server.mails) == (True, [])
