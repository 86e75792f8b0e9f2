"""Rules for casts, and for the ways into, out of and between quantized types."""

from itertools import chain

import numpy as np

from opcert_core.dtypes import BFLOAT16, Array, DType, float_format, is_float
from opcert_core.interval import Interval
from opcert_core.node import Quant
from opcert_core.places import Problem
from opcert_core.tags import Tag
from opcert_reference.accuracy.elementary import FAST_MATH_PRECISION
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.quantized import hull, output_type, scaled, within_steps
from opcert_reference.call import Bound, Call, Rule
from opcert_reference.parameters import Convention
from opcert_reference.quantization import centred, dequantize

_FLOAT32 = np.dtype(np.float32)
_SATURATED = 2.0**20
"""A number of steps that is beyond the range of every quantized type."""


def _cast(call: Call) -> Bound:
    result = call.apply(call.inputs)
    if result.dtype == BFLOAT16 and call.dtype.kind in "iu":
        twice = call.apply(call.inputs, to="float32").astype(BFLOAT16)
        lo, hi = np.asarray(np.minimum(result, twice)), np.asarray(np.maximum(result, twice))
        return Bound(Interval(result, lo, hi) if np.any(lo < hi) else Interval(result))
    if not is_float(call.dtype) or not is_float(result.dtype):
        return Bound(Interval(result))
    return Bound(enclose(call, result.astype(np.float64), call.wide["x"], call.wide["x"], dtype=result.dtype))


def _working_type(call: Call, real: DType, stored: DType, quant: Quant) -> DType:
    """A kernel may work in a 16-bit float type only if that holds the scale, and all that the scale multiplies."""
    form, scale = float_format(real), np.array(quant.scale)
    holds = np.all((scale >= form.tiny) & (scale * 256**stored.itemsize <= form.max))
    return real if real.itemsize == 2 and holds and Tag.WIDE_ACCUMULATOR not in call.tags else _FLOAT32


def _output_type(call: Call) -> tuple[DType, Quant]:
    dtype, quant = output_type(call)
    if quant.axis is not None and call.inputs["x"].shape[quant.axis :][:1] != np.shape(quant.scale):
        raise Problem(f"expected a scale for each index of axis {quant.axis} of x", "outputs", 0, "quant")
    return dtype, quant


def _float_steps(call: Call, real: Array, quant: Quant, working: DType) -> tuple[Array, Array, Array]:
    """Three roundings may lead to the quotient, and a fourth add the zero point before it is rounded to a step."""
    scale, zero_point = quant.arrays(real.ndim)
    unit = call.unit(working)
    quotient = np.clip(real / scale, -_SATURATED, _SATURATED)
    error = ((1 + unit) ** 3 * (1 + 2.0**-FAST_MATH_PRECISION * call.relaxed) - 1) * np.abs(quotient)
    return within_steps(quotient, 0.5 + error + unit * (np.abs(quotient + zero_point) + error))


def _quantize(call: Call) -> Bound:
    dtype, quant = _output_type(call)
    working = _working_type(call, call.dtype, dtype, quant)
    real = call.apply()
    return hull(call, _float_steps(call, real, quant, working), dtype, quant)


def _dequantize(call: Call) -> Bound:
    x, quant = call.inputs["x"], call.quants["x"]
    declared = call.outputs[0].dtype if call.outputs else None
    dtype = _FLOAT32 if declared is None else declared
    if not is_float(dtype):
        raise Problem(f"dequantize gives floats, not {dtype}", "outputs", 0, "dtype")
    real = call.apply({"x": dequantize(x, quant)})
    if dtype == np.float64:
        return Bound(Interval(real))
    working = _working_type(call, dtype, x.dtype, quant)
    scale, zero_point = quant.arrays(x.ndim)
    unit = call.unit(working)
    # A kernel may scale the stored value and the zero point apart, and subtract last.
    terms = (np.abs(x.astype(np.float64)) + np.abs(zero_point)) * scale
    error = ((1 + unit) ** 3 - 1) * terms if working != _FLOAT32 else unit * terms * (zero_point != 0)
    if working != dtype or call.relaxed:
        error = error + unit * (np.abs(real) + error)
    return Bound(enclose(call, real, real - error, real + error, then_rounded=True, dtype=dtype))


def _requantize(call: Call) -> Bound:
    x, given = call.inputs["x"], call.quants["x"]
    dtype, quant = _output_type(call)
    scales = (given.arrays(x.ndim)[0], np.array(1.0), quant.arrays(x.ndim)[0])
    results = scaled(call, centred(x, given), scales, dtype)
    if call.attrs["requantize"] == "any":
        results = chain(results, _float_steps(call, call.apply({"x": dequantize(x, given)}), quant, _FLOAT32))
    return hull(call, results, dtype, quant)


rounded_once = Rule(
    "Exact. A subnormal result may be flushed, except under `subnormal`. An integer may reach bfloat16 by float32.",
    _cast,
)

to_quantized = Rule(
    "The nearest step to a quotient that carries the roundings of float32 or, for 16-bit floats outside "
    "`wide_accumulator`, of their own type.",
    _quantize,
)

from_quantized = Rule(
    "float64, and float32 with zero point 0: correctly rounded. Otherwise the stored value and the zero point may be "
    "scaled apart, in float32 or, for 16-bit floats outside `wide_accumulator`, in their own type.",
    _dequantize,
)

rescaled = Rule(
    "8 bits: what the known requantization conventions give, with a tie going either way, or the one convention that "
    "`requantize` demands. 16 bits: within 0.75 + |r| / 32768 steps of the real result r.",
    _requantize,
    {"requantize": (Convention, "any")},
)
