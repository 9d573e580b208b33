"""Shell scripts that gather what a report asks for, one for each host."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from diagnosis.glossary import daemon_logs
from diagnosis.read_only import read_only_line
from diagnosis.report import Report, Request

_JOB = re.compile(r"[0-9]{1,12}(?:\.[0-9]{1,9})?")
_TIME = re.compile(r"[0-9A-Za-z][0-9A-Za-z /:.,+-]{7,40}")
_WINDOWS = re.compile("windows|winnt", re.IGNORECASE)
_JOB_FILES = {"UserLog", "submit file", "job stderr", "dagman.out", "DAG file"}
# A script that looks at the job runs these anyway, where the job's state makes them useful.
_JOB_QUERIES = {
    "condor_q -hold",
    "condor_q -better-analyze",
    "condor_q -long",
    "condor_history -long",
}
_FIXED_STEPS = {
    "StarterLog": "take_starter_logs",
    "GridmanagerLog": "take_gridmanager_logs",
    "dmesg": "take_kernel_log",
    "syslog": "take_system_log",
    "grep ERROR": "take_fatal_errors",
}


@dataclass(frozen=True)
class Script:
    name: str  # a file name
    host: str | None  # as in the requests; none for the host with the trouble
    text: str


@dataclass
class _Plan:
    takes_job: bool = False
    logs: dict[str, str] = field(default_factory=dict)  # name to knob
    fixed_steps: list[str] = field(default_factory=list)
    queries: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def add(self, request: Request) -> None:
        log = _log_of(request)
        if request.name in _JOB_FILES | _JOB_QUERIES:
            self.takes_job = True
        elif log in _FIXED_STEPS:
            self.fixed_steps.append(_FIXED_STEPS[log])
        elif log in daemon_logs():
            self.logs[log] = f"{daemon_logs()[log]}_LOG"
        elif request.kind != "setting" and (line := read_only_line(request.command or "")):
            self.takes_job |= '"$JOB"' in line
            self.queries.append(line)
        else:
            self.left_out.append(request.name)

    @property
    def is_worth_running(self) -> bool:
        queries = set(self.queries) - {"condor_version"}
        return bool(self.takes_job or self.logs or self.fixed_steps or queries)


def scripts(report: Report) -> Sequence[Script]:
    """A script for each host on which one could answer an open request, most useful first."""
    platforms = report.context.platforms
    if platforms and all(map(_WINDOWS.search, platforms)):
        return []
    by_host: dict[str | None, list[Request]] = {}
    for request in report.requests:
        if request.kind != "question":
            by_host.setdefault(request.host, []).append(request)
    made: dict[str, Script] = {}
    for host, requests in by_host.items():
        plan = _Plan()
        for request in requests:
            plan.add(request)
        if not plan.is_worth_running:
            continue
        label = "-".join(re.findall(r"[a-z0-9]+", (host or "").lower()))[:40] or "host"
        while label in made:
            label += "-2"
        text = _render(report, requests, plan, label)
        made[label] = Script(f"collect-{label}.sh", host, text)
    return list(made.values())


def _log_of(request: Request) -> str:
    """A debug flag is never switched on, but its log is taken in case someone has done so."""
    if request.kind == "debug":
        logs = {f"{subsystem}_DEBUG": log for log, subsystem in daemon_logs().items()}
        return logs.get(request.name, "")
    return request.name


def _render(report: Report, requests: Sequence[Request], plan: _Plan, label: str) -> str:
    host = requests[0].host
    nearest_first = [*requests, *report.requests]
    job = _first(_JOB, [*(request.job for request in nearest_first), *report.context.jobs])
    # The job's own record is cheap, and often saves a round.
    takes_job = plan.takes_job or bool(job and host and host.startswith("submit"))
    return _template().render(
        label=label,
        host=_plain(host or "host with the trouble"),
        job=job,
        when=_first(_TIME, [request.time for request in nearest_first]),
        takes_job=takes_job,
        logs=plan.logs,
        fixed_steps=list(dict.fromkeys(plan.fixed_steps)),
        queries=list(dict.fromkeys(["condor_version", *plan.queries])),
        left_out=[_plain(name) for name in plan.left_out],
    )


def _first(form: re.Pattern[str], values: Sequence[str | None]) -> str:
    return next((value for value in values if value and form.fullmatch(value)), "")


def _plain(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9 ._@()-]", "?", text[:100])


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader("templates", ""),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["quote"] = shlex.quote
    return environment.get_template("collector.sh.j2")
