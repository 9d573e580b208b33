"""Commands that pull the right lines out of a daemon's log."""

import re
from datetime import timedelta
from itertools import groupby

from diagnosis.placeholders import in_command
from diagnosis.reading.headers import USER_LOG, has_default_stamp
from diagnosis.reading.records import Record
from diagnosis.rules.schema import RequestRule
from diagnosis.setting import Setting
from diagnosis.timeline import stamp_of, time_of

_MINUTES_BEFORE, _MINUTES_AFTER = 3, 1
_JOB = re.compile(r"\d{1,12}(\.\d{1,9})?")


def log_command(rule: RequestRule, setting: Setting, job: str | None, at: Record | None) -> str:
    if setting.platform(rule.host) == "windows":
        return f"condor_config_val {rule.knob}"
    log = f'"$(condor_config_val {rule.knob})"'
    if rule.by_job:
        whole_cluster = job and _JOB.fullmatch(job) and "." not in job
        tag = f"({job}." if whole_cluster else in_command("({job})", {"job": job or ""})
        return f"grep -hF '{tag}' {log}*"
    if window := at and _window(at):
        return f"grep -hE '{window}' {log}*"
    # Each slot's starter has a file of its own.
    return f"tail -n 200 {log}{'*' * (rule.name == 'StarterLog')}"


def _window(record: Record) -> str | None:
    moment, stamp = time_of(record), stamp_of(record)
    if moment is None or stamp is None or stamp[:10].isdigit():
        return None
    if has_default_stamp(record.header) and record.log != USER_LOG:
        date = stamp.partition(" ")[0]
    else:  # daemons print the date differently from other programs, and from era to era
        date = f"0?{moment.month}/0?{moment.day}(/[0-9]+)?"
    minutes = (moment + timedelta(minutes=n) for n in range(-_MINUTES_BEFORE, _MINUTES_AFTER + 1))
    clocks = [f"{minute:%H:%M}" for minute in minutes if minute.day == moment.day]
    ranges = []
    for tens, group in groupby(clocks, lambda clock: clock[:-1]):
        first, *rest = (clock[-1] for clock in group)
        ranges.append(f"{tens}[{first}-{rest[-1]}]" if rest else tens + first)
    return f"^{date} {ranges[0]}" if len(ranges) == 1 else f"^{date} ({'|'.join(ranges)})"
