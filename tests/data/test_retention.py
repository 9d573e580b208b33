"""Tickets are erased by age."""

from desk import audit, handling, importing
from tests.data.support import channels, commands_of
from tests.desk.support import VAGUE, mail, mail_channel, plug_in_tracker

DAY = 24 * 3600
LONG_AGO = "Mon, 1 Jan 2001 10:00:00 +0000"


def test_tickets_go_once_they_have_been_idle_for_that_long(new_bench, database_url):
    bench = new_bench(database_url=database_url, channels=channels(mode="draft"), retention_days=30)
    tracker = plug_in_tracker(bench)
    old = bench.receive(mail(id="<old@x.org>"))
    handling.set_owner(bench.desk, old.id, "sam", "sam")
    tracker.open(VAGUE)
    lively = bench.receive(mail(id="<lively@x.org>"))
    bench.later(60)
    bench.later(29 * DAY)
    assert len(bench.tickets()) == 3
    bench.receive(mail(id="<more@x.org>", In_Reply_To="<lively@x.org>"))
    wrong_clock = bench.receive(mail(id="<clock@x.org>", Date=LONG_AGO))

    bench.later(3 * DAY)
    assert {it.id for it in bench.tickets()} == {lively.id, wrong_clock.id}
    entries = audit.entries(bench.desk, None, 9)
    assert [(it.action, it.detail) for it in entries] == [("erased old tickets", "2")]

    tracker.change("1")
    bench.later(60)
    assert bench.receive(mail(id="<old@x.org>")) is None
    assert bench.tickets(channel="forge") == []
    tracker.comment("1", "It has happened again.")
    bench.later(60)
    assert len(bench.tickets(channel="forge")[0].messages) == 2


def test_nothing_goes_unless_asked_and_the_command_previews(new_bench):
    bench = new_bench(channels={"help": mail_channel()})
    importing.import_mail(bench.desk, "help", [mail(Date=LONG_AGO)], importing.Tally())
    recent = bench.receive(mail(id="<2@x.org>"))
    bench.later(3650 * DAY)
    run, archived = commands_of(bench), bench.tickets()[1]
    preview = run("erase", "--older-than", 365).stdout
    assert preview.startswith(f"{archived.id}\t2001-01-01\t") and "Tickets: 1." in preview
    assert len(bench.tickets()) == 2
    assert "Erased. Tickets: 1." in run("erase", "--older-than", 365, "--apply").stdout
    assert [it.id for it in bench.tickets()] == [recent.id]
    assert run("erase", "--apply").exit_code == 2
