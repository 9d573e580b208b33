"""An SMTP server on loopback that accepts the demo's replies and throws them away."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from socketserver import StreamRequestHandler, TCPServer


class _Conversation(StreamRequestHandler):
    timeout = 10

    def handle(self) -> None:
        self.wfile.write(b"220 demo\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                while self.rfile.readline() not in (b".\r\n", b""):
                    pass
            self.wfile.write(b"221 bye\r\n" if line.upper().startswith(b"QUIT") else b"250 ok\r\n")


class Sink(TCPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Conversation)

    @contextmanager
    def serving(self) -> Iterator[None]:
        thread = threading.Thread(target=self.serve_forever, args=(0.05,))
        thread.start()
        try:
            yield
        finally:
            self.shutdown()
            thread.join()
