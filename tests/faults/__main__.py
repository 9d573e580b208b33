"""The fault test in full: python -m tests.faults SEED…"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

import click

from tests.faults import trial
from tests.faults.rig import SET_UPS


@click.command()
@click.argument("seeds", type=int, nargs=-1, required=True)
@click.option("--tickets", default=1000, show_default=True)
@click.option("--set-up", type=click.Choice(SET_UPS), default="procfile", show_default=True)
@click.option("--brisk", is_flag=True, help="Shorten the desk's leases and waits.")
@click.option("--mutation", type=click.Choice(["no-sweep", "no-check"]), help="This must fail.")
def main(seeds, tickets, set_up, brisk, mutation):
    failures = 0
    for seed in seeds:
        folder, began = Path(tempfile.mkdtemp(prefix="faults-")), time.monotonic()
        found = trial.run(folder, seed, tickets, set_up, brisk=brisk, mutation=mutation or "")
        click.echo(
            f"seed {seed}, {set_up}, {mutation or 'unchanged'}: {tickets} tickets, "
            f"{len(found.lost)} lost, {len(found.twice)} sent twice, {len(found.wrong)} other "
            f"faults; {found.replies} replies, {found.unknown} mails in doubt, "
            f"{found.interrupted} interruptions; {time.monotonic() - began:.0f} s"
        )
        if found.is_clean:
            shutil.rmtree(folder)
            continue
        failures += 1
        for finding in found.lost[:5] + found.twice[:5] + found.wrong[:5]:
            click.echo(f"  {finding}")
        click.echo(f"  the processes' log is in {folder}")
    sys.exit(bool(failures))


main()
