"""One round is enough: a ticket with no detail, the script as written, and its archive."""

import re
from pathlib import Path
from typing import NamedTuple

import pytest

from diagnosis.collector import scripts
from diagnosis.engine import diagnose
from diagnosis.rules import load_rules
from diagnosis.ticket import Message, Part, Ticket
from mail.reading import read_file
from tests.collector.test_scripts import EXECUTE, report_of, request
from tests.servers.condor import Pool


class Fault(NamedTuple):
    submit: str
    last_event: str
    cause: str


# They share one pool, one event log and one minute, so each must be told from the others.
FAULTS = {
    "missing input": Fault(
        "executable = /bin/true\ntransfer_input_files = absent.dat",
        "Job was held",
        "input-file-missing",
    ),
    "windows line ends": Fault("executable = dos.sh", "Job was held", "windows-line-endings"),
    "missing command": Fault("executable = tool.sh", "Job terminated", "command-not-found"),
    "missing output": Fault(
        "executable = /bin/true\ntransfer_output_files = result.csv",
        "Job was held",
        "output-file-missing",
    ),
    "too much memory": Fault(
        "executable = /bin/true\nrequest_memory = 900GB", "Job submitted", "match-memory-too-large"
    ),
}


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    with Pool(tmp_path_factory.mktemp("pool"), "NUM_CPUS = 8") as pool:
        pool.write("tool.sh", "#!/bin/sh\nalign-reads --all\n", mode=0o755)
        pool.write("dos.sh", "#!/bin/sh\r\ntrue\r\n", mode=0o755)
        yield pool


@pytest.fixture(scope="module")
def jobs(pool):
    common = "log = jobs.events\nerror = $(Cluster).err\nshould_transfer_files = YES"
    ids = {}
    for number, (name, fault) in enumerate(FAULTS.items()):
        pool.write(f"{number}.sub", f"{common}\n{fault.submit}\nqueue\n")
        printed = pool.check(f"condor_submit -terse -allow-crlf-script {number}.sub")
        ids[name] = re.search(r"^\d+\.\d+", printed, re.M)[0]
    for name, job in ids.items():
        event = rf"\(0*{job.split('.')[0]}\.000\.000\) .* {FAULTS[name].last_event}"
        pool.wait(lambda event=event: re.search(event, pool.read("jobs.events")), name)
    pool.wait(lambda: not pool.check("condor_q -constraint 'JobStatus == 2' -af ProcId"), "quiet")
    return ids


def answer(pool, script, user="mira"):
    """Run a script, and give the message to which its archive is attached."""
    pool.write(script.name, script.text)
    archive = pool.path(pool.check(f"sh {script.name}", user=user).split()[-1])
    return read_file(archive.read_bytes(), archive.name).messages[0]


@pytest.mark.parametrize("name", FAULTS)
def test_the_archive_gives_the_cause(pool, jobs, name):
    question = Message((Part(f"my job {jobs[name]} is stuck\n"),))
    first = diagnose(Ticket("", (question,)), load_rules())
    assert first.verdict == "needs-info"

    reply = Message((Part(first.reply),), "us", asked=first.requests)
    follow_up = [answer(pool, script) for script in scripts(first)]
    second = diagnose(Ticket("", (question, reply, *follow_up)), load_rules())
    assert second.causes[0].id == FAULTS[name].cause
    assert second.context.jobs[0] == jobs[name]
    assert not second.reminders and not second.warnings


def test_an_administrator_gets_the_jobs_part_of_the_execute_hosts_logs(pool, jobs):
    job = jobs["missing command"]
    wanted = [request(name, host=EXECUTE, job=job) for name in ("StartLog", "StarterLog")]
    (script,) = scripts(report_of(*wanted))
    logs = {Path(part.name).name: part.text for part in answer(pool, script, "root").parts}
    (starter_log,) = (text for name, text in logs.items() if name.startswith("StarterLog.slot"))
    assert f"Job {job} set to execute" in starter_log
    assert f"Remote job ID is {job}" in logs["StartLog"]
    assert "its end was taken" not in logs["collector-notes.txt"]
