"""The files in deploy/, each in the real program that reads it."""

import re
import shutil
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
import trustme

from desk import tokens
from service.app import create_app
from tests.desk.support import OUT_OF_MEMORY, mail_channel
from tests.faults import rig as rigs
from tests.servers.trackers import free_port
from tests.service.support import PROGRAMS

DEPLOY = rigs.ROOT / "deploy"


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or pytest.skip(f"no {name}")


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_the_alerts_fire_when_they_should_and_use_real_metrics(new_bench):
    desk = new_bench(channels={"help": mail_channel()}).desk
    bearer = {"Authorization": f"Bearer {tokens.create(desk, 'test', ['read'])}"}
    scraped = create_app(desk).test_client().get("/metrics", headers=bearer).text
    output(program("promtool"), "check", "metrics", input=scraped)
    output(program("promtool"), "test", "rules", Path(__file__).with_name("alerts_test.yml"))
    used = set(re.findall(r"condor_desk_(\w+)", (DEPLOY / "alerts.yml").read_text()))
    assert used <= {name for name, *_ in rigs.samples(scraped)}


def test_systemd_accepts_the_units(tmp_path):
    units = shutil.copytree(DEPLOY / "systemd", tmp_path / "units")
    for unit in units.glob("*.service"):
        unit.write_text(unit.read_text().replace("/opt/condor-desk/bin", str(PROGRAMS)))
    named = [str(it).replace("@.", "@bulk.") for it in units.iterdir() if it.is_file()]
    assert "condor-desk" not in output(program("systemd-analyze"), "verify", *named)


def start_nginx(rig, authority):
    port, folder = free_port(), rig.folder
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "tls")
    site = (DEPLOY / "nginx.conf").read_text().replace("http://127.0.0.1:8000", rig.url)
    site = re.sub(r"/etc/ssl/\S+;", f"{folder}/tls;", site).replace("443", f"127.0.0.1:{port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {paths}\n{site}}}"
    )
    rig.start("nginx", f"{program('nginx')} -e stderr -c {folder}/nginx.conf")
    return f"https://127.0.0.1:{port}/desk"


def test_behind_nginx_with_tls_and_a_path_prefix(tmp_path):
    authority, trust = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trust)
    with rigs.running("serve", tmp_path, limits={"failed_logins_per_minute": 1}) as rig:
        url = start_nginx(rig, authority)

        def browser(address):
            transport = httpx.HTTPTransport(verify=trust, local_address=address)
            return httpx.Client(base_url=url, transport=transport, timeout=120, trust_env=False)

        def log_in(web, name, password):
            page = web.get("/", follow_redirects=True)
            assert str(page.url).startswith(f"{url}/login")
            csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]
            return web.post("/login", data={"csrf": csrf, "name": name, "password": password})

        def ready():
            with suppress(httpx.TransportError):
                return web.get("/readyz").is_success

        password = "a long enough password"
        output(
            "condor-desk", "user", "create", "sam", input=password, cwd=tmp_path, env=rig.environ
        )
        with browser("127.0.0.1") as web, browser("127.0.0.2") as stranger:
            rig.wait(ready)
            web.headers["Authorization"] = rig.api.headers["Authorization"]
            for body in (OUT_OF_MEMORY, "Past nginx's usual limit.\n" * 50_000):
                made = web.post("/api/v1/tickets", json={"body": body})
                assert made.headers["Location"] == f"/desk/api/v1/tickets/{made.json()['id']}"
            following = web.get("/api/v1/tickets?limit=1").json()["next"]
            assert following.startswith(f"{url}/api/") and web.get(following).json()["items"]
            assert web.get("/openapi.json").json()["servers"] == [{"url": "/desk"}]

            # One visitor's failures must not shut out everyone who shares the proxy.
            assert log_in(stranger, "nobody", "wrong").is_client_error
            entered = log_in(web, "sam", password)
            assert entered.headers["Location"] == "/desk/"
            assert {"Secure", "Path=/desk"} <= set(entered.headers["Set-Cookie"].split("; "))
            links = set(re.findall(r'(?:href|src|action)="(/[^"]*)"', web.get("/").text))
            assert links and all(link.startswith("/desk/") for link in links)
