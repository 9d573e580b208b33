"""OAuth 2 access tokens for mail servers, fetched again when they run out."""

import time
from collections.abc import Iterator
from urllib.parse import urlsplit

import msgspec

from channels.protocol import Refused, Unavailable
from mail.text import one_line

_TIMEOUT = 30
_MARGIN = 60


class OAuthSettings(msgspec.Struct, forbid_unknown_fields=True, kw_only=True, frozen=True):
    token_url: str
    client_id: str
    client_secret: str | None = None
    refresh_token: str | None = None  # without one, the client-credentials grant
    scope: str | None = None

    def __post_init__(self) -> None:
        url = urlsplit(self.token_url)
        local = url.scheme == "http" and url.hostname in ("127.0.0.1", "::1", "localhost")
        if not (local or (url.scheme == "https" and url.hostname)):
            raise ValueError("token_url must start with https://")
        if not (self.refresh_token or self.client_secret):
            raise ValueError("oauth needs a refresh_token or a client_secret")


class _Answer(msgspec.Struct):
    access_token: str = ""
    expires_in: float = 3600
    refresh_token: str | None = None
    error: str = ""


class Tokens:
    def __init__(self, settings: OAuthSettings) -> None:
        self._settings = settings
        self._refresh_token = settings.refresh_token
        self._token = ""
        self._good_until = 0.0

    def candidates(self) -> Iterator[str]:
        """The token in hand and then, if the server turns that down, a new one."""
        if self._token and time.time() < self._good_until:
            yield self._token
        answer = self._fetch()
        self._token = answer.access_token
        self._good_until = time.time() + answer.expires_in - _MARGIN
        self._refresh_token = answer.refresh_token or self._refresh_token
        yield self._token

    def _fetch(self) -> _Answer:
        import httpx

        settings = self._settings
        form = {
            "grant_type": "refresh_token" if self._refresh_token else "client_credentials",
            "refresh_token": self._refresh_token,
            "client_id": settings.client_id,
            "client_secret": settings.client_secret,
            "scope": settings.scope,
        }
        service = f"the token service at {urlsplit(settings.token_url).hostname}"
        try:
            data = {name: value for name, value in form.items() if value}
            response = httpx.post(settings.token_url, data=data, timeout=_TIMEOUT)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Unavailable(f"cannot reach {service}: {type(error).__name__}") from None
        if response.is_server_error or response.status_code in (408, 429):
            raise Unavailable(f"{service} answered {response.status_code}")
        try:
            answer = msgspec.json.decode(response.content, type=_Answer, strict=False)
        except (msgspec.DecodeError, UnicodeError):
            answer = _Answer()
        if not (response.is_success and answer.access_token):
            reason = one_line(answer.error, 60) or response.status_code
            raise Refused(f"{service} gave no token ({reason}): check the oauth table")
        return answer
