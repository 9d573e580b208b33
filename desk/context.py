"""What every function of the desk is handed."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cached_property
from typing import TypeVar

from sqlalchemy.orm import Session

from channels.protocol import Channel, ChannelError
from channels.registry import open_channel
from desk.errors import StoreUnavailable
from desk.settings import Settings, SettingsError
from desk.store.database import Race, Store
from diagnosis.rules import Rulebook, load_rules

log = logging.getLogger(__name__)

T = TypeVar("T")
Wake = Callable[[str, str], None]  # given a piece of work's id and its queue; must not raise

_TRIES = 5
_PATIENCE_SECONDS = 30


class Desk:
    def __init__(
        self,
        settings: Settings,
        wake: Wake | None = None,  # short commands have none: the next sweep finds their work
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.settings = settings
        self.wake = wake
        self.now = now
        self.store = Store(settings)
        self.channels = {name: connect(settings, name) for name in settings.channels}

    @cached_property
    def rules(self) -> Rulebook:
        return load_rules(self.settings.rules_dir)

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """A transaction. Workers hear of its work only once that is committed."""
        with self.store.writing() as session:
            yield session
        if self.wake:
            for work_id, queue in session.info.get("wake", {}).items():
                self.wake(work_id, queue)

    def write(self, change: Callable[[Session], T]) -> T:
        """Run a transaction, and run it again if it lost a race for a unique key."""
        for _ in range(_TRIES - 1):
            try:
                with self.writing() as session:
                    return change(session)
            except Race:
                continue
        with self.writing() as session:
            return change(session)

    def write_patiently(self, change: Callable[[Session], T]) -> T:
        """Wait out a restart of the database, to record what only this process knows."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                return self.write(change)
            except StoreUnavailable:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.5)


def connect(settings: Settings, name: str) -> Channel:
    channel = settings.channels[name]
    options = dict(channel.options)
    while True:
        try:
            return open_channel(channel.kind, options, settings.limits.message_bytes)
        except ChannelError as error:
            # Only the channel knows its keys, and a stray variable must not stop the desk.
            stray = [key for key in channel.variables if f"unknown key {key!r}" in str(error)]
            if not stray:
                raise SettingsError(f"channels.{name}: {error}") from error
            log.warning("%s is not a setting, and is ignored", channel.variables[stray[0]])
            del options[stray[0]]
