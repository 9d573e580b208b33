"""What all mail channels share: who gets a reply, and sending it."""

from collections.abc import Sequence

import msgspec

from channels.protocol import Abilities, Check, Outgoing, Refused
from channels.smtp import Smtp, SmtpSettings
from mail.compose import Reply, bare_address, compose, message_id_for
from mail.headers import Headers, read_headers


class MailSettings(msgspec.Struct, forbid_unknown_fields=True, kw_only=True, frozen=True):
    address: str | None = None  # the From of replies
    notes_to: str | None = None
    answer_lists: bool = False
    smtp: SmtpSettings | None = None

    def __post_init__(self) -> None:
        if self.smtp and not self.address:
            raise ValueError("to send mail, set address, the From of replies")
        for mailbox in filter(None, (self.address, self.notes_to)):
            bare_address(mailbox)


class Mailer:
    def __init__(self, settings: MailSettings) -> None:
        self._mail = settings
        self._smtp = Smtp(settings.smtp) if settings.smtp else None

    @property
    def abilities(self) -> Abilities:
        return Abilities(("text", "html"), private_notes=bool(self._smtp and self._mail.notes_to))

    def send(self, outgoing: Outgoing) -> str:
        """Returns the mail's Message-ID."""
        if not self._smtp:
            raise Refused("this channel cannot send: give it an smtp table")
        reply = self.reply(outgoing)
        self._smtp.send(bare_address(reply.sender), reply.recipient, compose(reply))
        return message_id_for(outgoing.marker)

    def check(self) -> Sequence[Check]:
        if self._smtp and self._mail.address:
            return [self._smtp.check(bare_address(self._mail.address))]
        return [Check(True, "there is no smtp table, so this channel sends nothing")]

    def reply(self, outgoing: Outgoing) -> Reply:
        answering = read_headers(outgoing.answering) if outgoing.answering else None
        try:
            recipient = bare_address(self._recipient(outgoing, answering))
        except ValueError as error:
            raise Refused(str(error)) from None
        return Reply(
            sender=self._mail.address or "",
            recipient=recipient,
            answering=answering,
            text=outgoing.bodies["text"],
            html=outgoing.bodies.get("html"),
            attachments=[(file.name, file.content) for file in outgoing.attachments],
            marker=outgoing.marker,
            automatic=outgoing.automatic,
            note=outgoing.private,
        )

    def _recipient(self, outgoing: Outgoing, mail: Headers | None) -> str:
        if outgoing.private:
            if not self._mail.notes_to:
                raise Refused("a private note needs a staff address: set notes_to")
            return self._mail.notes_to
        if mail is None:
            raise Refused("this ticket has no mail to answer")
        if outgoing.automatic and (reason := self._loop_risk(mail)):
            raise Refused(f"this mail gets no automatic answer: {reason}")
        if self._mail.answer_lists and mail.list_address:
            return mail.list_address
        # Reply-To could point automatic answers at a third party, past the cap per sender.
        if recipient := mail.author if outgoing.automatic else mail.reply_to:
            return recipient
        raise Refused("the mail has no valid address to answer")

    def _loop_risk(self, mail: Headers) -> str | None:
        if mail.ours or mail.author == bare_address(self._mail.address or ""):
            return "it is a desk's own mail"
        if mail.list_id and not self._mail.answer_lists:
            return "it came through a mailing list, and answer_lists is off"
        return mail.automatic
