"""Integer results: exact, and undefined where they overflow."""

import numpy as np

from opcert_core.dtypes import Array, DType, integer_range
from opcert_core.interval import Interval
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.record import Bound, Call


def fits(values: Array, dtype: DType) -> bool:
    least, greatest = integer_range(dtype)
    return not values.size or bool(least <= int(values.min()) and int(values.max()) <= greatest)


def integer_sums(call: Call) -> Bound:
    """No order of summation may overflow, so the terms of each sign must fit on their own."""
    data = {name: call.inputs[name].astype(object) for name in call.data_names}
    real = call.apply(dict(call.inputs) | data)
    magnitude = call.apply(dict(call.inputs) | {name: np.asarray(abs(x), object) for name, x in data.items()})
    real, magnitude = np.asarray(real, object), np.asarray(magnitude, object)
    partial = np.array([(real + magnitude) // 2, (real - magnitude) // 2], object)
    assume(fits(partial, call.dtype), "no partial sum of integers overflows")
    return Bound(Interval(real.astype(call.dtype)))
