"""The log of a running desk. It names tickets by id, and holds none of their text."""

import json
import logging
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote, urlsplit

from desk.settings import Settings

_OURS = ("service", "workers", "desk", "channels")
_QUOTERS = ("pypdf", "bs4", "imapclient", "py.warnings")  # these quote what they cannot read
_SECRET_KEYS = ("token", "secret", "password", "key")
_SHORTEST_SECRET = 6  # masking a shorter one would garble ordinary words

_context: ContextVar[Mapping[str, Any]] = ContextVar("context")


def start(settings: Settings, *, for_a_person: bool = False) -> None:
    """JSON lines on stderr. A person at a terminal gets the warnings only, as text."""
    for_a_person = for_a_person or sys.stderr.isatty()
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Formatter(settings, as_text=for_a_person))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in _OURS:
        logging.getLogger(name).setLevel(logging.WARNING if for_a_person else logging.INFO)
    for name in _QUOTERS:
        logging.getLogger(name).setLevel(logging.CRITICAL)


@contextmanager
def about(**fields: Any) -> Iterator[None]:
    """Every line logged within the block gets these fields."""
    token = _context.set({**_context.get({}), **fields})
    try:
        yield
    finally:
        _context.reset(token)


class _Formatter(logging.Formatter):
    def __init__(self, settings: Settings, as_text: bool) -> None:
        super().__init__()
        secrets = {it for it in _secrets(settings) if len(it) >= _SHORTEST_SECRET}
        self._secrets = sorted(secrets, key=len, reverse=True)
        self._as_text = as_text

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        for secret in self._secrets:
            message = message.replace(secret, "[secret]")
        fields = {key: it for key, it in _context.get({}).items() if it is not None}
        if record.exc_info and record.exc_info[1]:
            fields["error"] = type(record.exc_info[1]).__name__
            fields["trace"] = list(_trace(record.exc_info[1]))
        if self._as_text:
            trace = fields.pop("trace", [])
            details = "".join(f" {key}={value}" for key, value in fields.items())
            return "\n  ".join([f"condor-desk: {message}{details}", *trace])
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        head = {"time": time, "level": record.levelname.lower(), "logger": record.name}
        return json.dumps({**head, "pid": record.process, "message": message, **fields})


def _trace(error: BaseException | None) -> Iterator[str]:
    """Where it was raised, and so for its causes. An error's own words may quote the ticket."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield type(error).__name__
        for frame, line in traceback.walk_tb(error.__traceback__):
            yield f"{frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}"
        error = error.__cause__ or error.__context__


def _secrets(settings: Settings) -> Iterator[str]:
    for url in (settings.database_url, settings.redis_url):
        with suppress(ValueError):
            if password := urlsplit(url or "").password:
                yield from (password, unquote(password))
    for channel in settings.channels.values():
        yield from _secrets_in(channel.options)


def _secrets_in(table: Mapping[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _secrets_in(value)
        elif isinstance(value, str) and key.endswith(_SECRET_KEYS):
            yield value.strip()
