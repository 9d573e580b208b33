from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from email.utils import format_datetime

import pytest

from channels.protocol import RawMail
from desk import arrivals, dossier, drafts, feedback, importing, incidents, intake, running, tokens
from desk.errors import Conflict
from desk.intake import Submission
from tests.console.support import MEMORY, missing_input, out_of_memory, write
from tests.desk.support import VAGUE, mail, mail_channel, plug_in_tracker, tracker_channel

PEOPLE, HOUR = ("ada", "bo", "cy"), 3600


def ongoing(bench):
    return incidents.listing(bench.desk, None, 50, only_open=True)


def three(bench, bodies=None, **options):
    pairs = zip(bodies or [out_of_memory("node17")] * 3, PEOPLE, strict=True)
    return [write(bench, body, person, **options).id for body, person in pairs]


@pytest.mark.parametrize(
    ("bodies", "host", "cause"),
    [
        ([out_of_memory("node17")] * 3, "node17.example.org", MEMORY),
        ([out_of_memory(f"node{n}") for n in range(3)], None, MEMORY),
        ([out_of_memory("N1"), missing_input("n1"), out_of_memory("n1")], "n1.example.org", None),
    ],
)
def test_three_people_make_one_incident(app, bench, bodies, host, cause):
    ids = three(bench, bodies)
    headers = {"Authorization": f"Bearer {tokens.create(bench.desk, 'r', ['read'])}"}
    (item,) = app.test_client().get("/api/v1/incidents", headers=headers).json["items"]
    assert (item["host"], item["cause"], item["tickets"]) == (host, cause, ids)
    assert item["title"].startswith("Three users, ")


def test_one_person_a_slow_trickle_and_archives_make_none(bench):
    archive = [mail(out_of_memory(), f"<{it}@x.org>", f"{it}@x.org") for it in PEOPLE]
    importing.import_mail(bench.desk, "help", archive, importing.Tally())
    bench.later()
    for _ in range(3):
        write(bench, out_of_memory(), "ada")
    for person in ("bo", "cy", "di"):
        bench.skip(13 * HOUR)
        write(bench, out_of_memory(), person, id=f"<{person}@y.org>")
    write(bench, "Thank you!", "bo", In_Reply_To="<bo@y.org>")
    assert incidents.listing(bench.desk, None, 9, only_open=False) == []


def test_the_title_says_since_when_and_an_untouched_incident_lapses(bench):
    began = bench.desk.now() - timedelta(days=1)
    three(bench, Date=format_datetime(began))
    assert ongoing(bench)[0].title == f"Three users, node17, since {began:%A}"
    bench.skip(25 * HOUR)
    assert ongoing(bench) == []
    assert write(bench, out_of_memory("node17"), "di", "auto").policy.sends


def test_late_tickets_are_held_and_all_are_told_through_their_own_channels(new_bench, smtp_server):
    channels = {"help": mail_channel(smtp_server, mode="auto"), "forge": tracker_channel()}
    bench = new_bench(channels=channels)
    desk, tracker = bench.desk, plug_in_tracker(bench)
    first = three(bench)[0]
    assert [it.recipients for it in smtp_server.mails] == [["ada@example.org"], ["bo@example.org"]]
    smtp_server.mails.clear()
    key = tracker.open(out_of_memory("node17"), "di")
    intake.open_ticket(desk, Submission(out_of_memory("node17").encode(), sender="api"))
    bench.later(60)
    drafts.save(desk, first, "Kept", 1, dossier.gather(desk, first).draft_version, "ida")
    (incident,) = ongoing(bench)
    assert (incident.people, incidents.answer(desk, incident.id, "On it.", "ida")) == (5, 4)
    assert incidents.answer(desk, incident.id, "On it.", "ida") == 0
    bench.later(72 * HOUR)

    late = write(bench, out_of_memory("node17"), "eve")
    assert (late.replies, "incident" in late.policy.reason) == ([], True)
    assert incidents.answer(desk, incident.id, "On it.", "ida") == 1
    assert incidents.resolve(desk, incident.id, "Fixed.", "ida") == 5
    with pytest.raises(Conflict):
        incidents.resolve(desk, incident.id, "Fixed.", "jon")
    bench.later()
    for person in (*PEOPLE, "eve"):
        mails = [it for it in smtp_server.mails if it.recipients == [f"{person}@example.org"]]
        texts = [it.message.get_body(("plain",)).get_content().strip() for it in mails]
        assert texts == ["On it.", "Fixed."]
    assert [post.body.strip() for post in tracker.ours(key)] == ["On it.", "Fixed."]
    assert bench.ticket(first).draft.text == "Kept"
    assert write(bench, out_of_memory("node17"), "fay").policy.sends
    assert ongoing(bench) == []


def test_dismissing_releases_the_advice_and_keeps_the_incident_from_coming_back(bench, smtp_server):
    three(bench, channel="auto")
    incidents.dismiss(bench.desk, ongoing(bench)[0].id, "ida")
    bench.run()
    assert len(smtp_server.mails) == 3
    three(bench)
    assert ongoing(bench) == []


def test_a_rejected_cause_takes_its_ticket_out(bench):
    ids = three(bench, [out_of_memory(f"node{n}") for n in range(3)])
    feedback.give(bench.desk, ids[0], MEMORY, right=False, note=None, author="ida")
    bench.run()
    assert ongoing(bench)[0].tickets == ids[1:]


def test_a_declared_incident_takes_recent_later_and_chosen_tickets(bench):
    recent, chosen = write(bench, missing_input("node17")), write(bench, VAGUE)
    incident_id = incidents.declare(bench.desk, "Disk swap", "NODE17", None, "ida")
    later = write(bench, out_of_memory("node17"))
    write(bench, out_of_memory("node18"))
    incidents.set_member(bench.desk, incident_id, chosen.id, "ida", belongs=True)
    incidents.set_member(bench.desk, incident_id, recent.id, "ida", belongs=False)
    bench.run()
    assert [(it.title, it.tickets) for it in ongoing(bench)] == [
        ("Disk swap", [chosen.id, later.id])
    ]


def test_workers_side_by_side_make_one_incident(new_bench, database_url):
    bench = new_bench(database_url=database_url, channels={"help": mail_channel()})
    bench.run()
    for n in range(6):
        content = mail(out_of_memory(), f"<{n}@x.org>", f"user{n}@x.org")
        arrivals.accept(bench.desk, "help", RawMail(content))
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(lambda wake: running.run(bench.desk, wake[0]), list(bench.woken)))
    assert [incident.people for incident in ongoing(bench)] == [6]
