r"""A real one-host HTCondor pool that can reach nothing but its own loopback.

    with Pool(tmp_path, config="MAX_JOBS_RUNNING = 1") as pool:
        job = pool.submit("executable = /bin/true\nlog = job.events\nqueue")
        pool.wait(lambda: "Job terminated" in pool.read("job.events"), "the job to end")
        assert job in pool.log("ShadowLog")

HTCONDOR_TEST_PREFIX names a Debian tree with the condor package; see docs/pool-tests.md.
"""

import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

HOST = "ap1.pool.example"
USER = "mira"
ACCOUNTS = {USER: 4201, "tomas": 4202}
DEADLINE = 180

# Enough to switch users and manage their files and processes, but not to mount, make devices,
# set the clock or touch the kernel.
ROOT_POWERS = "-all,+chown,+dac_override,+fowner,+fsetid,+kill,+setgid,+setuid"

BASE_CONFIG = f"""\
DAEMON_LIST = MASTER COLLECTOR NEGOTIATOR SCHEDD STARTD
CONDOR_HOST = {HOST}
NETWORK_INTERFACE = 127.0.0.1
ENABLE_IPV6 = false
SPOOL = /var/lib/condor/spool
EXECUTE = /var/lib/condor/execute
NUM_CPUS = 2
MEMORY = 4096

SEC_DEFAULT_AUTHENTICATION_METHODS = FS, IDTOKENS
ALLOW_READ = *
ALLOW_WRITE = *@{HOST} condor@*
ALLOW_DAEMON = condor@* root@{HOST}
ALLOW_NEGOTIATOR = $(ALLOW_DAEMON)
ALLOW_ADMINISTRATOR = $(ALLOW_DAEMON)

# The pool has no power over the machine, so it must not try to use any.
ENABLE_KERNEL_TUNING = false
DISCARD_SESSION_KEYRING_ON_STARTUP = false
BASE_CGROUP =
MOUNT_UNDER_SCRATCH =
RUNBENCHMARKS = false
MAIL = /bin/true

# Seconds where a real pool takes minutes.
NEGOTIATOR_INTERVAL = 2
NEGOTIATOR_MIN_INTERVAL = 1
NEGOTIATOR_CYCLE_DELAY = 1
SCHEDD_MIN_INTERVAL = 1
UPDATE_INTERVAL = 4
POLLING_INTERVAL = 1
PERIODIC_EXPR_INTERVAL = 2
STARTER_INITIAL_UPDATE_INTERVAL = 1
STARTER_UPDATE_INTERVAL = 3
SHADOW_QUEUE_UPDATE_INTERVAL = 3
DAGMAN_USER_LOG_SCAN_INTERVAL = 1
"""


def find_prefix():
    """The Debian tree to run pools from. Skips the test if pools cannot run here."""
    prefix = os.environ.get("HTCONDOR_TEST_PREFIX")
    if not prefix or not Path(prefix, "usr/sbin/condor_master").exists():
        pytest.skip("HTCONDOR_TEST_PREFIX does not name a Debian tree with HTCondor in it")
    if os.geteuid() != 0 or subprocess.call(["unshare", "--net", "--mount", "true"]):
        pytest.skip("an HTCondor pool needs root, with the right to make namespaces")
    return Path(prefix)


class Pool:
    """Paths are as the pool sees them; a relative one is in the user's home."""

    def __init__(self, folder, config="", *, prefix=None, daemons=True):
        self.prefix = Path(prefix or find_prefix()).resolve()
        self.folder = Path(folder).resolve()
        self._config = config
        self._daemons = daemons

    def __enter__(self):
        self._lay_out()
        namespaces = ["--net", "--pid", "--mount", "--uts", "--ipc", "--fork", "--kill-child"]
        script = Path(__file__).with_name("condor-init.sh")
        self._init = subprocess.Popen(
            ["unshare", *namespaces, "bash", script, self.prefix, self.folder, HOST],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        try:
            if self._init.stdout.readline() != b"ready\n":
                raise RuntimeError("the pool's namespaces could not be set up; see stderr")
            self.check(
                "install -d -o condor -g condor /run/condor /run/lock/condor /var/log/condor "
                "/var/lib/condor /var/lib/condor/spool /var/lib/condor/execute",
                user="root",
            )
            if self._daemons:
                self.start_daemons()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._init.communicate(timeout=DEADLINE)

    def start_daemons(self):
        self.check("condor_master", user="root")
        ready = "condor_status -af Name | grep . && condor_status -schedd -af Name | grep ."
        self.wait(lambda: self.run(ready).returncode == 0, "the pool to start")

    def run(self, command, *, user=USER, timeout=DEADLINE):
        """Run a Bash command in the pool. The result's `stdout` holds stderr too."""
        spaces = f"/proc/{self._init.pid}/ns"
        enter = ["nsenter", f"--pid={spaces}/pid_for_children", f"--mount={spaces}/mnt"]
        enter += [f"--{kind}={spaces}/{kind}" for kind in ("net", "uts", "ipc")]
        become = ["/usr/bin/setpriv", f"--bounding-set={ROOT_POWERS}", "--inh-caps=-all"]
        become += [f"--reuid={user}", f"--regid={user}", "--init-groups", "--reset-env"]
        shell = ["env", f"--chdir=/home/{USER}", "PATH=/usr/sbin:/usr/bin", "LANG=C.UTF-8"]
        shell += ["timeout", "--foreground", str(timeout), "bash", "-c", command]
        # A file, because a pipe would stay open in whatever the command leaves running.
        with tempfile.TemporaryFile("w+", errors="replace") as output:
            status = subprocess.call(
                enter + become + shell, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
            output.seek(0)
            return subprocess.CompletedProcess(command, status, output.read())

    def check(self, command, **options):
        """The output of a command that must succeed."""
        result = self.run(command, **options)
        assert result.returncode == 0, f"{command}\nexit {result.returncode}: {result.stdout}"
        return result.stdout

    def submit(self, description):
        """Submit as the user, and return the first job's id."""
        self.write("job.sub", description + "\n")
        return re.search(r"^\d+\.\d+", self.check("condor_submit -terse job.sub"), re.M)[0]

    def wait(self, condition, what):
        deadline = time.monotonic() + DEADLINE
        while not (found := condition()):
            assert time.monotonic() < deadline, f"gave up waiting for {what}; see {self.folder}"
            time.sleep(0.5)
        return found

    def path(self, name):
        """Where a file under /etc, /home, /var/log/condor or /var/lib/condor really is."""
        return self.folder / Path("/home", USER, name).relative_to("/")

    def write(self, name, text, *, mode=0o644):
        path = self.path(name)
        path.write_text(text)
        path.chmod(mode)
        folder = path.parent.stat()
        os.chown(path, folder.st_uid, folder.st_gid)

    def read(self, name):
        """A file's text, which is empty until the file exists."""
        path = self.path(name)
        return path.read_text(errors="replace") if path.exists() else ""

    def log(self, name):
        return self.read(f"/var/log/condor/{name}")

    def _lay_out(self):
        etc = self.folder / "etc"
        shutil.copytree(self.prefix / "etc", etc, symlinks=True)
        for name in ("mount", "var/log/condor", "var/lib/condor"):
            (self.folder / name).mkdir(parents=True)
        for name, uid in ACCOUNTS.items():
            home = self.folder / "home" / name
            home.mkdir(parents=True)
            os.chown(home, uid, uid)
            with (etc / "passwd").open("a") as users, (etc / "group").open("a") as groups:
                users.write(f"{name}:x:{uid}:{uid}::/home/{name}:/bin/bash\n")
                groups.write(f"{name}:x:{uid}:\n")
        (etc / "hosts").write_text(f"127.0.0.1 {HOST} localhost\n")
        (etc / "nsswitch.conf").write_text("passwd: files\ngroup: files\nhosts: files\n")
        self.write("/etc/condor/config.d/10-pool.conf", BASE_CONFIG)
        self.write("/etc/condor/config.d/50-test.conf", self._config + "\n")
