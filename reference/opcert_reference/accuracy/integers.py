"""Integer results: exact, and undefined where they overflow."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import Array, DType, integer_range, is_float, is_integer
from opcert_core.interval import Interval
from opcert_core.places import Problem
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.record import Bound, Call

Total: TypeAlias = Callable[[Mapping[str, Array]], Array]
"""The sums that an operator makes of some stand-ins for its data operands."""


def fits(values: Array, dtype: DType) -> bool:
    least, greatest = integer_range(dtype)
    return not values.size or bool(least <= int(values.min()) and int(values.max()) <= greatest)


def whole_numbers(call: Call) -> tuple[Bound, ...]:
    """The results of any function of integers. It is called again on Python's, so that an overflow shows."""
    results = call.results(call.inputs)
    if any(is_float(result.dtype) for result in results):
        cause = f"{call.operator.name} gives fractions for {call.dtype}; give the operator only the dtypes FLOATS"
        raise Problem(cause, "inputs", call.first, "dtype")
    if is_integer(call.dtype):
        unbounded = call.results(
            {**call.inputs, **{name: call.inputs[name].astype(object) for name in call.data_names}}
        )
        agree = (np.array_equal(one.astype(object), true) for one, true in zip(results, unbounded, strict=True))
        assume(all(agree), "no integer overflows")
    return tuple(Bound(Interval(result)) for result in results)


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
