"""A real Redis on loopback, which keeps nothing on disk.

with redis.running() as server:
    server.url
    with server.down(): ...  # it comes back empty
"""

import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress

import pytest

from tests.servers.restartable import Restartable
from tests.servers.trackers import free_port


@contextmanager
def running():
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    with tempfile.TemporaryDirectory(prefix="redis-") as folder:
        server = Redis(folder)
        try:
            server.start()
            yield server
        finally:
            server.stop()


class Redis(Restartable):
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.05)
        pytest.fail("Redis did not start")

    def stop(self):
        self.process.kill()
        self.process.wait()
