"""Rules that allow one result."""

import numpy as np

from opcert_core.dtypes import Array, float_format, is_float
from opcert_core.interval import Interval
from opcert_core.places import Problem
from opcert_core.tags import Tag
from opcert_reference.definition.record import AnyBound, Bound, Call, RealBound, Rule


def _exact(call: Call) -> tuple[AnyBound, ...]:
    return tuple(_one_value(call, index, result) for index, result in enumerate(call.results(call.inputs)))


def _one_value(call: Call, index: int, result: Array) -> AnyBound:
    if not (is_float(result.dtype) and is_float(call.dtype)):
        return Bound(Interval(result))
    # NumPy widens at the least excuse, as for a bfloat16 array times 0.5.
    is_declared = index < len(call.outputs) and call.outputs[index].dtype == result.dtype
    dtype = result.dtype if is_declared else call.dtype
    if result.dtype == dtype and not _may_be_flushed(call, result):
        return Bound(Interval(result))
    real = result.astype(np.float64)
    return RealBound(real, real, real, dtype)


def _may_be_flushed(call: Call, result: Array) -> bool:
    if Tag.SUBNORMAL in call.tags:
        return False
    return bool(np.any(result[np.abs(result) < float_format(result.dtype).tiny]))


def _same_parameters(call: Call) -> tuple[Bound, ...]:
    quant = call.quants[call.first]
    for name in call.data_names:
        if call.quants[name] != quant or call.inputs[name].dtype != call.dtype or quant.axis is not None:
            raise Problem("every operand must have one dtype and one per-tensor `quant`", "inputs", name, "quant")
    return tuple(Bound(Interval(result), quant) for result in call.results(call.inputs))


exact = Rule("Exact.", _exact, copies=4)
"""The function is called on the stored types. Floats give floats of their own type, unless the spec names another."""

same_parameters = Rule("Exact. The operands and the output share one scale and zero point.", _same_parameters)
