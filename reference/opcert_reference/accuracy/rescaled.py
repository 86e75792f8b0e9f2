"""Rules for quantized elementwise sums and products."""

import math
from dataclasses import replace

import numpy as np

from opcert_reference.accuracy.quantized import accumulated, hull, output_type, steps, within_steps
from opcert_reference.call import Bound, Call
from opcert_reference.quantization import centred, dequantize

_ACCUMULATED = accumulated(channel_axis=None)


def _allowance(call: Call) -> float:
    gain = sum(np.max(quant.scale) for quant in call.quants.values()) / np.min(output_type(call)[1].scale)
    return float(0.75 + gain * (2.0**-7 if call.dtype == np.int16 else 2.0**-10))


def _product(call: Call) -> Bound:
    """A graph of dequantize, multiply and quantize, in float32, is one more convention."""
    bound = _ACCUMULATED.bound(call)
    assert isinstance(bound, Bound)
    dtype, quant = output_type(call)
    if call.attrs["requantize"] != "any" or np.int16 in (call.dtype, dtype):
        return bound
    scale, zero_point = quant.arrays()
    real = call.apply({name: dequantize(x, call.quants[name]) for name, x in call.inputs.items()}) / scale
    results = [centred(stored, quant) for stored in (bound.interval.expected, *bound.interval.ends)]
    if all(math.frexp(np.max(one.scale))[0] == 0.5 for one in (*call.quants.values(), quant)):
        results.append(np.rint(real + zero_point) - zero_point)
    else:
        results += within_steps(real, 0.5 + 2.0**-24 * (6 * np.abs(real) + np.abs(zero_point)))
    return hull(call, results, dtype, quant)


rescaled_sum = steps(
    "Within 0.75 + g / 1024 steps of the real result, or 0.75 + g / 128 for 16 bits, where g is the sum of the "
    "operands' scales over the output's.",
    _allowance,
)
rescaled_product = replace(
    _ACCUMULATED,
    text=f"{_ACCUMULATED.text} `any` also admits a float32 product of the dequantized operands.",
    bound=_product,
)
