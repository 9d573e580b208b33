"""A trial on a site's own history: each thread's first message, and nothing stored or sent."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Literal

from jinja2 import Environment, PackageLoader, StrictUndefined

from channels.protocol import Post, Thread
from desk.context import Desk
from desk.mail_intake import Mail
from desk.mirror import files_of, role_of
from desk.settings import ChannelSettings, is_staff
from desk.taught import rules_in_force
from diagnosis.engine import diagnose
from diagnosis.redaction import redact
from diagnosis.report import Report
from diagnosis.ticket import Message, Ticket
from mail.errors import Unreadable
from mail.headers import Headers
from mail.limits import Limits
from mail.reading import read_mail, read_post

log = logging.getLogger(__name__)

Outcome = Literal["diagnosed", "asked", "silent", "failed"]

_SHOWN = 4000  # characters of a message
_TOP = 15
_UNDATED = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Trial:
    subject: str
    question: str
    report: Report | None  # none if the engine failed
    answer: str | None = None  # what staff wrote

    @property
    def outcome(self) -> Outcome:
        if self.report is None:
            return "failed"
        if self.report.verdict == "diagnosed":
            return "diagnosed"
        return "asked" if self.report.verdict == "needs-info" else "silent"


def pair_mails(mails: Iterable[bytes], channel: ChannelSettings | None) -> dict[int, int | None]:
    """For each thread, the place of its first mail, and of the first answer by staff.

    Only headers are kept, so an archive of any size fits in memory.
    """
    pairs: dict[int, int | None] = {}
    for thread in _threads(mails):
        thread.sort(key=lambda mail: (bool(mail[1].references), mail[1].date or _UNDATED, mail[0]))
        (first, question), *later = thread
        others = [(at, h.author) for at, h in later if h.author != question.author]
        if channel and channel.staff:
            others = [(at, author) for at, author in others if is_staff(channel, author)]
        pairs[first] = others[0][0] if others else None
    return pairs


def _threads(mails: Iterable[bytes]) -> Iterable[list[tuple[int, Headers]]]:
    joined: dict[str, str] = {}

    def root(key: str) -> str:
        while (parent := joined.get(key, key)) != key:
            joined[key] = joined.get(parent, parent)
            key = parent
        return key

    found = []
    for place, content in enumerate(mails):
        mail = Mail(content, "")
        for key in mail.thread_keys:
            joined[root(key)] = root(mail.key)
        if not (mail.headers.by_machine or mail.headers.ours):
            found.append((mail.key, place, mail.headers))
    threads: dict[str, list[tuple[int, Headers]]] = {}
    for key, place, headers in found:
        threads.setdefault(root(key), []).append((place, headers))
    return threads.values()


def try_mails(desk: Desk, mails: Iterable[bytes], pairs: dict[int, int | None]) -> list[Trial]:
    limits = desk.settings.limits.for_reading()
    wanted = set(pairs.values())
    trials: dict[int, Trial] = {}
    answers: dict[int | None, str] = {}
    for place, content in enumerate(mails):
        if place in pairs:
            subject = Mail(content, "").headers.subject
            trials[place] = _try(desk, subject, _readable(read_mail, content, limits))
        elif place in wanted:
            answers[place] = _own_words(_readable(read_mail, content, limits))
    return [replace(trial, answer=answers.get(pairs[place])) for place, trial in trials.items()]


def try_threads(desk: Desk, name: str, threads: Iterable[Thread]) -> Iterator[Trial]:
    limits, settings = desk.settings.limits.for_reading(), desk.settings.channels[name]
    for thread in threads:
        public = [post for post in thread.posts if not post.private]
        if not public or public[0].role in ("machine", "us"):
            continue
        first, *later = public
        trial = _try(desk, thread.subject, _read_post(first, limits))
        answer = next((p for p in later if role_of(p, settings, first.author) == "staff"), None)
        yield replace(trial, answer=_own_words(_read_post(answer, limits)) if answer else None)


def _read_post(post: Post, limits: Limits) -> Message:
    return _readable(read_post, post.body, post.html, files_of(post), limits)


def _readable(read: Callable[..., Message], *arguments: object) -> Message:
    try:
        return read(*arguments)
    except Unreadable as error:
        return Message((), warnings=(f"The message could not be read: {error}.",))


def _try(desk: Desk, subject: str, message: Message) -> Trial:
    rules = rules_in_force(desk) if desk.store.exists else desk.rules  # a trial creates nothing
    report = None
    try:
        report = diagnose(Ticket(subject, (message,)), rules, desk.settings.site)
    except Exception:  # one thread must not cost the whole trial
        log.exception("a thread could not be diagnosed")
    return Trial(redact(subject), _shown(_body(message)), report)


def _body(message: Message) -> str:
    return "\n".join(part.text for part in message.parts if part.name is None)


def _own_words(message: Message) -> str:
    lines = _body(message).split("\n")
    return _shown("\n".join(line for line in lines if not line.startswith(">")))


def _shown(text: str) -> str:
    text = redact(text[: 4 * _SHOWN]).strip()  # more than is shown, or the cut could hide a secret
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}\n…"


def page(trials: list[Trial]) -> str:
    reports = [trial.report for trial in trials if trial.report]
    causes = Counter(report.causes[0].title for report in reports if report.causes)
    unexplained = Counter(line.text for report in reports for line in report.unexplained)
    environment = Environment(
        loader=PackageLoader("templates", ""), undefined=StrictUndefined, autoescape=True
    )
    return environment.get_template("replay.html.j2").render(
        trials=trials,
        outcomes=Counter(trial.outcome for trial in trials),
        causes=causes.most_common(_TOP),
        unexplained=unexplained.most_common(_TOP),
    )
