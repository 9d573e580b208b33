"""Gitea issues."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import Any

from channels.protocol import Abilities, Check
from channels.trackers.api import Denied
from channels.trackers.base import File, TrackerSettings, need
from channels.trackers.forge import Forge
from channels.trackers.hooks import dig

ACTIONS_USER = -2


class Gitea(Forge):
    Settings = TrackerSettings
    abilities = Abilities(("markdown",), edits=True, longest=65_000)
    api_path = "/api/v1"
    listing = MappingProxyType({"type": "issues", "limit": 50})

    def _staff_test(self, issue: Any) -> Callable[[Any], bool]:
        owner = self.project.split("/")[0]
        staff = {owner, *(user["login"] for user in issue.get("assignees") or ())}
        # Whoever can be assigned can write. A token without read:repository may not ask.
        with suppress(Denied):
            staff |= {user["login"] for user in self.api.get(f"{self.repo}/assignees")}
        return lambda row: dig(row, "user", "login") in staff

    def _is_bot(self, row: Any) -> bool:
        return bool(dig(row, "user", "id") == ACTIONS_USER)

    def _files(self, row: Any) -> Sequence[File]:
        return [
            self._file(asset["name"], self._address(asset)) for asset in row.get("assets") or ()
        ]

    def _address(self, asset: Any) -> str:
        given = self._at_home(asset.get("browser_download_url"))
        return given or f"{self.site}/attachments/{asset['uuid']}"

    def _checks(self) -> Iterator[Check]:
        yield Check(True, f"logged in as {self.api.get(self.profile_path)['login']}")
        try:
            repository = self.api.get(self.repo)
        except Denied as error:
            if error.status != 403:
                raise
            yield Check(False, "add the scope read:repository to the token, to tell who is staff")
            return
        yield need(
            repository["has_issues"] and not repository["archived"],
            f"can read the issues of {self.project}; commenting needs the scope write:issue",
            f"turn on issues in {self.project}, and do not archive it",
        )
