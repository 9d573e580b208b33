import pytest
from click.testing import CliRunner

from service.cli import main

THIN = "my job 12.0 is stuck"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def collect(*arguments, ticket=None):
    return CliRunner().invoke(main, ["collect", *arguments], input=ticket)


def test_scripts_are_written_and_named(tmp_path):
    result = collect("-", "--output", "new/folder", ticket=THIN)
    assert (result.exit_code, result.stdout) == (0, "new/folder/collect-submit-host.sh\n")
    assert "JOB=${1:-12.0}" in (tmp_path / result.stdout.strip()).read_text()


def test_a_ticket_that_shows_its_cause_needs_no_script(tmp_path):
    (tmp_path / "job.log").write_text(
        "012 (012.000.000) 2025-02-03 10:00:00 Job was held.\n"
        "\tError from slot1@n1: Failed to open '/srv/kim/out/7.txt' as standard output: "
        "No such file or directory (errno 2)\n\tCode 7 Subcode 2\n...\n"
    )
    result = collect("-", "--attach", "job.log", ticket=THIN)
    assert (result.exit_code, result.stdout) == (0, "")
    assert "needs nothing" in result.stderr
    assert not list(tmp_path.glob("*.sh"))


def test_a_missing_ticket_or_unusable_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    missing, unusable = collect("gone.txt"), collect("-", "--output", "file/in", ticket=THIN)
    assert (missing.exit_code, unusable.exit_code) == (1, 1)
    assert "cannot read gone.txt" in missing.stderr
    assert "cannot write file/in" in unusable.stderr
