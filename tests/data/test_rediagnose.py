"""New rules reach old tickets only on request, and then send nothing."""

from sqlalchemy import delete

from desk.store.models import Message, Reply
from diagnosis.rules import load_rules
from tests.data.support import ODD_LINE, channels, commands_of, edit_draft, rows
from tests.desk.support import OUT_OF_MEMORY, mail, plug_in_tracker

RULE = """
schema: 1
causes:
  - id: tape-robot
    category: {category}
    title: The tape robot is jammed
    explanation: It could not fetch the file.
    when: [{line!r}]
    examples: [{line!r}]
"""


def test_a_new_rule_is_previewed_then_applied_and_nothing_is_sent(
    new_bench, database_url, smtp_server, tmp_path
):
    bench = new_bench(database_url=database_url, channels=channels(smtp_server))
    tracker, text = plug_in_tracker(bench), f"My job 7.0 fails:\n\n{ODD_LINE} 7\n"
    same = bench.receive(mail(OUT_OF_MEMORY, "<0@x.org>", "bo@x.org"))
    unanswered = bench.receive(mail(text, "<1@x.org>"))
    edited = bench.receive(mail(text, "<2@x.org>"))
    edit_draft(bench, edited.id, "My own words.")
    tracker.open(text)
    bench.later(60)
    # Where a reply could not go out, a new diagnosis would be the next chance to send one.
    with bench.desk.writing() as session:
        session.execute(delete(Reply).where(Reply.ticket_id == unanswered.id))
        ours = (Message.ticket_id == unanswered.id, Message.role == "us")
        session.execute(delete(Message).where(*ours))
    sent, before = (len(smtp_server.mails), len(tracker.sent)), rows(bench.desk)
    assert "Tickets: 4; with another diagnosis: 0." in commands_of(bench)("rediagnose").stdout

    folder = tmp_path / "rules"
    folder.mkdir()
    (folder / "tape.yaml").write_text(RULE.format(category=same.category, line=ODD_LINE))
    run = commands_of(bench, rules_dir=str(folder))
    preview = run("rediagnose", "--newer-than", 7).stdout
    assert preview.count("needs-info -> diagnosed tape-robot (high)") == 3
    assert same.id not in preview and rows(bench.desk) == before
    assert "no ticket with the id 12" in run("rediagnose", "12").stderr

    assert "Queued: 3." in run("rediagnose", "--apply").stdout
    bench.desk.rules = load_rules(folder)
    bench.later(60)
    assert [it.cause for it in bench.tickets()] == ["tape-robot"] * 3 + [same.cause]
    assert (len(smtp_server.mails), len(tracker.sent)) == sent
    assert bench.ticket(edited.id).draft.text == "My own words."
    after = bench.ticket(unanswered.id)
    assert (after.revision, after.updated_at) == (unanswered.revision + 1, unanswered.updated_at)

    bench.receive(mail("Any news?", "<3@x.org>", In_Reply_To="<1@x.org>"))
    assert len(smtp_server.mails) == sent[0] + 1
