"""Conversions as kernels compute them."""

from functools import partial

import numpy as np

from opcert_core.dtypes import BFLOAT16, BY_NAME, Array, DType, float_format, is_float
from opcert_core.node import Quant
from opcert_core.tags import Tag
from opcert_reference.call import Call
from opcert_reference.honest import honest
from opcert_reference.quantization import saturate

_FLOAT32 = np.dtype(np.float32)


@honest("cast")
def native(call: Call) -> Array | None:
    """C's conversions. ml_dtypes goes to bfloat16 through float32, which rounds a float64 twice."""
    dtype = BY_NAME[call.attrs["to"]]
    twice = dtype == BFLOAT16 and call.dtype == np.float64
    x = call.inputs["x"]
    return None if twice else (x.astype(_FLOAT32) if x.dtype == BFLOAT16 else x).astype(dtype)


@honest("cast")
def flushing(call: Call) -> Array | None:
    result = native(call)
    if result is None or not is_float(result.dtype) or Tag.SUBNORMAL in call.tags:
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
    return real if real.itemsize == 2 and Tag.WIDE_ACCUMULATOR not in call.tags else _FLOAT32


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
