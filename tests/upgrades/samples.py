"""For each released schema: a desk with a row in every table, on both databases and as a backup."""

import gzip
import io
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg

from desk import backups
from desk.store import schema
from tests.data.support import channels, fill, pg_dump, rows
from tests.desk.support import Bench
from tests.servers import postgres, smtp

SAMPLES = Path(__file__).with_name("samples")


def stored():
    return sorted(path.name[:4] for path in SAMPLES.glob("*.backup.jsonl"))


def make():
    revision = schema.latest()
    with (
        tempfile.TemporaryDirectory() as folder,
        postgres.running() as server,
        smtp.running("none") as mail_server,
    ):
        url, backup = server.new_database(), io.BytesIO()
        for database_url in (url, None):
            bench = Bench(Path(folder), database_url=database_url, channels=channels(mail_server))
            with closing(bench.desk.store):
                fill(bench)
                empty = [name for name, found in rows(bench.desk).items() if not found]
                assert not empty, f"tests.data.support.fill leaves these tables empty: {empty}"
                if not database_url:
                    backups.back_up(bench.desk, backup)
        texts = {
            "postgresql.sql": _postgres_script(server, url),
            "sqlite.sql": _sqlite_script(Path(folder) / "desk.sqlite3"),
            "backup.jsonl": gzip.decompress(backup.getvalue()).decode(),
        }
    SAMPLES.mkdir(exist_ok=True)
    for suffix, text in texts.items():
        (SAMPLES / f"{revision}.{suffix}").write_text(text, encoding="utf-8")


def load(revision, folder, database_url):
    """Build the database as that release left it, without any of today's code."""
    kind = "postgresql" if database_url else "sqlite"
    script = (SAMPLES / f"{revision}.{kind}.sql").read_text(encoding="utf-8")
    if database_url:
        with psycopg.connect(database_url) as connection:
            connection.execute(script)
    else:
        folder.mkdir()
        with closing(sqlite3.connect(folder / "desk.sqlite3")) as connection:
            connection.executescript(f"PRAGMA journal_mode=WAL; BEGIN; {script} COMMIT;")


def _postgres_script(server, url):
    """Without comments and psql's own commands."""
    lines = pg_dump(server, url, "--inserts").decode().splitlines(keepends=True)
    return "".join(line for line in lines if line.strip() and not line.startswith(("--", "\\")))


def _sqlite_script(path):
    """The full-text index makes its own tables, and its trigger fills them."""
    made = "SELECT sql FROM sqlite_master WHERE sql NOT LIKE 'CREATE TABLE ''search_index%'"
    with closing(sqlite3.connect(path)) as connection:
        statements = [f"{sql};" for (sql,) in connection.execute(made)]
        inserts = (it for it in connection.iterdump() if it.startswith('INSERT INTO "'))
        statements += (it for it in inserts if not it.startswith('INSERT INTO "search_index'))
    return "\n".join(statements) + "\n"
