"""`serve`: the Procfile's processes, under one command."""

import fcntl
import os
import shutil
import socket
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import click
from flask import Flask
from gunicorn.app.base import BaseApplication

from desk import users, work
from desk.context import Desk
from desk.errors import Conflict, StoreUnavailable
from desk.settings import Settings
from service import gunicorn_settings
from service.app import create_app
from service.console.account import link_path
from service.supervisor import Supervisor
from workers import app as workers

# No pool: with the file broker, a pool's process that is killed while idle takes a lock with it.
_ALONE = ["--pool=solo", "--without-mingle", "--without-gossip", "--without-heartbeat"]
_WAIT_FOR_PREDECESSOR = 5


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)


def serve(desk: Desk, listener: socket.socket, show: Callable[[Desk, str], None]) -> None:
    """Run until told to stop. `show` runs once beside the rest, and is given the address."""
    settings = desk.settings
    rules = desk.rules
    with _sole_use(settings):
        desk.store.migrate()
        if desk.store.is_sqlite:  # so no worker is running anywhere
            shutil.rmtree(settings.data / "broker", ignore_errors=True)
            work.resume(desk)
        work.connect_channels(desk)
        desk.store.close()  # a connection must not cross a fork

        celery, working_desk = workers.create(settings)
        working_desk.rules = rules
        host, port = listener.getsockname()[:2]
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        url += os.environ.get("SCRIPT_NAME", "")  # gunicorn serves under this prefix
        # Celery's advice to pass --uid does not apply to this command.
        warnings.filterwarnings("ignore", "You're running the worker with superuser")
        supervisor = Supervisor()
        supervisor.keep("web server", _Gunicorn(create_app(working_desk), listener).run)
        sizes = {work.TICKETS: 2, work.BULK: 1, work.CHANNELS: max(1, len(settings.channels))}
        for queue, size in sizes.items():
            for number in range(1, size + 1):
                arguments = ["-q", "worker", "-Q", queue, "-n", f"{queue}{number}@%h", *_ALONE]
                supervisor.keep(f"{queue} worker {number}", partial(celery.start, arguments))
        supervisor.keep("scheduler", partial(celery.start, ["-q", "beat"]))
        click.echo(f"Condor Desk is at {url}, and its API's docs at {url}/docs. Ctrl-C stops it.")
        supervisor.run(once=partial(show, working_desk, url))
        if desk.store.is_sqlite:
            work.resume(desk, stopped_by_us=True)


def offer_first_link(desk: Desk, url: str) -> None:
    if secret := users.first_link(desk):
        click.echo(f"Nobody has a password yet. Log in once at {url}{link_path(secret)}")


@contextmanager
def _sole_use(settings: Settings) -> Iterator[None]:
    """The children inherit the lock, so it is free only when the last of them has ended."""
    try:
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = os.open(settings.data / "serve.lock", os.O_CREAT | os.O_RDWR, 0o600)
    except OSError as error:
        raise StoreUnavailable(f"cannot use the data folder: {error}") from error
    try:
        deadline = time.monotonic() + _WAIT_FOR_PREDECESSOR
        while not _try_lock(lock):
            if time.monotonic() > deadline:
                raise Conflict(f"another `condor-desk serve` is using {settings.data}")
            time.sleep(0.1)
        yield
    finally:
        os.close(lock)


def _try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, listener: socket.socket) -> None:
        self._app, self._listener = app, listener
        super().__init__()

    def load_config(self) -> None:
        options = {
            key: it for key, it in vars(gunicorn_settings).items() if key in self.cfg.settings
        }
        options |= {"bind": f"fd://{self._listener.fileno()}", "workers": 1}
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self._app
