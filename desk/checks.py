"""Tries everything that the settings name, and says what to change."""

import stat
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from channels.mailer import Mailer
from channels.protocol import ChannelError, Check
from desk.context import connect
from desk.errors import StoreUnavailable
from desk.settings import Settings, SettingsError
from desk.store.database import Store
from diagnosis.rules import RuleError, load_rules


def check_rules(settings: Settings) -> Check:
    try:
        load_rules(settings.rules_dir)
    except RuleError as error:
        return Check(False, str(error))
    return Check(True, f"loaded, with {settings.rules_dir}" if settings.rules_dir else "built-in")


def check_database(settings: Settings) -> Check:
    try:
        with closing(Store(settings)) as store:
            store.check()
    except (SettingsError, StoreUnavailable) as error:
        return Check(False, str(error))
    return Check(True, f"{store.url.database} is up to date")


def check_privacy(settings: Settings) -> Iterator[Check]:
    """The desk makes its files private, but a database that was copied in may not be."""
    with suppress(SettingsError, OSError), closing(Store(settings)) as store:
        path = Path(store.url.database or "")
        is_reachable = store.is_sqlite and path.parent.stat().st_mode & stat.S_IXOTH
        if is_reachable and path.stat().st_mode & stat.S_IROTH:
            yield Check(False, f"every user of this host can read it: run chmod o= {path}*")


def check_channel(settings: Settings, name: str) -> Iterator[Check]:
    own = settings.channels[name]
    try:
        channel = connect(settings, name)
        yield from channel.check()
    except (SettingsError, ChannelError) as error:
        yield Check(False, str(error))
        return
    by_mail = isinstance(channel, Mailer)
    if own.mode == "note" and not channel.abilities.private_notes:
        remedy = "set notes_to and smtp" if by_mail else "use the mode draft or auto"
        yield Check(False, f"the mode is note, but it cannot keep a note private: {remedy}")
    if own.mode == "auto" and by_mail and "smtp" not in own.options:
        yield Check(False, "the mode is auto, but it cannot send: give it an smtp table")
