"""What each step of a composite operator may cost."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from opcert_core.dtypes import Array, DType, float_format
from opcert_core.tags import Tag
from opcert_reference.call import Call

FAST_MATH = 2.0**-11
"""The relative error of a hardware estimate of `exp`, `rsqrt` or a reciprocal, which `relaxed` allows."""


@dataclass(frozen=True)
class Precision:
    """Errors of one step in one type. A relative error is held as a logarithm, so that those of several steps add."""

    unit: float
    """Of one rounding."""
    function: float
    """Of `exp`, `log`, `rsqrt` or a reciprocal."""
    floor: float
    """The absolute error of a result that underflows."""

    @classmethod
    def of(cls, call: Call, dtype: DType) -> Self:
        form = float_format(dtype)
        # The reference works in float64, so its own error is that of a float64 kernel.
        unit = -math.log1p(-form.unit * (2 if call.relaxed else 1)) + 2.0**-53
        ulps = 2 if dtype.itemsize == 2 else 8
        function = 2 * ulps * form.unit + 2.0**-51 + (FAST_MATH if call.relaxed else 0.0)
        return cls(unit, function, form.tiny * (2 * form.unit if Tag.SUBNORMAL in call.tags else 1))


def precisions(call: Call) -> tuple[Precision, Precision]:
    """Of the elementwise steps, and of the running sums. They differ under `wide_accumulator`."""
    return Precision.of(call, call.dtype), Precision.of(call, call.accumulator)


def mostly(condition: Array) -> bool:
    return 2 * int(np.count_nonzero(condition)) > condition.size
