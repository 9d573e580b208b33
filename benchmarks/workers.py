"""The Procfile's workers: two beside one, an ordinary ticket beside a huge one, and their memory.

Usage: python -m benchmarks.workers [scaling] [fairness] [memory]
"""

import gzip
import statistics
import sys
import time

from benchmarks import load, made_logs
from tests.faults.rig import PROCFILE

LARGE_TICKETS = 12
ROUNDS = 3


def post_file(rig, name, content):
    files = {"log": (name, content)}
    return rig.api.post("/api/v1/tickets", files=files).raise_for_status().json()["id"]


def scaling():
    """The workers are paused while the tickets arrive, so that only their own time counts."""
    log = made_logs.shadow_log(300_000).encode()
    with load.desk("procfile") as rig:
        rig.start("second", PROCFILE["bulk"].replace("-n bulk", "-n second"))

        def rate(*names):
            for name in rig.processes.keys() & {"bulk", "second"}:
                rig.kill(name)
            for name in names:
                rig.start(name)
            for _ in range(4):  # so that each has started and is warm
                post_file(rig, "ShadowLog", log)
            load.drain(rig)
            family = [process for name in names for process in rig.family(name)]
            for process in family:
                process.suspend()
            for _ in range(LARGE_TICKETS):
                post_file(rig, "ShadowLog", log)
            began = time.perf_counter()
            for process in family:
                process.resume()
            load.drain(rig)
            return LARGE_TICKETS / (time.perf_counter() - began)

        rounds = [(rate("bulk"), rate("bulk", "second")) for _ in range(ROUNDS)]
    one, two = map(statistics.median, zip(*rounds, strict=True))
    print(f"Tickets of {len(log) >> 20} MB: one worker {one:.2f}/s, two {two:.2f}/s", end="")
    print(f", ratio {two / one:.2f}")


def fairness():
    log = made_logs.shadow_log(500_000).encode()
    copies = 500 * 2**20 // len(log)
    archive = gzip.compress(log) * copies
    with load.desk("procfile") as rig:

        def ordinary(number):
            began = time.perf_counter()
            answer = rig.api.post("/api/v1/tickets?wait=25", json=load.ticket(number))
            assert answer.status_code == 200
            time.sleep(0.1)
            return time.perf_counter() - began - 0.1

        alone = [ordinary(number) for number in range(60)][20:]
        began, huge, beside = time.perf_counter(), post_file(rig, "ShadowLog.gz", archive), []
        while (ticket := rig.api.get(f"/api/v1/tickets/{huge}").json())["status"] == "queued":
            beside.append(ordinary(len(beside)))
    size, taken = copies * len(log) >> 20, time.perf_counter() - began
    print(f"An archive of {size} MB unpacked: {ticket['status']} in {taken:.0f} s")
    for label, times in (("alone", alone), ("meanwhile", beside)):
        median, most = 1000 * statistics.median(times), 1000 * max(times)
        print(f"  an ordinary ticket {label}: median {median:.0f} ms, at most {most:.0f} ms")


def memory():
    """Proportional set size, so that pages which forked processes share count once."""
    with load.desk("procfile") as rig:
        pids = set()
        for done in range(2000, 20_001, 2000):
            load.post_all(rig, range(done - 2000, done))
            load.drain(rig)
            families = {name: rig.family(name) for name in ("web", "worker", "beat")}
            pids |= {process.pid for family in families.values() for process in family}
            sizes = (
                f"{name} {sum(it.memory_full_info().pss for it in family) >> 20} MB"
                for name, family in families.items()
            )
            print(f"After {done:,} tickets: {', '.join(sizes)}")
        assert len(pids) == sum(map(len, families.values())), "a restart hid the growth"


def main():
    print(load.machine())
    for part in (scaling, fairness, memory):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()


if __name__ == "__main__":
    main()
