"""examples/c-backend builds cleanly, and is correct."""

import io
import re
import shlex
import subprocess

import pytest

import opcert
from harness import archive_of, cases_of
from project import ROOT, SPECS

FLAGS = ["-std=c11", "-O2", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"]


@pytest.fixture(scope="module")
def kernels(tmp_path_factory):
    program = tmp_path_factory.mktemp("c") / "kernels"
    subprocess.run(["cc", *FLAGS, *(ROOT / "examples/c-backend").glob("*.c"), "-lm", "-o", program], check=True)
    return program


def judged(kernels, archives, **selection):
    options = {"cmd": shlex.quote(str(kernels))}
    return opcert.run(archives, backend="opcert_backends.command:Command", options=options, jobs=1, **selection)


def test_it_passes_rolls_alone_and_as_the_nodes_of_a_graph(kernels, rolls, tmp_path):
    twice = """
        inputs: {x: {dtype: float32, shape: [N, 7]}}
        graph: {once: {op: roll, inputs: [x, 1, 0]}, twice: {op: roll, inputs: [once, 3, 1]}}
        grids: {g: {sizes: [{N: 2}, {N: 3}]}}
    """
    results = judged(kernels, [rolls, archive_of(tmp_path, twice, "twice")])
    assert [(case.verdict, case.composed) for case in results.cases] == [("pass", False)] * 7 + [("pass", True)]


@pytest.mark.slow
@pytest.mark.parametrize("spec", ["convolution/conv2d.yaml", "roll/roll.yaml"])
def test_it_passes_every_standard_case(kernels, standard_archives, spec):
    results = judged(kernels, standard_archives(spec))
    assert [(case.id, case.detail) for case in results.cases if case.verdict != "pass"] == []
    assert {"dynamic", "invalid", "empty"} <= {tag for case in results.cases for tag in case.tags}
    assert "bfloat16" in {case.dtype for case in results.cases}


@pytest.mark.slow
def test_it_declines_the_rest(kernels, tmp_path):
    specs = [SPECS / "convolution/conv_quantized.yaml", SPECS / "weights"]
    results = judged(kernels, opcert.generate(specs, tmp_path, jobs=1), sample=2)
    assert {case.verdict for case in results.cases} == {"unsupported"}


def test_the_documented_exchange_is_what_crosses_the_pipes(kernels, tmp_path):
    documented = {">": b"", "<": b""}
    for side, line in re.findall(r"^([<>]) (.+)", (ROOT / "docs/protocol.md").read_text(), re.MULTILINE):
        documented[side] += bytes.fromhex(line) if line[0].isdigit() else f"{line}\n".encode()
    (case,) = cases_of(
        tmp_path,
        """
        op: roll
        inputs:
          x: {dtype: int8, shape: [N], data: {source: arange, start: 10}}
          shift: {dtype: int32, value: 1, const: true}
          axis: {dtype: int32, value: 0, const: true}
        grids:
          one: {sizes: [{N: 3}]}
        """,
    )
    replies = subprocess.run([kernels], input=documented[">"], capture_output=True, check=True).stdout
    assert replies == documented["<"]

    requests = io.BytesIO()
    outputs = opcert.Remote(requests, io.BytesIO(replies)).compile(case.node)(case.runs[0].inputs)
    assert requests.getvalue() == documented[">"]
    assert outputs[0].tolist() == [12, 10, 11]
