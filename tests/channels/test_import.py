"""A large archive goes in through the command line."""

import mailbox
import os

from click.testing import CliRunner

from service.cli import main
from tests.desk.support import Bench, mail_channel
from tests.mail.samples import LOG, raw
from tests.servers import smtp
from tests.service.support import SETTING, Site

THREADS, MAILS_EACH = 100, 50


def test_five_thousand_mails_are_imported_once_and_get_no_answer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    archive = mailbox.mbox("list.mbox")
    for number in range(THREADS * MAILS_EACH):
        parent = f"<{number - THREADS}@example.edu>" if number >= THREADS else None
        ids = {"Message_ID": f"<{number}@example.edu>", "In_Reply_To": parent}
        archive.add(raw(f"My job is stuck, try {number}:\n{LOG}", **ids))
    archive.close()
    without_settings = dict.fromkeys(filter(SETTING.fullmatch, os.environ))

    def imported():
        return CliRunner(env=without_settings).invoke(main, ["import", "list.mbox"]).stdout

    Site(tmp_path, channels={"help": {"kind": "mail", "secret": "s"}})
    assert imported() == "Mails: 5,000 imported, 0 already known, 0 erased before.\n"
    assert imported() == "Mails: 0 imported, 5,000 already known, 0 erased before.\n"
    with smtp.running() as server:
        bench = Bench(tmp_path / "data", channels={"help": mail_channel(server, mode="auto")})
        bench.later()
        assert {ticket.policy.reason for ticket in bench.tickets()} == {"The ticket was imported."}
        assert server.mails == []
