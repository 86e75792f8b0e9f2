"""The standard suite catches every planted fault, and not by the luck of one seed."""

import pytest

import opcert
from project import FAMILIES


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("family", FAMILIES)
def test_no_fault_survives(family, seed, standard_archives):
    score = opcert.strength(standard_archives(family, seed), honest=False, jobs=1)
    faults = (
        (op, name, pair) for op, operator in score["operators"].items() for name, pair in operator["faults"].items()
    )
    assert [(op, name, pair["survives_in"]) for op, name, pair in faults if pair["survives_in"]] == []
    assert score["caught"] > 0
