"""Whether a diagnosis goes out by itself, and why. Pure: the caller gathers the facts."""

from dataclasses import dataclass, replace

from channels.protocol import Abilities
from desk.settings import ChannelSettings
from desk.store.models import ReplyKind
from diagnosis.report import CERTAINTY, Confidence, Report


@dataclass(frozen=True)
class Earlier:
    """A post of ours on this ticket that went out, or may have."""

    kind: ReplyKind
    said: frozenset[str]
    post_id: str | None = None
    was_edit: bool = False


@dataclass(frozen=True)
class Situation:
    channel: ChannelSettings | None
    abilities: Abilities | None
    report: Report
    imported: bool = False
    closed: bool = False
    quiet: bool = False  # an operator's command led to this diagnosis
    from_person: bool = True  # some requester has written in public
    answered: bool = False  # no requester has written since the last answer to them
    taken_up: bool = False  # staff have written, own it, or are editing the draft
    held_back: str | None = None  # why this diagnosis must wait for a person
    # Of the requester's latest message:
    backlog: bool = False
    unanswerable: str | None = None
    from_bystander: bool = False
    on_list: bool = False
    earlier: tuple[Earlier, ...] = ()
    sent_to_sender_today: int = 0


@dataclass(frozen=True)
class Decision:
    send: ReplyKind | None
    reason: str
    replaces: str | None = None  # our post to edit, in place of a new one
    said: frozenset[str] = frozenset()


def decide(situation: Situation) -> Decision:
    channel, abilities = situation.channel, situation.abilities
    if channel is None or abilities is None:
        return Decision(None, "The ticket did not come by a channel that can send.")
    if channel.mode == "draft":
        return Decision(None, "The channel is in draft mode: a person sends the reply.")
    kind: ReplyKind = "note" if channel.mode == "note" else "reply"
    if kind == "note" and not abilities.private_notes:
        return Decision(None, "The channel cannot keep a note private.")
    objection = _objection(situation)
    if kind == "reply":
        objection = objection or _public_objection(situation, channel)
    if objection:
        return Decision(None, objection)
    said = points(situation.report, channel.min_confidence if kind == "reply" else "low")
    decision = _by_novelty(kind, said, situation, abilities)
    if decision.send == "reply" and not decision.replaces:
        decision = _within_caps(situation, channel) or decision
    return replace(decision, said=said)


def points(report: Report, min_confidence: Confidence) -> frozenset[str]:
    """What a post says. A point that begins "detail" is worth an edit, but not a new post."""
    causes = [c for c in report.causes if CERTAINTY[c.confidence] >= CERTAINTY[min_confidence]]
    return frozenset(
        [f"cause {cause.id}" for cause in causes]
        + [f"detail {rank} {cause.id} {cause.confidence}" for rank, cause in enumerate(causes)]
        + [f"request {request.id} {request.host}" for request in report.requests]
        + [
            f"not enough {it.id} {it.note}"
            for it in report.progress
            if it.state == "answered-badly"
        ]
    )


def _objection(situation: Situation) -> str | None:
    verdict = situation.report.verdict
    objections = [
        (situation.imported, "The ticket was imported."),
        (situation.closed, "The ticket is closed."),
        (not situation.from_person, "No requester has written: only machines, staff or this desk."),
        (situation.backlog, "It was written before the channel was connected."),
        (situation.answered, "The requester's last message has been answered."),
        (situation.quiet, "It was diagnosed after maintenance, which never sends by itself."),
        (verdict == "no-fault", "The ticket shows no fault."),
        (verdict == "out-of-scope", "The ticket is not about an HTCondor fault."),
    ]
    return next((reason for holds, reason in objections if holds), None)


def _public_objection(situation: Situation, channel: ChannelSettings) -> str | None:
    if situation.held_back:
        return situation.held_back
    if situation.taken_up:
        return "Staff have taken the ticket up."
    if situation.from_bystander:
        return "The last message is not from the person who opened the ticket."
    if situation.on_list and not channel.answers_lists:
        return "It came through a mailing list, and answer_lists is off."
    return situation.unanswerable and f"The mail is not to be answered: {situation.unanswerable}."


def _by_novelty(
    kind: ReplyKind, said: frozenset[str], situation: Situation, abilities: Abilities
) -> Decision:
    if not said:
        return Decision(None, "There is no cause sure enough to name, and nothing to ask.")
    earlier = [post for post in situation.earlier if post.kind == kind]
    if not earlier:
        return Decision(kind, f"This is the first {kind} on the ticket.")
    new = said.difference(*(post.said for post in earlier))
    has_news = any(not point.startswith("detail") for point in new)
    can_edit = abilities.edits or (kind == "note" and abilities.edits_notes)
    editable = earlier[-1].post_id if can_edit else None
    # An edit notifies nobody, so news for the requester needs a post of its own.
    if has_news and (kind == "reply" or not editable):
        return Decision(kind, "There is a new cause or request.")
    if editable and said != earlier[-1].said:
        return Decision(kind, f"The diagnosis changed, so our {kind} is updated.", editable)
    return Decision(None, "There is nothing new to say.")


def _within_caps(situation: Situation, channel: ChannelSettings) -> Decision | None:
    posted = sum(post.kind == "reply" and not post.was_edit for post in situation.earlier)
    if posted >= channel.caps.per_ticket:
        return Decision(None, f"The ticket has had {posted} automatic replies, which is the cap.")
    if (today := situation.sent_to_sender_today) >= channel.caps.per_sender_per_day:
        return Decision(None, f"The sender has had {today} automatic replies in a day: the cap.")
    return None
