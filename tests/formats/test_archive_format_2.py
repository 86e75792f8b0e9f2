"""An archive and a spec with graphs must open whole in every later version. The files in 2/ are never written again."""

from pathlib import Path

import opcert
from harness import manifest_of

STORED = Path(__file__).with_name("2")


def test_the_archive():
    assert manifest_of(STORED / "graphs.zip")["format"] == 2
    cases = {case.id.removeprefix("graphs/"): case for case in opcert.load(STORED / "graphs.zip")}
    graph = cases["two_results/"].graph
    assert (graph.ops, graph.returns) == (("split", "sub"), ("y", "x", "y"))
    assert list(graph.nodes[1].sources.values()) == ["halves", "halves.1"]
    assert graph.inputs["x"].dim_names == ("rows", None)
    assert "estimated" in cases["estimated/"].tags
    assert opcert.run(STORED / "graphs.zip", backend="reference", in_process=True).summary["pass"] == len(cases) == 7


def test_the_spec_gives_the_same_ids_graphs_and_inputs(tmp_path):
    def contents(path):
        return {
            case.id: (case.graph.returns, [x.tobytes() for run in case.runs for x in run.inputs.values()])
            for case in opcert.load(path)
        }

    (archive,) = opcert.generate(STORED / "graphs.yaml", tmp_path, jobs=1)
    assert contents(archive) == contents(STORED / "graphs.zip")
