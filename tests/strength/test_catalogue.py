"""A fault that changes nothing is no fault: each is wrong on a witness of its own."""

from itertools import islice

import pytest

from opcert_strength.catalogue import FAMILIES as WITNESSES
from opcert_strength.catalogue import kernel_dtype, written_witnesses
from opcert_strength.scoring import caught_by
from project import FAMILIES, some_and_all


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
@some_and_all("step", 4, 1)
def test_every_witness_exposes_its_fault(family, step):
    idle = []
    for witness in islice(written_witnesses(WITNESSES / family), 0, None, step):
        case = witness.case()
        assert (case.op, kernel_dtype(case)) == (witness.mutant.op, witness.mutant.dtype)
        idle += [] if caught_by(case, [witness.mutant]) else [f"{witness.mutant} on {case.id}"]
    assert not idle, "\n".join(idle)
