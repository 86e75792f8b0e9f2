"""Integer results: exact, and undefined where they overflow."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import Array, DType, integer_range
from opcert_core.interval import Interval
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.record import Bound, Call

Total: TypeAlias = Callable[[Mapping[str, Array]], Array]
"""The sums that an operator makes of some stand-ins for its data operands."""


def fits(values: Array, dtype: DType) -> bool:
    least, greatest = integer_range(dtype)
    return not values.size or bool(least <= int(values.min()) and int(values.max()) <= greatest)


def integer_sums(call: Call, total: Total | None = None) -> Bound:
    """No order of summation may overflow, so the terms of each sign must fit on their own."""
    total = total or call.unactivated
    data = {name: call.inputs[name].astype(object) for name in call.data_names}
    real = total(data)
    magnitude = total({name: np.asarray(abs(x), object) for name, x in data.items()})
    real, magnitude = np.asarray(real, object), np.asarray(magnitude, object)
    partial = np.array([(real + magnitude) // 2, (real - magnitude) // 2], object)
    assume(fits(partial, call.dtype), "no partial sum of integers overflows")
    return Bound(Interval(real.astype(call.dtype)))
