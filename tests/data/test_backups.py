"""Backups are whole and consistent, and restore on either database."""

import gzip
import io
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import pytest

from channels.protocol import RawMail
from desk import arrivals, backups, intake, running, tokens, users
from desk.errors import Erased
from desk.intake import Submission
from desk.store import dump
from tests.data.support import (
    PASSWORD,
    bare_desk,
    channels,
    command_line,
    commands_of,
    fill,
    rows,
    search,
)
from tests.desk.support import OUT_OF_MEMORY, mail, plug_in_tracker


@pytest.fixture
def other_url(database_url, postgres_server):
    return None if database_url else postgres_server.new_database()


def backup_of(desk):
    stream = io.BytesIO()
    backups.back_up(desk, stream)
    return stream.getvalue()


def restored(new_bench, folder, content, database_url=None, **settings):
    url = database_url or f"sqlite:///{folder}/restored.sqlite3"
    with bare_desk(folder, url) as desk:
        backups.restore(desk, io.BytesIO(content))
    return new_bench(database_url=url, **settings)


def lasting(tables):
    """Without what a restore sets afresh, or keeps in each database's own form."""
    afresh = {
        "channels": ("connected_at", "caught_up"),
        "work": ("due_at", "woken_at"),
        "search_texts": ("number", "words"),
    }
    return {
        name: sorted(repr(row | dict.fromkeys(afresh.get(name, ()))) for row in found)
        for name, found in tables.items()
    }


def test_a_site_moves_to_the_other_database(
    new_bench, database_url, other_url, smtp_server, tmp_path
):
    old = new_bench(database_url=database_url, channels=channels(smtp_server))
    secret = fill(old)
    before, file = rows(old.desk), tmp_path / "desk.backup"
    assert [name for name, found in before.items() if not found] == []

    assert "Tickets: 3" in commands_of(old)("backup", file).stdout
    assert file.stat().st_mode & 0o077 == 0
    there = command_line(tmp_path / "new", other_url)
    assert there("migrate").exit_code == 0  # a database that was only set up counts as empty
    assert "Tickets: 3" in there("restore", file).stdout

    with bare_desk(tmp_path / "new", other_url) as desk:
        assert lasting(rows(desk)) == lasting(before)
        for asked in ("megabytes", '"tape robot refused"', "zoe", "ada@example.org"):
            assert search(desk, asked) == search(old.desk, asked) != []
        assert tokens.identify(desk, secret).name == "portal"
        assert users.log_in(desk, "sam", PASSWORD, "127.0.0.1")
        with pytest.raises(Erased):
            intake.open_ticket(desk, Submission(b"gone", external_id="1"))
        woken = []
        desk.wake = lambda work_id, _queue: woken.append(work_id)
        fresh = intake.open_ticket(desk, Submission(b"A walrus ate my job."))
        running.run(desk, woken[0])
        assert search(desk, "walrus") == [fresh]


def test_a_backup_of_a_desk_in_use_is_of_one_moment(new_bench, database_url, other_url, tmp_path):
    """Writers run beside it, and it waits for a new ticket between any two tables."""
    bench = new_bench(database_url=database_url)
    numbers, stop, content = count(), Event(), io.BytesIO()

    def add():
        body = f"{OUT_OF_MEMORY}{next(numbers)}".encode()
        ticket_id = intake.open_ticket(bench.desk, Submission(body, files=[("log", body)]))
        return intake.follow_up(bench.desk, ticket_id, Submission(body))

    def keep_busy():
        while not stop.is_set():
            add()
            running.run(bench.desk, bench.woken.pop()[0])

    def put(line):
        content.write(line)
        if line.startswith(b'{"table"'):
            late.append(threads.submit(add).result())

    early, late = [add() for _ in range(5)], []
    bench.run()
    with ThreadPoolExecutor(2) as threads:
        busy = threads.submit(keep_busy)
        try:
            with bench.desk.store.snapshot() as connection:
                dump.write(connection, put)
        finally:
            stop.set()
        busy.result()

    copy = restored(new_bench, tmp_path, content.getvalue(), other_url)
    copy.later(60)
    tickets = {ticket.id: ticket for ticket in copy.tickets()}
    assert set(early) <= tickets.keys() and len(late) > 10 and tickets.keys().isdisjoint(late)
    for ticket in tickets.values():
        assert (ticket.status, ticket.revision) == ("ready", len(ticket.messages))
        assert ticket.cause == bench.ticket(early[0]).cause


def test_what_the_old_desk_went_on_to_send_is_not_sent_again(new_bench, smtp_server, tmp_path):
    old = new_bench(channels=channels(smtp_server))
    tracker = plug_in_tracker(old)
    tracker.open(OUT_OF_MEMORY, "grace")
    arrivals.refresh(old.desk, "forge", "1")
    in_outbox = arrivals.accept(old.desk, "help", RawMail(mail(OUT_OF_MEMORY)))
    old.run("tickets")
    second = mail(id="<2@x.org>", sender="bo@x.org")
    undiagnosed = arrivals.accept(old.desk, "help", RawMail(second))
    content = backup_of(old.desk)
    old.later()
    assert (len(smtp_server.mails), len(tracker.sent)) == (2, 1)

    new = restored(new_bench, tmp_path, content, channels=channels(smtp_server))
    new.desk.channels["forge"] = tracker
    new.later(600)
    assert (len(smtp_server.mails), len(tracker.sent)) == (2, 1)
    assert [reply.state for reply in new.tickets(channel="forge")[0].replies] == ["sent"]
    assert [(it.ticket_id, "restored" in it.error) for it in new.parked()] == [(in_outbox, True)]
    assert new.ticket(undiagnosed).draft and not new.ticket(undiagnosed).replies
    assert new.receive(mail(id="<3@x.org>", sender="cy@x.org")).replies[0].state == "sent"


def test_a_post_that_the_old_desk_never_made_goes_out_once(new_bench, tmp_path):
    settings = {"channels": {"forge": channels()["forge"]}}
    old = new_bench(**settings)
    tracker = plug_in_tracker(old)
    arrivals.refresh(old.desk, "forge", tracker.open(OUT_OF_MEMORY))
    old.run("tickets")
    new = restored(new_bench, tmp_path, backup_of(old.desk), **settings)
    new.desk.channels["forge"] = tracker
    new.later(600)
    assert len(tracker.sent) == 1


@pytest.fixture
def content(new_bench):
    bench = new_bench()
    intake.open_ticket(bench.desk, Submission(OUT_OF_MEMORY.encode()))
    return backup_of(bench.desk)


def test_a_bad_backup_is_refused_and_leaves_nothing(content, database_url, tmp_path):
    plain = gzip.decompress(content)
    lines = plain.splitlines(keepends=True)
    a_row = next(line for line in lines if line.startswith(b"["))
    cases = [
        (b"", "not a file that"),
        (b"SQLite format 3\0", "not a file that"),
        (content[:-200], "cut short"),
        (b"".join(lines[:-1]), "cut short"),
        (content[:-8] + bytes(8), "damaged"),
        (plain.replace(a_row, b""), "damaged"),
        (plain.replace(b'"schema":"0', b'"schema":"9', 1), "newer than this release"),
    ]
    run = command_line(tmp_path / "new", database_url)
    for bad, reason in cases:
        result = run("restore", "-", input=bad)
        assert (result.exit_code, reason in result.stderr) == (1, True), result.stderr
    assert "Tickets: 1" in run("restore", "-", input=plain).stdout
    assert "not empty" in run("restore", "-", input=content).stderr


def test_backup_overwrites_nothing_and_leaves_no_half(new_bench, tmp_path):
    folder, run = tmp_path / "backups", commands_of(new_bench(channels=channels()))
    assert "cannot write the backup" in run("backup", folder / "one").stderr
    folder.mkdir()
    assert "no database" in command_line(tmp_path / "typo")("backup", folder / "one").stderr
    assert list(folder.iterdir()) == []
    assert run("backup", folder / "one").exit_code == 0
    assert "exists already" in run("backup", folder / "one").stderr
    assert run("backup", "-").stdout_bytes[8:] == (folder / "one").read_bytes()[8:]
    assert "cannot read" in run("restore", folder / "two").stderr


def test_check_finds_a_database_that_others_can_read(tmp_path):
    data = tmp_path / "data"
    run = command_line(data)
    assert run("check").exit_code == 0
    data.chmod(0o755)
    assert run("check").exit_code == 0
    (data / "desk.sqlite3").chmod(0o644)
    assert "every user of this host can read it" in run("check").stdout
