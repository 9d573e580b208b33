"""The scenarios in scenarios/, and what real pools printed for them in captures/."""

import re
from pathlib import Path

import msgspec
import yaml

HERE = Path(__file__).parent
VERSIONS = ("23", "25")


class Scenario(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    script: str  # in the words of steps.sh
    category: str | list[str] = []  # the true one; more only where they are equally right
    tell: str | None = None  # a pattern for the line that shows the fault
    config: str = ""
    daemons: bool = True

    @property
    def categories(self):
        return [self.category] if isinstance(self.category, str) else self.category


def load_scenarios():
    files = sorted(HERE.glob("scenarios/*.yaml"))
    return [msgspec.convert(row, Scenario) for f in files for row in yaml.safe_load(f.read_text())]


def capture_path(scenario, version):
    return HERE / "captures" / version / f"{scenario.name}.txt"


def write_capture(scenario, version, views):
    path = capture_path(scenario, version)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"==> {name} <==\n{text.rstrip()}\n" for name, text in views.items()))


def read_capture(scenario, version):
    """Each view's text by its name."""
    text = capture_path(scenario, version).read_text()
    pieces = re.split(r"^==> (.+) <==\n", text, flags=re.M)
    return dict(zip(pieces[1::2], pieces[2::2], strict=True))
