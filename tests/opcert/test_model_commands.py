"""Every command on an archive that was imported from a model."""

import io
import json
import shlex
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import onnx
import pytest

import opcert
import opcert.allowances
import reported_models
from harness import COMMAND, cli
from opcert_core.protocol.requests import Request, read_request, write_request
from reported_models import Eager, Fusing, imported

FIRST = "net/nodes/node=net.layer.0.MatMul"
SHAPES = "float32 [3, 20], float32 [20, 20] -> float32 [3, 20]"


@pytest.fixture(scope="module")
def net(tmp_path_factory):
    return imported(tmp_path_factory.mktemp("model"))


def backend(name="Fusing", **options):
    pairs = (word for key, value in options.items() for word in ("-o", f"{key}={value}"))
    return "--backend", f"{reported_models.__file__}:{name}", *pairs


def run(*words, **options):
    return cli("run", *words, "--in-process", *backend(**options))


def test_the_summary_ends_with_the_first_wrong_node(net):
    ended = run(net, op="matmul")
    ending = ended.output.rstrip().rpartition("\n\n")[2].splitlines()
    assert ended.status == 1
    assert ending[1:4] == [
        "  6 nodes right, 2 wrong, 0 declined, 0 untested",
        "  First wrong node: /net/layer.0/MatMul (MatMul), with wrong values",
        f"  Its shapes: {SHAPES}",
    ]
    assert ending[-1].startswith(f"  Next: opcert shrink {FIRST} {net} --backend")
    assert ended.output.count("FAIL") == 1


def test_a_failures_detail_names_the_models_nodes_and_output(net):
    details = {case.id: case.detail for case in opcert.run(net, backend=Fusing("mul"), in_process=True).cases}
    assert "the model's node /net/layer.1/Mul (Mul)" in details["net/nodes/node=net.layer.1.Mul"]
    assert "output 0 is scores, which the node /net/layer.1/Mul gives" in details["net/whole/model"]
    assert any("8 nodes from /net/layer.0/MatMul (MatMul) to /net/layer.1/Mul (Mul)" in one for one in details.values())
    assert details[FIRST] == ""


def test_an_error_in_a_graph_that_runs_node_by_node_names_the_models_node(net):
    (case,) = opcert.run(net, backend=Eager("relu", "raise"), ids="net/whole", in_process=True).cases
    assert "in the node /net/layer.0/Relu (relu)" in case.detail.splitlines()


@pytest.mark.slow
def test_a_crash_names_the_models_node(net):
    (case,) = opcert.run(net, backend=Fusing("matmul", "abort"), ids=FIRST, jobs=1).cases
    assert (case.verdict, case.detail.splitlines()[-1]) == (
        "crash",
        f"the model's node /net/layer.0/MatMul (MatMul): {SHAPES}",
    )


def test_shards_answer_only_together(net, tmp_path):
    files = [tmp_path / f"{shard}.json" for shard in (1, 2)]
    for shard, file in enumerate(files, 1):
        assert "Right as far as tested" in run(net, "--shard", f"{shard}/2", "--json", file).output
    assert "\nYes: " in cli("report", *files).output


def test_models_and_an_ordinary_suite_share_a_run(net, rolls, tmp_path):
    other = imported(tmp_path, "other", layers=1)
    file, junit = tmp_path / "results.json", tmp_path / "junit.xml"
    output = run(net, other, rolls, "--json", file, "--junit", junit, name="Eager", op="relu").output
    rows = [line.split() for line in output.splitlines()]
    assert ["roll", ".", ".", "7", ".", ".", "."] in rows
    assert ["total", ".", ".", "7", ".", ".", "."] in rows
    answers = {one["file"]: one["nodes"]["wrong"] for one in json.loads(file.read_text())["models"]}
    assert answers == {"net.onnx": 2, "other.onnx": 1}
    failed = {test.get("classname") for test in ElementTree.parse(junit).iterfind(".//testcase[failure]")}
    assert {name for name in failed if ".nodes" in name} == {"net.nodes.Relu", "other.nodes.Relu"}


def test_a_models_cases_are_counted_by_grid_under_its_name(net):
    grids = Counter(one.rpartition("/")[0] for one in cli("list", net).output.splitlines())
    head, *rows = map(str.split, cli("list", net, "--count").output.splitlines())
    assert head[:3] == ["cases", "of", "net.onnx"]
    assert {row[0]: int(row[-1]) for row in rows} == grids | {"all": grids.total()}


def test_backends_are_compared_by_onnx_operator(net, tmp_path):
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    run(net, "--json", good)
    run(net, "--json", bad, op="add")
    assert ["Add", "2/2", "0/2,", "2", "wrong"] in map(str.split, cli("report", good, bad).output.splitlines())
    ended = cli("diff", good, bad, "--html", tmp_path / "diff.html")
    assert ended.status == 1
    assert "First wrong node: /net/layer.0/Add (Add)" in (tmp_path / "diff.html").read_text()
    assert "New: 6 nodes right, 2 wrong" in ended.output
    assert "First wrong node: /net/layer.0/Add (Add)" in ended.output


def test_a_baseline_holds_the_gate_but_leaves_the_answer(net, tmp_path):
    baseline = tmp_path / "baseline.yaml"
    run(net, "--baseline", baseline, "--update-baseline", op="add")
    ended = run(net, "--baseline", baseline, op="add")
    assert ended.status == 0
    assert "6 nodes right, 2 wrong" in ended.output
    assert "FAIL" not in ended.output
    assert run(net, "--baseline", baseline, op="mul").status == 1


def test_show_names_the_nodes_and_gives_a_tensor_one_line(net):
    lines = cli("show", "net/whole/model", net).output.splitlines()
    assert f"  /net/layer.1/MatMul (MatMul): {SHAPES}" in lines
    (case,) = (case for case in opcert.load(net) if case.id == "net/whole/model")
    weight = case.graph.onnx.initializers["MatMul0.weight"]
    assert f"  MatMul0.weight: float32 [20, 20], constant: from {weight.min():.4g} to {weight.max():.4g}" in lines
    assert len(lines) < 45


def test_layouts_are_tried_on_a_model(net):
    results = opcert.run(net, backend=Fusing(), layouts=True, in_process=True)
    assert results.summary["pass"] == len(list(opcert.load(net)))


class Cutting(Eager):
    """Its products keep 11 bits of each factor."""

    def run(self, node, inputs):
        if node.op == "matmul":
            inputs = {name: (x.view(np.uint32) & np.uint32(0xFFFFE000)).view(np.float32) for name, x in inputs.items()}
        return super().run(node, inputs)


@pytest.mark.parametrize(("plugin", "names"), [(Cutting(), ("tf32",)), (Eager("matmul"), ())])
def test_an_allowance_is_sought_once_for_nodes_that_are_alike(net, monkeypatch, plugin, names):
    evaluated, bounds = Counter(), opcert.allowances._bounds
    monkeypatch.setattr(
        opcert.allowances, "_bounds", lambda case, *rest: evaluated.update([case.id]) or bounds(case, *rest)
    )
    failed = {case.id: case for case in opcert.run(net, backend=plugin, in_process=True).cases if case.mismatch}
    second = FIRST.replace("0", "1")
    assert "net/whole/model" in failed
    assert (failed[FIRST].passes_under, failed[second].passes_under) == (names, names)
    assert evaluated.pop(FIRST) > 0
    assert evaluated == Counter({second: len(names)})


@pytest.mark.slow
def test_a_certificate_states_the_answer_and_verifies(net, tmp_path):
    file = tmp_path / "certificate.json"
    ended = cli("certify", net, *backend(op="relu"), "--jobs", "1", "--certificate", file)
    assert ended.status == 1
    verified = cli("verify", file, "--archives", net)
    assert verified.status == 0
    assert "First wrong node: /net/layer.0/Relu (Relu)" in verified.output


@pytest.mark.slow
def test_an_export_holds_the_original_nodes(net, tmp_path):
    names = opcert.export(net, format="onnx", out=tmp_path / "tests").names
    exported = onnx.load(next(tmp_path.rglob(f"{names['net/whole/model']}/model.onnx")))
    assert list(names) == [case.id for case in opcert.load(net)]
    assert list(exported.graph.node) == list(onnx.load(net.with_suffix(".onnx")).graph.node)


def test_the_protocol_sends_each_weight_once(net):
    (graph,) = (case.graph for case in opcert.load(net) if case.id == "net/whole/model")
    stream = io.BytesIO()
    write_request(stream, Request(1, "compile_graph", graph, graph.constants), knows_graphs=True)
    header = json.loads(stream.getvalue().partition(b"\n")[0])
    assert header["bytes"] == 2 * 4 * (20 * 20 + 20 + 20) + len(graph.onnx.skeleton)
    stream.seek(0)
    assert read_request(stream).work.onnx.model() == graph.onnx.model()


@pytest.mark.slow
def test_a_served_backend_is_given_the_onnx_nodes(net):
    command = shlex.join([*COMMAND, "serve", *backend("Reading")])
    results = opcert.run(net, backend="command", options={"cmd": command}, jobs=1)
    assert {(case.verdict, case.composed) for case in results.cases} == {("pass", False)}


@pytest.mark.slow
def test_pytest_names_the_models_node(net):
    words = ["--opcert-backend", backend()[1], "--opcert-option", "op=matmul", "-k", "nodes"]
    ended = subprocess.run(
        [sys.executable, "-m", "pytest", net, *words], capture_output=True, text=True, cwd=net.parent
    )
    assert "2 failed, 6 passed" in ended.stdout
    assert f"the model's node /net/layer.1/MatMul (MatMul): {SHAPES}" in ended.stdout
