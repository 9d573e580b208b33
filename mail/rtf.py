"""The text of an RTF file, which is how TextEdit and WordPad save a log."""

import io
import re

from mail.text import decode, scrub

_TOKEN = re.compile(
    r"\\'(?P<byte>[0-9a-fA-F]{2})"
    # A Unicode character is followed by a stand-in for readers that know no Unicode.
    r"|\\u(?P<unicode>-?\d{1,5}) ?(?:\\'3[fF]|\?)?"
    r"|\\(?P<word>[a-zA-Z]{1,32}+)(?:-?\d{1,10})? ?"
    r"|\\(?P<symbol>.)"
    r"|(?P<brace>[{}])"
    r"|(?P<text>[^\\{}\n]++)",
    re.DOTALL,
)
_CHARACTERS = {
    **dict.fromkeys(("par", "line", "row", "\n"), "\n"),
    **dict.fromkeys(("cell", "~"), " "),
    **dict.fromkeys(("endash", "_"), "-"),
    **dict.fromkeys(("lquote", "rquote"), "'"),
    **dict.fromkeys(("ldblquote", "rdblquote"), '"'),
    **{"tab": "\t", "emdash": "--", "\\": "\\", "{": "{", "}": "}"},
}
_NOT_TEXT = {"*", "fonttbl", "colortbl", "stylesheet", "info", "pict", "header", "footer"}


def rtf_to_text(content: bytes) -> str:
    text = io.StringIO()
    depth = 0
    hidden_from: int | None = None  # the depth of the group that holds no text
    for token in _TOKEN.finditer(decode(content)):
        control = token["word"] or token["symbol"]
        if token["brace"]:
            depth += 1 if token["brace"] == "{" else -1
            if hidden_from is not None and depth < hidden_from:
                hidden_from = None
        elif hidden_from is not None:
            continue
        elif control in _NOT_TEXT:
            hidden_from = depth
        elif token["byte"]:
            text.write(bytes.fromhex(token["byte"]).decode("cp1252", "replace"))
        elif token["unicode"]:
            text.write(chr(int(token["unicode"]) % 0x10000))
        else:
            text.write(token["text"] or _CHARACTERS.get(control, ""))
    return scrub(text.getvalue())
