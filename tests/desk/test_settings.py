import pytest

from desk.context import Desk
from desk.settings import SettingsError, load_settings

FILE = """\
rules_dir = "rules"

[site]
signature = "The Zürich help desk"
submit_hosts = ["submit1"]

[limits]
files = 7

[channels.Help-Desk]
kind = "mail"
mode = "auto"
secret = "from-the-file"
caps.per_ticket = 1
"""


@pytest.fixture
def load(tmp_path):
    def load(content=FILE, **environ):
        path = tmp_path / "desk.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(path, environ, load.warnings.append)

    load.warnings = []
    return load


def test_the_file_is_read_and_its_paths_are_relative_to_it(load, tmp_path):
    settings = load()
    assert settings.rules_dir == tmp_path / "rules"
    assert settings.site.submit_hosts == ("submit1",)
    assert settings.limits.for_reading().files == 7
    channel = settings.channels["Help-Desk"]
    assert (channel.mode, channel.caps.per_ticket) == ("auto", 1)
    assert channel.options == {"secret": "from-the-file"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_on_windows_is_the_same(load, encoding):
    assert load(FILE.replace("\n", "\r\n").encode(encoding)) == load()


def test_variables_override_the_file_and_can_declare_a_channel(load):
    settings = load(
        CONDOR_DESK_CHANNELS__HELP_DESK__SECRET="from-the-environment",
        CONDOR_DESK_CHANNELS__HELP_DESK__SMTP__HOST="relay",
        CONDOR_DESK_CHANNELS__OTHER__STAFF="sam, example.org",
        CONDOR_DESK_CHANNELS__OTHER__KIND="rt",
        CONDOR_DESK_SITE__STAFF_RUN_POOL="true",
        CONDOR_DESK_DATA="/srv/desk",
        PORT="9000",
    )
    options = {"secret": "from-the-environment", "smtp": {"host": "relay"}}
    assert settings.channels["Help-Desk"].options == options
    assert settings.channels["other"].staff == ("sam", "example.org")
    assert (str(settings.data), settings.port) == ("/srv/desk", 9000)
    assert settings.site.staff_run_pool
    assert load.warnings == []


@pytest.mark.parametrize("name", ["COLOUR", "SITE__COLOUR", "SITE", "CHANNELS__NONE__TOKEN"])
def test_an_unknown_variable_only_warns(load, name):
    assert load(**{f"CONDOR_DESK_{name}": "x"}) == load()
    assert load.warnings == [f"CONDOR_DESK_{name} is not a setting, and is ignored"]


def test_a_key_that_a_channel_does_not_know_warns_as_a_variable_and_fails_in_the_file(load, caplog):
    Desk(load(CONDOR_DESK_CHANNELS__HELP_DESK__COLOUR="red"))
    assert "CONDOR_DESK_CHANNELS__HELP_DESK__COLOUR is not a setting" in caplog.text
    with pytest.raises(SettingsError, match=r"channels\.Help-Desk: unknown key 'colour'"):
        Desk(load(FILE + "colour = 'red'"))


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("colour = 1", "colour"),
        ("[site]\nversoin = '24'", "site.versoin"),
        ("site = 3", "site"),
        ("[limits]\nfiles = 0", "limits.files"),
        ("[channels]\nkind = 'mail'", "channels.kind"),
        ("[channels.a]\nmode = 'auto'", "kind"),
        ("[channels.a]\nkind = 'mail'\nmode = 'loud'", "channels.a.mode"),
        ("[channels.a]\nkind = 'mail'\ncaps.daily = 1", "channels.a.caps.daily"),
        ("[channels.api]\nkind = 'mail'", "channels.api"),
        ("redis_url = 'localhost'", "redis_url"),
        ("data = 3", "data"),
        ("data = '~no-such-user/desk'", "data.*no home folder"),
        ('rules_dir = "a\\u0000b"', "rules_dir.*NUL"),
        ("[limits]\nticket_seconds = 9_999_999_999", "ticket_seconds.*at most"),
        ("[limits]\nmessage_bytes = 9_999_999_999", "message_bytes.*at most"),
        (f"[limits]\nmemory_bytes = {2**63 - 1}", "memory_bytes.*at most"),
        ("[channels.a]\nkind = 'mail'\npoll_seconds = 9_999_999_999", "poll_seconds.*at most"),
        pytest.param("port = " + "9" * 5000, "not valid TOML", id="a huge number"),
        ("[site", "line 1|end of document"),
    ],
)
def test_a_mistake_is_named(load, content, named):
    with pytest.raises(SettingsError, match=named):
        load(content)


def test_a_named_file_must_exist(tmp_path):
    with pytest.raises(SettingsError, match=r"none\.toml"):
        load_settings(None, {"CONDOR_DESK_CONFIG": str(tmp_path / "none.toml")}, print)
