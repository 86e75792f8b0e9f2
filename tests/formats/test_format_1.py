"""What format 1 wrote must open whole in every later version. The files in 1/ are never written again."""

from pathlib import Path

import opcert
from harness import manifest_of

STORED = Path(__file__).with_name("1")


def test_the_archive():
    cases = list(opcert.load(STORED / "frozen.zip"))
    assert [case.tags for case in cases[3:]] == [("nonfinite",), ("dynamic",), ("quantized",), ("invalid",)]
    assert opcert.run(STORED / "frozen.zip", backend="reference", in_process=True).summary["pass"] == len(cases) == 7


def test_the_spec_gives_the_same_ids_and_inputs(tmp_path):
    def inputs(path):
        return {case.id: [x.tobytes() for run in case.runs for x in run.inputs.values()] for case in opcert.load(path)}

    (archive,) = opcert.generate(STORED / "frozen.yaml", tmp_path)
    assert inputs(archive) == inputs(STORED / "frozen.zip")
    new, old = manifest_of(archive), manifest_of(STORED / "frozen.zip")
    assert (new["fingerprint"] == old["fingerprint"]) == (new["accuracy"] == old["accuracy"])


def test_the_results_and_the_baseline():
    (results,) = opcert.report(STORED / "results.json", baseline=STORED / "baseline.yaml")
    assert [case.verdict for case in results.cases] == ["pass", "unsupported", "fail", "pass", "pass", "pass", "pass"]
    assert results.cases[2].mismatch.wrong == 6
    assert {(case.ops == (case.op,), case.diagnosis, case.node_by_node) for case in results.cases} == {
        (True, "", False)
    }
    assert (results.ok, results.gate.known) == (True, 2)


def test_the_certificate():
    verification = opcert.verify(STORED / "certificate.json", key=STORED / "public.pem", archives=STORED / "frozen.zip")
    assert (verification.problems, verification.certificate.ok) == ((), True)
