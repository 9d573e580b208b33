"""The fields of errors that HTCondor composes from pieces, in whatever order they come."""

from collections.abc import Callable

from diagnosis.patterns import pattern

Fields = dict[str, str]

_SIGNALS = {
    "HUP": 1, "INT": 2, "QUIT": 3, "ILL": 4, "ABRT": 6, "BUS": 7, "FPE": 8, "KILL": 9,
    "SEGV": 11, "PIPE": 13, "TERM": 15, "XCPU": 24, "XFSZ": 25,
}  # fmt: skip
_DIRECTIONS = {
    "input": r"transfer input files|sending files to execution point"
    r"|(?:SHADOW|TOOL|SUBMIT) (?:at \S+ )?failed to send"
    r"|STARTER (?:at \S+ )?failed to (?:receive|write)",
    "output": r"transfer output files|sending files to access point"
    r"|(?:STARTER|SCHEDD) (?:at \S+ )?failed to send"
    r"|(?:SHADOW|TOOL) (?:at \S+ )?failed to (?:receive|write)",
}
_FILE = pattern(
    r"(?:(?P<read>reading from(?: file)?)|(?P<write>writing to file|failed to write to file"
    r"|failed to create directory)) (?P<path>[^\n:;|]+(?::\\[^\n:;|]*)?)"
)
_URL = pattern(r"(?:URL file = |downloading |uploading )(?P<path>(?P<protocol>[\w+]+)://\S*)")
_PROTOCOL = pattern(r"using protocol (?P<protocol>[\w+]*\w)|/(?P<plugin>\w+)_plugin\b")
_HTTP_STATUS = pattern(
    r"(?:returned error|status code|HTTP(?:/[\d.]+| status| error| response)?|server returned):? "
    r"\(?(?P<status>[45]\d\d)\b"
)
_SIDE = pattern(r"failure at (?:the )?(?P<where>access|execution) point")
_OTHER_PROCESSES = ("shadow pid", "starter pid", "pre script", "post script")
_TOPICS = {
    "memory": r"memory|ResidentSetSize|ImageSize|\bRSS",
    "disk": r"disk",
    "time": r"time|duration|StartDate|EnteredCurrentStatus|QDate",
}


def _transfer(fields: Fields, text: str) -> Fields:
    firsts = {
        direction: found.start
        for direction, source in _DIRECTIONS.items()
        if (found := next(pattern(source).find(text), None))
    }
    direction = min(firsts, key=firsts.__getitem__, default="")
    file = _FILE.fields(text)
    action = "read" if "read" in file else "write" if "write" in file else ""
    side = {"access": "submit", "execution": "execute"}.get(_SIDE.fields(text).get("where", ""), "")
    if not side and direction and action:
        side = "submit" if (direction == "input") == (action == "read") else "execute"
    if not direction and action == "read" and pattern(r"/dir_ ?\d+/").holds(file["path"]):
        direction, side = "output", "execute"
    url, protocol = _URL.fields(text), _PROTOCOL.fields(text)
    plugin = protocol.get("plugin", "").replace("curl", "http")
    return {
        "direction": direction,
        "side": side,
        "action": action,
        "path": file.get("path", "").strip() or url.get("path", ""),
        "protocol": protocol.get("protocol") or url.get("protocol") or plugin,
        "status": _HTTP_STATUS.fields(text).get("status", ""),
    }


def _policy(fields: Fields, text: str) -> Fields:
    name = fields.get("name", "")
    actions = (word for word in ("hold", "remove", "release", "vacate") if word in name.lower())
    topics = set(map(_topic, fields.pop("expression", "").split("||"))) - {None}
    return fields | {
        "owner": "system" if name.upper().startswith("SYSTEM") else "job",
        "action": next(actions, ""),
        "result": fields.get("result", "").lower(),
        "about": str(topics.pop()) if len(topics) == 1 else "other",
    }


def _topic(test: str) -> str | None:
    """What one alternative of a policy limits. How long a job stays held is no resource."""
    if pattern(r"JobStatus ?=[=?]+ ?[15]").holds(test):
        return None
    return next((topic for topic, words in _TOPICS.items() if pattern(words).holds(test)), None)


def _exit(fields: Fields, text: str) -> Fields:
    if name := fields.pop("signame", None):
        fields["signal"] = str(_SIGNALS.get(name.upper(), ""))
    # "Shadow pid 7 for job 1.0 exited with status 4" speaks of a job, but is not its exit.
    lower = text.lower()
    others = (name for name in _OTHER_PROCESSES if name in lower)
    who = fields.get("who") or next(others, "job").split()[0]
    return fields | {"who": who.lower()}


def _queued(fields: Fields, text: str) -> Fields:
    states = {"I": "idle", "R": "running", "H": "held", "X": "removed", "C": "completed"}
    state = fields.get("state", "")
    return fields | {"state": states.get(state.upper(), state.lower())}


# Where a wording has named groups, only they may supply a field's digits: see Alike.split.
COMPLETE: dict[str, Callable[[Fields, str], Fields]] = {
    "transfer": _transfer,
    "policy": _policy,
    "exit": _exit,
    "queued": _queued,
}
