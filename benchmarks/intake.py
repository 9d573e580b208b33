"""Intake beside a bare Flask route, and the time from intake to draft.

Usage: python -m benchmarks.intake
"""

import shlex
import statistics
import time
from contextlib import suppress

import httpx
from sqlalchemy import select

from benchmarks import load
from desk.store.models import Diagnosis, Ticket
from tests.faults.rig import PROCFILE, SET_UPS
from tests.servers.trackers import free_port

ROUNDS = 3
TICKETS = 600  # in a round
PACED = 400


def start_web(rig, name, app, **environ):
    """The Procfile's web line, on a port of its own."""
    port = free_port()
    given = " ".join(f"{key}={value}" for key, value in {"PORT": port, **environ}.items())
    command = shlex.quote(PROCFILE["web"].replace("service.wsgi", app))
    rig.start(name, f"env {given} sh -c {command}")

    def answers():
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/", trust_env=False)

    rig.wait(answers)
    return port


def rates(rig, bare):
    """Tickets a second: the bare route, our intake, and intake through to the draft."""
    rounds = []
    for index in range(ROUNDS):
        numbers = range(index * TICKETS, (index + 1) * TICKETS)
        peer, began = load.post_all(rig, numbers, bare), time.perf_counter()
        ours = load.post_all(rig, numbers)
        load.drain(rig)
        rounds.append((peer, ours, TICKETS / (time.perf_counter() - began)))
    return map(statistics.median, zip(*rounds, strict=True))


def rates_without_workers(rig, bare):
    """As when the workers have cores of their own. Their messages are still sent."""
    for name in rig.processes.keys() - {"bare"}:
        rig.kill(name)
    web = start_web(rig, "web alone", "service.wsgi")
    load.post_all(rig, range(50), web)
    rounds = [[load.post_all(rig, range(TICKETS), it) for it in (bare, web)] for _ in range(ROUNDS)]
    return map(statistics.median, zip(*rounds, strict=True))


def latencies(rig, rate):
    """From when each ticket was due to be sent, so that a slow answer hides no wait."""
    due, began = {}, time.time()
    for number in range(PACED):
        time.sleep(max(0, began + number / rate - time.time()))
        answer = rig.api.post("/api/v1/tickets", json=load.ticket(number)).raise_for_status()
        due[answer.json()["id"]] = began + number / rate
    load.drain(rig)
    query = select(Ticket.id, Diagnosis.created_at).join(Diagnosis).where(Ticket.id.in_(due))
    with load.own_view(rig) as desk, desk.store.reading() as session:
        return [drafted.timestamp() - due[id] for id, drafted in session.execute(query)]


def main():
    for set_up in SET_UPS:
        print(f"{set_up}: {load.machine()}")
        with load.desk(set_up) as rig:
            bare = start_web(rig, "bare", "benchmarks.bare")
            for port in (bare, None):
                load.post_all(rig, range(50), port)
            load.drain(rig)
            peer, ours, drafts = rates(rig, bare)
            print(f"  beside the workers: {ours:.0f}/s, bare {peer:.0f}/s, ratio {ours / peer:.2f}")
            print(f"  through to the draft: {drafts:.0f}/s")
            rate = min(ours, drafts) / 2
            cuts = statistics.quantiles(latencies(rig, rate), n=100)
            print(f"  at {rate:.0f}/s: p50 {cuts[49] * 1000:.0f} ms, p99 {cuts[98] * 1000:.0f} ms")
            peer, ours = rates_without_workers(rig, bare)
            print(f"  web alone: {ours:.0f}/s, bare {peer:.0f}/s, ratio {ours / peer:.2f}")


if __name__ == "__main__":
    main()
