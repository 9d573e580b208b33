"""Which suggested commands a collector script may run: only those known to change nothing."""

import re
import shlex

_AD_QUERY = "-long -l -af -af:h -af:j -af:jh -af:l -af:r -constraint -limit -wide"
_DAEMONS = "-master -schedd -startd -collector -negotiator"

# Each program's harmless options, spelled in full: HTCondor's tools accept abbreviations, so a
# list of forbidden ones would leak. None of these names another pool or address to contact.
_OPTIONS = {
    "condor_q": f"{_AD_QUERY} -hold -held -idle -run -nobatch -allusers -totals -dag -grid -io"
    " -factory -analyze -better-analyze -better-analyze:reverse -reverse -machine -debug",
    "condor_history": f"{_AD_QUERY} -match -epochs",
    "condor_status": f"{_AD_QUERY} {_DAEMONS} -any -avail -compact -gpus -state -submitters -total",
    "condor_userprio": "-all -allusers -most -quotas -priority -usage -hierarchical -grouporder",
    "condor_config_val": f"{_DAEMONS} -summary -dump -expand -verbose -v -config",
    "condor_ping": "-verbose -table -type",
    "condor_who": "-daemons -quick",
    "condor_version": "",
    "condor_token_list": "",
    "condor_gpu_discovery": "-extra -properties",
    "systemctl status": "--no-pager --full",
    "df": "-h -hT -i -k -P -T",
    "id": "",
    "ls": "-l -la -ld -lL",
}
_TOOL_TRACING = re.compile(r"_condor_TOOL_DEBUG=D_[A-Z]+(?::2)?")
_CONFIGURED_PATH = re.compile(r"\$\(condor_config_val [A-Z_]+\)")
# To any other program, a word in capitals is a blank that the reader was to fill in.
_TAKE_CAPITALS = {"condor_config_val", "condor_ping"}
_BLANK = re.compile(r"(?!JOB_ID$)[A-Z_]+")
_ONLY_AS_WRITTEN = {"date -u", '"$(condor_config_val LIBEXEC)"/condor_gpu_discovery -properties'}


def read_only_line(command: str) -> str | None:
    """The command, quoted afresh word by word, or None unless it is a plain read-only query.

    Where the job's id was not known, the line uses the script's $JOB.
    """
    if command in _ONLY_AS_WRITTEN:
        return command
    lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        words = list(lexer)
    except ValueError:
        return None
    if not words or not command.isprintable():
        return None
    setting = ["env", words.pop(0)] if _TOOL_TRACING.fullmatch(words[0]) else []
    length = 2 if words[:1] == ["systemctl"] else 1
    options = _OPTIONS.get(" ".join(words[:length]))
    if options is None or not all(_is_harmless(word, options) for word in words[length:]):
        return None
    if words[0] not in _TAKE_CAPITALS and any(map(_BLANK.fullmatch, words)):
        return None
    return " ".join(map(_quoted, setting + words))


def _is_harmless(word: str, options: str) -> bool:
    if word.startswith("-"):
        return word in options.split()
    is_operator = not word.strip("();<>|&")
    is_address = word.startswith("<")
    # Quoted afresh, these would no longer mean what their author intended.
    needs_a_shell = re.search(r"[$`*]|^~", word) and not _CONFIGURED_PATH.fullmatch(word)
    return not (is_operator or is_address or needs_a_shell)


def _quoted(word: str) -> str:
    if word == "JOB_ID":
        return '"$JOB"'
    return f'"{word}"' if _CONFIGURED_PATH.fullmatch(word) else shlex.quote(word)
