"""condor-desk token"""

import click

from desk import tokens
from service.cli.desk_tools import open_desk


@click.group("token")
def command() -> None:
    """Create, list and revoke API tokens."""


@command.command()
@click.argument("name")
@click.option(
    "--scope",
    "scopes",
    multiple=True,
    type=click.Choice(tokens.SCOPES),
    default=tokens.DEFAULT_SCOPES,
    show_default=True,
    help="What the token may do; repeat for more. admin includes all others.",
)
def create(name: str, scopes: tuple[str, ...]) -> None:
    """Print a new token. It cannot be shown again."""
    with open_desk() as desk:
        click.echo(tokens.create(desk, name, scopes))


@command.command("list")
def listing() -> None:
    """List the tokens' names, scopes and dates."""
    with open_desk() as desk:
        for token in tokens.listing(desk):
            click.echo(f"{token.name}\t{','.join(token.scopes)}\t{token.created_at:%Y-%m-%d}")


@command.command()
@click.argument("name")
def revoke(name: str) -> None:
    """End a token at once."""
    with open_desk() as desk:
        tokens.revoke(desk, name)
