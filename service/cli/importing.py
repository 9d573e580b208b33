"""condor-desk import"""

from pathlib import Path

import click

from desk import arrivals, importing
from mail.archives import count_mail
from mail.errors import Unreadable
from service.cli import warn
from service.cli.desk_tools import open_desk, progress


@click.command("import")
@click.argument(
    "paths", metavar="[PATH]...", nargs=-1, type=click.Path(readable=False, path_type=Path)
)
@click.option(
    "--channel",
    metavar="NAME",
    help="The mail's channel; or, with no PATH, the ticket system whose history to read.",
)
def command(paths: tuple[Path, ...], channel: str | None) -> None:
    """Import mbox or Maildir archives, or a ticket system's history. Nothing is sent."""
    if not paths and not channel:
        raise click.UsageError("Give a PATH, or a ticket system with --channel.")
    tally = importing.Tally()
    with open_desk() as desk:
        if channel and not paths:
            keys = list(importing.tracker_named(desk, channel).history())
            importing.import_history(desk, channel, progress(keys, len(keys), "Importing"), tally)
        else:
            name = arrivals.mail_channel(desk, channel)
            for path in paths:
                try:
                    mails = importing.mails_in(desk, [path])
                    shown = progress(mails, count_mail(path), "Importing")
                    importing.import_mail(desk, name, shown, tally)
                except Unreadable as error:
                    tally.unreadable.append(str(error))
    click.echo(
        f"{'Mails' if paths else 'Threads'}: {tally.new:,} imported, "
        f"{tally.known:,} already known, {tally.erased:,} erased before."
    )
    if tally.unreadable:
        *earlier, last = tally.unreadable
        for reason in earlier:
            warn(reason)
        raise click.ClickException(last)
