"""Tries what a reply suggests in a real pool. Each check returns what is wrong, if anything."""

import re
import shlex
from functools import cache, cached_property

from tests.servers.condor import USER

# These act on the real machine or its network, or are not part of HTCondor. A shell function
# stands in for each, so that the syntax and the rest of the command line are still tried.
NOT_RUN = (
    "apptainer cvmfs_config dmesg docker journalctl klist nvidia-smi ss sysctl systemctl "
    "voms-proxy-info"
).split()
INSTALLS_PACKAGES = re.compile(r"\bpip\b")

# A healthy pool has to refuse these. The refusal comes after the options have been accepted.
REFUSALS = {
    "condor_rm -forcex": "not in `X' state",
    "condor_store_cred": "^Account: ",
    "condor_submit -interactive": "ssh-keygen: not found",
    "VM_GAHP_LOG": r"VMGahpLog\S*: No such file",
}

# Some tools complain and still exit with 0. A log line is no complaint.
MISUSE = re.compile(
    r"^(?!\d\d/).*(usage:|unknown (option|argument)|unrecognized|invalid option|No such file)|"
    r"^\W*error\b",
    re.I | re.M,
)
UNDEFINED = re.compile(r"^Not defined: (\S+)$", re.M)

SUBSYSTEMS = "ALL|TOOL|MASTER|COLLECTOR|NEGOTIATOR|SCHEDD|SHADOW|STARTD|STARTER|GRIDMANAGER"
LEVELS = (
    "DEFAULT|CLIENT|READ|WRITE|DAEMON|ADMINISTRATOR|NEGOTIATOR|ADVERTISE_(STARTD|SCHEDD|MASTER)"
)
# HTCondor puts these names together as it runs, so no program holds them whole.
COMPOSED_KNOB = re.compile(
    rf"({SUBSYSTEMS})_DEBUG|MAX_({SUBSYSTEMS})_LOG|(ALLOW|DENY)_({LEVELS})|"
    rf"(({SUBSYSTEMS})_)?MAX_FILE_DESCRIPTORS|"
    rf"SEC_({LEVELS})_(AUTHENTICATION(_METHODS)?|ENCRYPTION|INTEGRITY|CRYPTO_METHODS)"
)
PROGRAMS = "/usr/lib/libcondor_utils* /usr/*bin/condor_* /usr/libexec/condor/condor_*"

# What a submit file that takes this line would already say.
SUBMIT_CONTEXT = {
    "grid_resource": "universe = grid",
    "require_gpus": "request_gpus = 1",
    "use_x509userproxy": "x509userproxy = proxy",
    "deferral_window": "deferral_time = time() + 60",
}


class Trial:
    def __init__(self, pool):
        self.pool = pool
        self.flag = cache(self._flag)
        self.knob = cache(self._knob)

    def command(self, command, *, user=USER, must_print=False):
        if INSTALLS_PACKAGES.search(command):
            return self._failure(f"bash -n -c {shlex.quote(command)}")
        stand_ins = "".join(f"{name}() {{ :; }}\n" for name in NOT_RUN)
        # Finding nothing is no error of grep's.
        lenient_grep = 'grep() { command grep "$@" || (($? == 1)); }\n'
        result = self.pool.run(f"set -eo pipefail\n{stand_ins}{lenient_grep}{command}", user=user)
        output = result.stdout
        if any(key in command and re.search(said, output, re.M) for key, said in REFUSALS.items()):
            return None
        if undefined := UNDEFINED.findall(output):
            return self._first(map(self.knob, undefined))
        if result.returncode or MISUSE.search(output) or (must_print and not output.strip()):
            return f"exit {result.returncode}: {output[:400]}"
        return self._flags_in(command)

    def config(self, text):
        self.pool.write("advice.conf", f"include : /etc/condor/condor_config\n{text}\n")
        read = "CONDOR_CONFIG=advice.conf condor_config_val -summary"
        knobs = re.findall(r"^\s*(?:\w+\.)?(\w+)\s*=", text, re.M) + re.findall(r"\$\((\w+)", text)
        return self._failure(read) or self._first(map(self.knob, knobs)) or self._flags_in(text)

    def submit(self, text):
        lines = ["executable = /bin/true"]
        lines += [context for key, context in SUBMIT_CONTEXT.items() if key in text]
        lines += [text, "" if re.search(r"^queue", text, re.M) else "queue"]
        self.pool.write("advice.sub", "\n".join(lines) + "\n")
        result = self.pool.run("condor_submit -dry-run /dev/null advice.sub")
        return result.stdout if result.returncode or "Is it a typo" in result.stdout else None

    def _knob(self, name):
        """HTCondor accepts any name. A real one has a default, or is a string in some program."""
        name = name.upper()
        if name in self._defaults or COMPOSED_KNOB.fullmatch(name):
            return None
        search = rf"LC_ALL=C grep -aqiP '\x00{re.escape(name)}\x00' {PROGRAMS}"
        return f"no such knob: {name}" if self.pool.run(search).returncode else None

    def _flag(self, name):
        """HTCondor ignores an unknown flag. A real one is listed in the banner, or changes it."""
        banner = self._banner(name)
        if name in banner.split() or banner != self._plain_banner:
            return None
        return f"no such debug flag: {name}"

    @cached_property
    def _defaults(self):
        return set(
            re.findall(r"^(\w+) =", self.pool.check("condor_config_val -dump").upper(), re.M)
        )

    @cached_property
    def _plain_banner(self):
        return self._banner("")

    def _banner(self, flag):
        """From a daemon that logs to the terminal, and ends at once for want of settings."""
        settings = f"_condor_LOG=/tmp _condor_USE_SHARED_PORT=false _condor_HAD_DEBUG={flag}"
        line = self.pool.check(f"{settings} condor_had -f -t 2>&1 | grep -m1 'Log is logging'")
        return re.sub(r"\d+", "0", line)

    def _flags_in(self, text):
        return self._first(map(self.flag, re.findall(r"\bD_[A-Z_]+", text)))

    def _failure(self, command):
        result = self.pool.run(command)
        return result.stdout if result.returncode else None

    @staticmethod
    def _first(problems):
        return next(filter(None, problems), None)
