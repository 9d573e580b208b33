"""Where a ticket takes place: versions, hosts and jobs, from its text and the site's profile."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from diagnosis.complaint import Complaint
from diagnosis.facts.fact import Fact
from diagnosis.facts.index import Facts
from diagnosis.report import Context
from diagnosis.rules.schema import Host, Platform, Version, Versioned
from diagnosis.ticket import Site

CURRENT_RELEASE = "25.14"
_OLDEST = (6,)
_MOST = 20  # of each kind in a report


@dataclass(frozen=True)
class Setting:
    context: Context
    version: str
    version_is_stated: bool
    job: str | None
    submit_host: str | None
    execute_host: str | None
    windows: frozenset[Host | None]

    def platform(self, host: Host | None) -> Platform:
        return "windows" if host in self.windows else "unix"

    def allows(self, rule: Versioned, host: Host | None = None) -> bool:
        return rule.platform in (None, self.platform(host)) and holds_for(rule, self.version)


def holds_for(rule: Versioned, version: str) -> bool:
    number = _numbers(version)
    if rule.since is not None and number < _numbers(rule.since)[: len(number)]:
        return False
    return rule.until is None or number < _numbers(rule.until)


def stated_versions(facts: Facts) -> tuple[str, ...]:
    versions = (each.replace("_", ".") for each in facts.values("version", "version"))
    # Lower numbers belong to the tools around HTCondor, whose names often end in "condor".
    return tuple(dict.fromkeys(each for each in versions if _numbers(each) >= _OLDEST))


def find_setting(facts: Facts, complaint: Complaint, evidence: list[Fact], site: Site) -> Setting:
    versions = stated_versions(facts)
    shown = [
        fact.job for kind in ("event", "queued", "job", "exit") for fact in _first(facts, kind)
    ]
    blamed = _distinct(fact.job for fact in evidence)
    jobs = _distinct(
        [*(job for job in blamed if job in complaint.jobs), *blamed[:1], *complaint.jobs, *shown]
    )
    job = jobs[0] if jobs else None
    submit_hosts = _distinct(fact.get("host") for fact in _first(facts, "submit-host"))
    execute_hosts = _execute_hosts(facts, evidence, job if evidence or complaint.jobs else None)
    context = Context(
        versions=versions[:_MOST],
        platforms=facts.values("platform", "platform")[:_MOST],
        universe=next((fact.get("universe").lower() for fact in facts.each("universe")), None),
        jobs=jobs,
        hosts=_distinct(
            [
                *submit_hosts,
                *execute_hosts,
                *(fact.get("host") for fact in _first(facts, "execute-host")),
            ]
        ),
        execute_hosts=execute_hosts,
    )
    own_submit_host = site.submit_hosts if len(site.submit_hosts) == 1 else ()
    return Setting(
        context=context,
        version=max(versions, key=_numbers, default=site.version or CURRENT_RELEASE),
        version_is_stated=bool(versions or site.version),
        job=job,
        submit_host=next(iter((*submit_hosts, *own_submit_host)), None),
        execute_host=next(iter(execute_hosts), None),
        windows=_windows_hosts(facts),
    )


def _execute_hosts(facts: Facts, evidence: list[Fact], job: str | None) -> tuple[str, ...]:
    """Those named in the evidence; failing that, where the job ran last."""
    records = dict.fromkeys(fact.record for fact in evidence)
    telling = [fact for record in records for _, fact in facts.on(record, {"execute-host"})]
    if job and not telling:
        telling = list(facts.of_job("execute-host", job))[-1:]
    return _distinct(fact.get("host") or fact.get("address") for fact in telling)


def _first(facts: Facts, kind: str) -> Iterable[Fact]:
    """A report lists only so many jobs and hosts."""
    return islice(facts.each(kind), 10 * _MOST)


def _windows_hosts(facts: Facts) -> frozenset[Host | None]:
    if facts.values("windows", "everywhere"):
        return frozenset({"submit", "execute", "manager", None})
    return frozenset({"execute"} if facts.of("windows") else ())


def _distinct(values: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, values)))[:_MOST]


def _numbers(version: Version) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,9}", str(version))))
