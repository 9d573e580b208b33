"""Builders of the mails and files that the tests read."""

import io
import tarfile
import zipfile
from email import policy
from email.message import EmailMessage

from channels.protocol import Outgoing

LOG = (
    "03/14/25 09:26:53 (812.0) (4411): Request to run on slot1@node7 <10.0.0.7:9618> was ACCEPTED\n"
    "03/14/25 09:31:53 (812.0) (4411): Job 812.0 is being evicted from slot1@node7\n"
)
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))


def message(text="My job is stuck.\n", files=None, **headers):
    """Header names take underscores for hyphens; None leaves a header out."""
    mail = EmailMessage(policy.SMTP.clone(max_line_length=998))
    usual = {
        "From": "Ada Byron <ada@example.edu>",
        "To": "help@example.org",
        "Subject": "Job 812 is stuck",
        "Message_ID": "<question@example.edu>",
    }
    for name, value in (usual | headers).items():
        if value is not None:
            mail[name.replace("_", "-")] = value
    mail.set_content(text)
    for name, content in (files or {}).items():
        mail.add_attachment(content, "application", "octet-stream", filename=name)
    return mail


def raw(*args, **kwargs):
    return message(*args, **kwargs).as_bytes()


def outgoing(**changes):
    usual = {
        "key": "ticket-1",
        "marker": "reply-1",
        "bodies": {"text": "Send the ShadowLog.\n", "html": "<p>Send the ShadowLog.</p>"},
        "private": False,
        "automatic": False,
        "report": {},
        "answering": raw(),
    }
    return Outgoing(**usual | changes)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files, packing=""):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{packing}") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def pdf(text):
    escaped = text.replace("(", r"\(").replace(")", r"\)")
    shown = "".join(f"({line}) Tj T* " for line in escaped.splitlines())
    stream = f"BT /F 8 Tf 10 TL 30 800 Td {shown}ET"
    font = "<</Type/Font/Subtype/Type1/BaseFont/Courier>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R"
        f"/Resources<</Font<</F {font}>>>>>>",
        f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
    ]
    file, index = "%PDF-1.4\n", "xref\n0 5\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        index += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    return f"{file}{index}trailer\n<</Size 5/Root 1 0 R>>\nstartxref\n{len(file)}\n%%EOF\n".encode()


def texts(read):
    return [part.text for part in read.parts]
