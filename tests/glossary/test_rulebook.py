"""Whatever a reply can name, `explain` can explain."""

import re

from diagnosis.glossary import explain
from diagnosis.rules import load_rules

ASSIGNED = re.compile(r"^\s*([A-Za-z][\w.]*)\s*@?=", re.M)
LOOKED_UP = re.compile(r"condor_config_val (?:-verbose )?([A-Z][A-Z0-9_]+)\b")
FLAG = re.compile(r"\bD_[A-Z_]+")


def unexplained(kind, names):
    assert names
    return sorted(name for name in names if not explain(kind, name))


def test_what_requests_name_is_explained():
    requests = load_rules().requests.values()
    commands = "\n".join(f"{each.command} {each.value}" for each in requests)
    knobs = {each.name for each in requests if each.kind in ("debug", "setting")}
    knobs |= {prefix + each.knob for each in requests if each.knob for prefix in ("", "MAX_")}
    assert unexplained("log", {each.name for each in requests if each.kind == "log"}) == []
    assert unexplained("knob", knobs | set(LOOKED_UP.findall(commands))) == []
    assert unexplained("flag", set(FLAG.findall(commands))) == []


def test_what_fixes_set_is_explained():
    steps = [step for cause in load_rules().causes.values() for step in cause.fix]
    config = "\n".join(step.config or "" for step in steps)
    assert unexplained("knob", set(ASSIGNED.findall(config))) == []
    assert [flag for flag in FLAG.findall(config) if not explain("flag", flag)] == []
