"""Rules for quantized elementwise sums and products."""

import numpy as np

from opcert_reference.accuracy.quantized import output_type, steps
from opcert_reference.accuracy.quantized_sums import accumulated
from opcert_reference.call import Call


def _allowance(call: Call) -> float:
    gain = sum(np.max(quant.scale) for quant in call.quants.values()) / np.min(output_type(call)[1].scale)
    return float(0.75 + gain * (2.0**-7 if call.dtype == np.int16 else 2.0**-10))


rescaled_sum = steps(
    "Within 0.75 + g / 1024 steps of the real result, or 0.75 + g / 128 for 16 bits, where g is the sum of the "
    "operands' scales over the output's.",
    _allowance,
)
rescaled_product = accumulated(channel_axis=None)
