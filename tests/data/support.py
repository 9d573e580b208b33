"""A desk with something of everything in it, and ways to look at all that a database holds."""

import os
import subprocess
from contextlib import closing, contextmanager

from click.testing import CliRunner
from sqlalchemy import select

from desk import drafts, erasure, feedback, incidents, intake, teaching, tokens, users
from desk.context import Desk
from desk.intake import Submission
from desk.settings import Settings
from desk.store import fulltext
from desk.store.models import Base, Ticket
from service.cli import main
from tests.desk.support import OUT_OF_MEMORY, mail, mail_channel, plug_in_tracker, tracker_channel
from tests.service.support import Site

PASSWORD = "a long enough password"
ODD_LINE = "ERROR: the tape robot refused cartridge"


def channels(smtp=None, mode="auto"):
    return {"help": mail_channel(smtp, mode=mode), "forge": tracker_channel(mode=mode)}


def fill(bench):
    """Put a row in every table, by the ways that the product does. Returns a token's secret."""
    desk = bench.desk
    tracker = plug_in_tracker(bench)
    tracker.open(OUT_OF_MEMORY, "grace")
    bench.later(60)
    held = bench.receive(mail(OUT_OF_MEMORY, files={"core.bin": bytes(range(256))}))
    odd = Submission(f"Zoë's job fails ☹\n\n{ODD_LINE} 7\n".encode(), subject="Tape\0 'robot'")
    odd_id = intake.open_ticket(desk, odd, "a key")
    erasure.erase(desk, intake.open_ticket(desk, Submission(b"gone", external_id="1")), "sam")
    bench.run()
    feedback.give(desk, held.id, held.cause, right=True, note="Seen in the log.", author="sam")
    feedback.mute(desk, held.cause, "api", None, "sam")
    teach(desk, odd_id, f"{ODD_LINE} 7")
    incident = incidents.declare(desk, "The tape robot is down", None, None, "sam")
    incidents.set_member(desk, incident, odd_id, "sam", belongs=True)
    bench.later()
    edit_draft(bench, odd_id, "We are looking into it.")
    users.create(desk, "sam", PASSWORD)
    users.log_in(desk, "sam", PASSWORD, "127.0.0.1")
    return tokens.create(desk, "portal", ["admin"])


def teach(desk, ticket_id, line):
    answer = ("The tape robot is jammed", "It could not fetch the file.", "Submit again.")
    category = next(iter(desk.rules.categories))
    return teaching.teach(
        desk, teaching.Lesson(ticket_id, line, ODD_LINE, *answer, category), "sam"
    )


def edit_draft(bench, ticket_id, text):
    with bench.desk.store.reading() as session:
        seen = drafts.version(session, ticket_id)
    drafts.save(bench.desk, ticket_id, text, bench.ticket(ticket_id).revision, seen, "sam")


@contextmanager
def bare_desk(folder, database_url=None, **settings):
    """One that has not touched its database."""
    desk = Desk(Settings(folder, database_url, **settings))
    with closing(desk.store):
        yield desk


def rows(desk):
    """Every table's rows, in an order that is the same on both databases."""
    with desk.store.reading() as session:
        return {
            name: sorted((dict(row) for row in session.execute(select(table)).mappings()), key=repr)
            for name, table in Base.metadata.tables.items()
        }


def search(desk, asked):
    with desk.store.reading() as session:
        query, order = fulltext.matching(session, select(Ticket.id), asked)
        return session.scalars(query.order_by(order)).all()


def pg_dump(server, url, *options):
    return subprocess.check_output([server.programs / "pg_dump", "--no-owner", *options, url])


def command_line(folder, database_url=None, **settings):
    """Runs condor-desk in this process, on the data in that folder."""
    home = folder.with_name(f"{folder.name}-home")
    home.mkdir(exist_ok=True)
    database = {"database_url": database_url} if database_url else {}
    site = Site(home, data=str(folder), **database, **settings)

    def run(*arguments, input=None):
        arguments = ["--config", str(home / "condor-desk.toml"), *map(str, arguments)]
        hidden = dict.fromkeys(os.environ.keys() - site.environ.keys())
        return CliRunner().invoke(main, arguments, input, hidden, catch_exceptions=False)

    return run


def commands_of(bench, **settings):
    return command_line(bench.desk.settings.data, bench.desk.settings.database_url, **settings)
