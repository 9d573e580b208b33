"""condor-desk receive"""

import os
import sys
from contextlib import closing

import click

from desk import arrivals
from desk.context import Desk
from desk.errors import Invalid, TooLarge
from service.cli import current_settings, fail


@click.command("receive")
@click.option("--channel", metavar="NAME", help="Default: the only mail channel.")
def command(channel: str | None) -> None:
    """Take in one mail from standard input, as a mail server's pipe.

    Exits with 0 once it is stored, 65 if it is empty or too large, and 75 (try again later) for
    any other failure.
    """
    try:
        desk = Desk(current_settings())
        with closing(desk.store):
            arrivals.receive_piped(desk, channel, sys.stdin.buffer)
    except (Invalid, TooLarge) as error:
        fail(str(error), os.EX_DATAERR)
    except Exception as error:  # any other status would bounce a mail that is not at fault
        fail(str(error), os.EX_TEMPFAIL)
