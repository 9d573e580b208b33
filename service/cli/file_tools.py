"""For the commands that work on files, and need no database."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from desk.settings import Settings
from diagnosis.rules import Rulebook, RuleError, load_rules
from diagnosis.ticket import Ticket
from mail.errors import Unreadable
from mail.reading import read_file
from service.cli import fail

rules_option = click.option(
    "--rules", "rules_dir", type=Path, metavar="DIR", help="A folder of site rules."
)
attach_option = click.option(
    "--attach", multiple=True, metavar="FILE", help="Add a file to the ticket."
)


def rules_in_force(settings: Settings, folder: Path | None = None) -> Rulebook:
    try:
        return load_rules(folder or settings.rules_dir)
    except RuleError as error:
        fail(str(error))


def read_ticket(source: str, settings: Settings, attached: Sequence[str] = ()) -> Ticket:
    limits = settings.limits.for_reading()
    attachments = [(Path(each).name, _content(each, limits.message_bytes)) for each in attached]
    name = None if source == "-" else Path(source).name
    return read_file(_content(source, limits.message_bytes), name, limits, attachments)


def _content(source: str, limit: int) -> bytes:
    """One byte past the limit is enough to have it refused."""
    try:
        if source == "-":
            if sys.stdin is None:
                raise Unreadable("standard input is closed")
            return sys.stdin.buffer.read(limit + 1)
        with Path(source).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise Unreadable(f"cannot read {source}: {error.strerror}") from None
