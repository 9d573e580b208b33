"""Whole runs of `condor-desk diagnose`, start-up included, beside peers on the same files.

Usage: python -m benchmarks.large_logs PEERS_PYTHON
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks import made_logs

ROUNDS = 5
HERE = Path(__file__).parent
DESK = str(Path(sys.executable).with_name("condor-desk"))
TICKET = HERE.parent / "tests" / "diagnosis" / "stories" / "stalled.txt"
# A child's peak memory starts from its parent's, so the files are made in a process of their own.
MAKE = "import sys; from benchmarks import made_logs as m; sys.stdout.write(m.{}({}))"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def run(*command: str | Path) -> Run:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, output)


def best(*commands: tuple[str | Path, ...]) -> list[Run]:
    """In turns, so that a busy moment hits all alike."""
    rounds = [[run(*command) for command in commands] for _ in range(ROUNDS)]
    return [min(runs) for runs in zip(*rounds, strict=True)]


def diagnose(path: Path) -> tuple[str | Path, ...]:
    return DESK, "diagnose", "--json", path


def make(folder: str, kind: str, size: int) -> Path:
    path = Path(folder, f"{kind}-{size}")
    with path.open("w") as file:
        subprocess.run([sys.executable, "-c", MAKE.format(kind, size)], stdout=file, check=True)
    return path


def shadow_logs(folder: str, peers: str) -> None:
    small, large = (make(folder, "shadow_log", lines) for lines in (50_000, 500_000))
    drain3 = (peers, HERE / "peers" / "cluster_with_drain3.py", large)
    tenth, ours, peer = best(diagnose(small), diagnose(large), drain3)
    if made_logs.FAULT not in json.loads(ours.output)["causes"][0]["evidence"][0]["text"]:
        sys.exit("the planted fault was not found")
    size = large.stat().st_size / 2**20
    print(f"ShadowLog, 500,000 lines, {size:.0f} MB: {ours.seconds:.2f} s, fault found")
    print(f"  drain3: {peer.seconds:.2f} s, {peer.seconds / ours.seconds:.1f} times as long")
    print(f"  peak memory: {ours.megabytes:.0f} MB (3 times the file + 100: {3 * size + 100:.0f})")
    print(f"  a tenth of it: {tenth.seconds:.2f} s, ratio {ours.seconds / tenth.seconds:.1f}")


def event_logs(folder: str, peers: str) -> None:
    small, large = (make(folder, "event_log", events) for events in (10_000, 100_000))
    reader = (peers, HERE / "peers" / "read_with_htcondor.py", large)
    tenth, ours, peer = best(diagnose(small), diagnose(large), reader)
    print(f"Event log, 100,000 events: {ours.seconds:.2f} s")
    print(f"  JobEventLog: {peer.seconds:.2f} s, {peer.seconds / ours.seconds:.1f} times as long")
    print(f"  a tenth of it: {tenth.seconds:.2f} s, ratio {ours.seconds / tenth.seconds:.1f}")
    records = map(json.loads, run(DESK, "extract", "--json", large).output.splitlines())
    events = [f"{int(r['text'][:3])} {r['job']} {r['time'].replace(' ', 'T')}" for r in records]
    if events != run(*reader, "print").output.splitlines():
        sys.exit("the two readers disagree")
    print(f"  both agree on the type, job and time of all {len(events):,} events")


def main(peers: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        word = Path(folder, "word")
        word.write_text("Hello")
        start, ticket = best(diagnose(word), diagnose(TICKET))
        print(f"Start-up: {start.seconds:.2f} s; an ordinary ticket: {ticket.seconds:.2f} s")
        shadow_logs(folder, peers)
        event_logs(folder, peers)


if __name__ == "__main__":
    main(sys.argv[1])
