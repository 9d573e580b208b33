"""A real PostgreSQL on loopback.

with postgres.running() as server:
    url = server.new_database()
    with server.down(): ...
"""

import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from tests.servers.restartable import Restartable
from tests.servers.trackers import free_port


@contextmanager
def running(durable=False):
    """Only a `durable` server waits for the disk at each commit."""
    initdb = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if not initdb:
        pytest.skip("PostgreSQL is not installed")
    # PostgreSQL will not run as root, and nobody cannot enter pytest's folders.
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        server = Postgres(Path(initdb).resolve().parent, Path(folder), durable)
        try:
            server.start()
            yield server
        finally:
            server.stop()


class Postgres(Restartable):
    def __init__(self, programs, folder, durable):
        self.durable = durable
        self.programs, self.folder, self.port = programs, folder, free_port()
        self.url = f"postgresql://desk@127.0.0.1:{self.port}"
        self._numbers = itertools.count(1)
        self._options = {"cwd": folder}
        if not os.getuid():
            user = pwd.getpwnam("nobody")
            os.chown(folder, user.pw_uid, user.pw_gid)
            self._options |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
        options = "-D data -U desk -A trust -E UTF8 --no-locale --no-sync"
        command = [programs / "initdb", *options.split()]
        subprocess.run(command, check=True, capture_output=True, **self._options)

    def start(self):
        command = [self.programs / "postgres", "-D", "data", "-h", "127.0.0.1"]
        command += [] if self.durable else ["-F"]
        command += ["-p", str(self.port), "-c", "unix_socket_directories="]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, stderr=log, **self._options)
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError), psycopg.connect(f"{self.url}/postgres"):
                return
            time.sleep(0.05)
        pytest.fail(f"PostgreSQL did not start: {(self.folder / 'log').read_text()}")

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    def new_database(self):
        name = f"desk{next(self._numbers)}"
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"
