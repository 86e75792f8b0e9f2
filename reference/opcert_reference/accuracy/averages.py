"""The rules for average pooling. Each takes a function that gives the windows' sums and their divisors."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.places import Problem
from opcert_reference.accuracy.quantized import hull, within_steps
from opcert_reference.accuracy.sums import enclose_sums, measure, underflow, working_unit
from opcert_reference.call import Bound, Call, Rule
from opcert_reference.quantization import centred
from opcert_reference.requantization import double, double_up

Fraction: TypeAlias = Callable[..., tuple[Array, Array]]

SCALING_ROUNDINGS = 4
"""A kernel may scale twice, as for rows and then for columns, each time by a reciprocal that is itself rounded."""


def averaged(fraction: Fraction) -> Rule:
    def bound(call: Call) -> Bound:
        def total(data: Mapping[str, Array]) -> Array:
            return fraction(data["x"], **call.attrs)[0]

        sums, count = measure(call, total), fraction(call.wide["x"][:0], **call.attrs)[1]
        error = sums.error(2.0**-53)
        scaling = np.expm1(SCALING_ROUNDINGS * np.log1p(working_unit(call)))
        error = error + scaling * sums.magnitude + (1 + scaling) * sums.error(working_unit(call), products=False)
        # Terms that are scaled first may each underflow.
        return enclose_sums(call, sums, error + count * sums.terms * underflow(call), total, count)

    text = "The worst case over every summation order, with four roundings for scaling before or after the sum."
    return Rule(text, bound)


def averaged_steps(fraction: Fraction) -> Rule:
    def bound(call: Call) -> Bound:
        quant = call.quants["x"]
        if quant.axis is not None:
            raise Problem("x is quantized per tensor", "inputs", "x", "quant")
        x = centred(call.inputs["x"], quant)
        (sums, count), magnitude = fraction(x, **call.attrs), fraction(np.abs(x), **call.attrs)[0]
        through_float32 = np.expm1((count + SCALING_ROUNDINGS + 1) * 2.0**-24) * magnitude / count
        fixed_point = (scale(sums.astype(np.int64), 1 / count) for scale in (double, double_up))
        return hull(call, (*within_steps(sums / count, 0.5 + through_float32), *fixed_point), call.dtype, quant)

    text = (
        "Within half a step, give or take the error of averaging in float32, or what fixed-point requantization gives. "
        "The operand and the output share one scale and zero point."
    )
    return Rule(text, bound)
