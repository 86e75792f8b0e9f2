"""A backend behind `opcert serve` is judged as it is directly."""

import io
import shlex
import subprocess

import pytest

import opcert
from harness import COMMAND, plugin, shell

CLIENT = "opcert_backends.command:Command"


def serving(backend, **options):
    flags = [word for key, value in options.items() for word in ("-o", f"{key}={value}")]
    return [*COMMAND, "serve", "--backend", backend, *flags]


def served(backend, **options):
    return {"backend": CLIENT, "options": {"cmd": shlex.join(serving(backend, **options))}}


def verdicts(results):
    return [(case.id, case.verdict, case.stage, case.composed, case.error_ratio) for case in results.cases]


@pytest.mark.slow
@pytest.mark.parametrize("family", ["roll", "weights", "softmax", "search"])
def test_onnxruntime_gives_the_same_verdicts(standard_archives, family):
    archives = standard_archives(family)
    direct = opcert.run(archives, backend="onnxruntime", options={"opset": 21}, sample=6, jobs=1)
    remote = opcert.run(archives, **served("onnxruntime", opset=21), sample=6, jobs=1)
    assert verdicts(remote) == verdicts(direct)
    assert remote.backend.description == direct.backend.description
    assert direct.summary["pass"] > 0


@pytest.mark.slow
def test_onnxruntime_says_what_it_composes(rolls):
    results = opcert.run(rolls, **served("onnxruntime"), in_process=True)
    assert [(case.verdict, case.composed) for case in results.cases] == [("pass", True)] * 6 + [("unsupported", True)]


def test_a_node_that_a_batch_leaves_out_is_compiled_alone(rolls, tmp_path):
    results = opcert.run(rolls, **served(plugin("Sifting"), log=tmp_path / "calls"), ids="*valid/*shift=1", jobs=1)
    assert [(case.verdict, case.detail) for case in results.cases] == [("pass", ""), ("unsupported", "int32")]


def test_the_reference_is_still_a_self_check(rolls, tmp_path):
    results = opcert.run(rolls, **served("reference"), in_process=True)
    assert results.ok
    assert results.backend.self_check
    with pytest.raises(opcert.OpcertError, match="self-check"):
        opcert.certify(rolls, **served("reference"), certificate=tmp_path / "certificate.json")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "verdict", "words"),
    [
        ("raise", "error", "no such kernel"),
        ("segfault", "crash", "SIGSEGV"),
        ("exit", "crash", "status 0"),
        ("overwrite", "error", "the input x was overwritten"),
        ("bare", "error", "in place of a list of arrays"),
        ("decline", "unsupported", "no shift of 2"),
    ],
)
def test_a_fault_costs_one_case(rolls, fault, verdict, words):
    results = opcert.run(rolls, **served(plugin("Faulty"), fault=fault), jobs=1)
    (case,) = (case for case in results.cases if case.verdict != "pass")
    assert case.verdict == verdict
    assert words in case.detail
    assert "last words" in case.stderr


@pytest.mark.parametrize("fault", ["flood", "read_stdin"])
def test_the_runtime_cannot_disturb_the_streams(rolls, capfd, fault):
    assert opcert.run(rolls, **served(plugin("Faulty"), fault=fault), in_process=True).summary["pass"] == 7
    assert "chatter" in capfd.readouterr().err


@pytest.mark.slow
def test_a_hung_server_exits_when_nobody_listens(rolls):
    case = next(case for case in opcert.load(rolls) if case.params["shift"] == 2)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(serving(plugin("Faulty"), fault="hang"), **pipes) as server:
        try:
            replies = io.BytesIO(b'{"id":0,"status":"ok","protocol":1}\n{"id":1,"status":"ok"}\n')
            with pytest.raises(EOFError):
                opcert.Remote(server.stdin, replies).run(case.node, case.runs[0].inputs)
            assert b"last words\n" in server.stderr
            server.stdout.close()
            assert server.wait(10) == 1
        finally:
            server.kill()


@pytest.mark.parametrize(
    ("backend", "stdin", "status", "words"),
    [
        (plugin("Correct"), '{"id":5,"request":"dance","bytes":2}\nxx', 0, '{"id":5,"status":"unsupported"'),
        (plugin("Correct"), "hello\n", 2, "bad request: its header is not a JSON object"),
        ("onxruntime", "", 2, "did you mean 'onnxruntime'"),
    ],
    ids=["unknown request", "malformed request", "unknown backend"],
)
def test_bad_input(backend, stdin, status, words):
    ended = shell("serve", "--backend", backend, input=stdin)
    assert ended.status == status
    assert words in ended.output
