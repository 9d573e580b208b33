"""What every ticket system must do. Gitea and RT are the real programs; the rest are stand-ins."""

import re
import time
from dataclasses import replace
from datetime import timedelta

import pytest

from channels.protocol import (
    Attachment,
    BadSignature,
    Changed,
    Refused,
    Tracker,
    Unavailable,
    Unclear,
    Webhook,
)
from tests.channels.trackers.conftest import (
    JIRAS,
    SECRET,
    STAND_INS,
    SYSTEMS,
    advice,
    keys,
    on,
    on_all_but,
    outgoing,
)
from tests.channels.trackers.loopback import Response, Server

LOG = b"12/01/26 10:00:00 ERROR: caf\xe9 \x00\r\n"
WITH_NOTES = ["rt", "gitlab", *JIRAS, "zammad", "freshdesk"]
WITH_EDITS = ["gitea", "github", "gitlab", *JIRAS]
WITH_ROLE_CHECK = ["gitlab", "jira-center-desk", "jira-cloud-desk", "zammad"]


LOOK_UP = re.compile(
    r"/(user|users/\w+|agents/me|myself|serverInfo|project/HELP|mypermissions|members/all/\d+"
    r"|ticket_states/\d+|ticket_recent|assignees|labels|tags/add|repos/lab/help)$"
)


def without_look_ups(request, forward):
    return Response(status=404) if LOOK_UP.search(request.path) else forward(request)


def posts_comment(request):
    return request.method == "POST" and "/search" not in request.path


@on(*SYSTEMS)
def test_a_thread_is_read_with_its_files_roles_and_state(project, channel):
    key = project.open_issue("Held – again", "Zoë's job is held.", {"StarterLog": LOG})
    thread = channel.read(key)
    assert isinstance(channel, Tracker)
    assert (thread.key, thread.subject) == (key, "Held – again")
    assert (thread.closed, thread.owner) == (False, None)
    assert thread.url.startswith("http://127.0.0.1:") and thread.url.endswith(key)
    [first] = thread.posts
    assert first.body.startswith("Zoë's job is held.") and "alice" in first.author
    assert first.attachments == (Attachment("StarterLog", LOG),)
    assert first.created.tzinfo and not first.private and not first.warnings

    ours = channel.send(outgoing(key, "Please send the log, Zoë."))
    project.follow_up(key, "Here it is.", {"job.log": b"012 held"})
    project.follow_up(key, "I will look.", staff=True)
    project.assign(key)
    project.close(key)
    thread = channel.read(key)
    assert [post.role for post in thread.posts] == ["requester", "us", "requester", "staff"]
    assert thread.posts[0].id == first.id and thread.posts[1].id == ours
    assert thread.posts[1].body.endswith("Please send the log, Zoë.")
    files = [file.name for post in thread.posts for file in post.attachments]
    assert files == ["StarterLog", "job.log"]
    assert thread.closed and thread.owner
    project.reopen(key)
    assert not channel.read(key).closed


@on(*SYSTEMS)
def test_an_empty_issue_is_read_and_a_missing_one_refused(project, channel):
    key = project.open_issue("Nothing here", "")
    assert [post.body for post in channel.read(key).posts] == [""]
    for wrong in (f"{key}0000", f"../{key}", f"{key}?x=1", ""):
        with pytest.raises(Refused):
            channel.read(wrong)


@on(*SYSTEMS)
def test_a_file_over_the_limit_is_a_warning(project, connect):
    key = project.open_issue("Held", "Logs.", {"big.log": b"x" * 5001, "small.log": b"y" * 5000})
    [post] = connect(max_bytes=5000).read(key).posts
    assert post.attachments == (Attachment("small.log", b"y" * 5000),)
    [warning] = post.warnings
    assert "big.log" in warning and "5000 bytes" in warning


@on(*SYSTEMS)
def test_polling_starts_from_now_and_survives_a_restart(system, project, connect):
    old = project.open_issue("Old", "From before.")
    if system in STAND_INS:
        project.now += timedelta(minutes=5)
    start = connect().poll(None)
    assert keys(start) == []
    new = project.open_issue("New", "While the desk was down.")
    project.close(new)
    batch = connect().poll(start.cursor)
    assert keys(batch) == [new]
    # Most likely within the same second, so with the same timestamp.
    project.follow_up(new, "One more thing.")
    assert keys(connect().poll(batch.cursor)) == [new]
    assert sorted(connect().history()) == sorted([old, new])


@on("gitea", "rt")
def test_polling_goes_quiet_and_then_sees_each_kind_of_change(project, channel):
    changes = [project.close, project.assign, lambda key: project.follow_up(key, "Hi", staff=True)]
    issues = [project.open_issue("Held", "Text.") for _ in changes]
    batch = channel.poll(channel.poll(None).cursor)
    opened = max(channel.read(key).posts[0].created for key in issues)
    while time.time() < opened.timestamp() + 2:
        time.sleep(0.1)
    for change, key in zip(changes, issues, strict=True):
        change(key)
    batch = channel.poll(batch.cursor)
    assert sorted(keys(batch)) == sorted(issues)
    deadline = time.monotonic() + 120
    while batch.arrivals and time.monotonic() < deadline:
        time.sleep(0.3)
        batch = channel.poll(batch.cursor)
    assert keys(batch) == []


@on(*STAND_INS)
def test_polling_follows_the_servers_clock(project, channel):
    cursor = channel.poll(None).cursor
    project.now += timedelta(seconds=5)
    key = project.open_issue("Held", "Text.")
    project.now += timedelta(days=40)
    batch = channel.poll(cursor)
    assert keys(batch) == [key]
    batch = channel.poll(batch.cursor)
    assert keys(batch) == []
    assert list(channel.history()) == [key]

    late = project.open_issue("Indexed late", "Text.")
    project.ticket(late).updated -= timedelta(minutes=4)
    batch = channel.poll(batch.cursor)
    assert keys(batch) == [late]
    project.now -= timedelta(hours=1)
    project.follow_up(key, "After the clock was set back.")
    assert keys(channel.poll(batch.cursor)) == [key]


@on(*STAND_INS)
def test_long_lists_are_read_to_the_end(project, channel):
    cursor = channel.poll(None).cursor
    issues = [project.open_issue(f"Issue {n}", "Text.") for n in range(101)]
    for n in range(101):
        project.follow_up(issues[0], f"Comment {n}")
    assert sorted(keys(channel.poll(cursor))) == sorted(channel.history()) == sorted(issues)
    posts = channel.read(issues[0]).posts
    assert [post.body for post in posts[1:]] == [f"Comment {n}" for n in range(101)]
    assert not any(post.private for post in posts)


@on("github", "zammad", "freshdesk")
def test_pull_requests_and_other_groups_are_left_alone(project, channel):
    cursor = channel.poll(None).cursor
    key = project.open_issue("Not ours", "Text.")
    project.change(key, foreign=True)
    assert keys(channel.poll(cursor)) == list(channel.history()) == []
    with pytest.raises(Refused):
        channel.send(outgoing(key))
    assert project.comments(key) == []


@on("github", "gitlab", "jira-cloud-desk", "zammad")
def test_an_integration_is_a_machine(project, channel):
    key = project.open_issue("Alert", "Text.", author="robot")
    project.add(key, "robot", "Still failing.")
    assert [post.role for post in channel.read(key).posts] == ["machine", "machine"]


@on(*SYSTEMS)
def test_a_post_is_stored_once_and_known_by_its_marker(project, channel):
    key = project.open_issue("Held", "Text.")
    assert channel.find(key, "m-12") is None
    post_id = channel.send(outgoing(key, marker="m-12"))
    assert channel.send(outgoing(key, marker="m-12")) == post_id
    [comment] = project.comments(key, by="bot")
    assert (comment.id, comment.private) == (post_id, False)
    assert channel.find(key, "m-12") == post_id
    assert channel.find(key, "m-1") is None

    # Neither a reporter's copy of a marker counts, nor one that we quote.
    forged = comment.body.replace("m-12", "m-13")
    project.follow_up(key, forged)
    channel.send(outgoing(key, forged, marker="m-14"))
    assert channel.find(key, "m-13") is None
    assert [post.role for post in channel.read(key).posts] == ["requester", "us"] * 2


@on(*STAND_INS)
def test_a_person_who_shares_our_account_is_staff(project, channel):
    key = project.open_issue("Held", "Text.")
    project.add(key, "bot", "I typed this myself.")
    assert channel.read(key).posts[1].role == "staff"


@on(*SYSTEMS)
@pytest.mark.parametrize("answer", [Response(status=502), None], ids=["5xx", "hang-up"])
def test_a_post_whose_answer_is_lost_is_not_repeated(project, connect, proxy, answer):
    def lose(request, forward):
        response = forward(request)
        return answer if posts_comment(request) else response

    key, channel = project.open_issue("Held", "Text."), connect(url=proxy.url)
    proxy.fault = lose
    with pytest.raises(Unclear):
        channel.send(outgoing(key))
    [comment] = project.comments(key, by="bot")
    assert channel.find(key, "m-1") == comment.id
    assert len(list(filter(posts_comment, proxy.requests))) == 1


@on(*SYSTEMS)
def test_a_rate_limit_is_passed_on_and_obeyed(project, connect, proxy):
    limited = Response({"message": "Slow down"}, 429, {"Retry-After": "900"})
    key, channel = project.open_issue("Held", "Text."), connect(url=proxy.url)
    proxy.fault = lambda request, forward: limited if posts_comment(request) else forward(request)
    with pytest.raises(Unavailable) as caught:
        channel.send(outgoing(key))
    assert caught.value.retry_after == 900
    asked = len(proxy.requests)
    with pytest.raises(Unavailable):
        channel.poll(None)
    assert len(proxy.requests) == asked and project.comments(key) == []


@on(*SYSTEMS)
def test_a_log_in_page_is_not_taken_for_the_api(project, connect, proxy):
    key, channel = project.open_issue("Held", "Text."), connect(url=proxy.url)
    proxy.fault = lambda request, forward: Response(b"<html>Please sign in</html>")
    for action in (lambda: channel.poll(None), lambda: channel.send(outgoing(key))):
        with pytest.raises(Unavailable, match="check url"):
            action()
    assert "check url" in advice(channel)


@on(*SYSTEMS)
def test_links_are_not_followed_and_credentials_stay_at_home(system, project, channel):
    with Server(lambda request: Response(b"text")) as other:
        links = f"[a]({other.url}/user-attachments/files/1/a.log) "
        links += f"[b]({other.url}/uploads/{'a' * 32}/b.log)"
        [post] = channel.read(project.open_issue("Held", links, {"job.log": LOG})).posts
    assert [file.name for file in post.attachments] == ["job.log"] and other.requests == []
    if system in ("github", "freshdesk"):
        [request] = project.store.requests
        assert set(request.headers) == {"Host", "User-Agent", "Accept"}


@on(*WITH_NOTES)
def test_private_notes_stay_private(project, channel):
    key = project.open_issue("Held", "Text.")
    channel.send(outgoing(key, private=True))
    project.follow_up(key, "Between us.", {"pool.conf": b"secret"}, staff=True, private=True)
    project.follow_up(key, "For everyone.", staff=True)
    assert [comment.private for comment in project.comments(key)] == [True, True, False]
    posts = channel.read(key).posts
    assert [post.role for post in posts if not post.private] == ["requester", "staff"]
    assert [post.private for post in posts if post.attachments] == [True]
    assert (posts[1].role, posts[1].private) == ("us", True)


@on("gitea", "github")
def test_a_private_note_is_refused_where_there_are_none(project, channel):
    key = project.open_issue("Held", "Text.")
    assert not channel.abilities.private_notes
    with pytest.raises(Refused, match="no private notes"):
        channel.send(outgoing(key, private=True))
    assert project.comments(key) == []


@on(*WITH_ROLE_CHECK)
def test_a_note_that_would_be_public_is_never_sent(project, channel):
    key = project.open_issue("Held", "Text.")
    channel.send(outgoing(key, private=True))
    project.has_role = False
    project.requests.clear()
    with pytest.raises(Refused, match=r"Reporter|agent"):
        channel.send(outgoing(key, private=True, marker="m-2"))
    assert not any(map(posts_comment, project.requests))
    assert "note" in advice(channel)


@on(*WITH_ROLE_CHECK, "jira-center", "freshdesk")
def test_a_note_that_turns_out_public_is_taken_back(project, channel):
    key = project.open_issue("Held", "Text.")
    project.keeps_private = False
    with pytest.raises(Refused, match="stored as public: it was deleted"):
        channel.send(outgoing(key, private=True))
    assert project.comments(key) == []


@on(*SYSTEMS)
def test_a_comment_is_edited_where_that_is_possible(system, project, channel):
    key = project.open_issue("Held", "Text.")
    first = channel.send(outgoing(key, "First."))
    second = channel.send(outgoing(key, "Second.", marker="m-2", replaces=first))
    comments = project.comments(key)
    assert (second == first) == (system in WITH_EDITS) == (len(comments) == 1)
    assert "Second." in comments[-1].body and channel.find(key, "m-2") == second


@on("gitlab", *JIRAS, "freshdesk")
def test_an_edit_never_changes_who_can_see_a_post(project, channel):
    key = project.open_issue("Held", "Text.")
    public = channel.send(outgoing(key, "Public."))
    note = channel.send(outgoing(key, "Private.", "m-2", private=True, replaces=public))
    assert channel.send(outgoing(key, "Edited.", "m-3", private=True, replaces=note)) == note
    found = [("Edited." in comment.body, comment.private) for comment in project.comments(key)]
    assert found == [(False, False), (True, True)]


@on(*WITH_EDITS)
def test_only_our_own_comment_is_edited(project, channel):
    key = project.open_issue("Held", "Text.")
    project.follow_up(key, "Mine.")
    [theirs] = project.comments(key)
    channel.send(outgoing(key, replaces=theirs.id))
    channel.send(outgoing(key, marker="m-2", replaces="999999"))
    assert project.comments(key)[0] == theirs and len(project.comments(key, by="bot")) == 2


@on_all_but("rt")
def test_the_longest_comment_fits_with_its_marker(project, channel):
    key, longest = project.open_issue("Held", "Text."), channel.abilities.longest
    with pytest.raises(Refused, match=str(longest)):
        channel.send(outgoing(key, "x" * (longest + 1)))
    text = ("word " * longest)[:longest]
    assert channel.send(outgoing(key, text, "m" * 128)) == channel.find(key, "m" * 128)


@on(*STAND_INS)
def test_labels_are_added_and_cannot_fail_a_post(project, connect, proxy):
    key, channel = project.open_issue("Held", "Text."), connect(url=proxy.url, labels="true")
    project.change(key, labels=["urgent"])
    connect().send(outgoing(key, marker="m-0", labels=("unwanted",)))
    channel.send(outgoing(key, labels=("memory", "urgent")))
    assert sorted(project.labels(key)) == ["memory", "urgent"]
    refusal = Response(status=403)
    proxy.fault = lambda request, forward: refusal if b"disk" in request.body else forward(request)
    assert channel.send(outgoing(key, marker="m-2", labels=("disk",))) == channel.find(key, "m-2")
    assert "disk" not in project.labels(key)


@on_all_but("rt")
def test_a_comment_needs_only_the_ticket_and_its_comments(project, connect, proxy):
    proxy.fault = without_look_ups
    key, channel = project.open_issue("Held", "Text."), connect(url=proxy.url, labels=True)
    post_id = channel.send(outgoing(key, labels=("memory",)))
    assert channel.send(outgoing(key)) == channel.find(key, "m-1") == post_id
    [comment] = project.comments(key, by="bot")
    project.follow_up(key, comment.body.replace("m-1", "m-2"))
    posts = channel.read(key).posts
    assert [post.role for post in posts] == ["requester", "us", "requester"]
    assert not any(post.private for post in posts)


@on(*WITH_ROLE_CHECK)
def test_without_look_ups_nothing_private_gets_out(project, connect, proxy):
    proxy.fault = without_look_ups
    key, channel = project.open_issue("Held", "Text."), connect(url=proxy.url)
    with pytest.raises(Refused):
        channel.send(outgoing(key, private=True))
    assert not any(map(posts_comment, proxy.requests))
    project.follow_up(key, "Between us.", {"pool.conf": b"secret"}, staff=True, private=True)
    assert {post.private for post in channel.read(key).posts[1:]} == {True}
    proxy.fault = None
    channel.send(outgoing(key, private=True))
    assert [comment.private for comment in project.comments(key, by="bot")] == [True]


@on(*STAND_INS)
def test_polling_needs_no_profile(project, connect, proxy):
    def without_profile(request, forward):
        answer = forward(request)
        missing = re.search("/(user|me|myself)$", request.path)
        return replace(answer, status=404) if missing else answer

    proxy.fault, channel = without_profile, connect(url=proxy.url)
    cursor = channel.poll(None).cursor
    project.now += timedelta(seconds=5)
    key = project.open_issue("Held", "Text.")
    assert keys(channel.poll(cursor)) == [key]


@on(*SYSTEMS)
def test_check_says_what_to_change_and_changes_nothing(system, project, connect, proxy):
    project.open_issue("Held", "Text.")
    checks = connect(url=proxy.url + "/").check()
    assert all(check.ok for check in checks) and "bot" in checks[0].text
    assert not any(map(posts_comment, proxy.requests))
    wrong = advice(connect(token="1-2-wrong"))
    assert "check the token" in wrong and "1-2-wrong" not in wrong
    with pytest.raises(Refused, match="token"):
        connect(token="1-2-wrong").poll(None)
    if system != "freshdesk":
        assert "project" in advice(connect(project="NOPE" if system in JIRAS else "no/where"))


@on(*STAND_INS)
def test_a_webhook_needs_its_secret_and_no_network(project, connect, channel):
    key = project.open_issue("Held", "Text.")
    good = project.webhook(key, SECRET)
    assert channel.receive(good) == [Changed(key)]
    odd = Webhook(dict.fromkeys(good.headers, "é\udcff"), good.body)
    for bad in (project.webhook(key, "other"), Webhook({}, good.body), odd):
        with pytest.raises(BadSignature):
            channel.receive(bad)
    with pytest.raises(BadSignature, match="no secret"):
        connect(secret="").receive(project.webhook(key, ""))
    assert project.requests == []


@on("github", *JIRAS, "zammad")
def test_a_signature_covers_the_raw_bytes(project, channel):
    good = project.webhook(project.open_issue("Held", "Text."), SECRET)
    with pytest.raises(BadSignature):
        channel.receive(replace(good, body=good.body + b" "))


@on("github", "gitlab", *JIRAS, "zammad")
def test_webhooks_about_other_projects_or_our_own_posts_are_ignored(project, channel):
    key = project.open_issue("Held", "Text.")
    assert channel.receive(project.webhook(key, SECRET, elsewhere=True)) == []
    channel.send(outgoing(key))
    assert channel.receive(project.webhook(key, SECRET)) == []
    ours = project.comments(key)[0].body
    quoted = f"<blockquote>{ours}</blockquote>" if "<p>" in ours else ours.replace("\n", "\n> ")
    project.follow_up(key, f"That did not help.\n{quoted}")
    assert channel.receive(project.webhook(key, SECRET)) == [Changed(key)]
