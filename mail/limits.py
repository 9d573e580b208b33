"""How much one message may hold."""

from dataclasses import dataclass

MEGABYTE = 1024 * 1024


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 64 * MEGABYTE  # one message or file, as sent
    unpacked_bytes: int = 512 * MEGABYTE  # all attachments of a message
    files: int = 1000
    archive_depth: int = 2
    mime_depth: int = 30


def in_words(size: int) -> str:
    return f"{size // MEGABYTE} MB" if size and size % MEGABYTE == 0 else f"{size:,} bytes"
