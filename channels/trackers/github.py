"""GitHub issues, with a token or as a GitHub App."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from types import MappingProxyType
from typing import Any
from urllib.parse import unquote

import jwt
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from channels.protocol import Abilities, ChannelError, Check, Refused, Unavailable, Unclear
from channels.trackers.api import PAGE, Api, Headers
from channels.trackers.base import File, TrackerSettings, need
from channels.trackers.forge import Forge
from channels.trackers.hooks import dig

STAFF = ("OWNER", "MEMBER", "COLLABORATOR")
TOKEN_REUSE = 600  # seconds; it lasts an hour, but a change of permissions needs a new one


class GitHub(Forge):
    class Settings(TrackerSettings, kw_only=True, frozen=True):
        url: str = "https://api.github.com"
        token: str = ""
        app_id: str | int = ""
        private_key: str = ""

    abilities = Abilities(("markdown",), edits=True, longest=65_000)
    listing = MappingProxyType({"sort": "created", "direction": "asc", "per_page": PAGE})

    def __init__(self, settings: Settings, max_bytes: int) -> None:
        super().__init__(settings, max_bytes)
        given = (bool(self.token), bool(settings.app_id), bool(settings.private_key))
        if given not in ((True, False, False), (False, True, True)):
            raise ChannelError(
                "a github channel needs either 'token', or 'app_id' and 'private_key'"
            )
        if self.site == "https://github.com":
            raise ChannelError("url must be https://api.github.com, or left out")
        self._app = None if self.token else _App(self.api.url, self.project, settings)
        web = self.site.removesuffix("/api/v3").replace("://api.", "://", 1)
        folder = f"(?:user-attachments|{re.escape(self.project)})"
        self._upload = re.compile(rf"{re.escape(web)}/{folder}/files/[0-9]+/(\w[\w.%+@-]*)")

    @property
    def _me(self) -> Any:
        return {"login": self._app.login()} if self._app else super()._me

    def _credentials(self) -> Headers:
        return {"Authorization": f"Bearer {self._app.token() if self._app else self.token}"}

    def _clock(self) -> datetime:
        # An app has no profile to ask for.
        return self.api.read(self.repo).date if self._app else super()._clock()

    def _staff_test(self, issue: Any) -> Callable[[Any], bool]:
        return lambda row: row.get("author_association") in STAFF

    def _is_bot(self, row: Any) -> bool:
        return bool(dig(row, "user", "type") == "Bot")

    def _files(self, row: Any) -> Sequence[File]:
        # Uploads are only links in the text. With our token, a link could reach another repository.
        links = {found[0]: found[1] for found in self._upload.finditer(row["body"] or "")}
        return [self._file(unquote(name), url, anonymous=True) for url, name in links.items()]

    def _checks(self) -> Iterator[Check]:
        me = self._me or self.api.get(self.profile_path)
        yield Check(True, f"logged in as {me['login']}")
        answer = self.api.read(self.repo)
        repository = answer.json()
        yield need(
            repository["has_issues"] and not repository["archived"],
            f"can read the issues of {self.project}",
            f"turn on issues in {self.project}, and do not archive it",
        )
        if self._app:
            writes = self._app.installation()["permissions"].get("issues") == "write"
            yield need(writes, "can comment", "give the app read and write access to issues")
        elif (scopes := answer.headers.get("x-oauth-scopes")) is not None:
            enough = {"repo"} if repository["private"] else {"repo", "public_repo"}
            writes = bool(enough & set(scopes.replace(",", " ").split()))
            yield need(writes, "can comment", f"give the token the scope {min(enough)}")
        else:
            yield Check(True, "the token needs write access to issues, which GitHub does not show")


class _App:
    """Trades the app's private key for short-lived tokens that reach one repository."""

    def __init__(self, url: str, project: str, settings: GitHub.Settings) -> None:
        self._api = Api(url, self._credentials, max_bytes=0)
        self._project = project
        self._id = str(settings.app_id)
        self._key = _private_key(settings.private_key)
        self._token, self._renew_at = "", 0.0

    def login(self) -> str:
        return f"{self._api.remembered('/app')['slug']}[bot]"

    def installation(self) -> Any:
        if installation := self._api.optional(f"/repos/{self._project}/installation"):
            return installation
        raise Refused(f"install the app on {self._project}")

    def token(self) -> str:
        if time.time() >= self._renew_at:
            path = f"/app/installations/{self.installation()['id']}/access_tokens"
            wanted = {"repositories": [self._project.split("/")[1]]}
            try:
                self._token = self._api.write("POST", path, wanted).json()["token"]
            except Unclear as error:  # a token that was lost on the way changes nothing
                raise Unavailable(str(error)) from None
            self._renew_at = time.time() + TOKEN_REUSE
        return self._token

    def _credentials(self) -> Headers:
        # GitHub allows ten minutes; the margins are for a clock that is off.
        now = int(time.time())
        claims = {"iss": self._id, "iat": now - 120, "exp": now + 300}
        return {"Authorization": f"Bearer {jwt.encode(claims, self._key, 'RS256')}"}


def _private_key(setting: str) -> RSAPrivateKey:
    try:
        text = setting if "-----BEGIN" in setting else Path(setting).read_text()
        # An environment variable often has its line ends written as \n.
        key = load_pem_private_key(text.replace("\\n", "\n").encode(), None)
    except (OSError, ValueError, TypeError):
        key = None
    if not isinstance(key, RSAPrivateKey):
        raise ChannelError("private_key must be the app's PEM key, or the path of a readable one")
    return key
