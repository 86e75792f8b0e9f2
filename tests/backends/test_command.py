"""The `command` backend, on programs that really misbehave."""

import json
import shlex
import subprocess
import sys
import time

import numpy as np
import pytest

import opcert
from harness import cli
from opcert_backends.command import Command
from project import ROOT

COMMAND = "opcert_backends.command:Command"
HELLO = """read -r line; echo '{"id":0,"status":"ok","protocol":1}'"""


def faulty(fault, pids):
    return shlex.join([sys.executable, "-S", str(ROOT / "tests/support/faulty_program.py"), fault, str(pids)])


def script(text):
    return shlex.join(["sh", "-c", text])


def survivors(pids):
    deadline = time.monotonic() + 5
    while True:
        listing = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids.read_text().split())], capture_output=True)
        alive = [state for state in listing.stdout.split() if not state.startswith(b"Z")]
        if not alive or time.monotonic() > deadline:
            return alive
        time.sleep(0.05)


def odd_one_out(results):
    (case,) = (case for case in results.cases if case.verdict != "pass")
    assert case.id == "demo/valid/dtype=float32,shift=2"
    assert len(results.cases) == 7
    return case


@pytest.mark.parametrize(
    ("fault", "verdict", "detail", "processes"),
    [
        ("values", "fail", "outside", 1),
        ("shape", "fail", "got shape [14]", 1),
        ("dtype", "fail", "got dtype int32", 1),
        ("decline", "unsupported", "no shift of 2", 1),
        ("reject", "error", "rejected a valid case: not today", 1),
        ("error", "error", "out of memory", 1),
        ("chatter", "error", "not a JSON object: b'debug: rolling", 2),
        ("surplus", "error", "'end' does not follow the 56 bytes", 2),
        ("stale", "error", "but the request had", 2),
        ("oversize", "error", "would take 4,398,046,511,104 bytes", 2),
        ("flood", "error", "longer than 65,536 bytes", 3),
        ("kill", "crash", "the program was killed by SIGKILL", 2),
        ("truncate", "crash", "the program exited with status 0", 2),
        ("orphan", "crash", "the program exited with status 3", 3),
        ("close", "crash", "the program closed its stdout", 2),
    ],
)
def test_a_fault_costs_one_case_and_leaves_no_process(rolls, tmp_path, capfd, fault, verdict, detail, processes):
    pids = tmp_path / "pids"
    case = odd_one_out(opcert.run(rolls, backend=COMMAND, options={"cmd": faulty(fault, pids)}, in_process=True))
    assert case.verdict == verdict
    assert detail in case.detail
    assert "last words" in capfd.readouterr().err
    assert len(pids.read_text().split()) == processes
    assert not survivors(pids)


@pytest.mark.slow
@pytest.mark.parametrize(("fault", "verdict"), [("orphan", "crash"), ("hang", "timeout"), ("chatter", "error")])
def test_a_worker_keeps_the_programs_stderr(rolls, tmp_path, fault, verdict):
    pids = tmp_path / "pids"
    case = odd_one_out(opcert.run(rolls, backend=COMMAND, options={"cmd": faulty(fault, pids)}, jobs=1, timeout=2))
    assert (case.verdict, case.stage) == (verdict, "run")
    assert "last words" in case.stderr
    assert not survivors(pids)


@pytest.mark.slow
def test_a_program_that_cannot_start_again_ends_the_run_and_keeps_the_results(rolls, tmp_path):
    cmd, results = faulty("lock_up", tmp_path / "pids"), tmp_path / "results.json"
    ended = cli("run", rolls, "--backend", COMMAND, "-o", f"cmd={cmd}", "-j1", "--json", results)
    assert ended.status == 2
    assert "the device is locked" in ended.output
    assert [case["verdict"] for case in json.loads(results.read_text())["cases"]] == ["pass", "crash"]


def test_a_program_that_cannot_start_is_status_2_with_its_stderr(rolls):
    cmd = script("printf 'no %s' device >&2; exit 9")
    ended = cli("run", rolls, "--backend", COMMAND, "-o", f"cmd={cmd}", "-j1")
    assert ended.status == 2
    assert "exited with status 9 before it answered hello\nno device" in ended.output


@pytest.mark.parametrize(
    ("cmd", "cause"),
    [
        (" ", "cmd is empty"),
        ("kernels 'open", "No closing quotation"),
        ("./no-such-kernels", "No such file"),
        (shlex.quote(__file__), "Permission denied"),
        ("echo Welcome", "bad reply to hello: its header is not a JSON object: b'Welcome"),
        ("cat", "'status' must be"),
        (script(HELLO.replace(":1", ":2")), "speaks protocol 2, and this opcert speaks 1"),
        (script("""echo '{"id":0,"status":"error","message":"too hot"}'"""), ": too hot"),
    ],
)
def test_says_why_a_program_cannot_start(cmd, cause):
    with pytest.raises(opcert.OpcertError, match=cause):
        Command(cmd)


def test_cmd_is_split_but_not_expanded(tmp_path):
    words = tmp_path / "words"
    Command(script(f'printf "%s|" "$@" > "$0"; {HELLO}') + f" {shlex.quote(str(words))} 'a b' $HOME * ; `id`")
    assert words.read_text() == "a b|$HOME|*|;|`id`|"


def test_a_program_that_dies_before_it_reads_a_large_request_has_crashed():
    value = np.zeros(2**20, np.float32)
    node = opcert.Node("neg", {}, {"x": opcert.TensorSpec(value.dtype, value.shape, value=value)}, ())
    with pytest.raises(opcert.Crashed, match="status 4"):
        Command(script(f"{HELLO}; exit 4")).compile(node)
