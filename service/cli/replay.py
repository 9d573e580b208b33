"""condor-desk replay"""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from desk import arrivals, importing, replay
from desk.context import Desk
from mail.archives import count_mail
from service.cli import warn
from service.cli.desk_tools import open_desk, progress


@click.command("replay")
@click.argument(
    "paths", metavar="[ARCHIVE]...", nargs=-1, type=click.Path(readable=False, path_type=Path)
)
@click.option(
    "--channel",
    metavar="NAME",
    help="The channel that lists the staff; or, with no ARCHIVE, the ticket system to read.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    default="replay.html",
    show_default=True,
    help="The page to write.",
)
def command(paths: tuple[Path, ...], channel: str | None, output: Path) -> None:
    """Try the desk on old threads, and write a page of the results. Nothing is stored or sent."""
    if not paths and not channel:
        raise click.UsageError("Give an ARCHIVE, or a ticket system with --channel.")
    if not os.access(output.parent, os.W_OK):
        raise click.ClickException(f"cannot write in {output.parent}")
    with open_desk() as desk:
        trials = _history(desk, channel) if channel and not paths else _mail(desk, paths, channel)
    try:
        output.touch(mode=0o600)  # it quotes users' tickets
        output.write_text(replay.page(trials), encoding="utf-8", errors="replace")
    except OSError as error:
        raise click.ClickException(f"cannot write {output}: {error.strerror}") from error
    outcomes = Counter(trial.outcome for trial in trials)
    click.echo(
        f"Threads: {outcomes['diagnosed']:,} diagnosed, {outcomes['asked']:,} asked, "
        f"{outcomes['silent']:,} silent. See {output}"
    )


def _mail(desk: Desk, paths: Sequence[Path], channel: str | None) -> list[replay.Trial]:
    settings = desk.settings.channels.get(arrivals.mail_channel(desk, channel))
    total = sum(map(count_mail, paths))
    pairs = replay.pair_mails(progress(importing.mails_in(desk, paths), total, "Reading"), settings)
    mails = progress(importing.mails_in(desk, paths), total, "Diagnosing")
    return replay.try_mails(desk, mails, pairs)


def _history(desk: Desk, name: str) -> list[replay.Trial]:
    tracker = importing.tracker_named(desk, name)
    keys = list(tracker.history())
    skipped: list[str] = []
    threads = importing.threads_of(tracker, progress(keys, len(keys), "Diagnosing"), skipped)
    trials = list(replay.try_threads(desk, name, threads))
    for reason in skipped:
        warn(reason)
    return trials
