"""Filling a rule's text with values from the ticket, which stay text."""

import re
import shlex
from collections.abc import Mapping

_PLACEHOLDER = re.compile(
    r"(?<![$%])\{(?P<name>[a-z_]+)(?:(?P<optional>\?)|\|(?P<otherwise>[^}]*))?\}"
)
_LONGEST = 200
_SAFE_WORD = re.compile(r"[\w./~@+:,=%][\w./~@+:,=% -]*", re.ASCII)
_STAND_INS = {"job": "JOB_ID", "host": "HOST_NAME"}
_DESCRIBED = {"job": "the job", "host": "the execute host"}


def names(template: str) -> list[tuple[str, bool]]:
    """Each placeholder, and whether it says what to do without a value."""
    found = _PLACEHOLDER.finditer(template)
    return [
        (each["name"], each["name"] in _DESCRIBED or each[0][1:-1] != each["name"])
        for each in found
    ]


def in_prose(template: str, values: Mapping[str, str]) -> str:
    def fill(found: re.Match[str]) -> str:
        name = found["name"]
        value = " ".join(values.get(name, "").split())
        if value and len(value) <= _LONGEST:
            return value
        otherwise = found["otherwise"]
        return _DESCRIBED.get(name, found[0]) if otherwise is None else otherwise

    return " ".join(_PLACEHOLDER.sub(fill, template).split())


def in_command(template: str, values: Mapping[str, str]) -> str:
    """A value that could pass for an option or for shell syntax is left for the reader to fill."""

    def fill(found: re.Match[str]) -> str:
        name = found["name"]
        value = values.get(name, "")
        if len(value) <= _LONGEST and _SAFE_WORD.fullmatch(value):
            return shlex.quote(value)
        return "" if found["optional"] else found["otherwise"] or _STAND_INS.get(name, name.upper())

    return _PLACEHOLDER.sub(fill, template).rstrip()
