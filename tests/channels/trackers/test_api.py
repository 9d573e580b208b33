"""The HTTP behaviour that all ticket systems share."""

import gzip
import socket
import threading

import httpx
import pytest

from channels.protocol import Refused, Unavailable, Unclear
from channels.trackers import api as api_module
from channels.trackers.api import Api
from tests.channels.trackers.loopback import Response, Server

NOON = {"Date": "Tue, 01 Dec 2026 12:00:00 GMT"}
NOON_EPOCH = 1796126400


def api_at(url):
    return Api(url, lambda: {"Authorization": "Bearer hush"}, 1000, mask="hush")


def answering(*responses):
    waiting = list(responses)
    return Server(lambda request: waiting.pop(0) if len(waiting) > 1 else waiting[0])


@pytest.mark.parametrize(
    "fault", [Response(status=502), Response(status=429, headers={"Retry-After": "0"}), None]
)
def test_a_read_is_tried_again(fault):
    with answering(fault, Response([1])) as server:
        assert api_at(server.url).get("/x") == [1]


def test_a_read_gives_up_after_three_tries():
    with answering(Response(status=500)) as server, pytest.raises(Unavailable, match=r"/x .* 500"):
        api_at(server.url).get("/x")
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("status", "headers", "body", "wait"),
    [
        (429, {"Retry-After": "120"}, b"", 120),
        (429, {"Retry-After": "Tue, 01 Dec 2026 12:05:00 GMT"}, b"", 300),
        (429, {"Retry-After": "soon"}, b"", 60),
        (429, {"Retry-After": "99999999"}, b"", 3600),
        (429, {"RateLimit-Remaining": "0", "RateLimit-Reset": NOON_EPOCH + 30}, b"", 30),
        (403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": NOON_EPOCH + 90}, b"", 90),
        (403, {"X-RateLimit-Remaining": "9"}, b"You have exceeded a secondary rate limit", 60),
        (503, {"Retry-After": "45"}, b"", 45),
    ],
)
def test_each_kind_of_rate_limit_gives_its_wait(status, headers, body, wait):
    with answering(Response(body, status, NOON | headers)) as server:
        with pytest.raises(Unavailable) as caught:
            api_at(server.url).write("POST", "/x", {})
        assert (caught.value.retry_after, len(server.requests)) == (wait, 1)


@pytest.mark.parametrize(
    ("status", "kind"),
    [(307, Refused), (401, Refused), (403, Refused), (422, Refused), (408, Unavailable)]
    + [(status, Unclear) for status in (303, 500, 503, 504)],
)
def test_a_write_is_sent_once_and_its_error_holds_no_token(status, kind):
    with answering(Response({"error": "token hush"}, status, {"Location": "/y"})) as server:
        with pytest.raises(kind) as caught:
            api_at(server.url).write("POST", "/x", {})
        assert len(server.requests) == 1 and "hush" not in str(caught.value)


def test_a_write_that_times_out_is_unclear(monkeypatch):
    monkeypatch.setattr(api_module, "TIMEOUT", httpx.Timeout(60, read=0.05))
    done = threading.Event()
    with Server(lambda request: done.wait(120) and None) as server:
        with pytest.raises(Unclear, match="timed out"):
            api_at(server.url).write("POST", "/x", {})
        done.set()


def test_a_write_that_cannot_connect_may_be_tried_again():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(Unavailable):
            api_at(f"http://127.0.0.1:{closed.getsockname()[1]}").write("POST", "/x", {})


def test_redirects_and_page_links_never_take_credentials_elsewhere():
    with answering(Response(b"file")) as other:
        away = Response(status=302, headers={"Location": other.url, "Set-Cookie": "session=1"})
        with answering(away) as server:
            api = api_at(server.url)
            with pytest.raises(Refused, match="redirected to"):
                api.get("/x")
            assert other.requests == []
            assert api.download(f"{server.url}/file", 10) == b"file"
        assert set(other.requests.pop().headers) == {"Host", "User-Agent", "Accept"}

        first = Response([1], headers={"Link": f'<{other.url}/y?after=abc>; rel="next"'})
        with answering(first, Response([2])) as server:
            assert list(api_at(server.url).pages("/x", {})) == [1, 2]
        assert server.requests[1].target == "/x?after=abc" and other.requests == []


def test_a_redirect_at_home_is_followed_but_not_for_ever():
    moved = Response(status=301, headers={"Location": "/renamed"})
    with answering(moved, Response([1])) as server:
        assert api_at(server.url).get("/x") == [1]
    assert server.requests[1].headers["Authorization"] == "Bearer hush"
    with answering(moved) as server, pytest.raises(Refused, match="too often"):
        api_at(server.url).get("/x")


@pytest.mark.parametrize(
    ("response", "reason"),
    [
        (Response(b"x" * 1001), "limit of 1000 bytes"),
        (Response(b"", headers={"Content-Length": 10**12}), "limit of 1000 bytes"),
        (Response(gzip.compress(b"x" * 10**5), headers={"Content-Encoding": "gzip"}), "limit"),
        (Response(status=302, headers={"Location": "/user/login?next=1"}), "log-in page"),
    ],
)
def test_a_download_that_is_too_large_or_not_the_file_is_refused(response, reason):
    with answering(response) as server, pytest.raises(Refused, match=reason):
        api_at(server.url).download(f"{server.url}/file", 1000)
