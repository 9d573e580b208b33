"""What the mail servers of the tests share: a certificate, and a stand-in OAuth 2 service."""

import json
import ssl
import threading
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

import trustme


class Certificate:
    """For 127.0.0.1 only, from an authority made for this run."""

    def __init__(self, folder):
        authority = trustme.CA()
        self.ca_file, self.pem_file = str(folder / "ca.pem"), str(folder / "server.pem")
        authority.cert_pem.write_to_path(self.ca_file)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
            self.pem_file
        )

    def server_context(self):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.pem_file)
        return context

    def client_context(self):
        return ssl.create_default_context(cafile=self.ca_file)


class TokenService(ThreadingHTTPServer):
    """Each refresh token works once. Dovecot asks /introspect whose an access token is."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _TokenHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.owners = {}  # of the access tokens that are valid
        self.refresh_tokens = {}
        self.lifetime = 3600
        self.down = False

    def options(self, user):
        """A channel's oauth table."""
        token = uuid.uuid4().hex
        self.refresh_tokens[token] = user
        return {"token_url": f"{self.url}/token", "client_id": "desk", "refresh_token": token}

    def issued_to(self, user):
        return [token for token, owner in self.owners.items() if owner == user]

    def answer(self, path, form):
        if path == "/introspect":
            user = self.owners.get(form.get("token"))
            return 200, {"active": "true" if user else "false", "username": user or ""}
        if self.down:
            return 503, {}
        if form["grant_type"] == "client_credentials":
            user = form["client_id"] if form["client_secret"] == "app-secret" else None
        else:
            user = self.refresh_tokens.pop(form["refresh_token"], None)
        if not user:
            return 400, {"error": "invalid_grant"}
        token = uuid.uuid4().hex
        self.owners[token] = user
        answer = {"access_token": token, "expires_in": self.lifetime}
        if form["grant_type"] == "refresh_token":
            answer["refresh_token"] = self.options(user)["refresh_token"]
        return 200, answer


class _TokenHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        status, answer = self.server.answer(self.path, form)
        body = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def token_service():
    with TokenService() as service:
        threading.Thread(target=service.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()
