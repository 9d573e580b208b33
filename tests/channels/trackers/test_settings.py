import pytest

from channels.protocol import ChannelError
from channels.registry import open_channel

GOOD = {"url": "http://127.0.0.1:9", "project": "lab/help", "token": "hush"}


@pytest.mark.parametrize(
    ("kind", "options", "named"),
    [
        ("bugzilla", GOOD, "unknown kind 'bugzilla'.*gitea"),
        ("gitea", GOOD | {"tokn": "hush"}, "unknown key 'tokn'.*token"),
        ("gitea", {"url": GOOD["url"], "token": "hush"}, "needs the key 'project'"),
        ("gitea", GOOD | {"labels": "perhaps"}, "`labels`"),
        ("gitea", GOOD | {"project": "help"}, "OWNER/REPOSITORY"),
        ("gitea", GOOD | {"url": "git.example.test"}, "url must be an address"),
        ("gitea", GOOD | {"url": "https://me:hush@git.example.test"}, "no user name or password"),
        ("gitea", GOOD | {"token": "hush\nX-Other: 1"}, "token holds"),
        ("github", {"project": "lab/help"}, "either 'token', or 'app_id'"),
        ("github", GOOD | {"url": "https://github.com/"}, "api.github.com"),
        ("github", GOOD | {"token": "", "app_id": 1, "private_key": "hush"}, "private_key must"),
        ("jira", GOOD | {"project": 'A" OR project = "B'}, "project's key"),
        ("freshdesk", GOOD, "group's id"),
        ("generic", {"secret": "hush, hush"}, "base64"),
        ("generic", {"secret": ""}, "base64"),
    ],
)
def test_a_wrong_setting_is_named_and_no_secret_shown(kind, options, named):
    with pytest.raises(ChannelError, match=named) as caught:
        open_channel(kind, options, 1000)
    assert "hush" not in str(caught.value)
