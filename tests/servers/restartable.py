from contextlib import contextmanager


class Restartable:
    """For a server that has `start` and `stop`."""

    @contextmanager
    def down(self):
        self.stop()
        try:
            yield
        finally:
            self.start()
