"""Every command and snippet that a reply can suggest works in a real pool."""

import re

import pytest
import yaml

from diagnosis.engine import diagnose
from diagnosis.placeholders import in_command
from diagnosis.rules import load_rules
from diagnosis.setting import holds_for
from diagnosis.ticket import Message, Part, Site, Ticket
from tests.pool.advice import Trial
from tests.servers.condor import HOST, USER, Pool

# More daemons, so that their logs exist too.
CONFIG = "DAEMON_LIST = $(DAEMON_LIST) CREDD JOB_ROUTER\nNUM_CPUS = 8"
CHANGES_THE_POOL = re.compile(r"\bcondor_(on|off|restart|drain|vacate|master)\b")
ACCOUNT = {"user": USER, "admin": "root"}
FILE = f"/home/{USER}/data.txt"
VALUES = {"host": HOST, "name": HOST, "user": USER, "path": FILE, "knob": "SPOOL"}
MAKE_PROXY = (
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=mira -keyout key -out cert "
    "&& cat cert key >proxy"
)

SLEEPER = "executable = /bin/sleep\narguments = 3600\nlog = job.events\n"
WAITER = SLEEPER.replace("job.events", "other.events") + "requirements = false\n"


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    with Pool(tmp_path_factory.mktemp("pool"), CONFIG) as pool:
        pool.write(FILE, "1\n")
        pool.write("run.sh", "#!/bin/sh\n", mode=0o755)
        pool.check(MAKE_PROXY)
        pool.submit(WAITER + "universe = grid\ngrid_resource = condor ce localhost:9619\nqueue")
        pool.wait(lambda: pool.log(f"GridmanagerLog.{USER}"), "the gridmanager")
        yield pool


@pytest.fixture(scope="module")
def running_job(pool):
    job = pool.submit(SLEEPER + "queue")
    pool.wait(lambda: "Job executing" in pool.read("job.events"), "the job to start")
    return job


@pytest.fixture(scope="module")
def trial(pool):
    return Trial(pool)


@pytest.fixture(scope="module")
def version(pool):
    return re.search(r"[\d.]+", pool.check("condor_version"))[0]


def applies(rule, version):
    return rule.platform != "windows" and holds_for(rule, version)


def steps(kind, version):
    """Each distinct piece of advice of this kind and who it is for, with a cause that gives it."""
    return {
        (text, step.who): cause.id
        for cause in load_rules().causes.values()
        if applies(cause, version)
        for step in cause.fix
        if (text := getattr(step, kind)) and applies(step, version)
    }


def assert_none(problems, at_least):
    assert len(problems) >= at_least
    if found := [f"{name}\n    {what}" for name, what in problems.items() if what]:
        pytest.fail("\n".join(found), pytrace=False)


def job_for(command, pool, running_job):
    """A command that changes a job gets a new one, in the state that it expects."""
    if "condor_vacate_job" in command:
        job = pool.submit(SLEEPER.replace("job.events", "$(Cluster).events") + "queue")
        events = f"{job.partition('.')[0]}.events"
        pool.wait(lambda: "Job executing" in pool.read(events), "the job to start")
        return job
    if "condor_release" in command:
        return pool.submit(WAITER + "hold = true\nqueue")
    if re.search(r"condor_(rm|hold|qedit|prio)\b", command):
        return pool.submit(WAITER + "queue")
    return running_job


def test_the_commands_in_fixes_work(pool, trial, running_job, version, tmp_path):
    problems = {}
    for number, ((template, who), cause) in enumerate(steps("command", version).items()):
        command = in_command(template, VALUES | {"job": job_for(template, pool, running_job)})
        if CHANGES_THE_POOL.search(command):
            with Pool(tmp_path / str(number)) as own:
                problem = Trial(own).command(command, user=ACCOUNT[who])
        else:
            problem = trial.command(command, user=ACCOUNT[who])
        problems[f"{cause}: {command}"] = problem
    assert_none(problems, at_least=50)


@pytest.mark.parametrize("kind", ["config", "submit"])
def test_the_snippets_in_fixes_work(kind, trial, version):
    problems = {
        f"{cause}: {text}": getattr(trial, kind)(in_command(text, VALUES))
        for (text, _), cause in steps(kind, version).items()
    }
    assert_none(problems, at_least=10)


def requests_about(events, version):
    """Each request as the engine words it, for a fault that shows in this job's last event."""
    names = [rule.id for rule in load_rules().requests.values() if applies(rule, version)]
    probe = {
        "category": "config",
        "title": "Probe",
        "explanation": "Probe.",
        "confidence": "medium",
    }
    causes = [probe | {"id": f"probe-{n}", "when": [f"probe {n} end"], "ask": [n]} for n in names]
    rules = load_rules(taught=[yaml.safe_dump({"schema": 1, "causes": causes})])
    executing = re.search(r"^001 .*\n", events, re.M)[0]
    for name in names:
        text = f"{executing}\tSlotName: slot1_1@{HOST}\n\tprobe {name} end\n...\n"
        report = diagnose(Ticket("", (Message((Part(text),)),)), rules, Site(version=version))
        asked = [request for request in report.requests if request.id == name]
        assert asked or rules.requests[name].name == "UserLog", f"{name} was not requested"
        yield from asked


def test_the_requests_work(pool, trial, running_job, version):
    problems = {}
    for request in requests_about(pool.read("job.events"), version):
        if request.config:
            problems[f"{request.id}: {request.config}"] = trial.config(request.config)
        if request.command:
            # A debug request is about a job that has yet to run.
            command = request.command.replace("JOB_ID", running_job)
            command = re.sub(r"\b(PATH|NAME|USER)\b", lambda m: VALUES[m[0].lower()], command)
            problems[f"{request.id}: {command}"] = trial.command(
                command,
                user=ACCOUNT[request.who],
                must_print="condor_config_val" in command and request.kind in ("log", "debug"),
            )
    assert_none(problems, at_least=30)


@pytest.mark.parametrize(
    ("kind", "good", "bad"),
    [
        ("command", "condor_q -hold", "condor_q -held-up"),
        ("command", "condor_status -compact", "condor_statistics"),
        ("command", "condor_config_val USER_JOB_WRAPPER", "condor_config_val USER_JOB_WRAP"),
        ("command", "dmesg | grep -E '(oom)'", "dmesg | grep -E '(oom'"),
        ("command", 'ls "$(condor_config_val LOG)"', 'ls "$(condor_config_val LOG_DIR)"'),
        ("command", "_condor_TOOL_DEBUG=D_NETWORK condor_q", "_condor_TOOL_DEBUG=D_NET condor_q"),
        ("config", "MAX_JOBS_RUNNING = 5", "MAX_JOBS_RUNNING 5"),
        ("config", "MAX_SHADOW_LOG = 5", "MAX_SHADOW_LOG_SIZE = 5"),
        ("config", "SHADOW_DEBUG = D_SYSCALLS", "SHADOW_DEBUG = D_SYSTEM_CALLS"),
        ("config", "SHADOW_DEBUG = D_FULLDEBUG D_PID", "SHADOW_DEBUG = D_FULLDEBUG D_CKPT"),
        ("config", "use FEATURE : GPUs", "use FEATURE : Graphics"),
        ("submit", "max_retries = 3", "max_retry = 3"),
        ("submit", "requirements = (Cpus > 1)", "requirements = (Cpus > 1"),
    ],
)
def test_a_check_tells_real_from_made_up(kind, good, bad, trial):
    assert getattr(trial, kind)(good) is None
    assert getattr(trial, kind)(bad)
