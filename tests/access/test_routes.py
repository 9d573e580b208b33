"""Walks every route of the app. One that is not listed as open must turn strangers away."""

import base64
import re
from itertools import product

import pytest
from bs4 import BeautifulSoup

from channels.protocol import RawMail
from channels.registry import KINDS
from desk import arrivals, tokens, users
from desk.settings import Console
from service.api.docs import specification
from service.app import create_app
from service.console.access import COOKIE
from tests.data.support import rows
from tests.desk.support import OUT_OF_MEMORY, channel, mail, mail_channel

OPEN = {
    "/healthz",
    "/readyz",
    "/openapi.json",
    "/docs",
    "/docs/<name>",
    "/static/<name>",
    "/login",
    "/login/<secret>",
}
WEBHOOK = "/webhooks/<channel>"
ALSO_ENOUGH = {"metrics": {"read"}}
SUBJECT = "A subject that only staff may see"


class Walk:
    def __init__(self, bench):
        self.desk, self.app = bench.desk, create_app(bench.desk)
        content = RawMail(mail(OUT_OF_MEMORY, Subject=SUBJECT))
        ticket_id = arrivals.accept(self.desk, "help", content)
        bench.run("tickets")
        self.ticket = bench.ticket(ticket_id)
        users.create(self.desk, "sam", None)

    def routes(self, kind):
        """Each one's method, a path that names a real ticket, and the scope that it documents."""
        for rule in self.app.url_map.iter_rules():
            if rule.rule in OPEN or rule.rule == WEBHOOK:
                continue
            if kind != ("console" if rule.endpoint.startswith("console.") else "token"):
                continue
            path = re.sub("<int:.*?>", "0", rule.rule).replace("<id>", self.ticket.id)
            documented = specification()["paths"].get(re.sub("<(.*?)>", r"{\1}", rule.rule), {})
            for method in sorted(rule.methods - {"OPTIONS"}):
                security = documented.get(method.lower().replace("head", "get"), {}).get("security")
                scope = security[0]["token"][0] if security else None
                yield method, re.sub("<.*?>", "x", path), scope

    def ask(self, method, path, *, cookie=None, peer="192.0.2.1", data=None, **headers):
        client = self.app.test_client()
        if cookie:
            client.set_cookie(COOKIE, cookie)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        environ = {"REMOTE_ADDR": peer}
        return client.open(path, method=method, headers=headers, data=data, environ_base=environ)

    def session(self):
        return users.use_link(self.desk, users.new_link(self.desk, "sam"))

    def csrf(self, cookie):
        page = self.ask("GET", "/login", cookie=cookie)
        if page.status_code != 200:
            page = self.ask("GET", "/account", cookie=cookie)
        return BeautifulSoup(page.text, "html.parser").find("input", {"name": "csrf"})["value"]

    def state(self):
        return {name: it for name, it in rows(self.desk).items() if name != "tokens"}

    def token_routes_without_a_guard(self):
        revoked = tokens.create(self.desk, "revoked", ["admin"])
        tokens.revoke(self.desk, "revoked")
        admin, session = tokens.create(self.desk, "valid", ["admin"]), self.session()
        wrong = ["", "Bearer", "Bearer é", f"Bearer {revoked}", f"Basic {admin}", admin]
        strangers = [
            *({"Authorization": it} for it in (*wrong, f"Bearer {session}", "Bearer hook-secret")),
            {"cookie": session},
            {"X_User": "sam", "peer": "127.0.0.1"},
        ]
        return {
            (method, path)
            for (method, path, _), stranger in product(self.routes("token"), strangers)
            if self.ask(method, path, **stranger).status_code != 401
        }


@pytest.fixture
def walk(new_bench):
    return Walk(new_bench(channels={"help": mail_channel()}, console=Console("X-User")))


def is_turned_away(answer):
    to_login = answer.status_code == 302 and answer.location.startswith("/login")
    return (to_login or answer.status_code == 403) and SUBJECT not in answer.text


def test_the_open_routes_show_nothing_of_a_ticket(walk):
    assert {rule.rule for rule in walk.app.url_map.iter_rules()} >= OPEN
    for path in OPEN:
        answer = walk.ask("GET", re.sub("<.*?>", walk.ticket.id, path))
        assert answer.status_code in (200, 403, 404) and SUBJECT not in answer.text, path


def test_every_other_route_outside_the_console_needs_a_token(walk):
    assert len(list(walk.routes("token"))) > 20
    assert walk.token_routes_without_a_guard() == set()


def test_the_walk_finds_a_route_that_has_no_guard(new_bench):
    walk = Walk(new_bench(channels={"help": mail_channel()}))
    walk.app.post("/api/v1/forgotten")(lambda: "hello")
    assert walk.token_routes_without_a_guard() == {("POST", "/api/v1/forgotten")}


def test_each_needs_the_scope_that_the_document_states(walk):
    only = {scope: tokens.create(walk.desk, scope, [scope]) for scope in tokens.SCOPES}
    before, allowed = walk.state(), []
    for (method, path, needed), (scope, secret) in product(walk.routes("token"), only.items()):
        assert needed in tokens.SCOPES, f"the document gives no scope for {method} {path}"
        if scope in {needed, "admin", *ALSO_ENOUGH.get(needed, ())}:
            allowed.append((method, path, secret))
        else:
            answer = walk.ask(method, path, Authorization=f"Bearer {secret}")
            assert answer.status_code == 403, (method, path, scope)
    assert walk.state() == before
    for method, path, secret in allowed:
        answer = walk.ask(method, path, Authorization=f"bearer {secret}")
        assert answer.status_code not in (401, 403, 500), (method, path)


def test_every_console_route_needs_a_session(walk):
    admin, ended = tokens.create(walk.desk, "valid", ["admin"]), walk.session()
    users.log_out(walk.desk, ended)
    cookies = ["made-up", ended, admin, users.new_link(walk.desk, "sam")]
    # The log-in page hands anyone a CSRF token for their cookie, so that alone must not do.
    strangers = [{"cookie": it, "data": {"csrf": walk.csrf(it)}} for it in cookies]
    strangers += [{}, strangers[0] | {"Authorization": f"Bearer {admin}", "X_User": "sam"}]
    before, routes = walk.state(), list(walk.routes("console"))
    assert len(routes) > 30
    for (method, path, _), stranger in product(routes, strangers):
        assert is_turned_away(walk.ask(method, path, **stranger)), (method, path, stranger)
    assert walk.state() == before


def test_every_console_form_needs_its_own_csrf_token(walk):
    cookie = walk.session()
    forged = [
        {},
        {"data": {"csrf": walk.csrf(walk.session())}},
        {"data": {"csrf": walk.csrf(cookie)}, "Sec_Fetch_Site": "cross-site"},
    ]
    before = walk.state()
    for (method, path, _), form in product(walk.routes("console"), forged):
        if method not in ("GET", "HEAD"):
            assert walk.ask(method, path, cookie=cookie, **form).status_code == 403, (path, form)
    assert walk.state() == before


def test_a_session_opens_the_console_and_looking_changes_nothing(walk):
    def is_let_in(answer):
        return not is_turned_away(answer) and answer.status_code < 500

    cookie, routes = walk.session(), list(walk.routes("console"))
    before, form = walk.state(), {"csrf": walk.csrf(cookie)}
    for path in (path for method, path, _ in routes if method == "GET"):
        assert is_let_in(walk.ask("GET", path, cookie=cookie)), path
    assert walk.state() == before
    for path in (path for method, path, _ in routes if method == "POST" and path != "/logout"):
        assert is_let_in(walk.ask("POST", path, cookie=cookie, data=form)), path


def options_for(kind, secret):
    """No channel's work runs in these tests, so nothing connects to the hosts."""
    if kind == "imap":
        return {"host": "mail.invalid", "username": "help", "password": "unused"}
    if kind == "mailgun":
        return {"secret": secret, "signing_key": secret}
    if kind in ("generic", "mail", "postmark", "sendgrid"):
        return {"secret": secret}
    project = {"github": "a/b", "gitea": "a/b", "gitlab": "a/b", "jira": "HELP"}.get(kind, "1")
    return {"url": "https://a.invalid", "project": project, "token": "unused", "secret": secret}


def test_every_kind_of_webhook_needs_its_own_secret(new_bench):
    secret = base64.b64encode(b"the secret of all these channels").decode()
    channels = {kind: channel(kind, options_for(kind, secret)) for kind in KINDS}
    walk = Walk(new_bench(channels={**channels, "help": mail_channel()}))
    admin = tokens.create(walk.desk, "valid", ["admin"])
    strangers = [{"Authorization": f"Bearer {it}"} for it in ("", admin, "hook-secret")]
    strangers += [{}, {"cookie": walk.session()}]
    before = walk.state()
    for kind, stranger, body in product(KINDS, strangers, (mail(id="<2@x.org>"), b"{}")):
        answer = walk.ask("POST", f"/webhooks/{kind}", data=body, **stranger)
        assert answer.status_code == 401, (kind, stranger, answer.text)
    assert walk.state() == before
    own = walk.ask("POST", "/webhooks/mail", data=mail(), Authorization=f"Bearer {secret}")
    assert own.status_code == 200
