"""Graph cases in selections, reports, baselines and certificates."""

import base64
import json
from xml.etree import ElementTree

import pytest

import opcert
from graph_plugins import BLOCKS, Eager, Fusing
from harness import archive_of, cli
from made_results import made_case, made_results
from opcert_core.mismatch import Mismatch
from opcert_runner.certificate.claim_file import read_claim
from opcert_runner.gate.new_entries import new_entries
from opcert_runner.results.causes import likely_causes

DIAGNOSIS = "it passes without the pass <SwapNeg>"
NAMESAKE = """
    inputs: {x: {dtype: $dtype, shape: [9], hide: $hide}}
    grids:
      alone:
        op: relu
        let: {dtype: float32}
        params: {hide: [null, dims]}
      negated:
        let: {dtype: float32}
        params: {hide: [null, dims]}
        graph: {minus: {op: neg, inputs: [x]}, y: {op: relu, inputs: [minus]}}
"""
"""As the suite `relu`, its graphs have the `op` of its other cases. `Fusing` fails them."""


@pytest.fixture(scope="module")
def blocks(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("blocks"), BLOCKS, "blocks")


@pytest.fixture(scope="module")
def namesake(tmp_path_factory):
    return archive_of(tmp_path_factory.mktemp("namesake"), NAMESAKE, "relu")


def judged(archives, backend=Fusing, **arguments):
    return opcert.run(archives, backend=backend, in_process=True, **arguments)


def rows(text):
    return [line.split() for line in text.splitlines()]


@pytest.mark.parametrize(("op", "count"), [("blocks", 6), ("relu", 4), ("abs", 2)])
def test_a_graph_is_selected_by_its_suite_or_any_of_its_operators(blocks, op, count):
    assert len(cli("list", blocks, "--op", op).output.splitlines()) == count


def test_every_report_has_the_operators_and_the_diagnosis_of_a_failure(blocks, tmp_path):
    files = {kind: tmp_path / kind for kind in ("json", "junit", "markdown")}
    judged(blocks, **files)
    judged(blocks, Eager, json=tmp_path / "old")
    stored = json.loads(files["json"].read_text())["cases"][2]
    assert (stored["op"], stored["ops"], stored["diagnosis"]) == ("blocks", ["add", "mul", "neg", "relu"], DIAGNOSIS)

    junit = ElementTree.parse(files["junit"]).find(".//failure").text
    for text in (cli("report", files["json"]).output, files["markdown"].read_text(), junit):
        assert "graph of: add, mul, neg, relu" in text
        assert f"diagnosis: {DIAGNOSIS}" in text
    assert f"diagnosis: {DIAGNOSIS}" in cli("diff", tmp_path / "old", files["json"]).output


def test_a_graph_suite_is_counted_apart_from_the_operator_of_its_name(namesake, tmp_path):
    judged(namesake, json=tmp_path / "results.json")
    table = rows(cli("report", tmp_path / "results.json").output)[6:10]
    assert [row[:3] for row in table] == [
        ["operator", "pass", "fail"],
        ["relu", "2", "."],
        ["graph", "suite", "pass"],
        ["relu", ".", "2"],
    ]
    assert [row[-1] for row in rows(cli("list", namesake, "--count").output)] == ["all", "2", "all", "2", "4"]


def test_show_prints_the_nodes_and_how_they_are_joined(blocks):
    assert "y = relu(x=sum) -> float32 [3, 4]" in cli("show", "blocks/residual/n=4", blocks).output


def made_graph(verdict, grid, params, **fields):
    point = ",".join(f"{name}={value}" for name, value in params.items())
    wrong = {"mismatch": Mismatch(0, (1,), 1, (), (), ()), "diagnosis": "Fusion."} if verdict == "fail" else {}
    heading = {"id": f"made/{grid}/{point}", "op": "made", "ops": ("add", "mul"), "tags": ("graph",)}
    return made_case(verdict, params, **heading | wrong | fields)


def test_a_baseline_gets_an_entry_for_each_pattern_and_one_for_a_variation_that_breaks_many():
    def fails(grid, n, vary):
        return vary == "returned" if grid in "abc" else (grid, n) == ("d", 2) or grid == "e"

    points = [(grid, n, vary) for grid in "abcdef" for n in (1, 2, 3) for vary in ("plain", "returned")]
    run = [made_graph("fail" if fails(*one) else "pass", one[0], {"n": one[1], "vary": one[2]}) for one in points]
    entries = [entry for entry, _ in new_entries({"": [case for case in run if case.verdict == "fail"]}, run)]
    assert [entry.match.written() for entry in entries] == [
        {"params": {"vary": "returned"}, "id": ["made/a", "made/b", "made/c"]},
        {"params": {"n": 2}, "id": "made/d"},
        {"id": "made/e"},
    ]
    assert entries[0].reason.endswith("Diagnosis: Fusion")


def test_failures_without_a_common_trait_are_told_by_their_grids():
    wrong = {("a", 3), ("a", 20), ("a", 22), ("a", 33), ("b", 6), ("b", 35), ("b", 16)}
    points = [(grid, n) for grid in "ab" for n in range(40)]
    run = [made_graph("fail" if one in wrong else "pass", one[0], {"name": f"row{one[1]}"}) for one in points]
    first, second = likely_causes(made_results(run))
    assert first.text.startswith("4 of the 7 failures are in the grid made/a, like 36 of the 73 passing cases")
    assert (len(second.ids), second.text.endswith("Diagnosis: Fusion")) == (3, True)


def test_an_operators_entry_in_a_baseline_excuses_no_graph_that_has_it(blocks, tmp_path):
    baseline = tmp_path / "known.yaml"
    for op, holds in (("relu", False), ("blocks", True)):
        match = f"{{op: {op}, params: {{second: relu}}}}"
        baseline.write_text(f"format: 2\nentries: [{{match: {match}, verdict: fail, reason: Known}}]")
        assert judged(blocks, baseline=baseline).gate.new == (0 if holds else 2)


@pytest.fixture(scope="module")
def certified(blocks, namesake, tmp_path_factory):
    path = tmp_path_factory.mktemp("certified") / "certificate.json"
    return opcert.certify([blocks, namesake], backend=Fusing, certificate=path, jobs=1), path


def test_a_faulty_fusion_breaks_the_default_claim_and_no_operators_status(certified):
    certificate, path = certified
    assert [cell.key for cell in certificate.finding.unmet] == [
        ("blocks", "float32", "graph"),
        ("relu", "float32", "graph"),
    ]
    assert {cell.tag: cell.failed for cell in certificate.cells if cell.op == "relu"} == {
        "core": 0,
        "dynamic": 0,
        "graph": 2,
    }
    verified = cli("verify", path)
    assert (verified.status, "over 1 operator (relu) and 2 graph suites" in verified.output) == (0, True)
    assert "It accepts 8 graph cases, and ran each as a whole." in verified.output


@pytest.mark.parametrize(
    ("item", "grids"),
    [
        ("{op: relu, tag: [core, dynamic]}", {"relu/alone"}),
        ("{tag: dynamic}", {"relu/alone"}),
        ("{op: blocks, tag: graph}", {"blocks/residual", "blocks/gated"}),
        ("{op: [add, relu], tag: graph}", {"blocks/residual", "relu/negated"}),
    ],
)
def test_a_claim_has_a_graph_only_by_its_tag_and_its_suite_or_all_its_operators(certified, tmp_path, item, grids):
    cases = certified[0].cases
    (tmp_path / "claim.yaml").write_text(f"claims: [{item}]")
    (claimed,) = read_claim(tmp_path / "claim.yaml", cases).claims
    assert {case.grid for case in cases if claimed.covers(case)} == grids


def test_a_certificate_says_that_graphs_ran_only_node_by_node(blocks, tmp_path):
    files = {kind: tmp_path / kind for kind in ("certificate", "html", "markdown")}
    assert opcert.certify(blocks, backend=Eager, jobs=1, **files).ok
    for text in (cli("verify", files["certificate"]).output, files["html"].read_text(), files["markdown"].read_text()):
        assert "It accepts 6 graph cases, but only node by node" in text
    predicate = json.loads(base64.b64decode(json.loads(files["certificate"].read_text())["payload"]))["predicate"]
    assert (predicate["graphs"], predicate["composed"]) == ({"whole": 0, "node_by_node": 6}, [])
