"""The pages, as a browser without JavaScript uses them."""

import io

from sqlalchemy import event
from sqlalchemy.engine import Engine

from desk import audit, feedback, incidents, intake, overview, teaching, users
from desk.intake import Submission
from desk.settings import Limits
from service.app import create_app
from tests.console.support import (
    MEMORY,
    UNKNOWN,
    Visitor,
    missing_input,
    out_of_memory,
    unknown_error,
    write,
)
from tests.desk.support import HOW_TO, VAGUE, plug_in_tracker, tracker_channel

MARKUP = "\"'></textarea></title><img id=injected src=x onerror=alert(1)>{{7*7}}"


def test_markup_stays_text(bench, ida):
    desk, line = bench.desk, f"meshgen: ERROR {MARKUP} was refused"
    body = f"{missing_input(path=MARKUP)}\n{line}\n"
    files = {"<img id=injected>.log": body.encode()}
    write(bench, body, "bo", Subject=MARKUP)
    ticket = write(bench, body, Subject=MARKUP, files=files)
    lesson = teaching.Lesson(ticket.id, line, line, MARKUP, MARKUP, MARKUP, "config")
    rule = teaching.teach(desk, lesson, MARKUP)
    feedback.give(desk, ticket.id, rule, right=True, note=MARKUP, author=MARKUP)
    incident = incidents.declare(desk, MARKUP, "node5", None, MARKUP)
    incidents.answer(desk, incident, MARKUP, MARKUP)
    here = f"/tickets/{ticket.id}"
    paths = ["/", here, f"{here}/messages/{ticket.messages[0].id}/1", "/causes", f"/causes/{rule}"]
    paths += ["/rules", f"/rules/{rule}", "/incidents", f"/incidents/{incident}", "/activity"]
    pages = [ida.get(path) for path in paths]
    pages += [ida.get("/", query_string={"q": MARKUP, "owner": MARKUP})]
    pages += [ida.post("/paste", text=body), ida.post(f"{here}/draft", text=MARKUP, version="old")]
    pages += [ida.post("/paste", files=(io.BytesIO(body.encode()), *files))]
    pages += [ida.post(f"{here}/feedback", cause=MARKUP, note=MARKUP, verdict="right")]
    for page in pages:
        assert "<img id=injected" in page.text, page.path
        assert page.select("#injected, [onerror], [style], script:not([src])") == [], page.path
        assert "unsafe" not in page.response.headers["Content-Security-Policy"]


def test_secrets_are_not_shown_and_lines_keep_their_numbers(bench, ida):
    material = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"
    key = f"-----BEGIN PRIVATE KEY-----\n{material}\n{material}\n-----END PRIVATE KEY-----\n"
    page = ida.get(f"/tickets/{write(bench, key + out_of_memory()).id}")
    assert material not in page.text
    assert "gone over memory limit" in page.select_one(page.select_one(".evidence a")["href"]).text
    assert ida.get(f"/?q={material}").select(".lead") == []


def test_two_people_editing_one_draft_lose_nothing(bench, ida, staff, smtp_server):
    here, jon = f"/tickets/{write(bench, out_of_memory()).id}", staff("jon")
    hers, his = ida.get(here).fields("/draft"), jon.get(here).fields("/draft")
    ida.post(f"{here}/draft", hers, text="Ida's words", action="save")
    for action in ("save", "send", "discard"):
        clash = jon.post(f"{here}/draft", his, text="Jon's words", action=action)
        assert (clash.status, clash.select_one(".theirs").text) == (409, "Ida's words")
        assert clash.fields("/draft")["text"] == "Jon's words"
        assert ("not sent" in clash.select_one("[role=alert]").text) == (action == "send")
    assert (ida.get(here).fields("/draft")["text"], smtp_server.mails) == ("Ida's words", [])

    hers = ida.get(here).fields("/draft")
    jon.post(f"{here}/draft", clash.fields("/draft"), text="Both\r\nof them", action="send")
    late = ida.post(f"{here}/draft", hers, text="Ida's last words", action="send")
    assert (late.status, late.fields("/draft")["text"]) == (409, "Ida's last words")
    (sent,) = smtp_server.mails
    assert sent.message.get_body(("plain",)).get_content().split() == ["Both", "of", "them"]


def test_a_draft_survives_a_follow_up_and_the_end_of_a_session(bench, ida, smtp_server):
    here = f"/tickets/{write(bench, VAGUE, id='<a@x.org>').id}"
    form = ida.get(here).fields("/draft")
    write(bench, out_of_memory(), In_Reply_To="<a@x.org>")
    refused = ida.post(f"{here}/draft", form, text="My words", action="send")
    assert (refused.status, smtp_server.mails) == (409, [])
    page = ida.get(here)
    assert page.fields("/draft")["text"] == "My words"
    assert "more memory" in page.select_one(".theirs").text
    fresh = ida.post(f"{here}/draft", page.fields("/draft"), action="discard").fields("/draft")
    assert "more memory" in fresh["text"]
    users.remove(bench.desk, "ida")
    assert ida.post(f"{here}/draft", fresh, text="Later words").textarea.text == "Later words"


def test_a_long_log_is_neither_read_nor_shown_whole(bench, ida):
    lines = [f"03/04/25 10:00:01 (pid:7) Sent ad number {n}" for n in range(1, 20_001)]
    lines[12_344] = "03/04/25 10:00:01 (pid:7) Shadow pid 4012 died with signal 9 (Killed)"
    log = ("SchedLog", "\n".join(lines).encode())
    ticket_id = intake.open_ticket(bench.desk, Submission(b"My job restarts.", files=[log]))
    statements = []

    def note(_connection, _cursor, statement, *_rest):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    page = ida.get(f"/tickets/{ticket_id}")
    event.remove(Engine, "before_cursor_execute", note)
    assert statements and not any("FROM contents" in statement for statement in statements)
    assert len(page.select(".line")) < 200
    cited = page.select_one(page.select_one(".evidence a")["href"])
    assert (cited["data-number"], cited.text) == ("12345", lines[12_344])
    rest = ida.get(page.select_one(".gap a")["href"]).select(".line")
    assert [line.text for line in rest] == lines[60:1060]


def test_added_logs_are_evidence_and_private_ones_stay_out_of_the_draft(bench, ida):
    ticket = write(bench, VAGUE)
    logs = f"/tickets/{ticket.id}/logs"
    assert ida.post(logs, text=" ").status == 422
    page = ida.post(logs, private="yes", files=(io.BytesIO(out_of_memory().encode()), "hold.txt"))
    assert "more memory" in page.select_one(".verdict").text
    assert "memory limit" in page.select_one(page.select_one(".evidence a")["href"]).text
    assert "1311" not in page.fields("/draft")["text"]
    assert "1311" in ida.post(logs, text=out_of_memory()).fields("/draft")["text"]
    assert bench.ticket(ticket.id).stage == "needs-us"


def test_requests_can_be_waived_and_their_collector_downloaded(bench, ida):
    ticket = write(bench, VAGUE)
    here, first = f"/tickets/{ticket.id}", ticket.report.requests[0]
    script = ida.client.get(ida.get(here).select_one('[href*="/collector/"]')["href"])
    assert script.text.startswith("#!") and "attachment" in script.headers["Content-Disposition"]
    assert "Waived" in ida.post(f"{here}/waive", request=first.id, waived="yes").text
    assert first not in bench.ticket(ticket.id).report.requests


def test_the_paste_box_stores_nothing_unless_asked(new_bench):
    bench = new_bench(limits=Limits(inline_bytes=1000))
    visitor = Visitor(create_app(bench.desk))
    visitor.get(f"/login/{users.first_link(bench.desk)}")
    dropped = (io.BytesIO(out_of_memory().encode("utf-16")), "job.log")
    for given in ({"text": out_of_memory()}, {"files": dropped}):
        assert "more memory" in visitor.post("/paste", **given).select_one(".verdict").text
    refused = visitor.post("/paste", text="x" * 1001)
    assert (refused.status, refused.textarea.text.strip(), bench.tickets()) == (413, "x" * 1001, [])
    assert "Being diagnosed" in visitor.post("/paste", text=out_of_memory() * 9, action="keep").text
    bench.run()
    assert bench.tickets()[0].cause == MEMORY


def test_a_diagnosed_file_and_a_pasted_mail_are_kept_as_they_were_read(bench, ida):
    mail = f"From: kim@example.org\nSubject: Held\nContent-Type: text/html\n\n<p>{VAGUE}</p>"
    dropped = (io.BytesIO(out_of_memory().encode("utf-16")), "my jöb.log")
    result = ida.post("/paste", text=mail, files=dropped)
    carried = result.select_one("[name=carried][checked]")["value"]
    kept = ida.post("/paste", result.fields("/paste"), carried=carried, action="keep")
    assert (bench.tickets()[0].cause, kept.select_one(".log strong").text) == (MEMORY, "my jöb.log")
    assert "<p>" not in kept.select_one(".message").text
    assert ida.post("/paste", carried="é broken").status == 422


def test_a_cause_is_found_by_its_words_and_a_miss_loses_no_note(bench, ida):
    ticket = write(bench, VAGUE)
    judge, form = f"/tickets/{ticket.id}/feedback", {"verdict": "right", "note": "Asked for 8GB"}
    for typed in ("memory", "no such words", ""):
        refused = ida.post(judge, form, cause=typed)
        assert (refused.status, refused.select_one("[open] [name=note]").text) == (
            422,
            form["note"],
        )
    ida.post(judge, form, cause="The job used more memory than it Requested")
    assert bench.ticket(ticket.id).cause == MEMORY
    found = [link["href"] for link in ida.get("/causes?cause=memory").select(".lead a")]
    assert len(found) > 1 and f"/causes/{MEMORY}" in found
    assert ida.get("/causes?cause=no+such+words").select(".lead a") == []
    page = ida.get("/causes?cause=used+more+memory+requested")
    assert (page.path, "condor_release JOB_ID" in page.text) == (f"/causes/{MEMORY}", True)


def test_a_rule_needs_only_a_line_and_an_answer_and_is_not_deleted_by_a_slip(bench, ida):
    answer = {"title": "No ration", "explanation": "Wait a day.", "category": "config"}
    listing = ida.post("/rules", answer, line=UNKNOWN.format("t9.example.org", 4), action="save")
    rule = listing.select_one(".lead a")["href"]
    assert write(bench, unknown_error()).report.causes[0].title == "No ration"
    assert ida.post(f"{rule}/delete").status == 422
    assert ida.post(f"{rule}/delete", sure="yes").select(".lead a") == []


def test_the_queue_follows_the_tracker(new_bench):
    bench = new_bench(channels={"forge": tracker_channel()})
    tracker, visitor = plug_in_tracker(bench), Visitor(create_app(bench.desk))
    visitor.get(f"/login/{users.first_link(bench.desk)}")
    key = tracker.open(out_of_memory())
    bench.later(60)
    (row,) = visitor.get("/").select(".lead a")
    assert visitor.post(f"{row['href']}/closed", closed="yes").status == 409
    tracker.change(key, closed=True, owner="kim", url="javascript:alert(1)")
    bench.later(60)
    assert visitor.get("/").select(".lead a") == []
    assert visitor.get("/?stage=closed&owner=kim").select(".lead a") == [row]
    assert visitor.get(row["href"]).select('[href^="javascript"]') == []


def test_who_sent_muted_and_erased_is_recorded(bench, ida):
    ticket = write(bench, out_of_memory(), Subject="Forget me")
    here = f"/tickets/{ticket.id}"
    ida.post(f"{here}/draft", ida.get(here).fields("/draft"), action="send")
    ida.post(f"/causes/{MEMORY}/mute", channel="help", days="7")
    assert ida.post(f"{here}/erase").status == 422
    ida.post(f"{here}/erase", sure="yes")
    assert [(it.actor, it.action, it.ticket_id) for it in audit.entries(bench.desk, None, 9)] == [
        ("ida", "erased a ticket", ticket.id),
        ("ida", "muted a cause", None),
        ("ida", "sent a reply", ticket.id),
    ]
    assert (ida.get(here).status, "Forget me" in ida.get("/activity").text) == (404, False)


def test_the_overview_counts_and_retries(bench, ida, smtp_server):
    assert [it.text for it in ida.get("/overview").select(".figure")] == ["–"] * 3
    tickets = [write(bench, body) for body in (out_of_memory(), missing_input(), VAGUE, HOW_TO)]
    bench.skip(3 * 3600)
    for ticket, edit in zip(tickets, ({}, {"text": "Mine"}, {}), strict=False):
        here = f"/tickets/{ticket.id}"
        if ticket is tickets[2]:
            smtp_server.answers["RCPT"] = "550 no such user"
        last = ida.post(f"{here}/draft", ida.get(here).fields("/draft"), action="send", **edit)
    assert "no such user" in last.select_one(".outbox").text
    assert "given up on" in ida.get("/").text
    page = ida.get("/overview")
    assert [it.text for it in page.select(".figure")] == ["67%", "50%", "3\xa0h"]
    assert "Failing" in page.select_one("#health").text
    for days in overview.PERIODS:
        bars = overview.overview(bench.desk, days).bars
        assert sum(bar.categories["job-memory"] for bar in bars) == 1
    smtp_server.answers.clear()
    ida.post(page.select_one('form[action$="/retry"]')["action"])
    assert (len(smtp_server.mails), bench.parked()) == (3, [])
