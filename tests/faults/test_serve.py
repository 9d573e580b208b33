"""`serve` at its limits, when it is stopped or killed, and on a full disk."""

import json
import os
import resource
import signal
import subprocess

import pytest

from desk.running import MOST_ATTEMPTS
from tests.desk.support import OUT_OF_MEMORY, mail
from tests.faults import rig as rigs


def post(rig, subject):
    body = {"subject": subject, "body": OUT_OF_MEMORY}
    return rig.api.post("/api/v1/tickets", json=body).raise_for_status().json()["id"]


def outcome(rig, ticket_id):
    def ended():
        ticket = rig.api.get(f"/api/v1/tickets/{ticket_id}").json()
        return ticket["status"] != "queued" and (ticket["status"], ticket["error"])

    return rig.wait(ended)


def test_a_task_is_stopped_at_its_limits_of_time_and_memory(tmp_path):
    limits = {"ticket_seconds": 2, "bulk_seconds": 2, "memory_bytes": 2**30}
    with rigs.running("serve", tmp_path, "brisk", limits=limits) as rig:
        greedy, endless, deaf = (post(rig, it) for it in ("greedy", "endless", "deaf"))
        rig.wait(lambda: rig.metrics()["attempts_total", "diagnose", "interrupted"])
        rig.api.delete(f"/api/v1/tickets/{deaf}").raise_for_status()
        assert outcome(rig, endless) == ("failed", "it ran past its time limit")
        assert outcome(rig, greedy)[0] == "failed"
    lines = [json.loads(it) for it in rig.log.read_text().splitlines() if it.startswith("{")]
    errors = {(it.get("ticket"), it.get("error")) for it in lines}
    assert {(greedy, "MemoryError"), (endless, "OutOfTime")} <= errors


def test_workers_that_are_killed_while_idle_are_replaced(tmp_path):
    with rigs.running("serve", tmp_path, "brisk") as rig:
        assert outcome(rig, post(rig, "Before")) == ("ready", None)
        for process in [it for it in rig.family("serve") if not it.children()]:
            process.kill()
        rig.wait(rig.readiness)
        for _ in range(3):
            assert outcome(rig, post(rig, "After")) == ("ready", None)


def test_a_restart_resumes_work_at_once_and_a_stop_lets_it_finish(tmp_path):
    reached = tmp_path / "reached"
    with rigs.running("serve", tmp_path, "long-lease") as rig:
        ticket_id = post(rig, "gated")
        rig.wait(reached.exists)
        rig.kill("serve")
        reached.unlink()
        rig.start("serve")
        rig.wait(reached.exists)  # long before its lease ends

        family = rig.family("serve")
        rig.processes["serve"].terminate()
        rig.wait(lambda: "stopping once" in rig.log.read_text())
        (tmp_path / "open").touch()
        assert rig.processes["serve"].wait(120) == 0
        rig.wait(lambda: not any(it.is_running() and it.status() != "zombie" for it in family))
    lines = [json.loads(it) for it in rig.log.read_text().splitlines() if ticket_id in it]
    assert [it.get("status") or it["outcome"] for it in lines] == [202, "done"]


def test_work_that_a_stop_cuts_short_is_not_blamed_for_it(tmp_path):
    reached = tmp_path / "reached"
    with rigs.running("serve", tmp_path, "long-lease") as rig:
        post(rig, "gated")
        for stops in range(1, MOST_ATTEMPTS + 1):
            rig.wait(reached.exists)
            reached.unlink()
            server = rig.processes["serve"]
            server.terminate()
            rig.wait(lambda stops=stops: rig.log.read_text().count("stopping once") == stops)
            rig.wait(lambda it=server: it.send_signal(signal.SIGINT) or it.poll() is not None)
            rig.start("serve")
        rig.wait(reached.exists)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_with_the_disk_full_nobody_is_told_yes_and_the_desk_recovers(tmp_path):
    def allow(size, pid=0):
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with rigs.running("serve", tmp_path) as rig:
        kept = post(rig, "Before")
        assert outcome(rig, kept) == ("ready", None)
        for process in rig.family("serve"):
            allow(0, process.pid)
        refused = rig.api.post("/api/v1/tickets", json={"body": OUT_OF_MEMORY})
        assert (refused.status_code, rig.readiness()) == (503, None)
        piped = subprocess.run(
            ["condor-desk", "receive"],
            input=mail(),
            cwd=tmp_path,
            env=rig.environ,
            preexec_fn=lambda: allow(0),
            capture_output=True,
        )
        assert piped.returncode == os.EX_TEMPFAIL

        for process in rig.family("serve"):
            allow(resource.RLIM_INFINITY, process.pid)
        later = post(rig, "After")
        assert outcome(rig, later) == ("ready", None)
        assert [it["id"] for it in rig.api.get("/api/v1/tickets").json()["items"]] == [later, kept]
        rig.wait(lambda: rig.readiness() == {"status": "ok"})
