"""NaN, infinity, zero and subnormal numbers."""

import numpy as np

from opcert_core.dtypes import Array, float_format
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.tails import past_last_block, zeroed
from opcert_strength.probes import starting_with
from opcert_strength.trial import Trial


def _without_nan(x: Array, where: Array | bool = True) -> Array:
    return zeroed(x, np.isnan(x) & where)


def _clamped(x: Array) -> Array:
    largest = float_format(x.dtype).max
    return np.asarray(np.clip(x.astype(np.float64), -largest, largest)).astype(x.dtype)


@fault(Kind.SPECIAL_VALUE, needs="a NaN in the first operand", probes=starting_with(np.nan), every_dtype=True)
def nan_read_as_zero(t: Trial) -> Outputs:
    """A comparison with NaN takes the wrong branch, and a zero goes on in its place."""
    return t.distort(_without_nan, t.names[0])


@fault(Kind.SPECIAL_VALUE, needs="a NaN in the last data operand")
def nan_lost_in_last_operand(t: Trial) -> Outputs:
    """Propagates NaN from its first operand only."""
    return t.distort(_without_nan, t.names[-1]) if len(t.names) > 1 else None


@fault(Kind.TAIL, needs="a NaN after the last whole vector of 8")
def nan_lost_in_tail(t: Trial) -> Outputs:
    """The vector body propagates NaN, and the scalar tail does not."""
    return t.distort(lambda x: _without_nan(x, past_last_block(x, 8)), t.names[0])


@fault(Kind.TAIL, needs="a NaN inside a whole vector of 16")
def nan_lost_in_vector_body(t: Trial) -> Outputs:
    """The scalar tail propagates NaN, and the vector body does not."""
    return t.distort(lambda x: _without_nan(x, np.arange(x.shape[-1]) < x.shape[-1] // 16 * 16), t.names[0])


@fault(Kind.SPECIAL_VALUE, needs="an infinite result", probes=starting_with(np.inf), every_dtype=True)
def infinity_clamped(t: Trial) -> Outputs:
    """Always clamps its result, by default to the largest finite numbers."""
    return _clamped(t.y) if np.isinf(t.y).any() else None


@fault(
    Kind.SPECIAL_VALUE,
    needs="an infinite input whose result is not NaN",
    probes=starting_with(np.inf),
    every_dtype=True,
)
def infinity_becomes_nan(t: Trial) -> Outputs:
    """Multiplies its input by a mask or subtracts it from itself on the way."""
    return t.distort(lambda x: np.where(np.isinf(x), np.array(np.nan, x.dtype), x), t.names[0])


@fault(Kind.SPECIAL_VALUE, needs="subnormal inputs that decide the result")
def subnormal_inputs_flushed(t: Trial) -> Outputs:
    """Runs with denormals-are-zero set."""
    return t.distort(lambda x: zeroed(x, np.abs(x.astype(np.float64)) < float_format(x.dtype).tiny))
