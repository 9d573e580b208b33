"""The real command, run as an operator would run it."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import msgspec

PROGRAMS = Path(sys.executable).parent
SETTING = re.compile(r"CONDOR_DESK_.*|DATABASE_URL|REDIS_URL|PORT|HOST")


def eventually(attempt, describe=str, seconds=180):
    """The first true result. The deadline is generous, for a machine under heavy load."""
    deadline = time.monotonic() + seconds
    while not (result := attempt()):
        assert time.monotonic() < deadline, f"gave up waiting\n{describe()}"
        time.sleep(0.1)
    return result


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + "}"
    return msgspec.json.encode(value).decode()


class Site:
    """A folder with a settings file, in which commands run."""

    def __init__(self, folder, environ=None, **settings):
        self.folder, self.log = folder, folder / "output.log"
        lines = [f"{key} = {toml(value)}\n" for key, value in {"data": "data", **settings}.items()]
        (folder / "condor-desk.toml").write_text("".join(lines), encoding="utf-8")
        self.log.write_text("")
        self.environ = {key: it for key, it in os.environ.items() if not SETTING.fullmatch(key)}
        self.environ |= {"PATH": f"{PROGRAMS}:{os.environ['PATH']}", **(environ or {})}
        self.api = self._token = None

    def run(self, *arguments):
        command = ["condor-desk", *arguments]
        return subprocess.check_output(command, cwd=self.folder, env=self.environ, text=True)

    @contextmanager
    def process(self, *command):
        with self.log.open("ab") as log:
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                env=self.environ,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    @contextmanager
    def serving(self, *options):
        """`serve`, which is killed without warning when the block ends."""
        start = len(self.log.read_text())
        with self.process("condor-desk", "serve", "--port", "0", *options) as process:

            def address():
                assert process.poll() is None, self.log.read_text()
                return re.search(r"is at (http://[\d.:]+)", self.log.read_text()[start:])

            self.url = self.wait(address)[1]
            yield process

    def connect(self):
        self._token = self._token or self.run("token", "create", "test", "--scope", "admin").strip()
        headers = {"Authorization": f"Bearer {self._token}"}
        self.api = httpx.Client(base_url=self.url, headers=headers, timeout=120, trust_env=False)
        return self.api

    def wait(self, attempt):
        return eventually(attempt, lambda: self.log.read_text()[-20_000:])

    def wait_for_channels(self):
        def polled():
            channels = self.api.get("/api/v1/channels").json()["items"]
            return all(channel["last_success_at"] for channel in channels)

        self.wait(polled)

    def ticket(self, holds=lambda ticket: True, **filters):
        """The newest such ticket, once it is diagnosed and the condition holds."""

        def found():
            for item in self.api.get("/api/v1/tickets", params=filters).json()["items"][:1]:
                ticket = self.api.get(f"/api/v1/tickets/{item['id']}").json()
                return ticket["status"] == "ready" and holds(ticket) and ticket
            return None

        return self.wait(found)


def states(ticket):
    return [reply["state"] for reply in ticket["replies"]]
