"""The tag `rounded_once`: a 16-bit kernel that computes in float32 throughout, and rounds only its result."""

from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array, DType, bit_width, is_float
from opcert_core.tags import Tag
from opcert_reference.definition.record import AnyBound, Call, RealBound

FLOAT32: DType = np.dtype(np.float32)


def is_rounded_once(call: Call) -> bool:
    is_short = is_float(call.dtype) and bit_width(call.dtype) == 16
    return Tag.ROUNDED_ONCE in call.tags and is_short and not call.operator.accuracy.converts


def in_float32(call: Call) -> Call:
    def widened(x: Array) -> Array:
        return x.astype(FLOAT32) if x.dtype == call.dtype else x

    inputs = {name: widened(x) for name, x in call.inputs.items()}
    return replace(call, inputs=inputs, outputs=(), stored=call.dtype)


def narrowed(call: Call, bound: AnyBound) -> AnyBound:
    """From the bound of the float32 call to that of `call`."""
    if isinstance(bound, RealBound):
        return replace(bound, narrowed_to=call.dtype)
    if bound.interval.expected.dtype != FLOAT32:
        return bound
    real, lo, hi = (x.astype(np.float64) for x in (bound.interval.expected, *bound.interval.ends))
    return RealBound(real, lo, hi, call.dtype, True, bound.interval.nan_ok, blunt=bound.blunt, tags=bound.tags)
