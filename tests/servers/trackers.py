"""What the real Gitea and the real RT of the tests have in common."""

import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx


@dataclass(frozen=True)
class Comment:
    id: str
    author: str
    body: str
    private: bool = False


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def client(url, **options):
    def fail_loudly(response):
        assert not response.is_error, f"{response.url}: {response.status_code} {response.read()}"

    hooks = {"response": [fail_loudly]}
    return httpx.Client(base_url=url, timeout=120, trust_env=False, event_hooks=hooks, **options)


@contextmanager
def serving(command, ready_url, log, **options):
    """Run a web server until the block ends; enter once it answers."""
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, stdout=output, stderr=output, start_new_session=True, **options
        )
    try:
        deadline = time.monotonic() + 300
        while True:
            with suppress(httpx.TransportError):
                httpx.get(ready_url, timeout=120, trust_env=False)
                break
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
