"""The text of a PDF.

A small PDF can keep a parser busy for hours, so a child process reads it, under caps.
"""

import contextlib
import io
import resource
import subprocess
import sys

from mail.errors import Unreadable
from mail.limits import MEGABYTE

_MEMORY = 1024 * MEGABYTE
_LOCKED = 3


def pdf_to_text(content: bytes, seconds: float) -> bytes:
    """UTF-8 with a form feed between pages, and blank for a scan."""
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=content,
            capture_output=True,
            timeout=seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise Unreadable("the PDF takes too long to read") from None
    if child.returncode == _LOCKED:
        raise Unreadable("the PDF is encrypted")
    if child.returncode:
        raise Unreadable("the PDF is damaged or too complex")
    return child.stdout


def _extract() -> None:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    with contextlib.suppress(ValueError, OSError):  # macOS has no such cap
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    try:
        pages = PdfReader(io.BytesIO(sys.stdin.buffer.read())).pages
        text = "\f".join(page.extract_text().rstrip("\n") + "\n" for page in pages)
        sys.stdout.buffer.write(text.encode(errors="replace"))
    except (FileNotDecryptedError, DependencyError):
        sys.exit(_LOCKED)


if __name__ == "__main__":
    _extract()
