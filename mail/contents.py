"""Gathers one message from its bodies and files, within the limits."""

import time
from collections.abc import Iterable
from typing import get_args

from diagnosis.ticket import Message, Part
from mail.allowance import Allowance
from mail.errors import Unreadable
from mail.limits import Limits, in_words
from mail.mime import Body, File, Piece, Problem, Walk, read_html
from mail.rtf import rtf_to_text
from mail.sniff import Kind, Packing, is_html, kind_of
from mail.text import decode, is_blank, one_line

_MOST_WARNINGS = 50
_PACKED = get_args(Packing)
_NOT_READ = {
    "binary": "it is binary, not text",
    "office": "it is an Outlook .msg or an old Office file; save it as .eml or as text",
    "winmail": "it is Outlook's winmail.dat; send the mail again as HTML or plain text",
}


class Contents:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._allowance = Allowance(limits)
        self._walk = Walk(limits)
        self._parts: list[Part] = []
        self._pictures: list[str] = []
        self._warnings: dict[str, None] = {}
        self._mails_open = 0

    def message(self) -> Message:
        warnings = list(self._warnings)
        if len(warnings) > _MOST_WARNINGS:
            # That the limit was reached must not be among those left out.
            warnings.sort(key=lambda it: self._allowance.too_many_bytes not in it)
            warnings[_MOST_WARNINGS:] = [f"And {len(warnings) - _MOST_WARNINGS:,} more warnings."]
        return Message(tuple(self._parts), warnings=tuple(warnings), pictures=tuple(self._pictures))

    def warn(self, text: str) -> None:
        self._warnings[text] = None

    def add_body(self, body: Body, name: str | None = None) -> None:
        if not is_blank(body.text):
            self._parts.append(Part(body.text, name))
        if body.has_picture and "picture" not in self._pictures:
            self._add_picture("picture")

    def add_mail(self, content: bytes) -> None:
        self._add(self._walk.pieces(content), depth=0)

    def add_attachments(self, attachments: Iterable[tuple[str, bytes]]) -> None:
        for given_name, content in attachments:
            name = one_line(given_name) or "attachment"
            if len(content) > self._limits.message_bytes:
                limit = in_words(self._limits.message_bytes)
                self.warn(f"{name} was skipped: it is larger than the limit of {limit}.")
            else:
                self._add([File(name, content)], depth=0)

    def _add(self, pieces: Iterable[Piece], depth: int) -> None:
        for piece in pieces:
            match piece:
                case Body():
                    self.add_body(piece)
                case Problem(text):
                    self.warn(text)
                case File() if self._allowance.files_left <= 0:
                    self.warn(f"Some files were skipped: {self._allowance.too_many_files}.")
                    if depth:
                        return
                case File():
                    self._add_file(piece, depth)

    def _add_file(self, file: File, depth: int) -> None:
        kind = kind_of(file.content)
        name = file.name or ("picture" if kind == "picture" else "attachment")
        if depth or kind not in _PACKED:
            if len(file.content) > self._allowance.bytes_left:
                self.warn(f"{name} was skipped: {self._allowance.too_many_bytes}.")
                return
            self._allowance.bytes_left -= len(file.content)
        if kind in _PACKED:
            self._add_packed(name, file.content, kind, depth)
            return
        self._allowance.files_left -= 1
        if kind == "mail":
            self._add_forwarded(file.content, depth)
        elif kind == "pdf":
            self._add_pdf(name, file.content)
        elif kind == "picture":
            self._add_picture(name)
        elif kind == "rtf":
            self.add_body(
                Body(rtf_to_text(file.content), has_picture=b"\\pict" in file.content), name
            )
        elif kind in _NOT_READ:
            self.warn(f"{name} was skipped: {_NOT_READ[kind]}.")
        elif is_blank(text := decode(file.content, file.charset)):
            self.warn(f"{name} is empty.")
        else:
            self.add_body(read_html(text) if is_html(text) else Body(text), name)

    def _add_picture(self, name: str) -> None:
        self._pictures.append(name)
        self.warn(f"{name} was skipped: text in a picture cannot be read.")

    def _add_forwarded(self, content: bytes, depth: int) -> None:
        self._mails_open += 1
        self._add(self._walk.pieces(content, self._mails_open, forwarded=True), depth)
        self._mails_open -= 1

    def _add_packed(self, name: str, content: bytes, kind: Kind, depth: int) -> None:
        from mail.packed import unpack

        if depth >= self._limits.archive_depth:
            deepest = self._limits.archive_depth
            self.warn(f"{name} was skipped: archives are opened only {deepest} deep.")
        else:
            self._add(unpack(name, content, kind, self._allowance), depth + 1)

    def _add_pdf(self, name: str, content: bytes) -> None:
        from mail.pdf import pdf_to_text

        started = time.monotonic()
        try:
            text = decode(pdf_to_text(content, self._allowance.pdf_seconds_left))
        except Unreadable as error:
            self.warn(f"{name} was skipped: {error}.")
            return
        finally:
            self._allowance.pdf_seconds_left -= time.monotonic() - started
        if is_blank(text):
            self._pictures.append(name)
            self.warn(f"{name} holds no text; a picture in a PDF cannot be read.")
        self.add_body(Body(text), name)
