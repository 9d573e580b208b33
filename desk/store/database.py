"""Connections and transactions, on SQLite or PostgreSQL."""

import fcntl
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Executable, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.orm import Session

from desk.errors import StoreUnavailable
from desk.settings import Settings, SettingsError
from desk.store import schema
from desk.store.models import Base

_BUSY_SECONDS = 30
_FLUSH_SECONDS = 2
_DEADLOCK, _NO_PRIVILEGE, _TABLE_EXISTS = "40P01", "42501", "42P07"  # PostgreSQL's codes


class Race(StoreUnavailable):
    """Another transaction got there first; the same one will go through if run again."""


class Store:
    def __init__(self, settings: Settings) -> None:
        self.url = _url(settings)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._reader = _sqlite_engine(self.url) if self.is_sqlite else _postgres_engine(self.url)
        self._writer = self._reader.execution_options(writes=True)
        self._checked = False

    @property
    def exists(self) -> bool:
        """False until first use, for SQLite."""
        return not self.is_sqlite or Path(self.url.database or "").exists()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        self._check_once()
        with _translated(), Session(self._reader) as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction. On SQLite it blocks every other writer, so do nothing slow in it."""
        self._check_once()
        with _translated(), Session(self._writer, expire_on_commit=False) as session:
            yield session
            session.commit()

    def migrate(self) -> tuple[str | None, str]:
        """Bring the schema up to date, and return its revision before and after."""
        with self.rebuilding() as connection:
            return schema.upgrade(connection), schema.latest()

    def check(self) -> None:
        """Set up an empty database, and refuse one of another version."""
        with _translated():
            self._prepare_file()
            with self._reader.connect() as connection:
                found = schema.current(connection)
        if found is None:
            self.migrate()
        else:
            schema.require_latest(found)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """The whole database as of one moment, whatever its schema. Writers go on meanwhile."""
        options = {} if self.is_sqlite else {"isolation_level": "REPEATABLE READ"}
        with _translated(), self._reader.execution_options(**options).begin() as connection:
            yield connection

    @contextmanager
    def rebuilding(self) -> Iterator[Connection]:
        """One transaction on a database of any schema, or of none."""
        with _translated():
            self._prepare_file()
            with self._writer.begin() as connection:
                yield connection

    def flush_log(self) -> bool:
        """Deleted rows linger in SQLite's write-ahead log until it is emptied.

        That holds up writers while it waits for readers, so it soon gives up, and says so.
        """
        if not self.is_sqlite:
            return True
        with _translated(), closing(self._reader.raw_connection()) as connection:
            cursor = connection.cursor()
            cursor.execute(f"PRAGMA busy_timeout={_FLUSH_SECONDS * 1000}")
            try:
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                return not cursor.fetchall()[0][0]
            finally:
                cursor.execute(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}")

    def close(self) -> None:
        self._reader.dispose()

    def _check_once(self) -> None:
        if not self._checked:
            self.check()
            self._checked = True

    def _prepare_file(self) -> None:
        if not self.is_sqlite:
            return
        path = Path(self.url.database or "")
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Processes that race to turn on WAL fail, so they take turns. The lock is on the folder:
        # closing any descriptor of the file itself would drop SQLite's own locks.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            if not path.exists() or path.stat().st_size == 0:
                path.touch(mode=0o600)  # SQLite gives its side files the same mode
                with closing(sqlite3.connect(path)) as connection:
                    connection.execute("PRAGMA journal_mode=WAL")
        finally:
            os.close(folder)


def upsert(session: Session, table: type[Base]) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can say what to do on a conflict."""
    is_sqlite = session.get_bind().dialect.name == "sqlite"
    return sqlite.insert(table) if is_sqlite else postgresql.insert(table)


def insert_or_update(
    session: Session, table: type[Base], row: dict[str, Any], *, renew: tuple[str, ...], count: str
) -> None:
    """If the row is there, it takes the `renew` columns' new values, and `count` rises by one."""
    session.execute(_upsert_of(session.get_bind().dialect.name, table, renew, count), row)


@cache  # building it takes longer than running it
def _upsert_of(dialect: str, model: type[Base], renew: tuple[str, ...], count: str) -> Executable:
    table = Base.metadata.tables[model.__tablename__]
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    changes = {count: table.c[count] + 1, **{name: statement.excluded[name] for name in renew}}
    return statement.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError as error:
        raise Race("the same thing was being changed elsewhere; try again") from error
    except exc.TimeoutError as error:
        raise StoreUnavailable("the database is too busy; try again") from error
    except exc.DBAPIError as error:
        state = getattr(error.orig, "sqlstate", None)
        is_set_up_wrong = error.statement is None or state in (_NO_PRIVILEGE, _TABLE_EXISTS)
        if isinstance(error, exc.ProgrammingError | exc.DataError) and not is_set_up_wrong:
            raise  # a fault in our own statement
        if state == _DEADLOCK:
            raise Race("the same thing was being changed elsewhere; try again") from error
        reason = str(error.orig).strip().partition("\n")[0]
        raise StoreUnavailable(f"the database cannot be used: {reason}") from error
    except (OSError, sqlite3.Error) as error:
        raise StoreUnavailable(f"the database cannot be used: {error}") from error


def _url(settings: Settings) -> URL:
    if not settings.database_url:
        return URL.create("sqlite", database=str(settings.data / "desk.sqlite3"))
    problem = SettingsError("the database's URL must be postgresql://… or sqlite:///PATH")
    try:
        url = make_url(settings.database_url)
    except (exc.ArgumentError, ValueError):
        raise problem from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    names_a_file = url.database not in (None, "", ":memory:")
    if names_a_file and url == URL.create("sqlite", database=url.database):
        return url
    raise problem


def _postgres_engine(url: URL) -> Engine:
    # Without time-outs, a database that has vanished holds every request for minutes.
    # A cluster that was made without a locale has no encoding, and would answer in bytes.
    defaults = {"connect_timeout": 5, "tcp_user_timeout": 30_000, "client_encoding": "utf8"}
    return create_engine(
        url,
        connect_args={key: value for key, value in defaults.items() if key not in url.query},
        # Connections past the pool's size would be opened and closed for each request.
        pool_size=10,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
    )


def _sqlite_engine(url: URL) -> Engine:
    engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True)
    turn = threading.Lock()

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        connection.isolation_level = None
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute("PRAGMA secure_delete=ON")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads and then writes loses updates unless it locks from the start.
        if connection.get_execution_options().get("writes"):
            deadline = time.monotonic() + _BUSY_SECONDS
            with turn:
                _begin_writing(connection.connection.cursor(), deadline)
        else:
            connection.exec_driver_sql("BEGIN")

    return engine


def _begin_writing(cursor: DBAPICursor, deadline: float) -> None:
    """SQLite's own wait backs off to 100 ms, and so misses the gaps that a long import leaves."""
    cursor.execute("PRAGMA busy_timeout=1")
    try:
        while True:
            try:
                cursor.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if "BUSY" not in error.sqlite_errorname or time.monotonic() > deadline:
                    raise
    finally:
        cursor.execute(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}")
