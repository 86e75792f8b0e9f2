"""Kernels that remember too much from one run to the next."""

import numpy as np

from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.probes import growing, run_twice
from opcert_strength.trial import Trial


@fault(Kind.STATE, needs="several runs of one compiled node, on new data of the same shape", probes=run_twice)
def last_operand_cached(t: Trial) -> Outputs:
    """Packs its last operand in the first run and keeps it, though it is no constant."""
    name = list(t.inputs)[-1]
    if t.previous is None or t.previous.inputs[name].shape != t.inputs[name].shape:
        return None
    return t.compute({name: t.previous.inputs[name]})


@fault(Kind.STATE, needs="several runs of one compiled node, at the same shape")
def output_not_cleared(t: Trial) -> Outputs:
    """Accumulates into its output buffer, which is zero only in the first run."""
    return t.y + t.previous.y if t.previous is not None and t.previous.y.shape == t.y.shape else None


@fault(Kind.STATE, needs="a dynamic shape that grows between runs", probes=growing)
def element_count_cached(t: Trial) -> Outputs:
    """Resizes its output, but still loops over as many elements as in the run before."""
    if t.previous is None:
        return None
    return np.where(np.arange(t.y.size).reshape(t.y.shape) < t.previous.y.size, t.y, np.zeros((), t.y.dtype))
