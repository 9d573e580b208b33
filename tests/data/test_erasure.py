"""A planted word must be gone from every byte that is stored, and stay gone."""

import base64

import pytest

from desk import arrivals, erasure, feedback, importing, incidents, intake, outbox, taught
from desk.intake import Submission
from tests.data.support import (
    ODD_LINE,
    channels,
    commands_of,
    edit_draft,
    pg_dump,
    rows,
    search,
    teach,
)
from tests.desk.support import OUT_OF_MEMORY, VAGUE, mail, plug_in_tracker

# The search index stores a word's start only once among its neighbours, so the end is sought.
WORD, TRACE = "quokkazulu", b"kkazulu"
PERSON = f"{WORD}@example.org"
THEIR_LOG = OUT_OF_MEMORY.replace("Peak usage", f"In /home/{WORD}. Peak usage")


@pytest.fixture
def bench(new_bench, database_url, smtp_server):
    bench = new_bench(database_url=database_url, channels=channels(smtp_server))
    bench.tracker = plug_in_tracker(bench)
    return bench


@pytest.fixture
def is_stored(bench, request):
    """Looks through SQLite's raw files, or PostgreSQL's dump, where bytes are in hex."""

    def is_stored():
        if url := bench.desk.settings.database_url:
            stored = pg_dump(request.getfixturevalue("postgres_server"), url)
        else:
            stored = b"".join(path.read_bytes() for path in bench.desk.settings.data.iterdir())
        forms = (TRACE, TRACE.hex().encode(), base64.b64encode(WORD.encode())[:12])
        return any(form in stored for form in forms)

    return is_stored


def tables_holding(bench):
    return {name for name, found in rows(bench.desk).items() if WORD in repr(found)}


def their_mail():
    body = f"{THEIR_LOG}\n{ODD_LINE} of {WORD}\n"
    return mail(body, sender=PERSON, files={f"{WORD}.txt": WORD.encode()}, Subject=f"Help {WORD}")


def test_a_ticket_goes_from_everywhere_and_does_not_come_back(bench, is_stored):
    desk, run = bench.desk, commands_of(bench)
    other = bench.receive(mail(id="<other@example.org>"))
    ticket = bench.receive(their_mail())
    feedback.give(desk, ticket.id, ticket.cause, right=True, note=f"Ask {WORD}.", author="sam")
    rule = teach(desk, ticket.id, f"{ODD_LINE} of {WORD}")
    bench.later()
    outbox.approve(desk, ticket.id, bench.ticket(ticket.id).revision, f"Dear {WORD}", "sam")
    bench.later()
    edit_draft(bench, ticket.id, f"Dear {WORD}, once more")
    bench.tracker.open(THEIR_LOG, WORD)
    bench.later(60)
    ids = [ticket.id, bench.tickets(channel="forge")[0].id]
    assert tables_holding(bench) == {
        *("tickets", "messages", "contents", "diagnoses", "drafts", "replies", "feedback"),
        *("rule_examples", "search_texts", "traits", "transcripts"),
    }

    before = rows(desk)
    preview = run("erase", *ids).stdout
    assert all(it in preview for it in (*ids, rule, "Tickets: 2", "Nothing was erased"))
    assert "no ticket with the id 12" in run("erase", ids[0], "12", "--apply").stderr
    assert rows(desk) == before and is_stored()

    assert "Erased. Tickets: 2" in run("erase", *ids, "--apply").stdout
    assert not is_stored()
    assert rule in taught.rules_in_force(desk).causes

    tally = importing.Tally()
    importing.import_mail(desk, "help", [their_mail()], tally)
    importing.import_history(desk, "forge", ["1"], tally)
    bench.tracker.comment("1", "Any news?", WORD)
    bench.later(60)
    assert (tally.erased, bench.receive(their_mail())) == (2, None)
    assert not is_stored()
    assert bench.tickets() == [other] and search(desk, "monday") == [other.id]


def test_a_person_goes_from_other_peoples_tickets_too(bench, is_stored, smtp_server):
    tracker, run = bench.tracker, commands_of(bench)
    own = bench.receive(their_mail())
    me_too = mail(THEIR_LOG, "<3@x.org>", PERSON, In_Reply_To="<2@x.org>")
    bench.receive(mail(VAGUE, "<2@x.org>", "bo@x.org"))
    shared = bench.receive(me_too)
    outbox.approve(bench.desk, shared.id, shared.revision, None, "sam")  # it quotes their log
    tracker.comment(tracker.open(VAGUE, "cy"), THEIR_LOG, WORD.title())
    bench.later(60)
    assert WORD in bench.ticket(shared.id).report.reply
    sent = len(smtp_server.mails), len(tracker.sent)

    preview = run("erase", "--person", f"Q. Z. <{PERSON.upper()}>").stdout.splitlines()
    assert [line.split("\t")[::2] for line in preview[:2]] == [
        [own.id, "whole ticket"],
        [shared.id, "their part"],
    ]
    for name in (PERSON, WORD):
        assert is_stored()
        assert run("erase", "--person", name, "--apply").exit_code == 0
    assert not is_stored()

    bench.receive(me_too)
    tracker.change("1")
    bench.later(60)
    assert not is_stored()
    assert (len(smtp_server.mails), len(tracker.sent)) == sent
    left = [(it.requester, it.status, it.verdict) for it in bench.tickets()]
    assert left == [("cy", "ready", "needs-info"), ("bo@x.org", "ready", "needs-info")]


def test_the_preview_shows_where_others_named_the_person(bench):
    in_copy = bench.receive(mail(id="<1@x.org>", Cc=PERSON))
    in_file = bench.receive(mail(id="<2@x.org>", files={"a.txt": f"Ask {PERSON}.".encode()}))
    bench.receive(mail(id="<3@x.org>"))
    shown = commands_of(bench)("erase", "--person", PERSON, "--apply").stdout.splitlines()
    assert [line.split("\t")[::2] for line in shown[:-1]] == [
        [it.id, "kept, but names them"] for it in (in_copy, in_file)
    ]
    assert len(bench.tickets()) == 3


@pytest.mark.parametrize("database_url", [None])
def test_a_worker_finishes_what_a_long_reader_held_up(bench, is_stored, monkeypatch):
    monkeypatch.setattr("desk.store.database._FLUSH_SECONDS", 0)
    ticket = bench.receive(their_mail())
    with bench.desk.store.snapshot() as backup:
        backup.exec_driver_sql("SELECT count(*) FROM tickets").all()
        assert "long reader" in commands_of(bench)("erase", ticket.id, "--apply").stderr
        bench.later(1)
        assert is_stored()
    bench.later(60)
    assert not is_stored()


def test_an_incident_goes_with_its_last_ticket(bench, is_stored):
    log = OUT_OF_MEMORY.replace("node5", WORD).encode()
    ids = [intake.open_ticket(bench.desk, Submission(log, sender=name)) for name in "abc"]
    bench.run()
    for ticket_id in ids:
        assert incidents.listing(bench.desk, None, 9, only_open=False)[0].host.startswith(WORD)
        erasure.erase(bench.desk, ticket_id)
    assert not is_stored()


def test_a_reply_in_the_outbox_is_not_sent_after_its_source_is_erased(bench):
    tracker = bench.tracker
    tracker.comment(tracker.open(VAGUE, "cy"), THEIR_LOG, WORD)
    arrivals.refresh(bench.desk, "forge", "1")
    bench.run("tickets")
    (ticket,) = bench.tickets()
    outbox.approve(bench.desk, ticket.id, ticket.revision, None, "sam")
    commands_of(bench)("erase", "--person", WORD, "--apply")
    bench.later(60)
    assert tracker.sent == []
    assert {reply.state for reply in bench.ticket(ticket.id).replies} == {"withdrawn"}
