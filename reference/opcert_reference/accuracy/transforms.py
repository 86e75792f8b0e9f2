"""What Winograd's algorithm and the FFT may add to the error of a convolution.

Their worst case is so far above what they do that it would admit TF32 and dropped terms. So this allowance is stated:
a few times the most that was measured, in the two parts of which that error is made.
"""

import math
from dataclasses import dataclass

import numpy as np

from opcert_core.dtypes import Array, bit_width
from opcert_core.profile import Allowance
from opcert_reference.definition.annotations import Role
from opcert_reference.definition.record import Call

TRANSFORM_UNITS = 1024
"""For the transforms. Their errors are independent from weight to weight, so they grow as the weights' 2-norm."""
CHANNEL_UNITS = 8
"""For the sum over C channels, which is rounded even where a direct one is exact. It grows as the root of C."""
BIAS_UNITS = 8
"""The bias may be added before the last transform."""


@dataclass(frozen=True)
class Convolution:
    """Which operand is the filter, and what its shape means. The first operand is the image."""

    filter: str
    window: tuple[int, ...]
    channel_axis: int
    """The axis of the filter that is summed over together with the window."""


def convolution_of(call: Call) -> Convolution | None:
    if name := call.name_of(Role.FILTER):
        return Convolution(name, call.inputs[name].shape[:-2], -2)
    if name := call.name_of(Role.DEPTHWISE_FILTER):
        return Convolution(name, call.inputs[name].shape[1:-1], 0)
    return None


def transform_error(call: Call, convolution: Convolution, real: Array) -> Array:
    """For the sums `real`. A transform mixes the pixels of a tile or an image, so the largest of them all counts."""
    operands = call.wide[call.first], call.wide[convolution.filter], call.wide_of(Role.BIAS, 0.0)
    image, weights, bias = (np.nan_to_num(np.asarray(np.abs(x)), copy=False, posinf=0.0) for x in operands)
    weights = weights.reshape(math.prod(weights.shape[:-1]), weights.shape[-1])
    unit = _unit(call)
    norms = TRANSFORM_UNITS * unit * np.hypot.reduce(weights, axis=0, initial=0.0)
    error = image.max(initial=0) * (norms + _channel_error(call, convolution) * weights.sum(axis=0))
    error += (error > 0) * BIAS_UNITS * unit * bias
    if bit_width(call.accumulator) == 16 and call.allows(Allowance.TRUNCATION):
        # The least error then costs a whole step.
        return np.asarray(error + call.unit(call.dtype) * np.nan_to_num(np.abs(real), posinf=0.0))
    return np.asarray(error)


def most_weights(call: Call, convolution: Convolution) -> float:
    """How many weights of one size an output channel may have, if the allowance is to stay well below one term."""
    return 1 / (4 * _channel_error(call, convolution))


def _channel_error(call: Call, convolution: Convolution) -> float:
    channels = call.inputs[convolution.filter].shape[convolution.channel_axis]
    return CHANNEL_UNITS * math.sqrt(max(channels, 1)) * _unit(call)


def _unit(call: Call) -> float:
    """16-bit tensors are transformed in float32. Rounding a result to 16 bits can then double its error."""
    unit = call.unit(np.promote_types(call.dtype, np.float32))
    return 2 * unit if bit_width(call.accumulator) == 16 else unit
