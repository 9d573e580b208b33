"""API tokens: stored as digests, with scopes and a rate limit."""

import math
import re
import secrets
import threading
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select

from desk.context import Desk
from desk.errors import Conflict, Invalid, NotFound, StoreUnavailable
from desk.store.columns import digest
from desk.store.models import Token

SCOPES = ("diagnose", "read", "write", "send", "metrics", "admin")
DEFAULT_SCOPES = ("diagnose", "read", "write")

_WINDOW = timedelta(minutes=1)
_BY_DIGEST = select(Token).where(Token.digest == bindparam("digest"))


def create(desk: Desk, name: str, scopes: Iterable[str]) -> str:
    """The secret is returned once, and cannot be recovered."""
    if not re.fullmatch(r"\w[\w.@ -]{0,63}", name):
        raise Invalid("name a token with up to 64 letters, digits, spaces and . @ - _")
    secret = f"cdesk_{secrets.token_hex(24)}"
    with desk.writing() as session:
        if session.get(Token, name):
            raise Conflict(f"there is already a token named {name}: revoke it first")
        session.add(
            Token(
                name=name, digest=digest(secret), scopes=sorted(set(scopes)), created_at=desk.now()
            )
        )
    return secret


def listing(desk: Desk) -> Sequence[Token]:
    with desk.store.reading() as session:
        return session.scalars(select(Token).order_by(Token.name)).all()


def revoke(desk: Desk, name: str) -> None:
    with desk.writing() as session:
        token = session.get(Token, name)
        if token is None:
            raise NotFound(f"there is no token named {name}")
        session.delete(token)


def identify(desk: Desk, secret: str) -> Token | None:
    with desk.store.reading() as session:
        return session.scalar(_BY_DIGEST, {"digest": digest(secret)})


def allows(token: Token, scope: str) -> bool:
    enough = {scope, "admin", "read"} if scope == "metrics" else {scope, "admin"}
    return not enough.isdisjoint(token.scopes)


class RateLimit:
    """One count per token, shared by all processes through the database.

    A process takes a hundredth of the allowance at a time, so most requests write nothing.
    """

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._lock = threading.Lock()
        self._held: dict[str, tuple[int | None, datetime]] = {}  # None: nothing more to take

    def seconds_to_wait(self, token: Token) -> int:
        """Count a request. Zero lets it through."""
        now = self._desk.now()
        with self._lock:
            left, until = self._held.get(token.digest, (0, now))
            if left and until > now:
                self._held[token.digest] = (left - 1, until)
                return 0
        if left is None and until > now:
            return math.ceil((until - now).total_seconds())
        try:
            taken, until = self._take(token.name, now)
        except StoreUnavailable:
            return 0  # a full disk need not stop people from reading
        with self._lock:
            left, held_until = self._held.get(token.digest, (0, now))
            left = (left or 0) + taken if held_until == until else taken
            self._held[token.digest] = (left - 1 if left else None, until)
        return 0 if left else math.ceil((until - now).total_seconds())

    def _take(self, name: str, now: datetime) -> tuple[int, datetime]:
        limit = self._desk.settings.limits.requests_per_minute
        with self._desk.writing() as session:
            token = session.get(Token, name, with_for_update=True)
            if token is None:
                return 0, now + _WINDOW
            if token.window_began_at is None or token.window_began_at + _WINDOW <= now:
                token.window_began_at, token.window_used = now, 0
            taken = max(0, min(math.ceil(limit / 100), limit - token.window_used))
            token.window_used += taken
            return taken, token.window_began_at + _WINDOW
