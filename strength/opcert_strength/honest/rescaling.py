"""Requantization as kernels write it. It shares no code with the conventions that the rules apply."""

import math
from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array
from opcert_reference.definition.record import Call
from opcert_reference.numerics.fused_activation import LIMITS


def _split(scales: list[Array]) -> tuple[Array, Array]:
    """The multiplier as a Q0.31 number and a left shift."""
    a, b, c = scales
    multiplier = a * b / c
    shifts = [math.frexp(value)[1] for value in np.ravel(multiplier)]
    shift = np.array(shifts, np.int64).reshape(np.shape(multiplier))
    fixed = np.floor(multiplier * 2.0 ** (31 - shift) + 0.5).astype(np.int64)
    return np.where(fixed == 2**31, 2**30, fixed), shift + (fixed == 2**31)


def _doubling_high_multiply(sums: Array, scales: list[Array]) -> tuple[Array, Array]:
    """The rounded high word of the doubled product, and the power of two that is still to divide it."""
    fixed, shift = _split(scales)
    product = sums * 2 ** np.maximum(shift, 0) * fixed
    nudged = product + np.where(product >= 0, 2**30, 1 - 2**30)
    return np.sign(nudged) * (np.abs(nudged) // 2**31), 2 ** np.maximum(-shift, 0)


def twice_away(sums: Array, scales: list[Array]) -> Array:
    high, divisor = _doubling_high_multiply(sums, scales)
    quotient, remainder = np.divmod(high, divisor)
    return np.asarray(quotient + (remainder > (divisor - 1) // 2 + (high < 0)))


def twice_up(sums: Array, scales: list[Array]) -> Array:
    high, divisor = _doubling_high_multiply(sums, scales)
    return np.asarray((2 * high + divisor) // (2 * divisor))


def once(sums: Array, scales: list[Array]) -> Array:
    fixed, shift = _split(scales)
    return np.asarray((sums * fixed // 2 ** (30 - shift) + 1) // 2)


def magic_bias(sums: Array, scales: list[Array]) -> Array:
    """Adding 1.5 * 2**23 makes float32's own rounding leave an integer."""
    a, b, c = (scale.astype(np.float32) for scale in scales)
    magic = np.array([1.5 * 2**23], np.float32)
    return np.asarray((np.clip(sums.astype(np.float32) * (a * b / c), -(2**20), 2**20) + magic) - magic, np.int64)


def short_multiplier(sums: Array, scales: list[Array]) -> Array:
    """A 48-bit accumulator, or a processor of 16 bits, leaves room for only 16 bits of the multiplier."""
    fixed, shift = _split(scales)
    short = np.minimum((fixed + 2**15) // 2**16, 2**15 - 1)
    return np.asarray((sums * short * 2 ** np.maximum(shift - 14, 0) // 2 ** np.maximum(14 - shift, 0) + 1) // 2)


RESCALINGS: dict[str, Callable[[Array, list[Array]], Array]] = {
    "double": twice_away,
    "double_up": twice_up,
    "single": once,
    "float": magic_bias,
    "short": short_multiplier,
}


def rescale(call: Call, sums: Array, convention: str) -> Array | None:
    """The stored output for sums of products of the first two operands, or None if `convention` is not for it."""
    output = call.outputs[0]
    assert output.quant is not None and output.dtype is not None
    wide = np.int16 in (call.dtype, output.dtype)
    suited = convention in ("short", "float") or not wide
    if not suited or call.attrs["requantize"] not in ("any", convention):
        return None
    quants = [*(call.quants[name] for name in call.data_names[:2]), output.quant]
    scales = [np.array(quant.scale) for quant in quants]
    limits = np.array(LIMITS[call.attrs.get("activation", "none")], np.float32) / np.float32(scales[2])
    low, high = np.copysign(np.floor(np.abs(limits.astype(np.float64)) + 0.5), limits)
    steps = np.clip(RESCALINGS[convention](sums, scales), low, high) + output.quant.zero_point
    return np.asarray(np.clip(steps, np.iinfo(output.dtype).min, np.iinfo(output.dtype).max)).astype(output.dtype)
