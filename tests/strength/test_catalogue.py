"""A fault that changes nothing is no fault: each is wrong on a witness of its own."""

import pytest

from opcert_strength.catalogue import FAMILIES as WITNESSES
from opcert_strength.catalogue import kernel_dtype, written_witnesses
from opcert_strength.scoring import caught_by
from project import FAMILIES


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
def test_every_witness_exposes_its_fault(family):
    idle = []
    for witness in written_witnesses(WITNESSES / family):
        case = witness.case()
        assert (case.op, kernel_dtype(case)) == (witness.mutant.op, witness.mutant.dtype)
        idle += [] if caught_by(case, [witness.mutant]) else [f"{witness.mutant} on {case.id}"]
    assert not idle, "\n".join(idle)
