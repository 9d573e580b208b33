"""A record's message as rules see it: out of its wrapper's escapes, with plain blanks."""

import html
import re

from diagnosis.patterns import pattern

_ESCAPES = re.compile(r"\\{1,8}+(?:r\\{1,8}+n|[nt'\"])")
_UNESCAPED = {"n": "\n", "t": " ", "'": "'", '"': '"'}
_WINDOWS_PATH = re.compile(r"\b[A-Z]:\\")
# Only closed ones: html.unescape would also turn the "&not" of an address into a sign.
_ENTITY = re.compile(r"&(?:amp;){0,3}(?:quot|apos|lt|gt|amp|#\d{2,3}|#x[0-9a-fA-F]{2});")
_POLICY = pattern(r"expression '(?P<inside>[^\n]*?)' evaluated to")


def readable(message: str) -> str:
    if "&" in message:
        message = _ENTITY.sub(_character, message)
    if "\\" in message and not _WINDOWS_PATH.search(message):
        message = _ESCAPES.sub(lambda escape: _UNESCAPED[escape[0][-1]], message)
    return "\n".join([" ".join(row.split()) for row in message.split("\n")])


def searchable(text: str) -> str:
    """Blank out quoted policy expressions, whose words are no events. Offsets stay the same."""
    if "' evaluated to" in text:
        for found in _POLICY.find(text):
            start, end = found.groups["inside"]
            text = text[:start] + "_" * (end - start) + text[end:]
    return text


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0].replace("amp;", "", entity[0].count("amp;", 0, -4)))
