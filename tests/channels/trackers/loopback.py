"""Small HTTP servers on loopback: one that runs a function, and a proxy that injects faults."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from email.utils import formatdate
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    target: str
    headers: Message
    body: bytes

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.target).query))

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Response:
    body: object = b""
    status: int = 200
    headers: dict = field(default_factory=dict)


class Server:
    """Answers with what `respond` returns, or hangs up if that is None."""

    def __init__(self, respond):
        self.requests = []
        server = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                request = Request(self.command, self.path, self.headers, body)
                server.requests.append(request)
                if response := respond(request):
                    with suppress(ConnectionError):
                        self.send(response)

            def send(self, response):
                body = response.body
                self.send_response_only(response.status)
                for name, value in ({"Date": formatdate(usegmt=True)} | response.headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

            do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Proxy(Server):
    """Stands in front of a tracker, real or not. `fault(request, forward)` may answer for it."""

    def __init__(self, url):
        self.upstream = urlsplit(url)
        self.fault = None
        super().__init__(self._respond)
        self.url += self.upstream.path

    def _respond(self, request):
        return self.fault(request, self._forward) if self.fault else self._forward(request)

    def _forward(self, request):
        connection = HTTPConnection(self.upstream.netloc, timeout=120)
        connection.request(request.method, request.target, request.body, dict(request.headers))
        with connection.getresponse() as answer:
            headers = {name.title(): value for name, value in answer.getheaders()}
            headers.pop("Transfer-Encoding", None)
            response = Response(answer.read(), answer.status, headers)
        connection.close()
        return response
