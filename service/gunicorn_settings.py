"""How gunicorn runs, for both the Procfile and `serve`."""

import logging
from typing import Any

from gunicorn.glogging import Logger


class _SharedLog(Logger):  # type: ignore[misc]
    """Hands gunicorn's own lines to the desk's log."""

    def setup(self, cfg: Any) -> None:
        self.loglevel = logging.WARNING
        self.error_log.propagate = True


threads = 64  # a request with ?wait holds one
keepalive = 75  # longer than clients and proxies keep a connection, or they race
graceful_timeout = 10
preload_app = True  # a bad setting ends the server, and all its processes log alike
control_socket_disable = True
logger_class = _SharedLog
