"""Every table as lines of JSON, in a form that both databases can take back.

    {"condor-desk-backup": 1, "schema": "0001"}
    {"table": "tokens", "columns": ["name", …]}     then one array for each row
    {"rows": {"tokens": 2, …}}                      the last line

Backups are kept for years: a later release must go on reading this.
"""

import base64
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection, Table

from desk.errors import Conflict, Invalid, NotFound
from desk.store import schema

_MARK, _FORMAT = "condor-desk-backup", 1
_NOT_DATA = ("alembic_version", "search_index")
_SEARCH_TEXTS = "search_texts"  # each database has its own form, so they are made afresh
_BATCH_BYTES = 4 * 1024 * 1024
_BATCH_ROWS = 200

_Converters = dict[type, Callable[[Any], Any]]
_ENCODERS: _Converters = {
    sa.LargeBinary: lambda data: base64.b64encode(data).decode(),
    sa.DateTime: datetime.isoformat,
}
_DECODERS: _Converters = {sa.LargeBinary: base64.b64decode, sa.DateTime: datetime.fromisoformat}


def write(connection: Connection, put: Callable[[bytes], object]) -> Counter[str]:
    """Returns the number of rows in each table."""
    revision = schema.current(connection)
    if revision is None:
        raise NotFound("the database is empty, so there is nothing to back up")
    schema.refuse_newer(revision)
    counts: Counter[str] = Counter()
    put(_line({_MARK: _FORMAT, "schema": revision}))
    for table in tables_at(revision):
        if table.name == _SEARCH_TEXTS:
            continue
        put(_line({"table": table.name, "columns": table.c.keys()}))
        is_large = any(isinstance(column.type, sa.LargeBinary) for column in table.c)
        query = table.select().execution_options(yield_per=1 if is_large else _BATCH_ROWS)
        for row in connection.execute(query):
            put(_line(list(_converted(table.c, row, _ENCODERS).values())))
            counts[table.name] += 1
    put(_line({"rows": counts}))
    return counts


def load(connection: Connection, lines: Iterator[bytes]) -> Counter[str]:
    """Into an empty database, which is left with the schema that the backup has."""
    revision = _revision(next(lines, b""))
    _clear(connection)
    schema.upgrade(connection, revision)
    tables = {table.name: table for table in tables_at(revision)}
    counts: Counter[str] = Counter()
    try:
        for table, rows in _batches(lines, tables, counts):
            connection.execute(table.insert(), rows)
    except (ValueError, LookupError, TypeError, sa.exc.IntegrityError, sa.exc.DataError) as error:
        raise Invalid("the backup is damaged") from error
    for table in tables.values():
        _continue_numbering(connection, table)
    return counts


def tables_at(revision: str) -> list[Table]:
    """What the migrations up to this one build, parents first. So no table can be forgotten."""

    def portable(_inspector: object, _table: Table, column: dict[str, Any]) -> None:
        kind = column["type"].as_generic()
        column["type"] = sa.JSON(none_as_null=True) if isinstance(kind, sa.JSON) else kind

    metadata = sa.MetaData()
    sa.event.listen(metadata, "column_reflect", portable)
    with sa.create_engine("sqlite://", poolclass=sa.NullPool).begin() as scratch:
        schema.upgrade(scratch, revision)
        metadata.reflect(scratch, only=lambda name, _: not name.startswith(_NOT_DATA))
    return metadata.sorted_tables


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _converted(
    columns: Iterable[sa.Column[Any]], values: Iterable[Any], converters: _Converters
) -> dict[str, Any]:
    row = {}
    for column, value in zip(columns, values, strict=True):
        convert = converters.get(type(column.type))
        row[column.name] = convert(value) if convert and value is not None else value
    return row


def _revision(first_line: bytes) -> str:
    try:
        header = json.loads(first_line)
        version, revision = header[_MARK], str(header["schema"])
    except (ValueError, LookupError, TypeError):
        raise Invalid("this is not a file that `condor-desk backup` wrote") from None
    if version != _FORMAT:
        raise Invalid("the backup is from a newer release: upgrade Condor Desk")
    schema.refuse_newer(revision, "backup")
    return revision


def _clear(connection: Connection) -> None:
    """`check` or `migrate` may have set the database up, and with a later schema."""
    revision = schema.current(connection)
    if revision is None:
        return
    schema.refuse_newer(revision)
    tables = tables_at(revision)
    for table in tables:
        if connection.dialect.name == "postgresql":  # so that no row comes after the look
            connection.execute(sa.text(f'LOCK TABLE "{table.name}"'))
        if connection.scalar(sa.select(sa.exists(table.select()))):
            raise Conflict(
                f"the database is not empty (it has {table.name}): "
                "restore into a new data folder or a new database"
            )
    for name in (*(table.name for table in reversed(tables)), *_NOT_DATA):
        connection.execute(sa.text(f'DROP TABLE IF EXISTS "{name}"'))


def _batches(
    lines: Iterator[bytes], tables: dict[str, Table], counts: Counter[str]
) -> Iterator[tuple[Table, list[dict[str, Any]]]]:
    table = Table("", sa.MetaData())
    columns: list[sa.Column[Any]] = []
    rows: list[dict[str, Any]] = []
    size = 0
    for line in lines:
        item = json.loads(line)
        if isinstance(item, list):
            rows.append(_converted(columns, item, _DECODERS))
            counts[table.name] += 1
            size += len(line)
        if rows and (isinstance(item, dict) or size > _BATCH_BYTES):
            yield table, rows
            rows, size = [], 0
        if isinstance(item, dict) and "table" in item:
            table = tables[item["table"]]
            columns = [table.c[name] for name in item["columns"]]
        elif isinstance(item, dict):
            # Reading on to the end is also what makes gzip compare its checksum.
            if item["rows"] != counts or any(rest.strip() for rest in lines):
                raise ValueError("the rows do not add up")
            return
    raise Invalid("the backup is cut short")


def _continue_numbering(connection: Connection, table: Table) -> None:
    """PostgreSQL's sequences take no notice of numbers that were given to it."""
    column = table.autoincrement_column
    if column is not None and connection.dialect.name == "postgresql":
        sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(column))))
