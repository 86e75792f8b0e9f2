"""The standard suite catches every planted fault, and not by the luck of one seed."""

from collections import Counter
from functools import cache

import pytest

import opcert
from opcert_reference.definition.registry import all_operators
from opcert_strength.catalogue import Mutant, kernel_dtype
from opcert_strength.fault import Kind, faults_of
from opcert_strength.scoring import caught_by
from project import DRAWN, OPERATOR_FAMILIES, SEEDS


@pytest.fixture(scope="module")
def scored(standard_archives):
    @cache
    def score(seed):
        archives = [path for one in (*OPERATOR_FAMILIES, DRAWN) for path in standard_archives(one.values[0], seed)]
        return opcert.strength(archives, honest=False, jobs=1)

    return score


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.xdist_group("drawn")
def test_no_fault_survives(seed, scored):
    score = scored(seed)
    faults = (
        (op, name, pair) for op, operator in score["operators"].items() for name, pair in operator["faults"].items()
    )
    assert [(op, name, pair["survives_in"]) for op, name, pair in faults if pair["survives_in"]] == []
    assert score["caught"] > 0


@pytest.mark.slow
@pytest.mark.xdist_group("drawn")
def test_the_catalogue_is_broad(scored, standard_archives):
    pairs = {(op, name) for op, operator in scored(0)["operators"].items() for name in operator["faults"]}
    per_operator = Counter(op for op, _ in pairs)
    planted = {fault for _, fault in pairs}
    faults = {name: fault for operator in all_operators().values() for name, fault in faults_of(operator).items()}
    assert len(pairs) >= 4500
    assert [op for op in all_operators() if per_operator[op] < 3] == []
    assert {faults[name].kind for name in planted} == set(Kind)

    # The search finds no witness for an attribute that needs other operands beside it. A standard case must be one.
    missed = faults.keys() - planted
    owners = {name: operator for name, operator in all_operators().items() if missed & faults_of(operator).keys()}
    for family in {operator.family for operator in owners.values()}:
        for case in opcert.load(standard_archives(family)):
            if case.op in owners and not case.violation:
                names = missed & faults_of(owners[case.op]).keys()
                missed -= {
                    one.fault for one in caught_by(case, [Mutant(case.op, n, kernel_dtype(case)) for n in names])
                }
    # With its default, such an attribute gives another type, undefined arguments or an answer that is right too.
    idle = ["activations", "circular", "dtype", "to", "width", "x_block", "y_block"]
    paired = ["operand_past_key", "operand_past_value"]  # one alone is undefined, so `past_never_read` drops both
    assert missed == {f"ignores_{name}" for name in idle + paired}


@pytest.mark.slow
@pytest.mark.xdist_group("graphs")
def test_no_faulty_rewrite_survives_and_no_honest_one_is_blamed(standard_archives):
    score = opcert.strength(standard_archives("graphs"), jobs=1)
    rewrites = score["graphs"]["rewrites"].items()
    guards = [(name, guard, found) for name, rewrite in rewrites for guard, found in rewrite["guards"].items()]
    assert [(name, guard) for name, guard, found in guards if not found["caught_by"]] == []
    assert score["false_alarms"] == []
    assert sum(bool(rewrite["applied"]) for _, rewrite in rewrites) > 0.95 * len(rewrites)
