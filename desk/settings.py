"""The settings file and the environment, read once. Every command loads this: keep it light."""

import ipaddress
import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, inspect

from diagnosis.report import Confidence
from diagnosis.ticket import Site
from mail.limits import MEGABYTE
from mail.limits import Limits as ReadingLimits
from mail.text import decode

T = TypeVar("T")
Mode = Literal["draft", "note", "auto"]
Positive = Annotated[int, Meta(gt=0)]

PREFIX = "CONDOR_DESK_"
DEFAULT_FILE = Path("condor-desk.toml")
USUAL_VARIABLES = {"DATABASE_URL": "database_url", "REDIS_URL": "redis_url", "PORT": "port"}
API_CHANNEL = "api"  # where tickets posted over REST belong
MAIL_CHANNEL = "mail"  # where piped and imported mail belongs, unless a channel is named
LONGEST_RETENTION = 36_500  # days


class SettingsError(Exception):
    """The message names the setting at fault."""


def _refuse_above(most: int, table: Struct, *keys: str) -> None:
    """A number meant as "no limit" would overflow a timer, a buffer or a column."""
    for key in keys:
        if getattr(table, key) > most:
            raise ValueError(f"{key} can be {most:,} at most")


class Limits(Struct, frozen=True):
    message_bytes: Positive = ReadingLimits.message_bytes
    inline_bytes: Positive = 2 * MEGABYTE
    unpacked_bytes: Positive = ReadingLimits.unpacked_bytes
    files: Positive = ReadingLimits.files
    archive_depth: Positive = ReadingLimits.archive_depth
    mime_depth: Positive = ReadingLimits.mime_depth
    requests_per_minute: Positive = 6000
    failed_logins_per_minute: Positive = 10
    ticket_seconds: Positive = 120
    bulk_seconds: Positive = 1800
    memory_bytes: Annotated[int, Meta(ge=512 * MEGABYTE)] = 4096 * MEGABYTE

    def __post_init__(self) -> None:
        _refuse_above(10**9, self, "message_bytes", "requests_per_minute")
        _refuse_above(10**9, self, "ticket_seconds", "bulk_seconds")
        _refuse_above(10**15, self, *self.__struct_fields__)

    def for_reading(self) -> ReadingLimits:
        return msgspec.convert(self, ReadingLimits, from_attributes=True)


class Caps(Struct, frozen=True):
    """The most automatic replies."""

    per_ticket: Positive = 3
    per_sender_per_day: Positive = 5


class ChannelSettings(Struct, frozen=True):
    kind: str
    mode: Mode = "draft"
    min_confidence: Confidence = "medium"
    staff: tuple[str, ...] = ()
    caps: Caps = Caps()
    poll_seconds: Positive = 30
    options: dict[str, Any] = {}  # every other key of the table, for the channel to judge
    variables: dict[str, str] = {}  # for each option that only the environment gave, its variable

    def __post_init__(self) -> None:
        _refuse_above(10**9, self, "poll_seconds")

    @property
    def answers_lists(self) -> bool:
        """A mail channel's own key, which the sending policy heeds too."""
        return msgspec.convert(self.options.get("answer_lists", False), bool, strict=False)


class Console(Struct, frozen=True):
    """Single sign-on: a reverse proxy at one of these addresses names the user in a header."""

    user_header: str | None = None
    trusted_proxies: tuple[str, ...] = ("127.0.0.1", "::1")

    def __post_init__(self) -> None:
        for network in self.trusted_proxies:
            ipaddress.ip_network(network, strict=False)


class Settings(Struct, frozen=True):
    data: Path
    database_url: str | None = None
    redis_url: Annotated[str, Meta(pattern=r"^(rediss?|redis\+socket)://")] | None = None
    port: Annotated[int, Meta(ge=0, le=65535)] = 8000
    rules_dir: Path | None = None
    retention_days: Annotated[int, Meta(gt=0, le=LONGEST_RETENTION)] | None = None
    site: Site = Site()
    limits: Limits = Limits()
    console: Console = Console()
    channels: dict[str, ChannelSettings] = {}


def load_settings(
    path: Path | None, environ: Mapping[str, str], warn: Callable[[str], None]
) -> Settings:
    path = _find_file(path, environ)
    table = _read_file(path) if path else {}
    _refuse_unknown_keys(table, _SHAPE, path)
    for key in ("data", "rules_dir"):
        if path and isinstance(table.get(key), str) and not table[key].startswith("~"):
            table[key] = str(path.parent / table[key])
    in_file = {name: set(keys) for name, keys in table.get("channels", {}).items()}
    _override(table, environ, warn)
    table.setdefault("data", str(_default_data(environ)))
    channels = {
        name: _channel(name, keys, in_file.get(name, set()))
        for name, keys in table.pop("channels", {}).items()
    }
    return msgspec.structs.replace(_convert(table, Settings, ""), channels=channels)


def _find_file(path: Path | None, environ: Mapping[str, str]) -> Path | None:
    if path:
        return path
    if named := environ.get(f"{PREFIX}CONFIG"):
        return Path(named)
    return DEFAULT_FILE if DEFAULT_FILE.exists() else None


def _default_data(environ: Mapping[str, str]) -> Path:
    return Path(environ.get("XDG_DATA_HOME") or "~/.local/share") / "condor-desk"


def _read_file(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(path.read_bytes()))  # however an editor saved it
    except OSError as error:
        raise SettingsError(f"cannot read the settings in {path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise SettingsError(f"{path} is not valid TOML: {error}") from error


def _shape(kind: inspect.Type) -> Any:
    """A table's keys as nested dicts, ending in `list` for lists and `str` for single values."""
    if isinstance(kind, inspect.StructType | inspect.DataclassType):
        public = (field for field in kind.fields if field.name not in ("options", "variables"))
        return {field.name: _shape(field.type) for field in public}
    return list if isinstance(kind, inspect.VarTupleType) else str


_SHAPE = _shape(inspect.type_info(Settings))
_CHANNEL_SHAPE = _shape(inspect.type_info(ChannelSettings))


def _refuse_unknown_keys(
    table: dict[str, Any], shape: dict[str, Any], path: Path | None, within: str = ""
) -> None:
    for key, value in table.items():
        if key not in shape:
            known = ", ".join(shape)
            raise SettingsError(f"{path}: unknown setting {within}{key}; known here: {known}")
        if key != "channels" and not isinstance(shape[key], dict):
            continue
        if not isinstance(value, dict):
            raise SettingsError(f"{path}: {within}{key} must be a table")
        if key != "channels":
            _refuse_unknown_keys(value, shape[key], path, f"{within}{key}.")
            continue
        for name, keys in value.items():
            if not isinstance(keys, dict):
                raise SettingsError(f"{path}: channels.{name} must be a table, [channels.NAME]")
            ours = {key: keys[key] for key in keys.keys() & _CHANNEL_SHAPE.keys()}
            _refuse_unknown_keys(ours, _CHANNEL_SHAPE, path, f"channels.{name}.")


def _override(
    table: dict[str, Any], environ: Mapping[str, str], warn: Callable[[str], None]
) -> None:
    for variable, key in USUAL_VARIABLES.items():
        if environ.get(variable):
            table[key] = environ[variable]
    # A channel's kind goes first, since that is what declares the channel.
    for variable in sorted(environ, key=lambda name: (not name.endswith("__KIND"), name)):
        if not variable.startswith(PREFIX) or variable == f"{PREFIX}CONFIG":
            continue
        keys = variable.removeprefix(PREFIX).lower().split("__")
        if environ[variable] and not _set(table, _SHAPE, keys, environ[variable]):
            warn(f"{variable} is not a setting, and is ignored")


def _set(table: dict[str, Any], shape: dict[str, Any], keys: list[str], text: str) -> bool:
    key, *rest = keys
    if key == "channels" and shape is _SHAPE:
        return len(rest) > 1 and _set_in_channel(table.setdefault(key, {}), rest[0], rest[1:], text)
    if key not in shape or isinstance(shape[key], dict) != bool(rest):
        return False
    if rest:
        return _set(table.setdefault(key, {}), shape[key], rest, text)
    table[key] = text.replace(",", " ").split() if shape[key] is list else text
    return True


def _set_in_channel(channels: dict[str, Any], name: str, keys: list[str], text: str) -> bool:
    name = next((known for known in channels if known.lower().replace("-", "_") == name), name)
    if name not in channels and keys != ["kind"]:
        return False
    table = channels.setdefault(name, {})
    if keys[0] in _CHANNEL_SHAPE:
        return _set(table, _CHANNEL_SHAPE, keys, text)
    for key in keys[:-1]:
        table = table.setdefault(key, {})
        if not isinstance(table, dict):
            return False
    table[keys[-1]] = text
    return True


def _channel(name: str, keys: dict[str, Any], in_file: set[str]) -> ChannelSettings:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}", name) or name == API_CHANNEL:
        raise SettingsError(
            f"channels.{name}: name a channel with letters, digits, - and _, and not {API_CHANNEL}"
        )
    ours = {key: value for key, value in keys.items() if key in _CHANNEL_SHAPE}
    options = {key: value for key, value in keys.items() if key not in _CHANNEL_SHAPE}
    stem = f"{PREFIX}CHANNELS__{name.replace('-', '_')}__"
    variables = {key: (stem + key).upper() for key in options.keys() - in_file}
    table = {**ours, "options": options, "variables": variables}
    return _convert(table, ChannelSettings, f"channels.{name}")


def _convert(table: dict[str, Any], kind: type[T], within: str) -> T:
    try:
        return msgspec.convert(table, kind, strict=False, dec_hook=_to_path)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        name = (within + place.rstrip("`")).lstrip(".")
        raise SettingsError(f"the setting {name} is wrong: {problem}") from error


def _to_path(_kind: type, value: Any) -> Path:
    if not isinstance(value, str):
        raise TypeError("Expected a path in quotes")
    if "\0" in value:
        raise ValueError("a path cannot hold a NUL")
    try:
        return Path(value).expanduser().absolute()
    except RuntimeError as error:
        raise ValueError(f"there is no home folder for {value}") from error


def is_staff(channel: ChannelSettings | None, author: str | None) -> bool:
    """`staff` lists addresses, log-in names and domains. The channel's own address counts too."""
    if channel is None or not author:
        return False
    own = str(channel.options.get("address", "")).rpartition("<")[2].removesuffix(">")
    listed = {entry.lower().removeprefix("@") for entry in (*channel.staff, own) if entry}
    author = author.lower()
    return author in listed or ("@" in author and author.rpartition("@")[2] in listed)
