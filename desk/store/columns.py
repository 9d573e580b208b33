"""Column types that behave alike on SQLite and PostgreSQL, and the ids that go in them."""

import hashlib
import re
import secrets
import time
from datetime import UTC, datetime

from sqlalchemy import DateTime, Dialect, Text, TypeDecorator

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def scrub(text: str) -> str:
    """PostgreSQL refuses NUL, and both databases refuse half a surrogate pair."""
    return _UNSTORABLE.sub("\ufffd", text)


def new_id() -> str:
    """Ids sort by the time that they were made, so lists page by id alone."""
    return f"{time.time_ns() // 1000:014x}{secrets.token_hex(5)}"


def digest(*pieces: str | bytes) -> str:
    """A key of fixed size for values that a sender chooses."""
    total = hashlib.sha256()
    for piece in pieces:
        data = piece.encode("utf-8", "surrogatepass") if isinstance(piece, str) else piece
        total.update(len(data).to_bytes(8))
        total.update(data)
    return total.hexdigest()


class SafeText(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and scrub(value)


class UTCTime(TypeDecorator[datetime]):
    """SQLite drops an offset without converting, so only UTC is ever stored."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)
