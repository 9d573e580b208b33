"""condor-desk user"""

import sys

import click

from desk import users
from service.cli.desk_tools import open_desk


@click.group("user")
def command() -> None:
    """Create, list and remove the console's users."""


@command.command()
@click.argument("name")
def create(name: str) -> None:
    """Add a user. The password is asked for, or read from stdin."""
    with open_desk() as desk:
        users.create(desk, name, _read_password())


@command.command()
@click.argument("name")
def password(name: str) -> None:
    """Set a user's password, and end their sessions."""
    with open_desk() as desk:
        users.set_password(desk, name, _read_password())


@command.command("list")
def listing() -> None:
    """List the users' names and dates."""
    with open_desk() as desk:
        for user in users.listing(desk):
            click.echo(f"{user.name}\t{user.created_at:%Y-%m-%d}")


@command.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a user, and end their sessions at once."""
    with open_desk() as desk:
        users.remove(desk, name)


def _read_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    typed: str = click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
    return typed
