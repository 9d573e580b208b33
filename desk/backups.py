"""Backing up a desk in use, and restoring it on either database."""

import gzip
import os
import tempfile
import zlib
from collections import Counter
from io import BufferedReader, RawIOBase
from pathlib import Path
from typing import IO, cast

from sqlalchemy import update
from sqlalchemy.orm import Session

from desk import indexing
from desk.context import Desk
from desk.errors import Conflict, Invalid, NotFound
from desk.store import dump, schema
from desk.store.models import ChannelState, Reply, Ticket, Work

_GZIP_START = b"\x1f"


def back_up(desk: Desk, stream: IO[bytes]) -> Counter[str]:
    """Returns the number of rows in each table."""
    if not desk.store.exists:
        raise NotFound(f"there is no database at {desk.store.url.database}")
    packed = gzip.GzipFile("", "wb", compresslevel=3, fileobj=stream)

    def put(line: bytes) -> None:
        try:
            packed.write(line)
        except OSError as error:  # or it would be taken for the database's
            raise Invalid(f"cannot write the backup: {error.strerror}") from error

    with packed, desk.store.snapshot() as connection:
        return dump.write(connection, put)


def back_up_to(desk: Desk, path: Path) -> Counter[str]:
    """The file is private to its owner, and has its name only once it is whole."""
    if path.exists():
        raise Conflict(f"{path} exists already: choose another name")
    descriptor, partial = tempfile.mkstemp(".part", f".{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            counts = back_up(desk, file)
            file.flush()
            os.fsync(descriptor)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)
    return counts


def restore(desk: Desk, stream: IO[bytes]) -> Counter[str]:
    """All or nothing. A backup of an earlier release is upgraded on the way."""
    source = BufferedReader(cast(RawIOBase, stream))
    lines = gzip.GzipFile(fileobj=source) if source.peek(1)[:1] == _GZIP_START else source
    with desk.store.rebuilding() as connection:
        try:
            counts = dump.load(connection, iter(lines))
        except EOFError as error:
            raise Invalid("the backup is cut short") from error
        except (gzip.BadGzipFile, zlib.error) as error:
            raise Invalid("the backup is damaged") from error
        schema.upgrade(connection)
        with Session(connection) as session:
            indexing.rebuild_search(session)
            _send_nothing_twice(desk, session)
    desk.store.flush_log()
    return counts


def _send_nothing_twice(desk: Desk, session: Session) -> None:
    """The desk that was backed up may have run on, and answered what is unanswered here."""
    now = desk.now()
    # As after a crash during the send: a tracker is searched for the post, and a mail is parked.
    unsure = {
        "state": "sending",
        "tries": Reply.tries + 1,
        "error": "it was restored from a backup",
    }
    session.execute(update(Reply).where(Reply.state == "pending").values(tried_at=now, **unsure))
    undiagnosed = update(Ticket).where(Ticket.status != "ready")
    session.execute(undiagnosed.values(quiet_revision=Ticket.revision))
    # Whatever polling finds from before this moment is a backlog.
    anew = {"connected_at": now.replace(microsecond=0), "caught_up": False}
    session.execute(update(ChannelState).values(lease=None, busy_until=None, **anew))
    session.execute(update(Work).values(lease=None, leased_until=None, woken_at=None, due_at=now))
