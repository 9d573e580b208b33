"""condor-desk migrate"""

import click

from service.cli.desk_tools import open_desk


@click.command("migrate")
def command() -> None:
    """Create or upgrade the database."""
    with open_desk() as desk:
        before, after = desk.store.migrate()
    if before == after:
        click.echo(f"The database is up to date (schema {after}).")
    elif before:
        click.echo(f"Upgraded the database from schema {before} to {after}.")
    else:
        click.echo(f"Created the database (schema {after}).")
