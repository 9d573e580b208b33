"""What HTCondor's codes, logs, debug flags and knobs mean. Each kind of term has one data file."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Literal

import msgspec
import yaml

NAMED_KINDS = ("log", "knob", "flag")
NUMBERED_KINDS = (
    "hold",
    "vacate",
    "shadow-exit",
    "starter-exit",
    "daemon-exit",
    "dagman-exit",
    "signal",
    "exit",
    "errno",
    "event",
    "status",
    "universe",
)
KINDS = NUMBERED_KINDS + NAMED_KINDS

# People paste "Code 13 Subcode 2" or "HoldReasonCode = 13" as they find it.
_FILLER = {"code", "subcode", "reason", "number", "holdreasonsubcode", "vacatereasonsubcode"}
_KIND_SPELLINGS = {
    "holdreasoncode": "hold",
    "vacatereasoncode": "vacate",
    "job-exit": "exit",
    "exitcode": "exit",
    "exitsignal": "signal",
    "job-status": "status",
    "jobstatus": "status",
    "jobuniverse": "universe",
}
_NUMBER = re.compile(r"-?[0-9]{1,12}")
_FIRST_VACATE_CODE = 1000
_SIGNAL_OFFSET = 128  # a shell reports signal N as exit code 128 + N
_LEVELS = (
    "DEFAULT|CLIENT|READ|WRITE|ADMINISTRATOR|CONFIG|DAEMON|NEGOTIATOR|OWNER"
    "|ADVERTISE_MASTER|ADVERTISE_STARTD|ADVERTISE_SCHEDD"
)


@dataclass(frozen=True)
class Entry:
    term: str  # as `explain` takes it: "hold 13", "D_SYSCALLS"
    name: str  # HTCondor's symbolic name for it
    text: str


class _Item(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    name: str = ""
    aliases: tuple[str, ...] = ()
    subsystem: str = ""  # of a log: the word in its knobs
    subcodes: dict[int, "_Item"] = {}
    other_subcodes: Literal["errno", "transfer", None] = None


def explain(*terms: str | int) -> Sequence[Entry]:
    """The meanings of one phrase, such as ("hold", 6, 2) or "D_SYSCALLS"; empty if unknown."""
    if terms == ("LOG",):
        return _named("knob", "log")  # in lower case it is the kind
    kind, words = _read(terms)
    if kind in NUMBERED_KINDS:
        return _coded(kind, words)
    if kind:
        return _named(kind, " ".join(words)) if words else _listing(kind)
    if not words:
        return []
    if _NUMBER.fullmatch(words[0]):
        return _in_any_numbering(words)
    for each in ("flag",) if words[0].startswith("d_") else NAMED_KINDS:
        if found := _named(each, " ".join(words)):
            return found
    return _in_any_numbering(words)


def near_matches(*terms: str | int) -> Sequence[str]:
    """Known terms that resemble an unknown one, closest first."""
    kind, words = _read(terms)
    if kind in NUMBERED_KINDS and words and _NUMBER.fullmatch(words[0]):
        nearest = sorted(_table(kind), key=lambda number: abs(int(number) - int(words[0])))
        return [f"{kind} {number}" for number in nearest[:3]]
    phrase = " ".join(words)[:100]
    if not kind and len(words) > 1 and _NUMBER.fullmatch(words[-1]):
        meant = difflib.get_close_matches(words[0][:100], NUMBERED_KINDS, cutoff=0.5)
        guesses = [" ".join([each, *words[1:]]) for each in meant]
        return [guess for guess in guesses if explain(guess)]
    names = [entry.name for each in ([kind] if kind else KINDS) for entry in _listing(each)]
    spelled = {name.lower(): name for name in [*names, *KINDS] if "<" not in name}
    close = difflib.get_close_matches(phrase, spelled, n=5, cutoff=0.7)
    containing = [name for name in spelled if len(phrase) > 3 and phrase in name]
    suggestions = (spelled[name] for name in dict.fromkeys(close + containing))
    return list(islice(filter(explain, suggestions), 5))


def daemon_logs() -> dict[str, str]:
    """Each daemon log's subsystem, the word in its knobs: SCHEDD for the SchedLog."""
    return {name: item.subsystem for name, item in _table("log").items() if item.subsystem}


@cache
def _table(kind: str) -> dict[str, _Item]:
    text = files("diagnosis").joinpath(f"knowledge/glossary/{kind}.yaml").read_text("utf-8")
    data = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return {str(key): msgspec.convert(item, _Item) for key, item in data.items()}


def _read(terms: Sequence[str | int]) -> tuple[str, list[str]]:
    """The kind that the phrase names, if it names one, and its other words."""
    typed = re.findall(r"[^\s,=/]+", " ".join(map(str, terms)).lower())
    words = [word for word in typed if word not in _FILLER]
    for length in (2, 1):
        start = "-".join(words[:length]).replace("_", "-")
        if (kind := _KIND_SPELLINGS.get(start, start)) in KINDS:
            return kind, [word for word in words[length:] if word != "status"]
    return "", words


def _listing(kind: str) -> list[Entry]:
    if kind in NUMBERED_KINDS:
        return [entry for number in _table(kind) for entry in _coded(kind, [number])]
    return [
        Entry(name, name, item.text.replace("{log}", "daemon's log"))
        for name, item in _table(kind).items()
    ]


def _in_any_numbering(words: Sequence[str]) -> list[Entry]:
    # A vacate code is found under "hold" as well.
    return list(dict.fromkeys(entry for kind in NUMBERED_KINDS for entry in _coded(kind, words)))


def _coded(kind: str, words: Sequence[str]) -> list[Entry]:
    if not words:
        return _listing(kind)
    number = int(words[0]) if _NUMBER.fullmatch(words[0]) else _number_named(kind, words[0])
    if number is None:
        return []
    if kind == "hold" and number >= _FIRST_VACATE_CODE:
        kind = "vacate"  # the two share one numbering
    item = _table(kind).get(str(number))
    if len(words) == 1:
        return [Entry(f"{kind} {number}", item.name, item.text)] if item else _derived(kind, number)
    if item and kind in ("hold", "vacate") and len(words) == 2 and _NUMBER.fullmatch(words[1]):
        subcode = int(words[1])
        return [
            Entry(f"{kind} {number}", item.name, item.text),
            *(Entry(f"{kind} {number} {subcode}", *each) for each in _subcode(item, subcode)),
        ]
    return []


def _number_named(kind: str, word: str) -> int | None:
    for number, item in _table(kind).items():
        names = {name.lower() for name in (item.name, *item.aliases)}
        if word in names or (kind == "signal" and f"sig{word}" in names):
            return int(number)
    return None


def _derived(kind: str, number: int) -> list[Entry]:
    """Meanings that follow from another table."""
    if kind == "exit" and (signal := _table("signal").get(str(number - _SIGNAL_OFFSET))):
        text = f"From a shell, this means that signal {number - _SIGNAL_OFFSET} ended the program."
        return [Entry(f"exit {number}", signal.name, f"{text} {signal.text}")]
    return []


def _subcode(code: _Item, number: int) -> list[tuple[str, str]]:
    if item := code.subcodes.get(number):
        return [(item.name, item.text)]
    if code.other_subcodes and (error := _table("errno").get(str(number))):
        return [(error.name, error.text)]
    status, low_byte = divmod(number, 256)
    if code.other_subcodes == "transfer" and 0 < status < 256 and not low_byte:
        text = f"A transfer plug-in exited with status {status}; the hold reason has its message."
        return [(f"plug-in exit {status}", text)]
    return []


def _named(kind: str, phrase: str) -> list[Entry]:
    """Logs may carry a suffix, flags a verbosity, and knobs a daemon's prefix."""
    spellings = {
        "log": [phrase, phrase.partition(".")[0], ".".join(phrase.split(".")[-2:])],
        "flag": [re.sub(r":[0-3]$", "", phrase)],
        "knob": [phrase, phrase.rpartition(".")[2]],
    }[kind]
    for spelling in spellings:
        for name, item in _table(kind).items():
            if "<" not in name and spelling in (each.lower() for each in (name, *item.aliases)):
                return [Entry(name, name, item.text)]
    return _knob_of_a_family(spellings[-1].upper()) if kind == "knob" else []


def _knob_of_a_family(knob: str) -> list[Entry]:
    logs = {subsystem: name for name, subsystem in daemon_logs().items()}
    blanks = {"SUBSYS": f"(?P<subsystem>{'|'.join(logs)})", "LEVEL": f"(?:{_LEVELS})"}
    for family, item in _table("knob").items():
        if "<" not in family:
            continue
        pattern = re.sub(r"<(\w+)>", lambda blank: blanks.get(blank[1], r"\w{1,64}"), family)
        if match := re.fullmatch(pattern, knob):
            log = logs.get(match.groupdict().get("subsystem", ""), "")
            return [Entry(knob, knob, item.text.replace("{log}", log))]
    return []
