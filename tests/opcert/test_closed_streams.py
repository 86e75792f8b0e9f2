"""Neither the status nor the files of a command depend on whether anyone reads what it prints."""

import json
import os
import subprocess

import pytest

from harness import COMMAND, plugin

slow = pytest.mark.slow


def status_of(how, *arguments):
    command = [*COMMAND, *map(str, arguments)]
    if how == "closed":
        return subprocess.run(["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *command]).returncode
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as unread:
        return subprocess.run(command, stdout=unread, stderr=unread).returncode


@pytest.mark.parametrize("how", ["unread", "closed"])
@pytest.mark.parametrize(("backend", "status"), [("Correct", 0), pytest.param("Lenient", 1, marks=slow)])
def test_a_run_gives_the_gates_status_and_writes_its_results(rolls, tmp_path, how, backend, status):
    outputs = ["--json", tmp_path / "results.json", "--markdown", "/dev/stdout"]
    assert status_of(how, "run", rolls, "--backend", plugin(backend), "-j1", *outputs) == status
    assert len(json.loads((tmp_path / "results.json").read_text())["cases"]) == 7


@slow
@pytest.mark.parametrize("how", ["unread", "closed"])
@pytest.mark.parametrize(
    ("arguments", "status"), [(["--help"], 0), (["ops"], 0), (["ops", "no_such"], 2), (["--no-such"], 2)]
)
def test_other_commands_keep_their_status(how, arguments, status):
    assert status_of(how, *arguments) == status
