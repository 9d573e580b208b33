"""A whole desk as real processes on loopback, any of which can be killed."""

import os
import signal
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.servers import postgres, redis
from tests.servers.trackers import free_port
from tests.service.support import Site

ROOT = Path(__file__).parents[2]
PROCFILE = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())
SET_UPS = ("procfile", "serve")


@contextmanager
def running(set_up, folder, hooks=None, *, only=None, durable=False, environ=None, **settings):
    """`hooks` names what hooks/sitecustomize.py changes; with None, it is not loaded at all."""
    with ExitStack() as stack:
        port = free_port()
        path = [ROOT] if hooks is None else [ROOT, Path(__file__).with_name("hooks")]
        environ = {
            "HOST": "127.0.0.1",
            "PORT": str(port),
            "PYTHONPATH": os.pathsep.join(map(str, path)),
            "FAULT_HOOKS": hooks or "",
            "C_FORCE_ROOT": "1",
            "no_proxy": "127.0.0.1",
            **(environ or {}),
        }
        database = broker = None
        commands = {"serve": "condor-desk serve"}
        if set_up == "procfile":
            database = stack.enter_context(postgres.running(durable=durable))
            broker = stack.enter_context(redis.running())
            environ |= {"DATABASE_URL": database.new_database(), "REDIS_URL": broker.url}
            commands = {name: PROCFILE[name] for name in only or PROCFILE.keys() - {"release"}}
        settings["limits"] = {"requests_per_minute": 10**7, **settings.get("limits", {})}
        rig = Rig(folder, environ, **settings)
        rig.url, rig.database, rig.broker = f"http://127.0.0.1:{port}", database, broker
        stack.callback(rig.close)
        rig.connect()
        for name, command in commands.items():
            rig.start(name, command)
        rig.wait(rig.readiness)
        yield rig


class Rig(Site):
    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.processes, self._commands, self._lock = {}, {}, threading.RLock()
        self._bereaved = set()

    def start(self, name, command=None):
        with self._lock, self.log.open("ab") as log:
            command = self._commands[name] = command or self._commands[name]
            self.processes[name] = subprocess.Popen(
                ["sh", "-c", f"exec {command}"],
                cwd=self.folder,
                env=self.environ,
                stdout=log,
                stderr=log,
                process_group=0,
            )

    def family(self, name):
        """The process and all that it started."""
        parent = psutil.Process(self.processes[name].pid)
        return [parent, *parent.children(recursive=True)]

    def kill(self, name):
        with self._lock:
            process = self.processes.pop(name)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def kill_and_restart(self, name):
        with self._lock:
            self.kill(name)
            self.start(name)

    def kill_one_child(self, name, rng):
        with self._lock, suppress(psutil.NoSuchProcess):
            if children := self.family(name)[1:]:
                rng.choice(children).kill()
                self._bereaved.add(self.processes[name])

    def supervise(self):
        """Celery exits if a child is killed while its pool starts, and counts on a supervisor."""
        with self._lock:
            for name in self.ended():
                if self.processes[name] in self._bereaved:
                    self.kill_and_restart(name)

    def ended(self):
        """The processes that ended without being told to."""
        with self._lock:
            return [name for name, it in self.processes.items() if it.poll() is not None]

    def close(self):
        for name in list(self.processes):
            self.kill(name)
        if self.api:
            self.api.close()

    def readiness(self):
        """What /readyz says, or None unless that is 200."""
        with suppress(httpx.TransportError):
            answer = self.api.get("/readyz")
            return answer.json() if answer.status_code == 200 else None

    def metrics(self):
        """Each sample, keyed by its short name and its labels' values in the order of the names."""

        def scrape():
            with suppress(httpx.HTTPError):
                return self.api.get("/metrics").raise_for_status().text

        return samples(self.wait(scrape))


def samples(text):
    return {
        (it.name.removeprefix("condor_desk_"), *dict(sorted(it.labels.items())).values()): it.value
        for family in text_string_to_metric_families(text)
        for it in family.samples
    }
