"""opcert blames a runtime only for what its documentation makes a bug. The shipped baselines are the evidence."""

import re
from collections import defaultdict

import pytest

from harness import headings
from opcert_reference.definition.registry import find_operator
from opcert_runner.gate.baseline_file import read_baseline
from project import DRAWN, OPERATOR_FAMILIES
from shipped import BASELINES

BUG = re.compile(r"Bug by [^:]+(::[^:]+)*: \S")
NO_BUG = re.compile(r"(Documented limit|Convention|Unspecified): \S")
SHARED_KERNELS = {"jax": "xla", "tensorflow-xla": "xla"}


@pytest.fixture(scope="session")
def baselines():
    return {path.stem: read_baseline(path) for path in sorted(BASELINES.glob("*.yaml"))}


def is_wrong(entry):
    return entry.verdicts != ("unsupported",)


def test_every_wrong_result_is_named_a_bug_with_its_document_or_else_no_bug(baselines):
    entries = [entry for baseline in baselines.values() for entry in baseline.entries if is_wrong(entry)]
    assert entries
    assert [entry.source for entry in entries if not (BUG.match(entry.reason) or NO_BUG.match(entry.reason))] == []


def is_plainest(case):
    return "core" in case.tags or (find_operator(case.op).data_dependent and case.tags == ("dynamic",))


def doubtful(cases, baselines):
    """The cases that go wrong on three independent runtimes, and not on each of them by a bug."""
    for case in cases:
        entries = defaultdict(list)
        for name, baseline in baselines.items():
            for listing in baseline.listings(case):
                if is_wrong(listing.entry):
                    entries[SHARED_KERNELS.get(name, name.partition("-")[0])].append(listing.entry)
        if len(entries) >= 3 and not all(any(BUG.match(one.reason) for one in some) for some in entries.values()):
            yield case.id, sorted(entries)


@pytest.mark.slow
@pytest.mark.parametrize("family", [*OPERATOR_FAMILIES, DRAWN])
def test_no_core_case_fails_on_three_runtimes_unless_each_calls_that_wrong(family, standard_archives, baselines):
    cases = [case for case in headings(standard_archives(family)) if is_plainest(case)]
    assert cases
    assert list(doubtful(cases, baselines)) == []


@pytest.mark.parametrize(
    ("names", "reason", "count"),
    [
        ("a b c", "Convention: ties", 1),
        ("a b c", "Bug by its manual: ties", 0),
        ("a jax tensorflow-xla", "Convention: x", 0),
    ],
)
def test_three_independent_runtimes_make_a_case_doubtful(tmp_path, rolls, names, reason, count):
    path = tmp_path / "known.yaml"
    path.write_text(f"format: 2\nentries:\n- {{match: {{op: roll}}, verdict: fail, reason: '{reason}'}}")
    case = headings([rolls])[0]
    assert len(list(doubtful([case], dict.fromkeys(names.split(), read_baseline(path))))) == count
