"""The demo desk in real Chromium, behind a path prefix, with its real workers."""

import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.console.support import PASSWORD, out_of_memory
from tests.service.support import Site

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
PATIENCE = 120_000  # milliseconds
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium")
    if not program:
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="module")
def demo(browser, tmp_path_factory):
    """Its address, and the cookies of someone who followed the printed link."""
    folder = tmp_path_factory.mktemp("demo")
    site = Site(folder, {"TMPDIR": str(folder), "SCRIPT_NAME": "/desk"})
    with site.serving("--demo"), browser.new_context() as context:
        link = site.wait(lambda: re.search(r"(http\S+/desk/)login/\S+\n", site.log.read_text()))
        context.new_page().goto(link[0].strip(), timeout=PATIENCE)
        yield link[1], context.storage_state()
    assert "Traceback" not in site.log.read_text()


@pytest.fixture
def page(browser, demo, request):
    (url, state), options = demo, getattr(request, "param", {})
    with browser.new_context(base_url=url, storage_state=state, **options) as context:
        context.set_default_timeout(PATIENCE)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        page, faults = context.new_page(), []
        page.on("console", lambda it: it.type in ("error", "warning") and faults.append(it.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("request", lambda it: it.url.startswith(url) or faults.append(it.url))
        page.goto("")
        yield page
    assert faults == []


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).first.click()


def tab_to(page, name):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.get_by_role("button", name=name).and_(page.locator(":focus")).count():
            return
    pytest.fail(f"Tab does not reach {name}")


def key(page, name):
    with page.expect_navigation():
        page.keyboard.press(name)


def check_looks(page):
    """In both themes, and on a phone."""
    for scheme, width in (("dark", 360), ("dark", 1280), ("light", 1280)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        found = Axe().run(page).response["violations"]
        serious = [it for it in found if it["impact"] in ("serious", "critical")]
        assert [(it["id"], it["nodes"][0]["html"]) for it in serious] == [], (page.url, scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url


def test_the_first_start_prints_a_link_and_a_password_then_logs_in(browser, tmp_path):
    site = Site(tmp_path)
    with site.serving(), browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        page = context.new_page()
        page.goto(site.wait(lambda: re.search(r"(http\S+/login/\S+)\n", site.log.read_text()))[1])
        follow(page, "set your password")
        page.get_by_label("New password").fill(PASSWORD)
        press(page, "Save the password")
        press(page, "Log out")
        page.goto(f"{site.url}/overview")
        check_looks(page)
        page.get_by_label("Name").fill("admin")
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Log in")
        expect(page.locator("h1")).to_have_text("Overview")


def test_triage_by_keyboard_and_jump_to_the_evidence(page):
    check_looks(page)
    page.keyboard.press("/")
    page.keyboard.type("4662.0 locks")
    key(page, "Enter")
    page.keyboard.press("j")
    key(page, "Enter")
    expect(page.locator("h1")).to_contain_text("keeps restarting")
    expect(page.locator(".timeline")).to_contain_text("silent for 7")
    expect(page.get_by_text("Restarted rpc.statd")).to_be_visible()

    line = page.locator(".line", has_text="begin_execution")
    expect(line).to_be_hidden()
    page.locator(".evidence a", has_text="begin_execution").click()
    expect(line).to_be_in_viewport()
    expect(line).to_be_focused()
    expect(page.locator(".line:target")).to_contain_text("begin_execution")
    page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
    check_looks(page)

    press(page, "Take over")
    press(page, "Close")
    page.goto("?stage=closed&owner=maren")
    expect(page.locator(".lead a")).to_have_text(["Simulation keeps restarting from the beginning"])


def test_edit_copy_and_send(page):
    follow(page, "Assembly job held")
    page.keyboard.press("r")
    page.keyboard.press("Control+Home")
    page.keyboard.type("Hi Carmen, just one knob. ")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("Hi Carmen, just one knob. T")
    page.get_by_label("Reply", exact=True).press("Control+Enter")
    expect(page.locator(".by-us")).to_contain_text("Hi Carmen, just one knob.")
    expect(page.locator(".outbox")).to_contain_text("Sent")
    page.goto("?stage=waiting")
    expect(page.get_by_role("link", name="Assembly job held")).to_be_visible()


def test_reject_a_cause_and_mute_it(page):
    follow(page, "Jobs idle since Monday")
    reply, claim = page.get_by_label("Reply", exact=True), re.compile("as much memory")
    expect(reply).to_have_value(claim)
    press(page, "Not this")
    expect(page.locator(".given")).to_contain_text("Ruled out")
    expect(reply).not_to_have_value(claim)
    follow(page, "Causes")
    check_looks(page)
    follow(page, claim)
    expect(page.locator(".numbers dd").last).to_have_text("1")
    press(page, "Mute")
    expect(page.get_by_text("Muted everywhere")).to_be_visible()
    check_looks(page)


def test_teach_a_rule_and_see_it_fire_on_a_new_ticket(page):
    follow(page, "Overview")
    check_looks(page)
    page.goto("")
    follow(page, "Solver jobs fail overnight")
    page.locator(".line", has_text="cfd_parallel").click(click_count=3)
    press(page, "Teach a rule from this line")
    page.get_by_label("Words to look for").fill("checkout of feature * seats are in use")
    press(page, "Try it on past tickets")
    expect(page.get_by_text("It matches 3 past tickets")).to_be_visible()
    page.get_by_label("What it means").fill("The licence has no free seat")
    page.get_by_label("Explanation").fill("Add concurrency_limits = flowsolve.")
    page.get_by_label("Category").select_option("job-environment")
    check_looks(page)
    press(page, "Save the rule")
    expect(page.locator(".verdict")).to_have_text("The licence has no free seat")
    follow(page, "Rules")
    check_looks(page)
    follow(page, "The licence has no free seat")
    check_looks(page)

    follow(page, "Paste")
    page.get_by_label("Text").fill("ERROR checkout of feature heat failed: all 2 seats are in use")
    press(page, "Keep as a ticket")
    expect(page.get_by_label("Reply", exact=True)).to_have_value(
        re.compile("concurrency_limits = flowsolve")
    )


def test_answer_an_incident(page):
    follow(page, "Five users, node17")
    check_looks(page)
    page.get_by_label("One answer for all").fill("We are remounting /data on node17.")
    press(page, "Send to 5 tickets")
    follow(page, "Held again after every release")
    expect(page.locator(".by-us")).to_contain_text("We are remounting /data on node17.")
    follow(page, "Five users, node17")
    page.get_by_label("All-clear").focus()
    key(page, "Control+Enter")
    follow(page, "Cannot write my output file?")
    expect(page.locator(".by-us")).to_contain_text(["We are remounting", "This is fixed now."])
    follow(page, "Incidents")
    expect(page.get_by_text("No open incident")).to_be_visible()
    check_looks(page)


def test_a_dropped_file_is_diagnosed_and_then_kept(page):
    follow(page, "Paste")
    check_looks(page)
    dropped = page.evaluate_handle(
        "t => { const d = new DataTransfer(); d.items.add(new File([t], 'a.log')); return d }",
        "Nothing to tell\n" * 500 + out_of_memory(),
    )
    page.get_by_label("Text").dispatch_event("drop", {"dataTransfer": dropped})
    press(page, "Diagnose")
    expect(page.locator(".verdict")).to_contain_text("more memory")
    check_looks(page)
    press(page, "Keep as a ticket")
    expect(page.locator(".verdict")).to_contain_text("more memory")
    page.get_by_text("a.log").click()
    follow(page, "more lines")
    expect(page.locator("h1")).to_have_text("a.log")
    check_looks(page)


def test_the_remaining_pages_look_right(page):
    for path in ("account", "activity", "?q=nowhere", "causes?cause=memory"):
        page.goto(path)
        check_looks(page)
    page.keyboard.press("?")
    expect(page.locator("#keys")).to_be_visible()
    check_looks(page)
    lost = page.context.new_page()  # Chromium logs a 404 as an error
    assert lost.goto("nowhere").status == 404
    expect(lost.locator("h1")).to_have_text("Not found")
    check_looks(lost)


def test_judge_and_choose_a_line_to_teach_without_a_mouse(page):
    page.goto("?q=GLIBC")
    page.keyboard.press("j")
    key(page, "Enter")
    tab_to(page, "That's it")
    key(page, "Enter")
    expect(page.locator(".given")).to_contain_text("Confirmed")
    page.keyboard.press("e")
    expect(page.locator(".line.cited")).to_be_focused()
    key(page, "t")
    expect(page.get_by_label("Example")).to_have_value(re.compile("GLIBC_2.38"))
    page.goto("?q=GLIBC")
    page.keyboard.press("j")
    key(page, "Enter")
    page.keyboard.type("jjk")
    key(page, "t")
    expect(page.get_by_label("Example")).to_have_value(re.compile("^The error file of job"))


@pytest.mark.parametrize("page", [{"java_script_enabled": False}], indirect=True)
def test_check_the_evidence_and_send_without_javascript(page):
    follow(page, "Simulation is evicted again")
    expect(page.get_by_role("button", name="Copy")).to_be_hidden()
    expect(page.locator(".line.cited").first).to_be_hidden()
    page.locator(".evidence a").first.click()
    expect(page.locator(".line:target")).to_be_visible()
    page.get_by_label("Reply", exact=True).fill("Keep it off the lab's desktops.")
    press(page, "Send reply")
    expect(page.locator(".outbox")).to_contain_text("Reply by maren")
