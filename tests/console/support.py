import itertools

from bs4 import BeautifulSoup

from tests.desk.support import mail

PASSWORD = "pässword for tests"
MEMORY, INPUT = "memory-limit-exceeded", "input-file-missing"
UNKNOWN = "meshgen: ERROR tile server {} refused tile {}: ration used up"

_ids = itertools.count()


def out_of_memory(host="node5"):
    return (
        f"My job 812.0 is held:\n\nError from slot1_2@{host}.example.org: Job has gone over memory"
        " limit of 1024 megabytes. Peak usage: 1311 megabytes.\n"
    )


def missing_input(host="node5", path="/home/kim/mesh.dat"):
    return (
        "My job 90.1 is held:\n\nTransfer input files failure at access point ap2 while sending"
        f" files to execution point slot1_2@{host}.example.org. Details: reading from file {path}:"
        " (errno 2) No such file or directory\n"
    )


def unknown_error(server="t1.example.org", tile=17):
    return f"My condor job fails. Its error file has:\n\n{UNKNOWN.format(server, tile)}\n"


def write(bench, body, person="ada", channel="help", **headers):
    headers.setdefault("id", f"<{next(_ids)}@example.org>")
    return bench.receive(mail(body, sender=f"{person}@example.org", **headers), channel)


def causes(ticket):
    return [cause.id for cause in ticket.report.causes]


class Page(BeautifulSoup):
    def fields(self, action):
        """What a browser would post from the first form whose address ends so."""
        form = self.select_one(f'form[action$="{action}"]')
        hidden = {it["name"]: it["value"] for it in form.select("input[type=hidden]")}
        return hidden | {it["name"]: it.text.removeprefix("\n") for it in form.select("textarea")}


class Visitor:
    """A browser without JavaScript."""

    def __init__(self, app, **environ):
        self.client = app.test_client()
        self.client.environ_base.update(environ)

    def get(self, path, **options):
        return self._page(self.client.get(path, follow_redirects=True, **options))

    def post(self, path, fields=(), **more):
        data = {**dict(fields), **more}
        if "csrf" not in data:
            data["csrf"] = self.get("/paste").select_one("[name=csrf]")["value"]
        return self._page(self.client.post(path, data=data, follow_redirects=True))

    def _page(self, response):
        page = Page(response.text, "html.parser")
        page.response, page.status = response, response.status_code
        page.path = response.request.path
        return page
