"""Log-in, sessions, CSRF and single sign-on."""

import re

import pytest
from click.testing import CliRunner

from desk import tokens, users
from desk.settings import Console, SettingsError, load_settings
from service.app import create_app
from service.cli import main
from tests.console.support import PASSWORD, Visitor, out_of_memory, write

OPEN = ("console.account.login", "console.account.use_link", "console.assets.file")


def routes(app, method, ticket_id):
    found = [
        re.sub("<[^>]+>", "0", rule.rule.replace("<id>", ticket_id))
        for rule in app.url_map.iter_rules()
        if rule.endpoint.startswith("console.") and method in rule.methods
        if rule.endpoint not in OPEN
    ]
    assert len(found) > 10
    return found


def log_in(visitor, name="max", password=PASSWORD, path="/login"):
    return visitor.post(path, name=name, password=password)


def test_without_a_login_nothing_is_visible_and_a_token_is_no_login(app, bench):
    ticket = write(bench, out_of_memory(), Subject="Private matter")
    token = tokens.create(bench.desk, "all", ["admin"])
    stranger = Visitor(app, HTTP_AUTHORIZATION=f"Bearer {token}", HTTP_X_REMOTE_USER="root")
    for path in routes(app, "GET", ticket.id):
        page = stranger.get(path)
        assert (page.path, "Private matter" in page.text) == ("/login", False), path
    for path in routes(app, "POST", ticket.id):
        assert stranger.post(path, sure="yes").status == 403, path
    assert bench.ticket(ticket.id) == ticket


def test_a_session_opens_no_api_route(ida):
    assert ida.client.get("/api/v1/tickets").status_code == 401


def test_a_post_needs_its_own_csrf_token(app, bench, ida, staff):
    ticket = write(bench, out_of_memory())
    anothers = staff("eve").get("/paste").fields("/paste")["csrf"]
    for path in [*routes(app, "POST", ticket.id), "/login"]:
        for form in ({}, {"csrf": "é"}, {"csrf": anothers}):
            assert ida.client.post(path, data={**form, "sure": "yes"}).status_code == 403, path
    own = {**ida.get("/paste").fields("/paste"), "sure": "yes"}
    erase = f"/tickets/{ticket.id}/erase"
    assert (
        ida.client.post(erase, data=own, headers={"Sec-Fetch-Site": "cross-site"}).status_code
        == 403
    )
    assert bench.ticket(ticket.id) == ticket
    assert ida.client.post(erase, data=own).status_code == 303


def test_logging_in_and_out(app, account):
    visitor = Visitor(app)
    assert log_in(visitor, password="wrong").status == log_in(visitor, "nobody").status == 403
    before = visitor.client.get_cookie("condor_desk").value
    decomposed = PASSWORD.replace("ä", "a\u0308")
    form = visitor.get("/overview").form["action"]
    assert log_in(visitor, " MAX ", decomposed, form).path == "/overview"
    cookie = visitor.client.get_cookie("condor_desk")
    assert (cookie.value != before, cookie.http_only, cookie.same_site) == (True, True, "Lax")
    visitor.post("/logout")
    visitor.client.set_cookie("condor_desk", cookie.value)
    assert visitor.get("/").path == "/login"


@pytest.mark.parametrize(
    "target", ["//example.org", "/\\example.org", "https://example.org", "/\t/x"]
)
def test_login_leads_only_to_our_own_pages(ida, target):
    assert ida.client.get("/login", query_string={"next": target}).location == "/"


def test_failed_logins_are_limited(app, bench, account):
    visitor = Visitor(app)
    assert [log_in(visitor, password="no").status for _ in range(11)] == [403] * 10 + [429]
    elsewhere = log_in(Visitor(app, REMOTE_ADDR="192.0.2.7"))
    assert (elsewhere.status, int(elsewhere.response.headers["Retry-After"]) > 0) == (429, True)
    bench.skip(61)
    assert log_in(visitor).path == "/"


def test_only_a_trusted_proxy_is_believed_about_a_clients_address(app, account):
    def visitor(peer, forwarded):
        return Visitor(app, REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)

    for n in range(10):
        log_in(visitor("127.0.0.1", f"10.0.0.{n}, 192.0.2.7"), f"guess{n}")
    assert log_in(visitor("127.0.0.1", "192.0.2.7")).status == 429
    assert log_in(visitor("192.0.2.7", "192.0.2.8")).status == 429
    assert log_in(visitor("127.0.0.1", "192.0.2.8")).path == "/"


def test_a_browser_gets_a_page_where_an_address_leads_nowhere(app, ida):
    browser = {"Accept": "text/html,*/*;q=0.8"}
    for path in ("/nowhere", "/logout"):
        page = ida.get(path, headers=browser)
        assert (page.status, page.h1.text) == (404, "Not found")
    assert Visitor(app).get("/nowhere", headers=browser).path == "/login"
    assert ida.client.get("/api/v1/nowhere", headers=browser).json["status"] == 404
    assert ida.client.get("/nowhere", headers={"Accept": "*/*"}).json["status"] == 404


def test_the_first_link_works_once_and_is_offered_until_there_is_a_password(app, bench):
    stale = users.first_link(bench.desk)
    bench.skip(users.LINK_LIFE.total_seconds())
    assert Visitor(app).get(f"/login/{stale}").status == 403
    link, first = f"/login/{users.first_link(bench.desk)}", Visitor(app)
    assert first.client.head(link).status_code == 200
    assert (first.get(link).path, Visitor(app).get(link).status) == ("/", 403)
    assert first.post("/account/password", password="short").status == 422
    assert first.post("/account/password", password=PASSWORD).path == "/account"
    assert users.first_link(bench.desk) is None
    assert first.post("/account/password", present="wrong", password="x" * 12).status == 422
    assert log_in(Visitor(app), "admin").path == "/"


@pytest.mark.parametrize("end", ["time", "password", "removal"])
def test_sessions_end(bench, ida, end):
    assert ida.get("/").path == "/"
    if end == "time":
        bench.skip(users.SESSION_LIFE.total_seconds())
    elif end == "password":
        users.set_password(bench.desk, "ida", PASSWORD)
    else:
        users.remove(bench.desk, "ida")
    assert ida.get("/").path == "/login"


def test_single_sign_on_trusts_only_the_proxy(new_bench):
    desk = new_bench(console=Console("X-Remote-User", ("10.1.0.0/16",))).desk
    app = create_app(desk)

    def visitor(address, name="jo@example.org"):
        return Visitor(app, REMOTE_ADDR=address, HTTP_X_REMOTE_USER=name)

    assert visitor("::ffff:10.1.2.3").get("/account").h1.text == "jo@example.org"
    assert visitor("10.2.0.1").get("/").path == visitor("10.1.2.3", "").get("/").path == "/login"
    assert visitor("10.1.2.3").post("/incidents", title="Down", csrf="").status == 403
    assert visitor("10.1.2.3").post("/incidents", title="Down").h1.text == "Down"
    assert users.first_link(desk) is None
    with pytest.raises(SettingsError, match="console"):
        load_settings(None, {"CONDOR_DESK_CONSOLE__TRUSTED_PROXIES": "proxy.example.org"}, print)


def test_the_user_command(app, bench):
    def run(*arguments, stdin=""):
        environ = {"CONDOR_DESK_DATA": str(bench.desk.settings.data), "DATABASE_URL": None}
        return CliRunner().invoke(main, ["user", *arguments], stdin, environ)

    assert "10 characters" in run("create", "max", stdin="short\n").stderr
    assert run("create", "max", stdin=f"{PASSWORD}\r\n").exit_code == 0
    assert run("create", "Max", stdin=PASSWORD).exit_code == 1
    assert run("list").stdout.startswith("max\t")
    assert log_in(Visitor(app)).path == "/"
    assert PASSWORD not in users.listing(bench.desk)[0].password_hash
    assert run("password", "max", stdin="another password").exit_code == 0
    assert log_in(Visitor(app), password="another password").path == "/"
    assert (run("remove", "max").exit_code, run("remove", "max").exit_code) == (0, 1)
