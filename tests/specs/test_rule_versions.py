"""A fingerprint moves when, and only when, a rule that its suite uses changes."""

from collections import Counter
from dataclasses import replace

import pytest

from harness import archive_of, headings, manifest_of
from interval_ledger import PROFILES, outdated, read_ledger, summaries, unversioned_changes
from opcert.generating import archive_paths
from opcert_core.profile import Profile
from opcert_generator.cases.computation import Settings
from opcert_generator.generate import Drawn, Plan, generate_archives
from opcert_generator.language.spec import load_spec
from opcert_reference.accuracy.elementary import Budget, elementary
from opcert_reference.definition.registry import all_operators, standard_operators
from project import FAMILIES, SPECS

MARKED_PROFILES = [PROFILES[0], *(pytest.param(profile, marks=pytest.mark.thorough) for profile in PROFILES[1:])]
SPEC = """
    op: %s
    inputs: {x: {dtype: float32, shape: [64], data: {source: uniform, low: 2, high: 9}}}
    grids: {g: {}}
"""


def assert_as_in_the_ledger(found, profile):
    known = read_ledger(profile)
    assert unversioned_changes(known, found) == [], "raise `version` or `allowance_version` of the rule of these grids"
    assert outdated(known, found) == [], "run tests/support/interval_ledger.py"


@pytest.mark.parametrize("profile", MARKED_PROFILES)
@pytest.mark.parametrize("family", FAMILIES)
def test_no_interval_changes_without_its_rules_version(family, profile, standard_archives):
    assert_as_in_the_ledger(summaries(standard_archives(family, 0, profile), profile), profile)


def sample_of_grids(archives, profile):
    """The shortest grid of each operator and, of those that the profile widens, of each dtype, `core` or not."""
    cases = [case for case in headings(archives) if "invalid" not in case.tags]
    lengths = Counter(case.grid for case in cases)
    standard, allowed = read_ledger("standard"), read_ledger(profile)
    shortest = {}
    for case in sorted(cases, key=lambda case: lengths[case.grid]):
        is_widened = case.grid in standard and standard[case.grid][1:] != allowed[case.grid][1:]
        shortest.setdefault((case.op, case.dtype, "core" in case.tags) if is_widened else case.op, case.grid)
    return set(shortest.values())


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
def test_nor_does_it_when_relaxed_on_a_sample_of_the_grids(family, standard_archives, tmp_path):
    settings = Settings(profile=Profile.named("relaxed"))
    chosen, plans = sample_of_grids(standard_archives(family), "relaxed"), {}
    for path in sorted((SPECS / family).glob("*.yaml")):
        spec = load_spec(path)
        if grids := [grid for grid in spec.grids if grid.name in chosen]:
            plans[path] = Plan.of(spec, (Drawn.of(grid, settings) for grid in grids))
    lint = generate_archives(archive_paths(list(plans), tmp_path), settings, 1, b"", planned=plans)
    assert [warning for warning in lint if "the allowances widen the interval" not in warning] == []
    found = summaries(tmp_path, "relaxed")
    assert found.keys() == chosen
    assert_as_in_the_ledger(found, "relaxed")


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
