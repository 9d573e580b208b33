"""What /metrics, /readyz and the log tell an operator."""

import json
import logging

import pytest

from channels.protocol import Refused, Unavailable
from desk import diagnosing, intake, logs, tokens, work
from desk.context import Desk
from service.app import create_app
from tests.desk.support import (
    OUT_OF_MEMORY,
    Killed,
    plug_in_tracker,
    raising,
    tracker_channel,
)
from tests.faults.rig import samples
from tests.servers import redis


def client(desk, *scopes):
    web = create_app(desk).test_client()
    secret = tokens.create(desk, " ".join(scopes), scopes)
    web.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {secret}"
    return web


def submit(bench):
    return intake.open_ticket(bench.desk, intake.Submission(OUT_OF_MEMORY.encode()))


@pytest.fixture
def forge(new_bench):
    def make(**settings):
        bench = new_bench(channels={"forge": tracker_channel(mode="auto")}, **settings)
        return bench, plug_in_tracker(bench)

    return make


def test_metrics_show_the_work_of_other_processes(forge, database_url, monkeypatch):
    bench, tracker = forge(database_url=database_url)
    apart = Desk(bench.desk.settings, now=bench.desk.now)
    web = client(apart, "metrics")
    assert web.get("/api/v1/tickets").status_code == 403
    before = samples(web.get("/metrics").text)
    assert (
        before["attempts_total", "diagnose", "failed"] == before["outbox", "forge", "pending"] == 0
    )

    tracker.before_post = raising(Unavailable("it is down"))
    tracker.open(OUT_OF_MEMORY)
    bench.later(60)
    monkeypatch.setattr(diagnosing, "diagnose_thread", raising(ValueError()))
    submit(bench)
    for _ in range(3):
        bench.later(60)
    submit(bench)
    bench.skip(1000)

    found = samples(web.get("/metrics").text)
    apart.store.close()
    tries = [found["attempts_total", "diagnose", it] for it in ("done", "failed", "parked")]
    assert (tries, found["attempts_total", "send", "delayed"]) == ([1, 2, 1], 4)
    assert (found["work", "tickets", "ready"], found["work", "bulk", "parked"]) == (1, 1)
    assert found["queue_age_seconds", "tickets"] >= 1000 > found["queue_age_seconds", "bulk"]
    assert found["outbox", "forge", "pending"] == 1
    assert found["outbox_age_seconds", "forge"] >= 1180
    for name in ("last_success", "last_error"):
        key = (f"channel_{name}_timestamp_seconds", "forge")
        assert before[key] < found[key] <= bench.desk.now().timestamp() - 1000


def test_readiness_names_what_holds_tickets_up(new_bench, monkeypatch):
    with redis.running() as broker:
        bench = new_bench(redis_url=broker.url)
        web = create_app(bench.desk).test_client()

        def problems():
            answer = web.get("/readyz")
            assert answer.status_code == 200
            assert answer.json["status"] == ("degraded" if "problems" in answer.json else "ok")
            return answer.json.get("problems")

        assert problems() == ["the sweep is not running"]
        submit(bench)
        bench.skip(120)
        work.sweep(bench.desk)
        assert problems() == ["no worker is serving the queue tickets"]

        submit(bench)
        monkeypatch.setattr(diagnosing, "diagnose_thread", raising(Killed()))
        with pytest.raises(Killed):
            bench.run()
        bench.skip(61)
        monkeypatch.undo()
        bench.later()
        assert problems() is None
        with broker.down():
            assert problems() == ["the broker cannot be reached"]


def test_a_database_that_only_reads_is_not_ready(new_bench, postgres_server):
    url = postgres_server.new_database()
    new_bench(database_url=url).desk.store.check()
    standby = new_bench(database_url=f"{url}?options=-cdefault_transaction_read_only%3Don")
    assert create_app(standby.desk).test_client().get("/readyz").status_code == 503


@pytest.fixture
def start_log(capsys):
    root = logging.getLogger()
    handlers = root.handlers[:]

    def start(settings):
        logs.start(settings)
        return lambda: [json.loads(it) for it in capsys.readouterr().err.splitlines()]

    yield start
    root.handlers[:] = handlers
    logging.captureWarnings(False)


def test_the_log_names_tickets_and_holds_no_text_or_secret(forge, start_log, monkeypatch):
    bench, tracker = forge()
    read_log, web = start_log(bench.desk.settings), client(bench.desk, "read", "write")
    tracker.before_post = raising(Refused("422 cannot store 'quagga'"))
    tracker.open(OUT_OF_MEMORY)
    bench.later(60)
    token = bench.desk.settings.channels["forge"].options["token"]
    tracker.before_poll = raising(Unavailable(f"no use for {token}"))
    bench.later(60)

    def choke(ticket, *_):
        raise ValueError(ticket.subject) from KeyError(ticket.subject)

    monkeypatch.setattr(diagnosing, "diagnose_thread", choke)
    body = {"subject": "quagga", "body": "quagga", "from": "quagga@example.org"}
    ticket_id = web.post("/api/v1/tickets", json=body).json["id"]
    bench.run()
    assert web.post("/api/v1/diagnose", json=body).status_code == 403
    assert web.get("/api/v1/tickets/quagga?quagga").status_code == 404
    monkeypatch.setattr(tokens, "identify", raising(ValueError("quagga")))
    assert web.get("/api/v1/tickets/quagga").status_code == 500

    lines = read_log()
    assert "quagga" not in json.dumps(lines)
    assert {"no use for [secret]", "work is parked"} <= {it["message"] for it in lines}
    taken, failed, ended = (it for it in lines if it.get("ticket") == ticket_id)
    assert (taken["status"], failed["error"], ended["outcome"]) == (202, "ValueError", "failed")
    assert any(frame.endswith("in choke") for frame in failed["trace"])
