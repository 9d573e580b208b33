"""HTTP for every ticket system: retries, rate limits, size limits and errors."""

import json
import time
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cached_property
from itertools import count
from typing import Any

import httpx

from channels.protocol import ChannelError, Refused, Unavailable, Unclear
from diagnosis.version import VERSION

PAGE = 100
TIMEOUT = httpx.Timeout(30, connect=10)
LONGEST_TRANSFER = 300  # seconds
PAUSES = (0.1, 0.5)  # between the tries of a read
LONGEST_PAUSE = 2  # a longer wait is the desk's to schedule, so that no worker sleeps through it
MOST_REDIRECTS = 5
MOST_PAGES = 10_000
SMALLEST_ANSWER_LIMIT = 32 * 2**20
NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)
ADVICE = {
    401: "check the token",
    403: "give the account the right to do this",
    404: "check the url and project, and that the account can see them",
}

Params = Mapping[str, str | int]
Headers = Mapping[str, str]


class Denied(Refused):
    """The server answered with a 4xx status."""

    def __init__(self, message: str, status: int, date: datetime) -> None:
        super().__init__(message)
        self.status, self.date = status, date


class Broken(Unavailable):
    """The server is up but fails on this request."""


@dataclass(frozen=True)
class Answer:
    status: int
    headers: httpx.Headers
    content: bytes
    next_page: str | None

    def json(self) -> Any:
        return json.loads(self.content)

    @property
    def date(self) -> datetime:
        return _server_time(self.headers)


class Api:
    def __init__(
        self, url: str, credentials: Callable[[], Headers], max_bytes: int, mask: str = ""
    ) -> None:
        self.url = url
        self._home = _address(url)
        self._credentials = credentials
        self._mask = mask
        # JSON carries a file as base64, which makes it larger.
        self._answer_limit = max(2 * max_bytes, SMALLEST_ANSWER_LIMIT)
        self._limited_until = 0.0
        self._remembered: dict[str, Any] = {}

    def get(self, path: str, params: Params | None = None) -> Any:
        return self.read(path, params).json()

    def optional(self, path: str, params: Params | None = None) -> Any:
        """None where the server has no such thing, or no such route."""
        try:
            return self.get(path, params)
        except Denied as error:
            if error.status != 404:
                raise
            return None

    def remembered(self, path: str) -> Any:
        """An optional answer that does not change. It is asked for until it is found."""
        if self._remembered.get(path) is None:
            self._remembered[path] = self.optional(path)
        return self._remembered[path]

    def read(self, path: str, params: Params | None = None, *, query: Any = None) -> Answer:
        """Ask for something, with retries. A `query` is a search that must be sent by POST."""
        method = "GET" if query is None else "POST"
        request = self._request(method, httpx.URL(self.url + path, params=params), json=query)
        return self._follow(request, self._answer_limit)

    def pages(self, path: str, params: Params) -> Iterator[Any]:
        """The rows of a list that is paged by Link headers."""
        for _ in range(MOST_PAGES):
            answer = self.read(path, params)
            yield from answer.json()
            if not answer.next_page:
                return
            # Only the link's query is used: behind a proxy, its host may not be ours.
            params = dict(httpx.URL(answer.next_page).params)
        raise Refused(f"{path} has more than {MOST_PAGES} pages")

    def write(
        self,
        method: str,
        path: str,
        body: Any = None,
        *,
        content: bytes | None = None,
        headers: Headers | None = None,
    ) -> Answer:
        """Change something. This is sent once, whatever happens."""
        request = self._request(method, httpx.URL(self.url + path), json=body, content=content)
        request.headers.update(headers or {})
        answer = self._send(request, self._answer_limit, writing=True)
        if answer.status >= 300:
            kind = Unclear if answer.status == 303 else Refused  # 303 follows a post that was taken
            raise kind(f"{self._name(request)} was redirected: set url to the final address")
        return answer

    def download(self, url: str, limit: int, *, anonymous: bool = False) -> bytes:
        """A file that the tracker holds, or keeps in a store of its own choosing."""
        request = self._file_request(url, anonymous)
        for _ in range(MOST_REDIRECTS):
            try:
                answer = self._retry(request, limit)
            except Unavailable as error:
                if self._is_home(request.url):
                    raise
                raise Broken(str(error)) from None
            if answer.status < 300:
                return answer.content
            target = request.url.join(answer.headers.get("location", ""))
            if target.path.endswith(("/login", "/login.jsp", "/sign_in")):
                raise Refused("it is behind a log-in page")
            request = self._file_request(str(target), anonymous)
        raise Refused("it was redirected too often")

    @cached_property
    def _client(self) -> httpx.Client:
        return httpx.Client()

    def _is_home(self, url: httpx.URL) -> bool:
        home = self._home
        return (url.scheme, url.host, url.port) == (home.scheme, home.host, home.port)

    def _request(
        self, method: str, url: httpx.URL, *, anonymous: bool = False, **body: Any
    ) -> httpx.Request:
        # Built apart from the client, so that it carries no cookie and asks for no compression.
        headers = {"User-Agent": f"condor-desk/{VERSION}", "Accept": "application/json"}
        if self._is_home(url) and not anonymous:
            headers |= self._credentials()
        extensions = {"timeout": TIMEOUT.as_dict()}
        return httpx.Request(method, url, headers=headers, extensions=extensions, **body)

    def _file_request(self, url: str, anonymous: bool) -> httpx.Request:
        address = httpx.URL(url)
        if address.scheme not in ("https", self._home.scheme):
            raise Refused("its address is not a secure one")
        request = self._request("GET", address, anonymous=anonymous)
        request.headers["Accept"] = "*/*"
        return request

    def _follow(self, request: httpx.Request, limit: int) -> Answer:
        for _ in range(MOST_REDIRECTS):
            answer = self._retry(request, limit)
            if answer.status < 300:
                return answer
            target = request.url.join(answer.headers.get("location", ""))
            if request.method != "GET" or not self._is_home(target):
                place = f"{target.scheme}://{target.netloc.decode()}"
                raise Refused(f"{self._name(request)} was redirected to {place}: check the url")
            request = self._request("GET", target)
        raise Refused(f"{self._name(request)} was redirected too often: check the url")

    def _retry(self, request: httpx.Request, limit: int) -> Answer:
        for pause in PAUSES:
            try:
                return self._send(request, limit, writing=False)
            except Unavailable as error:
                slow = isinstance(error.__context__, httpx.TimeoutException)
                if slow or (error.retry_after or 0) > LONGEST_PAUSE:
                    raise
                time.sleep(pause + (error.retry_after or 0))
        return self._send(request, limit, writing=False)

    def _send(self, request: httpx.Request, limit: int, *, writing: bool) -> Answer:
        name = self._name(request)
        if (wait := self._limited_until - time.monotonic()) > 0:
            raise Unavailable(f"{self._home.host} is limiting our requests", wait)
        try:
            with closing(self._client.send(request, stream=True)) as response:
                if response.is_error:
                    raise self._error(response, writing)
                content = _content(response, limit)
        except httpx.HTTPError as error:
            kind = Unclear if writing and not isinstance(error, NEVER_SENT) else Unavailable
            raise kind(f"{name} failed: {self._masked(str(error) or 'timed out')}") from None
        if content is None:
            raise (Unclear if writing else Refused)(f"it is over the limit of {limit} bytes")
        next_page = response.links.get("next", {}).get("url")
        return Answer(response.status_code, response.headers, content, next_page)

    def _error(self, response: httpx.Response, writing: bool) -> ChannelError:
        status, reason = response.status_code, ""
        with suppress(httpx.HTTPError):
            if "html" not in response.headers.get("content-type", ""):
                reason = (_content(response, 2**16) or b"").decode(errors="replace")
        reason = " ".join(self._masked(reason).split())[:200]
        message = f"{self._name(response.request)} gave {status} {reason}".strip()
        if (wait := _rate_limit(response, reason)) is not None:
            if self._is_home(response.request.url):
                self._limited_until = time.monotonic() + wait
            return Unavailable(message, wait)
        if status >= 500 and writing:
            return Unclear(message)
        if status >= 500 or status in (408, 425):
            return Broken(message) if status == 500 else Unavailable(message)
        advised = f"{message}: {ADVICE[status]}" if status in ADVICE else message
        return Denied(advised, status, _server_time(response.headers))

    def _name(self, request: httpx.Request) -> str:
        """The request, less the parts of an address that may hold a secret."""
        url = request.url
        path = url.path.removeprefix(self._home.path.rstrip("/")) if self._is_home(url) else ""
        return f"{request.method} {path} at {url.netloc.decode()}".replace("  ", " ")

    def _masked(self, text: str) -> str:
        return text.replace(self._mask, "[token]") if self._mask else text


def basic_auth(user: str, password: str) -> Headers:
    return {"Authorization": "Basic " + b64encode(f"{user}:{password}".encode()).decode()}


def numbered_pages(page: Callable[[Params], list[Any]]) -> Iterator[Any]:
    """The rows of a list whose end shows only as a short page."""
    for number in count(1):
        if number > MOST_PAGES:
            raise Refused(f"a list has more than {MOST_PAGES} pages")
        rows = page({"page": number, "per_page": PAGE})
        yield from rows
        if len(rows) < PAGE:
            return


def _address(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL):
        address = httpx.URL(url)
        if address.userinfo:
            raise ChannelError("url must hold no user name or password")
        if address.scheme in ("http", "https") and address.host:
            return address
    raise ChannelError("url must be an address such as https://tickets.example.org")


def _content(response: httpx.Response, limit: int) -> bytes | None:
    """The body, or None as soon as it is known to be over the limit."""
    declared = response.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        return None
    deadline = time.monotonic() + LONGEST_TRANSFER
    content = bytearray()
    for chunk in response.iter_bytes():
        content += chunk
        if len(content) > limit:
            return None
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("the answer came too slowly")
    return bytes(content)


def _rate_limit(response: httpx.Response, reason: str) -> float | None:
    """How many seconds to wait, if this error is a rate limit."""
    status, headers = response.status_code, response.headers
    told = headers.get("retry-after", "").strip()
    spent = "0" in (headers.get("x-ratelimit-remaining"), headers.get("ratelimit-remaining"))
    # GitHub reports its limits as 403 too.
    disguised = status == 403 and (told or spent or "rate limit" in reason.lower())
    if not (status == 429 or disguised or (status == 503 and told)):
        return None
    now = _server_time(headers)
    reset = headers.get("x-ratelimit-reset") or headers.get("ratelimit-reset", "")
    if told.isdecimal():
        wait = float(told)
    elif until := _http_date(told):
        wait = (until - now).total_seconds()
    elif spent and reset.isdecimal():
        wait = max(float(reset) - now.timestamp(), 1)
    else:
        wait = 60
    return min(max(wait, 0), 3600)


def _server_time(headers: httpx.Headers) -> datetime:
    """The server's clock may be far from ours."""
    return _http_date(headers.get("date", "")) or datetime.now(UTC)


def _http_date(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
