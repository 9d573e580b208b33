"""What is left of one message's limits while its attachments are unpacked."""

from mail.errors import TooLarge
from mail.limits import Limits, in_words

PDF_SECONDS = 60


class Allowance:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.bytes_left = limits.unpacked_bytes
        self.files_left = limits.files
        self.pdf_seconds_left = float(PDF_SECONDS)
        self._entries_left = 10 * limits.files
        self.too_many_bytes = (
            f"the attachments unpack to more than the limit of {in_words(limits.unpacked_bytes)}"
        )
        self.too_many_files = f"the message holds more than the limit of {limits.files:,} files"

    def count_entry(self) -> None:
        """Folders, links and nested archives are no files, but there cannot be endlessly many."""
        self._entries_left -= 1
        if self._entries_left < 0:
            raise TooLarge(self.too_many_files)

    def penalise(self) -> None:
        """Halving after each bomb leaves room for real files, and bounds the work on many bombs."""
        self.bytes_left //= 2
