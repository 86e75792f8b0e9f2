"""Conversions as kernels compute them."""

from functools import partial

import numpy as np

from opcert_core.dtypes import BFLOAT16, BY_NAME, Array, DType, bit_width, float_format, integer_range, is_float
from opcert_core.node import Quant
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.definition.record import Call
from opcert_reference.numerics.quantization import saturate
from opcert_strength.variant import honest

_FLOAT32 = np.dtype(np.float32)


def cut(x: Array, bits: int) -> Array:
    """Rounded toward zero to so many significant bits, as float64."""
    fraction, exponent = np.frexp(x.astype(np.float64))
    return np.asarray(np.ldexp(np.trunc(fraction * 2.0**bits), exponent - bits))


@honest("cast")
def native(call: Call) -> Array:
    """C's conversions. ml_dtypes goes to bfloat16 through float32, which rounds a float64 twice."""
    x = call.inputs["x"]
    return (x.astype(_FLOAT32) if x.dtype == BFLOAT16 else x).astype(BY_NAME[call.attrs["to"]])


@honest("cast")
def by_way_of_float32(call: Call) -> Array | None:
    """Processors convert to 16-bit floats from float32 alone."""
    dtype = BY_NAME[call.attrs["to"]]
    return call.inputs["x"].astype(_FLOAT32).astype(dtype) if is_float(dtype) and bit_width(dtype) == 16 else None


@honest("cast")
def by_way_of_float64(call: Call) -> Array | None:
    dtype = BY_NAME[call.attrs["to"]]
    return call.inputs["x"].astype(np.float64).astype(dtype) if is_float(dtype) else None


@honest("cast")
def truncation_keeps_the_upper_half(call: Call) -> Array | None:
    if not call.allows(Allowance.TRUNCATION) or (call.dtype, BY_NAME[call.attrs["to"]]) != (_FLOAT32, BFLOAT16):
        return None
    return np.asarray(call.inputs["x"].view(np.uint32) >> 16).astype(np.uint16).view(BFLOAT16)


@honest("cast")
def flushing(call: Call) -> Array | None:
    result = native(call)
    if not is_float(result.dtype) or Tag.SUBNORMAL in call.tags:
        return None
    vanishes = np.abs(call.inputs["x"].astype(np.float64)) < float_format(result.dtype).tiny
    return np.where(vanishes, np.zeros_like(result), result)


def _output(call: Call) -> tuple[DType, Quant]:
    dtype, quant = call.outputs[0].dtype, call.outputs[0].quant
    return (_FLOAT32 if dtype is None else dtype), quant or Quant(1.0)


def _parameters(quant: Quant, rank: int, dtype: DType) -> tuple[Array, Array]:
    scale, zero_point = quant.arrays(rank)
    return scale.astype(dtype), zero_point.astype(dtype)


def _narrowest(call: Call, real: DType) -> DType:
    return real if bit_width(real) == 16 and Tag.WIDE_ACCUMULATOR not in call.tags else _FLOAT32


def _reals(call: Call) -> Array | None:
    """What is to be quantized, in the working type. None where a convention is demanded."""
    x = call.inputs["x"]
    if not call.quants:
        return x.astype(_narrowest(call, x.dtype))
    scale, zero_point = _parameters(call.quants["x"], x.ndim, _FLOAT32)
    return np.asarray((x.astype(_FLOAT32) - zero_point) * scale) if call.attrs["requantize"] == "any" else None


@honest("quantize", "requantize")
def divided(call: Call) -> Array | None:
    if (x := _reals(call)) is None:
        return None
    dtype, quant = _output(call)
    scale, zero_point = _parameters(quant, x.ndim, x.dtype)
    return saturate(np.rint((x / scale).astype(np.float64)) + zero_point.astype(np.float64), dtype)


@honest("quantize", "requantize")
def zero_point_first(call: Call) -> Array | None:
    """Multiplies by the reciprocal, and adds the zero point before it rounds ties up."""
    if (x := _reals(call)) is None:
        return None
    dtype, quant = _output(call)
    scale, zero_point = _parameters(quant, x.ndim, x.dtype)
    return saturate(np.floor((x * (np.ones_like(scale) / scale) + zero_point).astype(np.float64) + 0.5), dtype)


def from_range_ends(x: Array, quant: Quant, dtype: DType) -> Array:
    """`FakeQuantize`: in float32, from the real values of the least and the greatest stored ones."""
    (scale, zero_point), (least, greatest) = _parameters(quant, x.ndim, _FLOAT32), integer_range(dtype)
    low, high = (least - zero_point) * scale, (greatest - zero_point) * scale
    gain = (greatest - least) / (high - low)
    return saturate(np.rint(x.astype(_FLOAT32) * gain - low * gain).astype(np.float64) + least, dtype)


@honest("quantize", "requantize")
def measured_from_the_lower_end(call: Call) -> Array | None:
    dtype, quant = _output(call)
    return None if (x := _reals(call)) is None else from_range_ends(x, quant, dtype)


@honest("quantize", "requantize")
def fast_math_reciprocal(call: Call) -> Array | None:
    if not call.allows(Allowance.FAST_MATH) or (x := _reals(call)) is None:
        return None
    dtype, quant = _output(call)
    scale, zero_point = quant.arrays(x.ndim)
    return saturate(np.rint(x.astype(_FLOAT32) * cut(1 / scale, 12).astype(_FLOAT32)) + zero_point, dtype)


@honest("requantize")
def eight_fraction_bits(call: Call) -> Array | None:
    """Between bytes, so that the multiplier fits a lane of 16 bits."""
    x, (dtype, quant) = call.inputs["x"], _output(call)
    (x_scale, x_zero), (scale, zero_point) = (_parameters(one, x.ndim, _FLOAT32) for one in (call.quants["x"], quant))
    if call.attrs["requantize"] != "any" or bit_width(x.dtype) + bit_width(dtype) > 16 or np.any(x_scale < scale / 256):
        return None
    product = (x - x_zero).astype(np.int64) * np.rint(x_scale / scale * 256).astype(np.int64)
    return saturate(((product + 128) >> 8) + zero_point, dtype)


@honest("requantize")
def one_multiplier(call: Call) -> Array | None:
    if call.attrs["requantize"] not in ("any", "float"):
        return None
    x, (dtype, quant) = call.inputs["x"], _output(call)
    (x_scale, x_zero), (scale, zero_point) = (_parameters(one, x.ndim, _FLOAT32) for one in (call.quants["x"], quant))
    return saturate(np.rint((x.astype(_FLOAT32) - x_zero) * (x_scale / scale)) + zero_point, dtype)


def _dequantized(call: Call, *, apart: bool) -> Array:
    x, dtype = call.inputs["x"], _output(call)[0]
    working = dtype if dtype == np.float64 else _narrowest(call, dtype)
    scale, zero_point = _parameters(call.quants["x"], x.ndim, working)
    values = x.astype(working)
    return np.asarray(values * scale - zero_point * scale if apart else (values - zero_point) * scale).astype(dtype)


honest("dequantize", name="centred_first")(partial(_dequantized, apart=False))
honest("dequantize", name="scaled_apart")(partial(_dequantized, apart=True))
