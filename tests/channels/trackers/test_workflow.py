"""The GitHub workflow in the docs."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

DOCS = Path(__file__).parents[3] / "docs/trackers.md"
WORKFLOW = re.search(r"```yaml\n(.*?)```", DOCS.read_text(), re.DOTALL)[1]
HELD = "Error from slot1@node7: Job has gone over cgroup memory limit of 128 megabytes."


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/opt/gitea/bin")
    return found or pytest.skip(f"{name} is not installed")


def comment_on(folder, title, body):
    """Run the last step, with a gh that only keeps what it was given."""
    (folder / "event.json").write_text(json.dumps({"issue": {"title": title, "body": body}}))
    (folder / "gh").write_text('#!/bin/sh\necho "$@" > posted\ncat reply.md >> posted\n')
    (folder / "gh").chmod(0o755)
    path = [folder, Path(sys.executable).parent, Path(program("jq")).parent, os.defpath]
    env = {"PATH": os.pathsep.join(map(str, path)), "HOME": str(folder), "ISSUE": "5"}
    env |= {"GITHUB_EVENT_PATH": "event.json", "GITHUB_REPOSITORY": "lab/help"}
    script = yaml.safe_load(WORKFLOW)["jobs"]["diagnose"]["steps"][-1]["run"]
    assert "${{" not in script
    subprocess.run(["bash", "-e", "-c", script], cwd=folder, env=env, check=True)
    return (folder / "posted").read_text() if (folder / "posted").exists() else None


def test_actionlint_accepts_it():
    subprocess.run([program("actionlint"), "-"], input=WORKFLOW, text=True, check=True)


def test_a_fault_gets_a_comment_and_the_title_is_not_run(tmp_path):
    posted = comment_on(tmp_path, 'Job held "; touch ran; $(touch ran) `touch ran`', HELD)
    assert posted.startswith("issue comment 5 --repo lab/help --body-file reply.md\n")
    assert "memory" in posted and not (tmp_path / "ran").exists()


def test_a_question_gets_none(tmp_path):
    assert comment_on(tmp_path, "How do I request a GPU in an HTCondor submit file?", None) is None
