"""`serve` and the Procfile, as real processes with real Celery workers."""

import json
import re
import shlex
import shutil
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
from kombu import Connection

from tests.desk.support import OUT_OF_MEMORY, mail
from tests.servers import postgres, redis
from tests.servers.trackers import free_port
from tests.service.support import Site

PROCFILE = Path(__file__).parents[2] / "Procfile"


def test_the_demo_shows_diagnoses_and_a_curl_line_that_works(tmp_path):
    if not shutil.which("curl"):
        pytest.skip("curl is not installed")
    environ = {"TMPDIR": str(tmp_path), "no_proxy": "127.0.0.1"}
    site = Site(tmp_path, environ, database_url=f"sqlite:///{tmp_path}/real.sqlite3")
    with site.serving("--demo") as server:
        curl = site.wait(lambda: re.search(r"curl .*\n", site.log.read_text()))[0]
        ticket = json.loads(subprocess.check_output(shlex.split(curl), env=site.environ))
        assert ticket["report"]["causes"][0]["category"] == "job-memory"
        server.send_signal(signal.SIGINT)
        assert server.wait(120) == 0
    output = site.log.read_text()
    assert ("diagnosed: " in output, "Traceback" in output) == (True, False), output
    assert [*tmp_path.glob("real.*"), *tmp_path.glob("condor-desk-demo-*")] == []
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", httpx.URL(site.url).port))


def test_a_body_that_does_not_arrive_whole_is_not_stored(tmp_path):
    site = Site(tmp_path, channels={"help": {"kind": "mail", "secret": "s"}})
    content = mail(OUT_OF_MEMORY)

    def post(framing, body):
        head = f"POST /webhooks/help HTTP/1.1\r\nHost: desk\r\nAuthorization: Bearer s\r\n{framing}"
        with socket.create_connection(("127.0.0.1", httpx.URL(site.url).port)) as connection:
            connection.sendall(f"{head}\r\n\r\n".encode() + body)
            connection.shutdown(socket.SHUT_WR)
            with connection.makefile("rb") as answer:
                return int(answer.read().split()[1])

    with site.serving():
        api = site.connect()
        length, chunked = f"Content-Length: {len(content)}", "Transfer-Encoding: chunked"
        assert post(length, content[:-100]) == 400
        assert post(chunked, b"%x\r\n%s" % (len(content), content[:-100])) == 400
        assert post(chunked, b"no size\r\n" + content) == 400
        assert api.get("/api/v1/tickets").json()["items"] == []
        assert post(length, content) == 200


def test_the_file_broker_delivers_each_message_once_while_it_is_being_written(tmp_path):
    def channel():
        options = {"data_folder_in": str(tmp_path)}
        return Connection(transport="workers.files:Transport", transport_options=options).channel()

    def write():
        writer = channel()
        for number in range(300):
            message = writer.prepare_message(f"{number} {'x' * 50_000}")
            writer.basic_publish(message, "", "tickets")

    def read(writing):
        reader, numbers = channel(), []
        while not writing.done() or reader.queue_declare("tickets").message_count:
            if message := reader.basic_get("tickets", no_ack=True):
                numbers.append(int(message.body.split()[0]))
        return numbers

    with ThreadPoolExecutor(3) as threads:
        writing = threads.submit(write)
        first, second = threads.map(read, [writing, writing])
    assert sorted(first + second) == list(range(300))


def test_the_procfile_on_postgresql_and_redis(tmp_path):
    commands = dict(line.split(": ", 1) for line in PROCFILE.read_text().splitlines())
    with ExitStack() as stack:
        database, broker = (stack.enter_context(it.running()) for it in (postgres, redis))
        port = free_port()
        environ = {
            "DATABASE_URL": database.new_database().replace("postgresql:", "postgres:"),
            "REDIS_URL": broker.url,
            "HOST": "127.0.0.1",
            "PORT": str(port),
        }
        site = Site(tmp_path, environ, channels={"help": {"kind": "mail", "secret": "s"}})
        site.url = f"http://127.0.0.1:{port}"
        with site.process("sh", "-c", commands.pop("release")) as release:
            assert release.wait() == 0
        for command in commands.values():
            stack.enter_context(site.process("sh", "-c", command))
        api = site.connect()

        def ready():
            with suppress(httpx.TransportError):
                return api.get("/readyz").status_code == 200

        def post(number):
            content = mail(OUT_OF_MEMORY, f"<{number}@example.org>")
            return api.post(
                "/webhooks/help", content=content, headers={"Authorization": "Bearer s"}
            )

        site.wait(ready)
        site.wait_for_channels()
        assert post(1).status_code == 200
        assert "request_memory" in site.ticket()["draft"]["text"]

        with database.down():
            assert (post(2).status_code, api.get("/readyz").status_code) == (503, 503)
            assert api.get("/healthz").status_code == 200
        with broker.down():
            assert post(2).status_code == 200
        site.ticket()

        (tmp_path / "old.eml").write_bytes(mail(OUT_OF_MEMORY, "<3@example.org>"))
        site.run("import", "old.eml")
        assert site.ticket()["imported"]
        assert len(api.get("/api/v1/tickets?status=ready").json()["items"]) == 3
    assert {path.name for path in tmp_path.iterdir()} == {
        "condor-desk.toml",
        "output.log",
        "old.eml",
    }
