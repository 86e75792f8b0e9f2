"""No correct kernel is blamed: every honest variant passes the standard suite."""

from itertools import islice

import pytest

from harness import entries
from opcert_core.acceptance import compare
from opcert_core.profile import Allowance, Profile
from opcert_reference.accuracy.exact import exact
from opcert_reference.definition.evaluation import call_for, evaluate
from opcert_reference.definition.registry import all_operators
from opcert_strength.variant import all_variants, honest_outputs, outputs_of
from project import FAMILIES, SEEDS, some_and_all

FAMILIES_WITH_VARIANTS = {all_operators()[op].family for op in all_variants()}


def varied_cases(archives, step=1):
    """Of every `step`-th case, those whose operator has a variant."""
    return (one.load() for one in islice(entries(archives), 0, None, step) if one.heading.op in all_variants())


def variants_that_pass(cases):
    alarms, tried = [], set()
    for case in cases:
        for run in [] if case.violation else case.runs:
            for name, outputs in honest_outputs(call_for(case.node, run.inputs, case.tags)):
                tried.add((case.op, name))
                if problem := run.check(outputs):
                    alarms.append(f"{case.id}, {name}: {problem}")
    assert not alarms, f"{len(alarms)} false alarms, the first of them:\n" + "\n".join(alarms[:10])
    return tried


def test_every_inexact_operator_has_a_variant():
    inexact = {name for name, operator in all_operators().items() if operator.accuracy is not exact}
    assert sorted(inexact - all_variants().keys()) == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("family", [one for one in FAMILIES if one.values[0] in FAMILIES_WITH_VARIANTS])
def test_honest_variants_raise_no_false_alarm(family, seed, standard_archives):
    tried = variants_that_pass(varied_cases(standard_archives(family, seed)))
    registered = {(op, name) for op, names in all_variants().items() for name in names}
    idle = {(op, name) for op, name in registered - tried if all_operators()[op].family == family}
    assert {name for _, name in idle if not name.startswith(tuple(Allowance))} == set()


@pytest.mark.slow
@pytest.mark.xdist_group("drawn")
@pytest.mark.parametrize(("seed", "step"), [(0, 7), *(pytest.param(n, 1, marks=pytest.mark.thorough) for n in (0, 1))])
def test_nor_do_they_on_the_drawn_cases(seed, step, standard_archives):
    assert len(variants_that_pass(varied_cases(standard_archives("drawn", seed), step))) > 200


@pytest.mark.slow
@pytest.mark.parametrize("family", [one for one in FAMILIES if one.values[0] in FAMILIES_WITH_VARIANTS])
@some_and_all("step", 3, 1)
def test_each_shortcut_passes_under_its_own_allowance_alone(family, step, standard_archives):
    """A variant that takes a shortcut is named after its allowance."""
    alarms, tried = [], set()
    for case in varied_cases(standard_archives(family), step):
        intervals = {}
        for name, variant in {} if case.violation else all_variants()[case.op].items():
            for allowance in filter(name.startswith, Allowance):
                call = call_for(case.node, case.runs[0].inputs, case.tags, Profile.named(allowance))
                if (outputs := outputs_of(variant, call)) is not None:
                    tried.add(name)
                    if allowance not in intervals:
                        intervals[allowance] = [bound.interval for bound in evaluate(call)]
                    if problem := compare(intervals[allowance], outputs).problem:
                        alarms.append(f"{case.id}, {name}: {problem}")
    assert not alarms, f"{len(alarms)} false alarms, the first of them:\n" + "\n".join(alarms[:10])
    names = {name for op, some in all_variants().items() if all_operators()[op].family == family for name in some}
    assert tried == {name for name in names if name.startswith(tuple(Allowance))}
