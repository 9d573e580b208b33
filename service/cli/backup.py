"""condor-desk backup"""

import sys
from pathlib import Path

import click

from desk import backups
from service.cli.desk_tools import open_desk


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
def command(file: Path) -> None:
    """Write the whole database to FILE (- is stdout). The desk can go on running."""
    to_stdout = str(file) == "-"
    if to_stdout and sys.stdout.isatty():
        raise click.UsageError("A backup is binary: give a FILE, or send stdout to one.")
    with open_desk() as desk:
        try:
            if to_stdout:
                counts = backups.back_up(desk, sys.stdout.buffer)
                sys.stdout.buffer.flush()
            else:
                counts = backups.back_up_to(desk, file)
        except OSError as error:
            raise click.ClickException(f"cannot write the backup: {error.strerror}") from error
    click.echo(
        f"Backed up. Tickets: {counts['tickets']:,}; messages: {counts['messages']:,}.",
        err=to_stdout,
    )
