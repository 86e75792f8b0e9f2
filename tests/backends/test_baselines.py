"""The shipped baselines. `make run` gates onnxruntime on its own, and `make test-heavy` the large runtimes."""

import re

import pytest

from opcert_core.archive.reader import Archive
from opcert_runner.gate.baseline_file import read_baseline
from opcert_runner.gate.new_entries import UNEXPLAINED
from opcert_runner.selection import id_matches
from project import ROOT
from shipped import BASELINES, gate, part_and_whole


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kernels", "name"), [("optimized", "litert"), ("reference", "litert-reference"), ("xnnpack", "litert-xnnpack")]
)
@part_and_whole(4)
def test_the_gate_holds_for_litert_on_a_sample(kernels, name, shard, standard_archives):
    gate(standard_archives("."), "litert", name, options={"kernels": kernels}, sample=2, shard=shard, jobs=1)


@pytest.mark.parametrize("path", sorted(BASELINES.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_entry_has_a_cause(path):
    entries = read_baseline(path).entries
    assert entries
    assert [entry.source for entry in entries if not entry.reason or UNEXPLAINED in entry.reason] == []


@pytest.mark.slow
def test_every_baseline_is_of_the_suites_as_they_are(standard_archives):
    today = {}
    for path in standard_archives("."):
        with Archive(path) as archive:
            today[path.stem] = archive.manifest.fingerprint
    records = [(path.stem, *one) for path in BASELINES.glob("*.yaml") for one in read_baseline(path).suites.items()]
    assert [(baseline, suite) for baseline, suite, record in records if not record.is_of(today[suite])] == []


@pytest.mark.slow
def test_each_finding_names_a_case_that_its_runtimes_baseline_lists(standard_archives):
    archives = {path.stem: path for path in standard_archives(".")}
    _, *sections = (ROOT / "docs/findings.md").read_text().split("\n## ")
    backends, unlisted = [], []
    for section in sections:
        backends.append(section.split()[0].lower().replace("pytorch", "torch"))
        baselines = [read_baseline(path) for path in BASELINES.glob(f"{backends[-1]}*.yaml")]
        for glob in re.findall(r"\| `(\w+/\w+/\S*)` \|$", section, re.MULTILINE):
            with Archive(archives[glob.partition("/")[0]]) as archive:
                cases = [entry.heading for entry in archive.entries() if id_matches(entry.heading.id, glob)]
            entries = [one.entry for case in cases for baseline in baselines for one in baseline.listings(case)]
            unlisted += [glob] * all(entry.verdicts == ("unsupported",) for entry in entries)
    assert set(backends) == {path.stem.partition("-")[0] for path in BASELINES.glob("*.yaml")}
    assert unlisted == []
