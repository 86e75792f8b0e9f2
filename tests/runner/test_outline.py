"""What results keep of a case's shapes, dtypes and graph."""

import json

import pytest

import opcert
from harness import archive_of, cli

SPEC = """
    grids:
      product:
        op: matmul
        inputs:
          x: {dtype: float32, shape: [M, 3]}
          y: {dtype: float32, shape: [3, 4], const: true}
        sizes: [{M: 2}, {M: 5}]
      halves:
        inputs: {x: {dtype: float32, shape: [2, 3]}, y: {dtype: float32, shape: [3]}}
        graph: {minus: {op: neg, inputs: [x]}, sum: {op: add, inputs: [minus, y]}}
"""


class Refusing(opcert.Backend):
    def run(self, node, inputs):
        raise RuntimeError("no")


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outline")
    archive = archive_of(folder, SPEC, "made")
    for name, backend in {"wrong": Refusing, "right": "reference"}.items():
        opcert.run(archive, backend=backend, in_process=True, json=folder / name)
    return folder


def test_a_case_has_its_shapes_as_declared_and_as_run(stored):
    product = json.loads((stored / "right").read_text())["cases"][0]
    assert product["operands"] == {
        "x": {"dtype": "float32", "shape": [None, 3], "runs": [[2, 3], [5, 3]]},
        "y": {"dtype": "float32", "shape": [3, 4], "constant": True},
    }
    assert product["results"][0]["runs"] == [[2, 4], [5, 4]]
    given = "given x: float32 [?, 3] as [2, 3] then [5, 3]; y: float32 [3, 4], constant"
    assert given in cli("report", stored / "wrong").output


def test_only_a_graph_that_did_not_pass_has_its_wiring(stored):
    assert "wiring" not in json.loads((stored / "right").read_text())["cases"][1]
    wiring = json.loads((stored / "wrong").read_text())["cases"][1]["wiring"]
    assert [(node["op"], *node["sources"].values()) for node in wiring["nodes"]] == [
        ("neg", "x"),
        ("add", "minus", "y"),
    ]
    assert (wiring["nodes"][1]["results"], wiring["returns"]) == (
        {"sum": {"dtype": "float32", "shape": [2, 3]}},
        ["sum"],
    )


def test_the_outline_is_the_same_once_it_is_read_and_written_again(stored):
    opcert.report(stored / "wrong", json=stored / "again")
    assert (stored / "again").read_text() == (stored / "wrong").read_text()
