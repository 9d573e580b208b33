import re
import shlex

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from diagnosis.reply import render, render_text
from diagnosis.rules import load_rules
from diagnosis.ticket import Site
from tests.diagnosis.support import STORIES, report

HOSTILE = (
    "@all #1 /close ``` {noformat} {{x}} <script>alert(1)</script> [~kim] ![i](http://x.example)"
)
PATH = f"/opt/{HOSTILE}"


@pytest.fixture(scope="module")
def hostile():
    result = report(f"Failed to execute '{PATH}': (errno=2: 'No such file or directory')")
    assert "@all" in result.causes[0].explanation
    return result


def outside_code(markdown):
    page = BeautifulSoup(MarkdownIt().render(markdown), "html.parser")
    assert not page.find_all(["a", "img", "script"])
    for code in page.find_all("code"):
        code.decompose()
    return page.get_text()


def test_markdown_keeps_ticket_text_in_code(hostile):
    for text in (render(hostile, "markdown"), render_text(f"{HOSTILE}\n\n  {HOSTILE}", "markdown")):
        assert "@all" in text
        assert not re.search(r"[@#<{]|/close", outside_code(text))


def test_html_has_only_our_own_tags(hostile):
    text = render(hostile, "html")
    assert {tag.name for tag in BeautifulSoup(text, "html.parser").find_all()} <= {
        "p",
        "pre",
        "ol",
        "li",
    }
    assert "&lt;script&gt;" in text
    assert "{{" not in text


def test_jira_blocks_cannot_be_closed_from_inside(hostile):
    pieces = re.split(r"(?<!\\)\{noformat\}", render(hostile, "jira"))
    assert len(pieces) % 2 == 1
    assert any("[~kim]" in block for block in pieces[1::2])
    assert not re.search(r"(?<!\\)[\[{!]", "".join(pieces[::2]))


@pytest.mark.parametrize("path", ["/opt/a b", "/opt/$(reboot)", "/opt/a;b", "-rf", "/opt/`id`"])
def test_a_path_in_a_command_stays_one_word(path):
    result = report(f"Failed to execute '{path}': (errno=13: 'Permission denied')")
    [command] = [fix.command for fix in result.causes[0].fix if "chmod" in (fix.command or "")]
    assert shlex.split(command)[-1] == (path if path == "/opt/a b" else "PATH")


def test_the_wording_carries_the_confidence_and_no_ids():
    sure, likely = report(STORIES["held"]), report(STORIES["killed"])
    assert sure.reply.startswith(sure.causes[0].title[:40])
    assert likely.reply.startswith("Most likely something outside HTCondor")
    assert likely.causes[0].id not in likely.reply


def test_an_automatic_reply_says_so_and_leaves_out_doubtful_causes():
    text = render(report(STORIES["killed"]), automatic=True, min_confidence="high")
    assert "automatic reply" in text
    assert "outside HTCondor" not in text


def test_where_staff_run_the_pool_their_steps_go_to_them():
    site = Site(staff_run_pool=True, signature="The help desk", docs_url="https://docs.example")
    result = report(STORIES["stalled"], site=site)
    assert "lock manager" not in result.reply
    assert result.reply.endswith("https://docs.example\n\nThe help desk\n")
    note = " ".join(render(result, site=site, audience="staff").split())
    assert "lock manager" in note
    assert "Draft for the reporter" in note


def test_the_site_profile_fills_what_the_ticket_leaves_out():
    site = Site(submit_hosts=("ap7.site.example",), private_logs="logs@site.example")
    reply = " ".join(report("My job keeps restarting.", site=site).reply.split())
    assert "submit host (ap7.site.example)" in reply
    assert "send them to logs@site.example" in reply


def test_a_reply_is_cut_to_a_trackers_limit_between_blocks():
    text = render(report(STORIES["timed-out"]), "markdown", longest=700)
    assert text.startswith("Most likely")
    assert len(text) <= 701
    assert text.count("```") % 2 == 0


def test_no_rule_gives_unsafe_advice():
    unsafe = re.compile(
        r"ALLOW_\w+ *= *\*|chmod (-R )?0?777|(AUTHENTICATION|ENCRYPTION) *= *NEVER|CLAIMTOBE"
        r"|setenforce 0|SEC_DEBUG_PRINT_KEYS"
    )
    rules = load_rules()
    advice = [f"{s.command} {s.config} {s.submit}" for c in rules.causes.values() for s in c.fix]
    advice += [f"{request.name} {request.command}" for request in rules.requests.values()]
    assert [text for text in advice if unsafe.search(text)] == []
