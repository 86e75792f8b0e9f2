"""A fingerprint moves when, and only when, a rule that its suite uses changes."""

from dataclasses import replace

import pytest

from harness import archive_of, manifest_of
from interval_ledger import PROFILES, outdated, read_ledger, summaries, unversioned_changes
from opcert_reference.accuracy.elementary import Budget, elementary
from opcert_reference.definition.registry import all_operators, standard_operators
from project import FAMILIES

MARKS = [(), pytest.mark.slow, pytest.mark.thorough]
MARKED_PROFILES = [pytest.param(profile, marks=marks) for profile, marks in zip(PROFILES, MARKS, strict=True)]
SPEC = """
    op: %s
    inputs: {x: {dtype: float32, shape: [64], data: {source: uniform, low: 2, high: 9}}}
    grids: {g: {}}
"""


@pytest.mark.parametrize("profile", MARKED_PROFILES)
@pytest.mark.parametrize("family", FAMILIES)
def test_no_interval_changes_without_its_rules_version(family, profile, standard_archives):
    known, found = read_ledger(profile), summaries(standard_archives(family, 0, profile), profile)
    assert unversioned_changes(known, found) == [], "raise `version` or `allowance_version` of the rule of these grids"
    assert outdated(known, found) == [], "run tests/support/interval_ledger.py"


@pytest.fixture
def revised(monkeypatch):
    def revise(op, rule=None, **changes):
        operator = standard_operators()[op]
        revision = replace(operator, accuracy=replace(rule or operator.accuracy, **changes))
        for table in (all_operators(), standard_operators()):
            monkeypatch.setitem(table, op, revision)

    return revise


def test_a_version_moves_only_the_fingerprints_that_it_affects(tmp_path, revised):
    def fingerprints(folder):
        suites = [(op, profile) for op in ("log", "sqrt") for profile in ("standard", "tf32")]
        paths = (archive_of(tmp_path / folder / profile, SPEC % op, op, profile=profile) for op, profile in suites)
        return [manifest_of(path)["fingerprint"] for path in paths]

    def moved(old, new):
        return [one != other for one, other in zip(old, new, strict=True)]

    before = fingerprints("before")
    revised("log", allowance_version=99)
    assert moved(before, fingerprints("allowance")) == [False, True, False, False]
    revised("log", version=99)
    assert moved(before, fingerprints("default")) == [True, True, False, False]


def test_the_ledger_notices_a_budget_that_grows_by_one_ulp(tmp_path, revised):
    def summary(ulps, version):
        revised("sqrt", elementary(Budget(ulps), Budget(2)), version=version)
        return summaries(archive_of(tmp_path / f"{ulps}-{version}", SPEC % "sqrt"), "standard")

    known = summary(6, 1)
    assert unversioned_changes(known, summary(7, 1)) == ["demo/g"]
    assert unversioned_changes(known, summary(7, 2)) == []
