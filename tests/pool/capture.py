"""Remake the captures: python -m tests.pool.capture PREFIX [SCENARIO…]"""

import argparse
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.pool.catalog import HERE, load_scenarios, write_capture
from tests.servers.condor import Pool

USER_FILES = {"job.log": "UserLog", "job.err": "job stderr", "flow.dag.dagman.out": "dagman.out"}
UNSENT = ("ProcLog", "StarterLog.testing")
BEFORE, AFTER = 10, 8
SHORT = 60
HEALTHY_LINES = 25
SECRETS = re.compile(r"(?<=[\]#])[0-9a-f]{32,}|eyJ[\w-]+\.[\w-]+\.[\w-]+")


def play(scenario, folder, prefix=None):
    """Run a scenario in a new pool. Returns the script's result, and the whole of each view."""
    script = "set -e\n" + (HERE / "steps.sh").read_text() + scenario.script
    with Pool(folder, scenario.config, prefix=prefix, daemons=scenario.daemons) as pool:
        result = pool.run(script, user="root")
    views = {view: pool.read(name) for name, view in USER_FILES.items()}
    logs = pool.path("/var/log/condor").glob("[A-Z]*Log*")
    for path in sorted(pool.path("shown").iterdir()) + sorted(logs):
        views[path.name] = path.read_text(errors="replace")
    return result, {name: SECRETS.sub(blank, text) for name, text in views.items() if text.strip()}


def blank(secret):
    return re.sub(r"\w", "0", secret[0])


def excerpt(text, tell):
    """What a person would paste: all of a short text, else the lines around the telling one."""
    lines = text.splitlines()
    at = next((n for n, line in enumerate(lines) if re.search(tell, line)), None)
    if at is None:
        return None
    if not re.match(r"\d\d/\d\d/|\d{10}", text) and len(lines) <= SHORT:
        return text
    return "\n".join(lines[whole_event(lines, max(at - BEFORE, 0)) : at + AFTER + 1])


def whole_event(lines, start):
    """Move back to the start of the event that this line is in, if these lines are events."""
    if re.match(r"\d{3} \(|<c>|\{", lines[0]):
        while not re.match(r"\d{3} \(|<c>|\{", lines[start]):
            start -= 1
    return start


def shorten(scenario, views):
    views = {name: text for name, text in views.items() if name not in UNSENT}
    if scenario.tell:
        excerpts = {name: excerpt(text, scenario.tell) for name, text in views.items()}
        return {name: text for name, text in excerpts.items() if text}
    return {name: tail(text) for name, text in views.items()}


def tail(text):
    lines = text.splitlines()
    return "\n".join(lines[whole_event(lines, max(len(lines) - HEALTHY_LINES, 0)) :])


def remake(scenario, prefix, version, whole):
    """Write one capture. Returns what went wrong, if anything."""
    with tempfile.TemporaryDirectory() as folder:
        result, views = play(scenario, folder, prefix)
    if whole:
        target = whole / version / scenario.name
        target.mkdir(parents=True, exist_ok=True)
        for name, text in views.items():
            (target / name).write_text(text)
    if result.returncode:
        return f"{scenario.name}: exit {result.returncode}: {result.stdout}"
    if not (short := shorten(scenario, views)):
        return f"{scenario.name}: no view has a line like {scenario.tell!r}"
    write_capture(scenario, version, short)
    return None


def main():
    scenarios = {scenario.name: scenario for scenario in load_scenarios()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path, help="a Debian tree with HTCondor in it")
    parser.add_argument("names", nargs="*", metavar="scenario", help="default: all")
    parser.add_argument("--whole", type=Path, metavar="DIR", help="also keep the uncut logs here")
    args = parser.parse_args()
    if unknown := set(args.names) - set(scenarios):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    banner = subprocess.check_output(["chroot", args.prefix, "condor_version"], text=True)
    version = re.search(r"\d+", banner)[0]
    with ThreadPoolExecutor(8) as workers:
        results = workers.map(
            lambda name: remake(scenarios[name], args.prefix, version, args.whole),
            args.names or scenarios,
        )
        sys.exit("\n".join(filter(None, results)) or None)


if __name__ == "__main__":
    main()
