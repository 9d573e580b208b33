"""The REST API and webhooks. Every answer is checked against the OpenAPI document."""

import base64
import gzip
import io
import json
import re
from functools import cache

import jsonschema
import pytest
from flask.testing import FlaskClient
from sqlalchemy import event

from desk import tokens
from desk.settings import Limits
from service.api.docs import specification
from service.api.queries import TicketPage
from service.app import create_app
from tests.desk.support import OUT_OF_MEMORY, VAGUE, channel, mail, mail_channel

TICKETS = "/api/v1/tickets"
HOOK = {"Authorization": "Bearer hook-secret"}
LIMITS = Limits(message_bytes=200_000, inline_bytes=50_000, files=5)


def operations():
    for path, item in specification()["paths"].items():
        for method in item.keys() - {"parameters"}:
            yield method.upper(), path, item[method]


@cache
def validator(method, path, status, mimetype):
    answers = specification()["paths"][path][method.lower()]["responses"]
    answer = answers.get(str(status)) or answers[f"{status // 100}XX"]
    components = specification()["components"]
    if "$ref" in answer:
        answer = components["responses"][answer["$ref"].rpartition("/")[2]]
    schema = answer["content"][mimetype]["schema"] if status != 204 else {}
    return jsonschema.Draft202012Validator({**schema, "components": components})


class Client(FlaskClient):
    def open(self, path, method, **options):
        response = super().open(path, method=method, **options)
        for known_method, known, _ in operations():
            pattern = re.sub(r"\{\w+\}", "[^/]+", known)
            if known_method == method and re.fullmatch(pattern, response.request.path):
                check = validator(method, known, response.status_code, response.mimetype)
                check.validate(response.get_json(silent=True))
        return response


def connect(bench):
    app = create_app(bench.desk)
    app.test_client_class = Client
    client = app.test_client()
    secret = tokens.create(bench.desk, "test", ["admin"])
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {secret}"
    return client


@pytest.fixture
def bench(new_bench, smtp_server):
    channels = {"help": mail_channel(smtp_server), "grid": channel("sendgrid", {"secret": "s"})}
    bench = new_bench(channels=channels, limits=LIMITS)
    bench.run()
    return bench


@pytest.fixture
def api(bench):
    return connect(bench)


@pytest.fixture
def with_worker(bench):
    """Work is done as soon as it is woken, so `wait` finds it ready."""
    note = bench.desk.wake
    bench.desk.wake = lambda *hint: (note(*hint), bench.run())


def raw(content, content_type):
    return {"data": content, "content_type": content_type}


def form(**fields):
    return {"data": fields, "content_type": "multipart/form-data"}


def bodies():
    log, html = OUT_OF_MEMORY.encode(), f"<pre>{OUT_OF_MEMORY}</pre>"
    packed = base64.b64encode(gzip.compress(log)).decode()
    return {
        "json": {"json": {"body": OUT_OF_MEMORY, "subject": None}},
        "json with text": {
            "json": {"body": "See.", "attachments": [{"name": "a", "content": OUT_OF_MEMORY}]}
        },
        "json with bytes": {
            "json": {"body": "", "attachments": [{"name": "a.gz", "content_base64": packed}]}
        },
        "json from Windows": raw(
            json.dumps({"body": OUT_OF_MEMORY + "\0\ud83d"}).encode("utf-16"), "application/json"
        ),
        "form": form(body=OUT_OF_MEMORY, subject="Held"),
        "form with a file": form(body="See.", attachments=(io.BytesIO(log), "job.log")),
        "form with only a file": form(log=(io.BytesIO(log), "job.log")),
        "text": raw(log, "text/plain"),
        "text in UTF-16": raw(OUT_OF_MEMORY.encode("utf-16-be"), "text/plain; charset=utf-16-be"),
        "html": raw(html, "text/html"),
        "mail": raw(mail(OUT_OF_MEMORY), "message/rfc822"),
    }


def test_every_body_form_gives_the_same_cause_inline_and_stored(api, with_worker):
    for name in bodies():
        inline = api.post("/api/v1/diagnose", **bodies()[name])
        stored = api.post(f"{TICKETS}?wait=5", **bodies()[name])
        assert (inline.status_code, stored.status_code) == (200, 200), name
        assert inline.json["causes"][0]["category"] == "job-memory", name
        assert stored.json["report"] == inline.json, name
    assert len(api.get(TICKETS).json["items"]) == len(bodies())


def test_a_form_keeps_text_in_any_encoding(api):
    for encoding in ("utf-8", "cp1252"):
        body = (
            '--b\r\nContent-Disposition: form-data; name="subject"\r\n\r\nZürich\r\n'
            '--b\r\nContent-Disposition: form-data; name="body"\r\n\r\nHeld\r\n--b--\r\n'
        ).encode(encoding)
        answer = api.post(TICKETS, **raw(body, "multipart/form-data; boundary=b"))
        assert answer.json["subject"] == "Zürich"


def test_a_ticket_is_accepted_and_then_diagnosed(api, bench):
    body = {"subject": "Idle", "body": VAGUE, "from": "Ada <Ada@Example.org>"}
    answer = api.post(f"{TICKETS}?wait=0.05", json=body)
    assert (answer.status_code, answer.json["status"], answer.json["report"]) == (
        202,
        "queued",
        None,
    )
    assert answer.json["requester"] == "ada@example.org"
    bench.run()
    first = api.get(answer.location).json
    assert (first["status"], first["report"]["verdict"]) == ("ready", "needs-info")

    queued = api.post(f"{answer.location}/messages", json={"body": OUT_OF_MEMORY}).json
    assert (queued["revision"], queued["status"], queued["report"]) == (
        2,
        "queued",
        first["report"],
    )
    bench.run()
    assert api.get(answer.location).json["category"] == "job-memory"


def test_bad_input_is_refused_with_its_cause_and_stores_nothing(api):
    def attach(**file):
        return {"json": {"body": "x", "attachments": [{"name": "a", **file}]}}

    files = [(io.BytesIO(b"x"), "f") for _ in range(20)]
    for options, status, words in [
        (raw(b"", "text/plain"), 422, "empty"),
        (raw(b"\n", "message/rfc822"), 422, "empty"),
        (raw(b"\x7fELF" + bytes(range(256)), "text/plain"), 422, "binary"),
        (raw(b"{", "application/json"), 400, "JSON"),
        (raw(b"[" * 100_000, "application/json"), 400, "JSON"),
        (raw(b"body=x", "application/x-www-form-urlencoded"), 415, "Content-Type"),
        (raw(b"--b\r\nnonsense", "multipart/form-data; boundary=b"), 400, "multipart"),
        (raw(b"x", "multipart/form-data"), 400, "multipart"),
        (raw(b"x" * 200_001, "text/plain"), 413, "200,000 bytes"),
        (form(body="x", attachments=files), 413, "5 files"),
        (form(bdy="x"), 422, "bdy"),
        (form(body=["See below.", OUT_OF_MEMORY]), 422, "body more than once"),
        ({"json": []}, 422, "object"),
        ({"json": {}}, 422, "body"),
        ({"json": {"body": " \0"}}, 422, "empty"),
        ({"json": {"body": 3}}, 422, "body"),
        ({"json": {"body": "x", "attachment": []}}, 422, "attachment"),
        ({"json": {"body": "x", "\ud800": 1}}, 422, ""),
        ({"json": {"body": "x", "external_id": "x" * 300}}, 422, "external_id"),
        (attach(), 422, "content"),
        (attach(content_base64="né"), 422, "base64"),
        ({"json": {"body": "x"}, "query_string": "wait=nan"}, 422, "wait"),
        ({"json": {"body": "x"}, "query_string": "wait=soon"}, 422, "wait"),
    ]:
        answer = api.post(TICKETS, **options)
        assert (answer.status_code, words in answer.json["detail"]) == (status, True), answer.json
    assert api.get(TICKETS).json == {"items": [], "next": None}


def test_a_large_body_is_pointed_to_tickets_even_when_it_comes_in_chunks(api):
    chunked = {"wsgi.input_terminated": True, "HTTP_TRANSFER_ENCODING": "chunked"}
    for environ in ({}, chunked):
        large = raw(b"x " * 25_001, "text/plain")
        answer = api.post("/api/v1/diagnose", **large, environ_overrides=environ)
        assert (answer.status_code, TICKETS in answer.json["detail"]) == (413, True)


def test_a_corrupt_archive_is_a_warning(api):
    broken = (io.BytesIO(gzip.compress(b"x" * 1000)[:15]), "logs.gz")
    report = api.post("/api/v1/diagnose", **form(body=OUT_OF_MEMORY, file=broken)).json
    assert (report["verdict"], "logs.gz" in str(report["warnings"])) == ("diagnosed", True)


def test_idempotency_keys(api):
    def post(path, body, key="k1"):
        return api.post(path, **form(body=body), headers={"Idempotency-Key": key})

    first = post(TICKETS, "a")
    assert post(TICKETS, "a").json["id"] == first.json["id"]
    assert post(TICKETS, "b").status_code == 422
    follow_ups = [post(f"{first.location}/messages", "c", "k2") for _ in range(2)]
    assert [answer.json["revision"] for answer in follow_ups] == [2, 2]


def test_external_ids(api):
    def post(body, path=TICKETS):
        return api.post(path, json={"body": body, "external_id": "RT-7"})

    first = post("a")
    assert (post("a").json["id"], post("b").status_code) == (first.json["id"], 409)
    follow_ups = [post(body, f"{first.location}/messages") for body in "ccd"]
    assert [answer.json["revision"] for answer in follow_ups] == [2, 2, 3]
    assert api.delete(first.location).status_code == 204
    assert (api.get(first.location).status_code, post("a").status_code) == (404, 410)


def test_paging_and_filters(api, bench):
    ids = [
        api.post(TICKETS, json={"body": body, "from": "a&b"}).json["id"]
        for body in [OUT_OF_MEMORY, VAGUE] * 4
    ]
    bench.run()
    found, url = [], f"{TICKETS}?limit=2&verdict=diagnosed&requester=a%26b"
    while url:
        page = api.get(url).json
        found.append([item["id"] for item in page["items"]])
        api.post(TICKETS, json={"body": OUT_OF_MEMORY})
        url = page["next"]
    assert found == [[ids[6], ids[4]], [ids[2], ids[0]]]
    assert len(api.get(f"{TICKETS}?status=queued").json["items"]) == 2
    for query in ("limit=0", "status=open", "colour=red"):
        assert api.get(f"{TICKETS}?{query}").status_code == 422
    assert api.get(f"{TICKETS}?after=%00&cause=%ED%A0%80").json["items"] == []


def test_the_mail_webhook(api, bench):
    def post(content=None, headers=HOOK, name="help"):
        return api.post(
            f"/webhooks/{name}", data=mail() if content is None else content, headers=headers
        )

    refusals = [post(headers={}), post(name="none"), post(b""), post(mail("x" * 200_000))]
    assert [answer.status_code for answer in refusals] == [401, 404, 400, 413]
    assert bench.tickets() == []
    answers = [post(), post()]
    assert [(it.status_code, it.json["tickets"]) for it in answers] == [
        (200, [bench.tickets()[0].id])
    ] * 2


def test_a_sender_that_would_drop_a_large_mail_gets_200_and_a_stub(api, bench):
    large = mail(OUT_OF_MEMORY, files={"core": b"x" * 900_000}).decode()
    assert api.post("/webhooks/grid", **form(email=large), auth=("", "s")).status_code == 200
    bench.run()
    assert "200,000 bytes" in str(bench.tickets()[0].report.warnings)


def test_sending_a_reply(api, bench, smtp_server, with_worker):
    ticket = bench.receive(mail())
    path = f"{TICKETS}/{ticket.id}/reply?wait=5"
    assert api.post(path, json={"revision": 2}).status_code == 409
    assert api.post(path, json={"revision": 1, "text": " "}).status_code == 422
    first, again = (api.post(path, json={"revision": 1}) for _ in range(2))
    assert (first.status_code, first.json["state"], first.json["author"]) == (200, "sent", "test")
    assert (again.json, len(smtp_server.mails)) == (first.json, 1)

    api.post(path, json={"revision": 1, "text": "One more <b>thing</b>."})
    html = smtp_server.mails[1].message.get_body(("html",)).get_content()
    assert "&lt;b&gt;thing" in html


def test_a_ticket_without_a_channel_cannot_be_answered(api, with_worker):
    ticket = api.post(TICKETS, json={"body": VAGUE})
    answer = api.post(f"{ticket.location}/reply", json={"revision": 1})
    assert (answer.status_code, "channel" in answer.json["detail"]) == (409, True)


def test_a_refused_reply_is_parked_and_retried(api, bench, smtp_server, with_worker):
    ticket = bench.receive(mail())
    smtp_server.answers["RCPT"] = "550 no such user"
    answer = api.post(f"{TICKETS}/{ticket.id}/reply?wait=5", json={"revision": 1})
    assert (answer.status_code, answer.json["state"]) == (202, "failed")
    assert "no such user" in api.get("/api/v1/channels").json["items"][0]["last_error"]
    smtp_server.answers.clear()
    (parked,) = api.get("/api/v1/parked").json["items"]
    retries = [api.post(f"/api/v1/parked/{parked['id']}/retry").status_code for _ in range(2)]
    assert (retries, len(smtp_server.mails)) == ([204, 404], 1)


def test_the_collector_and_waiving(api, with_worker):
    ticket = api.post(f"{TICKETS}?wait=5", json={"body": VAGUE})
    request = ticket.json["report"]["requests"][0]
    script = api.get(f"{ticket.location}/collector").json["items"][0]
    assert script["text"].startswith("#!/bin/sh")

    path = f"{ticket.location}/waived/{request['id']}?wait=5"
    assert request not in api.put(path).json["report"]["requests"]
    assert request in api.delete(path).json["report"]["requests"]
    assert api.put(f"{ticket.location}/waived/none").status_code == 404


def test_the_document_has_exactly_the_routes_and_filters(api):
    routes = {
        (method, rule.rule.replace("<", "{").replace(">", "}"))
        for rule in api.application.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if not rule.endpoint.startswith(("docs.", "console."))
    }
    assert routes == {(method, path) for method, path, _ in operations()}
    listed = api.get("/openapi.json").json["paths"][TICKETS]["get"]["parameters"]
    names = {it.get("name") or it["$ref"].rpartition("/")[2] for it in listed}
    assert names == set(TicketPage.__struct_fields__)


def test_the_rate_limit(new_bench):
    bench = new_bench(limits=Limits(requests_per_minute=3))
    frozen = bench.desk.now()
    bench.desk.now = lambda: frozen
    api = connect(bench)
    answers = [api.get(TICKETS) for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
    assert answers[-1].headers["Retry-After"] == "60"


def test_a_full_database_answers_503_and_never_yes(api, bench):
    kept = api.post(TICKETS, json={"body": VAGUE})
    with bench.desk.store.reading() as session:
        engine = session.get_bind()
    event.listen(engine, "checkout", lambda raw, *_: raw.execute("PRAGMA max_page_count=1"))
    large = "words " * 20_000
    answers = [
        api.post(TICKETS, json={"body": large}),
        api.post("/webhooks/help", data=mail(large), headers=HOOK),
    ]
    assert [(it.status_code, "Retry-After" in it.headers) for it in answers] == [(503, True)] * 2
    assert [item["id"] for item in api.get(TICKETS).json["items"]] == [kept.json["id"]]


def test_the_docs_page_loads_only_from_here(api):
    page = api.get("/docs").text
    links = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert [api.get(f"/{link}").status_code for link in links] == [200] * 4


def test_unknown_routes_and_methods_give_problem_json(api):
    for answer, status in [(api.get("/nothing"), 404), (api.put(TICKETS), 405)]:
        assert (answer.mimetype, answer.json["status"]) == ("application/problem+json", status)
    assert api.get("/healthz").json == {"status": "ok"}
