"""For the commands that use the database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from desk.context import Desk
from desk.errors import DeskError
from desk.settings import Settings
from diagnosis.rules import RuleError
from service.cli import current_settings


@contextmanager
def open_desk(settings: Settings | None = None) -> Iterator[Desk]:
    """A desk whose expected failures end the command in one line."""
    desk = Desk(settings or current_settings())
    try:
        with closing(desk.store):
            yield desk
    except (DeskError, RuleError) as error:
        raise click.ClickException(str(error)) from error
