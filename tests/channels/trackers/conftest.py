from contextlib import ExitStack

import pytest

from channels.protocol import Outgoing
from channels.registry import open_channel
from tests.channels.trackers.loopback import Proxy
from tests.channels.trackers.standins import freshdesk, github, gitlab, jira, zammad
from tests.servers import gitea, rt

SECRET = "hook-secret"
STAND_INS = {
    "github": github.GitHub,
    "gitlab": gitlab.GitLab,
    "jira-center": jira.JiraDataCenter,
    "jira-center-desk": jira.JiraDataCenterDesk,
    "jira-cloud-desk": jira.JiraCloudDesk,
    "zammad": zammad.Zammad,
    "freshdesk": freshdesk.Freshdesk,
}
SYSTEMS = ["gitea", "rt", *STAND_INS]
JIRAS = [name for name in STAND_INS if name.startswith("jira")]


def on(*systems):
    return pytest.mark.parametrize("system", systems)


def on_all_but(*systems):
    return on(*(name for name in SYSTEMS if name not in systems))


@pytest.fixture(scope="package")
def gitea_server():
    with gitea.running() as server:
        yield server


@pytest.fixture(scope="package")
def rt_server():
    with rt.running() as server:
        yield server


@pytest.fixture
def project(system, request):
    """An empty repository or queue."""
    with ExitStack() as stack:
        if system in STAND_INS:
            yield stack.enter_context(STAND_INS[system]())
        else:
            yield request.getfixturevalue(f"{system}_server").new_project()


@pytest.fixture
def connect(system, project):
    def connect(max_bytes=2**20, **changes):
        options = project.options | {"secret": SECRET} | changes
        return open_channel(system.partition("-")[0], options, max_bytes)

    return connect


@pytest.fixture
def channel(connect):
    return connect()


@pytest.fixture
def proxy(project):
    with Proxy(project.options["url"]) as proxy:
        yield proxy


def outgoing(key, text="The job ran out of memory.", marker="m-1", private=False, **fields):
    bodies = dict.fromkeys(("text", "markdown", "html", "jira"), text)
    return Outgoing(key, marker, bodies, private, automatic=True, report={}, **fields)


def keys(batch):
    return [arrival.key for arrival in batch.arrivals]


def advice(channel):
    return " ".join(check.text for check in channel.check() if not check.ok)
