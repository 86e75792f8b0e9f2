"""A graph is judged whole or node by node, directly and through the protocol, and a diagnosis changes no verdict."""

import shlex
import sys

import pytest

import graph_plugins
import opcert
from graph_plugins import BLOCKS, Eager, Fusing
from harness import COMMAND, archive_of
from opcert_runner.reports.wording import failure_lines
from project import ROOT

WRONG = ["blocks/gated/n=4,second=relu", "blocks/gated/n=9,second=relu"]
CLIENT = "opcert_backends.command:Command"


@pytest.fixture(scope="module")
def blocks(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("blocks"), BLOCKS, "blocks")


def toy(name):
    return f"{graph_plugins.__file__}:{name}"


def served(name, *options):
    words = [*COMMAND, "serve", "--backend", toy(name), *(word for one in options for word in ("-o", one))]
    return {"backend": CLIENT, "options": {"cmd": shlex.join(words)}, "in_process": True}


def non_passes(results):
    return {case.id: (case.verdict, case.diagnosis) for case in results.cases if case.verdict != "pass"}


@pytest.mark.parametrize(
    "how",
    [{"backend": Fusing, "in_process": True}, {"backend": toy("Fusing"), "jobs": 1}, served("Fusing")],
    ids=["in_process", "worker", "served"],
)
def test_a_faulty_fusion_fails_and_is_diagnosed(blocks, how):
    results = opcert.run(blocks, **how)
    assert non_passes(results) == dict.fromkeys(WRONG, ("fail", "it passes without the pass <SwapNeg>"))
    assert not any(case.composed or case.node_by_node for case in results.cases)


@pytest.mark.parametrize("stage", ["compile", "run"])
def test_an_error_names_its_node(blocks, stage):
    results = opcert.run(blocks, backend=Eager("raise", stage), in_process=True)
    assert [(case.verdict, case.composed, case.node_by_node) for case in results.cases] == [
        *[("pass", True, True)] * 2,
        *[("error", True, True)] * 4,
    ]
    last = results.cases[-1]
    assert (last.stage, last.detail) == (stage, "KeyError: 'no such kernel'\nin the node minus (neg)")


def test_a_backend_may_hold_one_program_at_a_time(blocks):
    class Slot(opcert.Backend):
        def compile(self, node):
            self.loaded = node
            return lambda inputs: graph_plugins.kernel_of(self.loaded, inputs)

    assert opcert.run(blocks, backend=Slot, in_process=True).summary["pass"] == 6


def test_a_failure_says_if_its_intervals_are_estimated(tmp_path):
    spec = """
        inputs: {x: {dtype: float32, shape: [9]}}
        graph: {y: {op: abs, inputs: [x]}}
        grids: {proved: {}, guessed: {tags: [estimated]}}
    """

    class Copying(opcert.Backend):
        def run(self, node, inputs):
            return [inputs["x"]]

    cases = opcert.run(archive_of(tmp_path, spec), backend=Copying, in_process=True).cases
    assert ["estimated" in "".join(failure_lines(case, None)) for case in cases] == [False, True]


@pytest.mark.slow
def test_a_crash_names_its_node(blocks):
    (case,) = opcert.run(blocks, backend=toy("Eager"), options={"fault": "abort"}, ids=WRONG[0]).cases
    assert (case.verdict, case.node_by_node) == ("crash", True)
    assert case.detail.endswith("SIGABRT\nin the node minus (neg)")


def test_a_program_that_knows_no_graphs_is_given_their_nodes(tmp_path):
    spec = """
        inputs: {x: {dtype: float32, shape: [2, 7], data: arange}}
        graph:
          once: {op: roll, inputs: [x, 1, 1]}
          twice: {op: roll, inputs: [once, $shift, 1]}
        grids: {g: {params: {shift: [2, 3]}}}
    """
    cmd = shlex.join(
        [sys.executable, "-S", str(ROOT / "tests/support/faulty_program.py"), "error", str(tmp_path / "p")]
    )
    results = opcert.run(archive_of(tmp_path, spec), backend=CLIENT, options={"cmd": cmd}, in_process=True)
    assert [(case.verdict, case.composed) for case in results.cases] == [("error", True), ("pass", True)]
    assert results.cases[0].detail.endswith("in the node twice (roll)")


@pytest.mark.slow
def test_a_served_plugin_gets_a_decomposition(tmp_path):
    module = tmp_path / "my_ops.py"
    module.write_text(
        "import opcert\n@opcert.composite(opcert.FLOATS)\ndef gate(g, x, y):\n    return g.mul(g.add(x, 0.25), y)\n"
    )
    spec = """
        op: my_ops.gate
        inputs: {x: {dtype: float32, shape: [5]}, y: {dtype: float32, shape: [5], const: true}}
        grids: {g: }
    """
    assert opcert.run(archive_of(tmp_path, spec, operators=module), **served("Eager")).summary["pass"] == 1


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("raise", "KeyError"),
        pytest.param("abort", "SIGABRT", marks=pytest.mark.slow),
        pytest.param("hang", "no result after 2 s", marks=pytest.mark.slow),
    ],
)
def test_a_diagnosis_that_goes_wrong_changes_no_verdict(blocks, fault, words):
    results = opcert.run(blocks, backend=toy("Fusing"), options={"diagnosis": fault}, ids="*n=4*", jobs=1, timeout=2)
    assert [case.verdict for case in results.cases] == ["pass", "fail", "pass"]
    assert words in results.cases[1].diagnosis
    assert (results.cases[1].mismatch.wrong, results.cases[1].stage) == (12, "check")


def test_an_error_of_a_whole_graph_is_diagnosed_too(blocks):
    class Refusing(Fusing):
        def compile_graph(self, graph):
            raise opcert.Rejected("no such node")

        def diagnose(self, graph, passes):
            return f"node by node: {passes(opcert.Backend.compile_graph(self, graph))}"

    results = opcert.run(blocks, backend=Refusing, ids=WRONG[0], in_process=True)
    assert non_passes(results) == {WRONG[0]: ("error", "node by node: True")}


@pytest.mark.slow
def test_the_damage_that_a_diagnosis_does_is_no_cases_fault(blocks):
    with pytest.warns(UserWarning, match="only after the backend's `diagnose`"):
        results = opcert.run(blocks, backend=toy("Fusing"), options={"diagnosis": "damage"}, ids="*n=4*", jobs=1)
    assert [case.verdict for case in results.cases] == ["pass", "fail", "pass"]
