"""condor-desk restore"""

import click

from desk import backups
from service.cli.desk_tools import open_desk


@click.command("restore")
@click.argument("file")
def command(file: str) -> None:
    """Load the backup in FILE (- is stdin) into an empty database, of either kind."""
    try:
        with click.open_file(file, "rb") as stream, open_desk() as desk:
            counts = backups.restore(desk, stream)
    except OSError as error:
        raise click.ClickException(f"cannot read {file}: {error.strerror}") from error
    click.echo(f"Restored. Tickets: {counts['tickets']:,}; messages: {counts['messages']:,}.")
