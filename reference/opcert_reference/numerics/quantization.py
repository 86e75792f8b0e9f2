"""Quantized tensors: their parameters, and the way between real and stored values."""

import numpy as np

from opcert_core.dtypes import Array, DType, integer_range
from opcert_core.node import Quant
from opcert_reference.numerics.rounding import half_away


def quant_from_range(low: float, high: float, dtype: DType) -> Quant:
    least, greatest = integer_range(dtype)
    scale = (high - low) / (greatest - least)
    zero_point = np.clip(half_away(np.array(least - low / scale)), least, greatest)
    return Quant(float(np.float32(scale)), int(zero_point))


def bias_quant(x: Quant, weights: Quant) -> Quant:
    scale = (np.ravel(x.scale)[0] * np.array(weights.scale)).astype(np.float32)
    if weights.axis is None:
        return Quant(float(scale))
    return Quant(tuple(scale.tolist()), (0,) * scale.size, axis=0)


def quantize(real: Array, quant: Quant, dtype: DType) -> Array:
    """Ties go away from zero, and values out of range saturate."""
    scale, zero_point = quant.arrays(real.ndim)
    return saturate(half_away(real / scale) + zero_point, dtype)


def dequantize(stored: Array, quant: Quant) -> Array:
    return np.asarray(centred(stored, quant) * quant.arrays(stored.ndim)[0])


def centred(stored: Array, quant: Quant) -> Array:
    """The stored values less their zero point, as float64."""
    return np.asarray(stored.astype(np.float64) - quant.arrays(stored.ndim)[1])


def saturate(steps: Array, dtype: DType) -> Array:
    return np.asarray(np.clip(steps, *integer_range(dtype))).astype(dtype)
