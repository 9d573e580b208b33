"""Telling what a person wrote from what a program printed."""

import re

_LOOKED_AT = 400
_COMMON = frozenset(
    "a about after all also an and any are as at be because been before but by can could did do "
    "does for from get gets had has have here how if in is it its just no not of on one only or "
    "should so some that the then there these they this to was were what when where which while "
    "why will with would".split()
)
_PERSONAL = frozenset(
    "i i'm i've i'd i'll me my we we're we've our us hi hello thanks thank regards cheers dear "
    "anyone anybody someone he she his her".split()
)
_WORD = re.compile(r"""[("'*_]{0,3}([^\W\d_]{1,30}(?:['-][^\W\d_]{1,20}){0,3})[)"'*_.,:;!?]{0,4}""")
_PARTICULARS = re.compile(r"\w@\w|/\w{1,40}/|errno|<\d")
PROMPT = re.compile(
    r"\s{0,8}(?:\([\w.-]{1,40}\) ?)?"
    r"(?:\[[^\]\n]{1,100}\] ?[$#%]|[\w.-]{1,40}@[\w.-]{1,80}(?:[: ][^\s$#]{0,120})? ?[$#%>]"
    r"|-?(?:ba|z)?sh-[\d.]{1,6}[$#]|(?:PS )?[A-Z]:\\[^>\n]{0,120}>|[A-Z]\w{3,15}>|[$%❯]"
    r"|#(?= (?:condor|grep|cat|tail|ls|systemctl)[\w-]{0,30}(?: [^a-z]|$)))\s{0,4}(?=[\w./])"
)
_MACHINE = re.compile(
    r"\s{0,8}(?:\[?(?:ERROR|WARNING|FATAL|INFO|DEBUG|CRITICAL)\b|(?:Error|Warning|error|fatal): "
    r"|Traceback \(|File \"|[\w.]{1,80}(?:Error|Exception)\b ?:|[A-Z_]{3,20}:\d{1,5}:"
    r"|[\w.+-]{1,60}\s{0,30}=|[a-z./-][^\s:]{1,120}: |-- [A-Z]|Total for |\d{1,9} jobs;"
    r"|\d{1,9} (?:slots )?(?:are|reject|match) |Submitting job|[\d.]{3,20}: )"
)


def _words(text: str) -> tuple[list[str], int]:
    tokens = text[:_LOOKED_AT].split()
    found = (_WORD.fullmatch(token) for token in tokens)
    return [word[1].lower() for word in found if word], len(tokens)


def may_be_prose(text: str) -> bool:
    """Mostly words, and not in the form of a program's output."""
    if _MACHINE.match(text) or PROMPT.match(text) or "   " in text.strip():
        return False
    words, tokens = _words(text)
    return len(words) * 2 > tokens or not _PERSONAL.isdisjoint(words)


def begins_prose(text: str) -> bool:
    """Surely a person's sentence, even right after a line of a log."""
    text = text.strip()
    if not may_be_prose(text):
        return False
    words, _ = _words(text)
    common = sum(word in _COMMON for word in words)
    opens = text[:1].isupper() and text[1:2].islower()
    return (
        not _PERSONAL.isdisjoint(words)
        or (opens and words[:1] != [] and words[0] in _COMMON and common >= 2)
        or (opens and common >= 3)
        or (text.endswith("?") and common >= 1)
        or (text.endswith(":") and "the" in words and common >= 2)
    )


def is_a_persons(text: str) -> bool:
    """Some of HTCondor's messages read like prose, but they hold paths and addresses."""
    personal = not _PERSONAL.isdisjoint(_words(text)[0])
    return begins_prose(text) and (personal or not _PARTICULARS.search(text, 0, _LOOKED_AT))


def has_open_quote(text: str) -> bool:
    return text.count('"') % 2 == 1 and not text.rstrip().endswith('"')


def ends_unfinished(text: str) -> bool:
    last = text[-40:].split()[-1:]
    return bool(last) and (
        last[0] in _COMMON or last[0].endswith((",", "->", "=", "(", "&&", "||", "touched"))
    )
