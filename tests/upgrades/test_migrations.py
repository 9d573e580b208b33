"""The database and the backup of every release must work in this one."""

import io
import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from desk import backups, intake, users
from desk.intake import Submission
from desk.store import schema
from desk.store.models import Base
from service.app import create_app
from service.console.access import COOKIE
from tests.data.support import PASSWORD, bare_desk, command_line, rows, search
from tests.upgrades import samples

NEXT_RELEASE = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{latest}"


def upgrade():
    op.add_column("tickets", sa.Column("colour", sa.Text(), server_default="green"))
    op.create_table("notes", sa.Column("n", sa.Integer(), primary_key=True))
    {more}
"""


def counts(desk):
    with desk.store.snapshot() as connection:
        names = set(inspect(connection).get_table_names()) & Base.metadata.tables.keys()
        return {name: connection.scalar(text(f"SELECT count(*) FROM {name}")) for name in names}


def assert_works(bench):
    desk = bench.desk
    with desk.store.reading() as session:
        # Each database has a full-text index of its own kind, which no model describes.
        options = {"include_name": lambda name, *_: not (name or "").startswith("search_index")}
        context = MigrationContext.configure(session.connection(), opts=options)
        assert compare_metadata(context, Base.metadata) == []
    assert b"Zo\xc3\xab's job" in b"".join(row["data"] for row in rows(desk)["contents"])
    browser = create_app(desk).test_client()
    browser.set_cookie(COOKIE, users.log_in(desk, "sam", PASSWORD, "127.0.0.1"))
    tickets = bench.tickets()
    for ticket in tickets:
        assert ticket.report.summary
        assert browser.get(f"/tickets/{ticket.id}").status_code == 200
    (found,) = search(desk, '"tape robot refused"')
    intake.follow_up(desk, found, Submission(b"And the walrus?"))
    bench.run("tickets")
    assert bench.ticket(found).cause.startswith("site-the-tape-robot")
    assert search(desk, "walrus") == [found]


def test_the_latest_schema_has_a_sample():
    assert schema.latest() in samples.stored(), "`make snapshots` stores one"


@pytest.mark.parametrize("revision", samples.stored())
def test_a_released_database_is_upgraded_whole(revision, database_url, tmp_path, new_bench):
    samples.load(revision, tmp_path / "old", database_url)
    url = database_url or f"sqlite:///{tmp_path}/old/desk.sqlite3"
    with bare_desk(tmp_path, url) as desk:
        before = counts(desk)
        assert command_line(tmp_path / "old", url)("migrate").exit_code == 0
        assert all(before.values()) and before.items() <= counts(desk).items()
    assert_works(new_bench(database_url=url))


@pytest.mark.parametrize("revision", samples.stored())
def test_a_released_backup_is_restored(revision, database_url, tmp_path, new_bench):
    url = database_url or f"sqlite:///{tmp_path}/desk.sqlite3"
    file = samples.SAMPLES / f"{revision}.backup.jsonl"
    assert command_line(tmp_path / "new", url)("restore", file).exit_code == 0
    assert_works(new_bench(database_url=url))


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Stands in for the next release: the same code, with one more migration."""
    latest, folder = schema.latest(), shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")

    def release(more=""):
        source = NEXT_RELEASE.format(latest=latest, more=more)
        (folder / "versions" / "9000_next.py").write_text(source)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return release


def test_the_steps_of_an_upgrade(database_url, tmp_path, release, monkeypatch):
    samples.load(schema.latest(), tmp_path / "data", database_url)
    run = command_line(tmp_path / "data", database_url)
    release(more='op.execute("SELECT * FROM tickets, tickets_that_are_not_there")')
    assert "run condor-desk migrate" in run("token", "list").stderr
    assert run("backup", tmp_path / "before").exit_code == 0
    with (
        bare_desk(tmp_path / "data", database_url) as desk,
        pytest.raises(Exception, match="not_there"),
    ):
        desk.store.migrate()

    release()  # it could not add its column again, had the failed one left anything
    assert "to 9000" in run("migrate").stdout
    assert "portal" in run("token", "list").stdout
    monkeypatch.undo()
    for command in (["migrate"], ["token", "list"], ["backup", tmp_path / "after"]):
        assert "newer than this release" in run(*command).stderr


def test_backups_follow_later_migrations(database_url, tmp_path, release):
    old = (samples.SAMPLES / f"{schema.latest()}.backup.jsonl").read_bytes()
    release(more='op.execute("INSERT INTO notes SELECT 1 FROM tokens")')
    later = io.BytesIO()
    with bare_desk(tmp_path / "first") as desk:
        backups.restore(desk, io.BytesIO(old))
        assert backups.back_up(desk, later)["notes"] == 1
    with bare_desk(tmp_path / "second", database_url) as desk:
        backups.restore(desk, io.BytesIO(later.getvalue()))
        with desk.writing() as session:
            assert session.scalar(text("INSERT INTO notes DEFAULT VALUES RETURNING n")) == 2
            assert session.scalars(text("SELECT DISTINCT colour FROM tickets")).all() == ["green"]
