"""The console's users, their passwords, sessions and one-time links."""

import math
import re
import secrets
import unicodedata
from collections.abc import Sequence
from datetime import timedelta
from functools import cache

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session
from werkzeug.security import check_password_hash, generate_password_hash

from desk import audit
from desk.context import Desk
from desk.errors import Conflict, DeskError, Invalid, NotFound
from desk.store.columns import digest, scrub
from desk.store.triage import Login, LoginFailures, User

SESSION_LIFE = timedelta(days=14)
LINK_LIFE = timedelta(days=1)
SHORTEST_PASSWORD = 10
FIRST_USER = "admin"
_WINDOW = timedelta(minutes=1)


class TooManyFailures(DeskError):
    def __init__(self, seconds: int) -> None:
        super().__init__(f"too many failed log-ins: try again in {seconds} seconds")
        self.seconds = seconds


def create(desk: Desk, name: str, password: str | None) -> None:
    name = _normal(name)
    if not re.fullmatch(r"\w[\w.@+-]{0,63}", name):
        raise Invalid("name a user with up to 64 letters, digits and . @ + - _")
    hashed = None if password is None else _hashed(password)
    with desk.writing() as session:
        if session.get(User, name):
            raise Conflict(f"there is already a user named {name}")
        session.add(User(name=name, password_hash=hashed, created_at=desk.now()))


def listing(desk: Desk) -> Sequence[User]:
    with desk.store.reading() as session:
        return session.scalars(select(User).order_by(User.name)).all()


def remove(desk: Desk, name: str) -> None:
    with desk.writing() as session:
        session.delete(_find(session, name))


def has_password(desk: Desk, name: str) -> bool:
    with desk.store.reading() as session:
        return _find(session, name).password_hash is not None


def set_password(desk: Desk, name: str, password: str) -> None:
    """Every session and link of the user ends."""
    hashed = _hashed(password)
    with desk.writing() as session:
        user = _find(session, name)
        user.password_hash = hashed
        session.execute(delete(Login).where(Login.user_name == user.name))


def change_password(desk: Desk, name: str, present: str, new: str, address: str) -> str:
    """For the user themselves. Returns a session in place of those that end."""
    if has_password(desk, name) and not _verify(desk, name, present, address):
        raise Invalid("the present password is wrong")
    set_password(desk, name, new)
    with desk.writing() as session:
        audit.record(desk, session, name, "changed their password")
        return _admit(desk, session, name, is_link=False)


def log_in(desk: Desk, name: str, password: str, address: str) -> str:
    """Returns the session's secret."""
    if not _verify(desk, _normal(name), password, address):
        raise Invalid("the name or the password is wrong")
    with desk.writing() as session:
        return _admit(desk, session, name, is_link=False)


def new_link(desk: Desk, name: str) -> str:
    with desk.writing() as session:
        return _admit(desk, session, name, is_link=True)


def first_link(desk: Desk) -> str | None:
    """A way in, for as long as there is no other."""
    known = listing(desk)
    if desk.settings.console.user_header or any(
        user.password_hash or user.name != FIRST_USER for user in known
    ):
        return None
    if not known:
        create(desk, FIRST_USER, None)
    return new_link(desk, FIRST_USER)


def use_link(desk: Desk, secret: str) -> str:
    with desk.writing() as session:
        valid = (Login.digest == digest(secret), Login.is_link, Login.expires_at > desk.now())
        name = session.scalar(delete(Login).where(*valid).returning(Login.user_name))
        if name is None:
            raise Invalid("this link has been used or has expired")
        return _admit(desk, session, name, is_link=False)


def identify(desk: Desk, secret: str) -> str | None:
    valid = (Login.digest == digest(secret), ~Login.is_link, Login.expires_at > desk.now())
    with desk.store.reading() as session:
        return session.scalar(select(Login.user_name).where(*valid))


def log_out(desk: Desk, secret: str) -> None:
    with desk.writing() as session:
        session.execute(delete(Login).where(Login.digest == digest(secret)))


def _admit(desk: Desk, session: Session, name: str, *, is_link: bool) -> str:
    secret, now = secrets.token_urlsafe(32), desk.now()
    session.execute(delete(Login).where(Login.expires_at <= now))
    session.add(
        Login(
            digest=digest(secret),
            user_name=_find(session, name).name,
            is_link=is_link,
            expires_at=now + (LINK_LIFE if is_link else SESSION_LIFE),
        )
    )
    return secret


def _verify(desk: Desk, name: str, password: str, address: str) -> bool:
    keys = [digest("name", name), digest("address", address)]
    # Counted as a failure in advance, so that guesses made side by side are all counted.
    desk.write(lambda session: _count_failure(desk, session, keys))
    with desk.store.reading() as session:
        hashed = session.scalar(select(User.password_hash).where(User.name == name))
    if not check_password_hash(hashed or _nobodys_hash(), _as_typed(password)):
        return False
    with desk.writing() as session:
        ours = update(LoginFailures).where(LoginFailures.key.in_(keys))
        session.execute(ours.values(count=LoginFailures.count - 1))
    return True


def _count_failure(desk: Desk, session: Session, keys: list[str]) -> None:
    now = desk.now()
    session.execute(delete(LoginFailures).where(LoginFailures.began_at <= now - _WINDOW))
    for key in keys:
        failures = session.get(LoginFailures, key, with_for_update=True)
        if failures is None:
            session.add(LoginFailures(key=key, began_at=now, count=1))
        elif failures.count >= desk.settings.limits.failed_logins_per_minute:
            raise TooManyFailures(math.ceil((failures.began_at + _WINDOW - now).total_seconds()))
        else:
            failures.count += 1


@cache
def _nobodys_hash() -> str:
    """So that an unknown name takes as long to refuse as a wrong password."""
    return generate_password_hash(secrets.token_hex(32))


def _hashed(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise Invalid(f"a password needs at least {SHORTEST_PASSWORD} characters")
    return generate_password_hash(_as_typed(password))


def _as_typed(password: str) -> str:
    """Keyboards differ in how they encode an accent."""
    return unicodedata.normalize("NFKC", scrub(password))


def _normal(name: str) -> str:
    return name.strip().lower()


def _find(session: Session, name: str) -> User:
    user = session.get(User, _normal(name))
    if user is None:
        raise NotFound(f"there is no user named {name}")
    return user
