"""No correct kernel is blamed: every honest variant passes the standard suite."""

import pytest

import opcert
from opcert_core.profile import Profile
from opcert_reference.accuracy.exact import exact
from opcert_reference.evaluate import call_for
from opcert_reference.honest import all_variants, honest_outputs
from opcert_reference.registry import all_operators
from project import FAMILIES

SUITES = [
    pytest.param(0, "standard", id="seed0"),
    pytest.param(1, "standard", id="seed1", marks=pytest.mark.slow),
    pytest.param(2, "standard", id="seed2", marks=pytest.mark.slow),
    pytest.param(0, "relaxed", id="relaxed", marks=pytest.mark.slow),
]
FAMILIES_WITH_VARIANTS = {all_operators()[op].family for op in all_variants()}


def test_every_inexact_operator_has_a_variant():
    inexact = {name for name, operator in all_operators().items() if operator.accuracy is not exact}
    assert sorted(inexact - all_variants().keys()) == []


@pytest.mark.parametrize(("seed", "profile"), SUITES)
@pytest.mark.parametrize("family", [one for one in FAMILIES if one.values[0] in FAMILIES_WITH_VARIANTS])
def test_honest_variants_raise_no_false_alarm(family, seed, profile, standard_archives):
    alarms, tried = [], set()
    for case in opcert.load(standard_archives(family, seed, profile)):
        for run in [] if case.violation else case.runs:
            for name, outputs in honest_outputs(call_for(case.node, run.inputs, case.tags, Profile.named(profile))):
                tried.add((case.op, name))
                if problem := run.check(outputs):
                    alarms.append(f"{case.id}, {name}: {problem}")
    assert not alarms, f"{len(alarms)} false alarms, the first of them:\n" + "\n".join(alarms[:10])

    registered = {(op, name) for op, names in all_variants().items() for name in names}
    idle = {(op, name) for op, name in registered - tried if all_operators()[op].family == family}
    assert {name for _, name in idle if profile == "relaxed" or not name.startswith("relaxed_")} == set()
