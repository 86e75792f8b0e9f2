import json
import signal
import subprocess
from pathlib import Path

import pytest

from harness import COMMAND, plugin
from waiting import eventually, has_ended


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_keeps_its_results_and_leaves_no_process(rolls, tmp_path, how):
    pids, results = tmp_path / "pids", tmp_path / "results.json"
    arguments = ["run", rolls, "--backend", plugin("Lingering"), "-o", f"pids={pids}", "--jobs", "1", "--json", results]
    with subprocess.Popen(
        [*COMMAND, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits SIG_IGN
    ) as process:
        assert eventually(lambda: pids.exists() and pids.read_text().endswith("\n"))
        process.send_signal(how)
        output, _ = process.communicate(timeout=60)

    assert process.returncode == 130
    assert "Traceback" not in output
    assert "the run stopped early" in output
    assert eventually(lambda: all(map(has_ended, pids.read_text().split())))
    written = json.loads(Path(results).read_text())
    assert written["complete"] is False
    assert [(case["id"], case["verdict"]) for case in written["cases"]] == [
        ("demo/valid/dtype=float32,shift=1", "pass")
    ]
