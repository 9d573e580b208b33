"""For the commands that open a desk. Apart from file_tools, as SQLAlchemy is slow to load."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import TypeVar

import click

from channels.protocol import ChannelError
from desk.context import Desk
from desk.errors import DeskError
from desk.settings import Settings
from desk.store.models import Ticket
from diagnosis.rules import RuleError
from mail.errors import Unreadable
from mail.text import one_line
from service.cli import current_settings

T = TypeVar("T")


@contextmanager
def open_desk(settings: Settings | None = None) -> Iterator[Desk]:
    """A desk whose expected failures end the command in one line."""
    desk = Desk(settings or current_settings())
    try:
        with closing(desk.store):
            yield desk
    except (DeskError, RuleError, ChannelError, Unreadable) as error:
        raise click.ClickException(str(error)) from error


def ticket_line(ticket: Ticket, remark: str) -> str:
    day = f"{ticket.last_message_at:%Y-%m-%d}"
    return "\t".join((ticket.id, day, remark, one_line(ticket.subject, 60)))


def progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    """A bar on stderr, if that is a terminal."""
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    hidden = not console.is_terminal
    return track(items, label, total=total, console=console, transient=True, disable=hidden)
