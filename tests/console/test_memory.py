"""The queue, search, similar tickets and erasing, on both databases."""

import pytest
from sqlalchemy import select

from desk import erasure, feedback, handling, importing, incidents, queue, similar, teaching, tokens
from desk.queue import Wanted
from desk.store.models import Base
from service.app import create_app
from tests.console.support import MEMORY, missing_input, out_of_memory, unknown_error, write
from tests.desk.support import VAGUE, mail, mail_channel


@pytest.fixture
def bench(new_bench, database_url):
    return new_bench(
        database_url=database_url, channels={"help": mail_channel(staff=("kim@x.org",))}
    )


def found(bench, **wanted):
    return [ticket.id for ticket in queue.page(bench.desk, Wanted(**wanted)).tickets]


def test_search_finds_the_same_on_both_databases(bench):
    log = {"ShadowLog": b"03/04/25 10:00:01 (4471.003) (9): can't reach zebra-3.example.org\n"}
    first = write(bench, out_of_memory(), "zoe", Subject="Größe of the café runs", files=log).id
    second = write(bench, missing_input(), id="<b@x.org>").id
    write(bench, "It is about the giraffe data.", In_Reply_To="<b@x.org>")
    for query, expected in {
        "held": [second, first],
        "HELD memory": [first],
        "cafe GRÖSSE run": [first],
        "giraffes": [second],
        "gira*": [second],
        "gira": [],
        "4471.3": [first],
        "can't zebra-3": [first],
        "zoe@example.org": [first],
        "/home/kim/mesh.dat": [second],
        '"memory limit"': [first],
        '"limit memory"': [],
        second: [second],
        "memory OR giraffe": [],
        "\"'; -- \0 \ud800 <-> & ! ( NEAR( :* \\": [],
        "***": [],
    }.items():
        assert found(bench, q=query) == expected, query
    assert found(bench, q="held", cause=MEMORY) == [first]


def test_stages_filters_and_pages(bench, monkeypatch):
    monkeypatch.setattr(queue, "PAGE", 2)
    date = "Mon, 02 Feb 2026 10:00:00 +0000"  # the same, so that only ids tell them apart
    ids = [write(bench, body, Date=date).id for body in [VAGUE] * 4 + [out_of_memory()] * 2]
    handling.set_closed(bench.desk, ids[5], "ida", closed=True)
    handling.set_owner(bench.desk, ids[0], "ida", "ida")
    assert queue.page(bench.desk, Wanted()).counts == {"needs-us": 5, "waiting": 0, "closed": 1}
    assert (found(bench, owner="ida"), found(bench, stage="closed")) == ([ids[0]], [ids[5]])
    assert found(bench, category="job-memory", confidence="high", owner=queue.NOBODY) == [ids[4]]
    for wanted, expected in [
        ({}, ids[4::-1]),
        ({"order": "oldest"}, ids[:5]),
        ({"q": "job"}, ids[::-1]),
        ({"q": "job", "order": "oldest"}, ids),
    ]:
        seen, after = [], ""
        while after is not None and len(seen) < 10:
            page = queue.page(bench.desk, Wanted(**wanted, after=after))
            seen, after = seen + [ticket.id for ticket in page.tickets], page.after
        assert seen == expected


def test_similar_tickets_come_closest_first_with_their_fixes_and_stay_out_of_the_reply(bench):
    archive = [
        mail(unknown_error("old.example.net", 3), id="<q@x.org>", sender="old@x.org"),
        mail(
            "Hi,\n\nAsk for a ration.\n\n> tiles", "<r@x.org>", "kim@x.org", References="<q@x.org>"
        ),
    ]
    importing.import_mail(bench.desk, "help", archive, importing.Tally())
    bench.later()
    (imported,) = bench.tickets()
    both = write(bench, out_of_memory("node1") + unknown_error("a.example.org", 88), "bo")
    fixed = write(bench, out_of_memory("node2"), "bo")
    plain = write(bench, out_of_memory("node3"), "bo")
    write(bench, missing_input())
    feedback.give(bench.desk, fixed.id, MEMORY, right=True, note="Gave it 9 GB", author="ida")
    ticket = write(bench, out_of_memory("node4") + unknown_error(), "bo")

    headers = {"Authorization": f"Bearer {tokens.create(bench.desk, 'r', ['read'])}"}
    client = create_app(bench.desk).test_client()
    items = client.get(f"/api/v1/tickets/{ticket.id}/similar", headers=headers).json["items"]
    assert [it["id"] for it in items] == [both.id, fixed.id, plain.id, imported.id]
    assert (items[1]["fix"], items[3]["answer"]) == ("Gave it 9 GB", "Ask for a ration.")
    assert [it["same_cause"] for it in items] == [True, True, True, False]
    assert "9 GB" not in ticket.draft.text


def test_erasing_reaches_everything_that_holds_the_tickets_text(bench):
    desk, secret = bench.desk, "xylophonist"
    body = unknown_error(f"{secret}.example.org")
    other = write(bench, unknown_error())
    ticket = write(bench, out_of_memory() + body, secret, Subject=secret, id="<a@x.org>")
    write(bench, f"More on {secret}.", secret, In_Reply_To="<a@x.org>")
    feedback.give(desk, ticket.id, MEMORY, right=True, note=secret, author="ida")
    begun = teaching.begin(ticket.id, body.splitlines()[-1])
    teaching.teach(
        desk, teaching.Lesson(ticket.id, begun.line, begun.words, "T", "E", "", "gpu"), "i"
    )
    incidents.declare(desk, "Node 5", "node5", None, "ida")

    def holders():
        with desk.store.reading() as session:
            tables = Base.metadata.tables.items()
            return {name for name, it in tables if secret in str(session.execute(select(it)).all())}

    assert holders() >= {"feedback", "rule_examples", "search_texts", "traits", "transcripts"}
    erasure.erase(desk, ticket.id, "ida")
    assert (holders(), found(bench, q=secret), similar.similar(desk, other.id)) == (set(), [], [])
    assert incidents.listing(desk, None, 9, only_open=True)[0].tickets == []
    for path in desk.settings.data.glob("*.sqlite3*"):
        assert secret[2:].encode() not in path.read_bytes()  # FTS5 shares words' beginnings
