"""The last line of each of our posts, by which we know it again."""

import re

from channels.protocol import Refused

# Help desks strip HTML comments and Jira Cloud rewrites macros, so theirs must be visible.
HIDDEN_MARKDOWN = "\n\n<!-- condor-desk:{} -->"
HIDDEN_JIRA = "\n\n{{anchor:condor-desk:{}}}"
SMALL_HTML = "<p><small>Ref condor-desk:{}</small></p>"
PLAIN = "\n\nRef condor-desk:{}"

ROOM = 200  # characters kept free for a marker
_VALID = re.compile(r"[A-Za-z0-9-]{1,128}")
_AT_END = re.compile(
    r"(?:<!-- |\{anchor:|(?:<\w+>)*Ref )condor\\?-desk:([A-Za-z0-9\\-]+)"
    r"(?: -->|\}|(?:\s*</\w+>)*)\s*\Z"
)


def add(body: str, marker: str, style: str) -> str:
    if not _VALID.fullmatch(marker):
        raise Refused("a marker must be 1 to 128 letters, digits and hyphens")
    return body.rstrip() + style.format(marker)


def split(body: str) -> tuple[str, str | None]:
    """The text and its marker. One further up is quoted ticket text, and does not count."""
    found = _AT_END.search(body, max(len(body) - 2 * ROOM, 0))
    if not found:
        return body, None
    return body[: found.start()].rstrip(), found[1].replace("\\", "")


def looks_ours(body: object) -> bool:
    """For webhooks, which cannot ask who we are. Polling still finds a post that mimics ours."""
    if not isinstance(body, str) or not (marker := split(body)[1]):
        return False
    styles = (HIDDEN_MARKDOWN, HIDDEN_JIRA, SMALL_HTML, PLAIN)
    return body.rstrip().endswith(tuple(style.format(marker) for style in styles))
