"""What only the real Gitea can show: its webhooks, its paging and how it renders our comments."""

import queue
import re

import pytest

from channels.protocol import BadSignature, Changed, Webhook
from diagnosis.reply import render, render_text
from tests.channels.trackers.conftest import SECRET, advice, keys, outgoing
from tests.channels.trackers.hostile import LINES, report_quoting
from tests.channels.trackers.loopback import Response, Server


@pytest.fixture
def system():
    return "gitea"


def test_real_webhooks_are_verified_and_ours_ignored(project, connect, channel):
    deliveries = queue.Queue()

    def take(request):
        headers = {name.lower(): value for name, value in request.headers.items()}
        deliveries.put(Webhook(headers, request.body))
        return Response()

    with Server(take) as receiver:
        project.add_webhook(receiver.url, SECRET)
        key = project.open_issue("Held", "Zoë's job")
        opened = deliveries.get(timeout=120)
        assert channel.receive(opened) == [Changed(key)]
        assert connect(project="sam/other").receive(opened) == []
        with pytest.raises(BadSignature):
            connect(secret="other").receive(opened)
        channel.send(outgoing(key))
        assert channel.receive(deliveries.get(timeout=120)) == []
        for change in (lambda key: project.follow_up(key, "More."), project.assign, project.close):
            change(key)
            assert channel.receive(deliveries.get(timeout=120)) == [Changed(key)]


def test_paging_and_files_work_behind_a_proxy(project, connect, proxy):
    channel = connect(url=proxy.url)
    cursor = channel.poll(None).cursor
    issues = [project.open_issue(f"Issue {n}", "Text.") for n in range(50)]
    issues.append(project.open_issue("Last", "Text.", {"job.log": b"held"}))
    assert sorted(keys(channel.poll(cursor))) == sorted(issues)
    assert any(request.query.get("page") == "2" for request in proxy.requests)
    assert channel.read(issues[-1]).posts[0].attachments[0].content == b"held"


def test_labels_that_the_repository_has_are_added(project, connect):
    project.api.post(f"/repos/{project.name}/labels", json={"name": "memory", "color": "#336699"})
    key = project.open_issue("Held", "Text.")
    connect(labels=True).send(outgoing(key, labels=("memory", "unknown")))
    assert project.labels(key) == ["memory"]


def test_a_narrow_token_works_and_check_names_the_missing_scope(project, connect):
    channel = connect(token=project.server.new_token("write:issue", "read:user"))
    key = project.open_issue("Held", "Text.", {"job.log": b"held"})
    project.follow_up(key, "I will look.", staff=True)
    channel.send(outgoing(key))
    posts = channel.read(key).posts
    assert [post.role for post in posts] == ["requester", "staff", "us"]
    assert posts[0].attachments and "read:repository" in advice(channel)


def test_ticket_text_comes_out_inert(project, channel):
    target = project.open_issue("Another ticket", "Text.")
    key = project.open_issue("Hostile", "Text.")
    bodies = [render(report_quoting(text), "markdown") for text in ("\n".join(LINES), *LINES)]
    bodies.append(render(report_quoting(" ".join(LINES)), "markdown", audience="staff"))
    bodies += [render_text(gap.join(LINES), "markdown") for gap in ("\n\n", "\n", "\n  ")]
    # One comment for them all: a fence left open would then swallow the marker.
    post_id = channel.send(outgoing(key, "\n".join(bodies[:12]) + "\n".join(bodies[-4:])))
    rest_id = channel.send(outgoing(key, "\n".join(bodies[12:-4]), marker="m-2"))
    for shown in (project.rendered(key, post_id), project.rendered(key, rest_id)):
        harmless = {"p", "pre", "code", "div", "span", "ol", "li", "br", "details", "summary"}
        assert [str(tag) for tag in shown.find_all(True) if tag.name not in harmless] == []
        assert not shown.find(class_=re.compile("emoji|math|mermaid"))
        assert "condor-desk:" not in shown.text
    words, text = set(" ".join(LINES).split()), project.rendered(key, post_id).text
    assert {word for word in words if word not in text} == set()
    timeline = project.api.get(f"/repos/{project.name}/issues/{target}/timeline").json()
    assert not timeline

    # The same text, posted as it came, does mention and cross-link.
    project.follow_up(key, LINES[0])
    assert project.rendered(key, project.comments(key)[-1].id).find("a", href="/sam")
    assert project.api.get(f"/repos/{project.name}/issues/{target}/timeline").json()
