"""What the service's benchmarks share: a desk of their own on loopback, and tickets for it."""

import json
import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from desk.context import Desk
from desk.settings import load_settings
from tests.faults import rig as rigs

CONNECTIONS = 8
STORIES = [it.read_text() for it in sorted(rigs.ROOT.glob("tests/diagnosis/stories/*.txt"))]


def ticket(number):
    """The tests' stories in turn, from 500 senders, and no two the same."""
    body = f"This is about run {number}.\n\n{STORIES[number % len(STORIES)]}"
    return {"subject": f"Run {number}", "body": body, "from": f"user{number % 500}@example.org"}


@contextmanager
def desk(set_up, **options):
    with (
        tempfile.TemporaryDirectory(prefix="bench-") as folder,
        rigs.running(set_up, Path(folder), durable=True, **options) as rig,
    ):
        yield rig


@contextmanager
def own_view(rig):
    """A desk in this process, on the rig's database."""
    own = Desk(load_settings(rig.folder / "condor-desk.toml", rig.environ, print))
    with closing(own.store):
        yield own


def post_all(rig, numbers, port=None):
    """As fast as they are accepted; returns tickets a second. httpx would be the bottleneck."""
    headers = {
        "Authorization": rig.api.headers["Authorization"],
        "Content-Type": "application/json",
    }

    def post(bodies):
        with closing(HTTPConnection("127.0.0.1", port or rig.api.base_url.port)) as connection:
            for body in bodies:
                connection.request("POST", "/api/v1/tickets", body, headers)
                answer = connection.getresponse()
                content = answer.read()
                assert answer.status == 202, content

    bodies = [json.dumps(ticket(number)).encode() for number in numbers]
    began = time.perf_counter()
    with ThreadPoolExecutor(CONNECTIONS) as threads:
        list(threads.map(post, [bodies[n::CONNECTIONS] for n in range(CONNECTIONS)]))
    return len(bodies) / (time.perf_counter() - began)


def drain(rig, seconds=3600):
    deadline = time.monotonic() + seconds
    while rig.api.get("/api/v1/tickets?status=queued&limit=1").json()["items"]:
        assert time.monotonic() < deadline, "the workers did not finish"
        time.sleep(0.1)
    assert not rig.api.get("/api/v1/parked").json()["items"]


def machine():
    return f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start"
