"""Ticket text that would do something in one markup or another."""

from diagnosis.report import Cause, Context, Evidence, Fix, Report, Request

LINES = [
    '@sam (@sam) "@sam", see #1 and sam/help-1#1, GH-1 or !1',
    "/close",
    "``` ` `` ~~~ `@sam",
    "{noformat} {NOFORMAT} {code} [~sam] !x.png! {{x}} {{ticket.subject}}",
    '<script>alert(1)</script> <img src=x> <a data-mention-user-id="12">x</a> <!--',
    "</details> </pre> [link](http://example.test/) ![x](y) <http://example.test>",
    "www.example.test sam@example.test mailto:sam :smile: :+1: &commat;sam",
    "# **bold** _x_ ~~y~~ $x$ | a | b | \\@sam deadbeef1234",
    "- [ ] task",
    "---",
    "> 1. [^1]",
]


def report_quoting(text):
    """A report with this text wherever a ticket's words can end up."""
    evidence = tuple(Evidence(line, "StarterLog", "1", 1) for line in text.splitlines())
    fixes = (Fix("user", text, text), Fix("user", text), Fix("admin", text, text))
    cause = Cause("kind", "memory", "high", text, text, fix=fixes, evidence=evidence)
    request = Request("log", "log", "ShadowLog", None, text, "user", text, text)
    return Report("needs-info", text, Context(), causes=(cause,), requests=(request,))
