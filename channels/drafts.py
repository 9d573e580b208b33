"""A channel that can leave a draft where staff send it from their own program."""

from typing import Protocol, runtime_checkable

from channels.protocol import Outgoing


@runtime_checkable
class DraftKeeper(Protocol):
    """Both methods can be repeated safely, and do nothing if the channel has no drafts folder."""

    @property
    def keeps_drafts(self) -> bool: ...

    def save_draft(self, outgoing: Outgoing) -> None:
        """Replace our earlier draft for this thread. One that a person has edited stays."""

    def withdraw_draft(self, key: str) -> None:
        """Remove our draft for this thread, unless a person has edited it."""
