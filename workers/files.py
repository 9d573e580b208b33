"""A broker in a folder, for `serve`.

Kombu's own lets a worker read a message that is half written, which crashes the worker, and it
passes each message through the shared temporary folder.
"""

import time
import uuid
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps, loads


class Channel(filesystem.Channel):  # type: ignore[misc]
    def _folder(self, queue: str) -> Path:
        folder = Path(self.data_folder_in) / queue
        for level in (folder.parent, folder):
            level.mkdir(mode=0o700, parents=True, exist_ok=True)
        return folder

    def _put(self, queue: str, payload: Any, **_options: Any) -> None:
        part = self._folder(queue) / f"{time.time_ns()}_{uuid.uuid4().hex}.part"
        part.write_text(dumps(payload), encoding="utf-8")
        part.replace(part.with_suffix(".msg"))

    def _get(self, queue: str) -> Any:
        for path in sorted(self._folder(queue).glob("*.msg")):
            # Whoever deletes the file has the message. One that a power cut emptied is dropped.
            with suppress(FileNotFoundError, ValueError):
                content = path.read_bytes()
                path.unlink()
                return loads(content)
        raise Empty

    def _size(self, queue: str) -> int:
        return sum(1 for _ in self._folder(queue).glob("*.msg"))

    def _queue_bind(self, *_binding: Any) -> None:
        """Tasks go straight to a queue by its name, so there is no routing table to keep."""

    def get_table(self, _exchange: str) -> list[Any]:
        return []


class Transport(filesystem.Transport):  # type: ignore[misc]
    Channel = Channel
