"""Softmax as kernels compute it."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from opcert_core.dtypes import Array, DType, float_format
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.rounded_once import FLOAT32, is_rounded_once
from opcert_reference.definition.record import Call
from opcert_reference.numerics.quantization import centred, dequantize, saturate
from opcert_strength.honest.summation import ORDERS, Order, forward, pairwise
from opcert_strength.variant import honest

MAX_BLOCKS = 24
"""A kernel that loops in Python takes one element at a time from a row this short, and blocks from a longer one."""


def blocks(length: int) -> list[slice]:
    size = max(-(-length // MAX_BLOCKS), 1)
    return [slice(start, start + size) for start in range(0, length, size)]


def row_maximum(x: Array) -> Array:
    return np.asarray(x.max(axis=-1, keepdims=True, initial=-np.inf))


def finite_shift(top: Array) -> Array:
    """Keeps a row that has so far held only -inf from turning into NaN."""
    return np.where(top == -np.inf, np.zeros_like(top), top)


def working_type(call: Call) -> DType:
    """Of the intermediate tensors."""
    return FLOAT32 if is_rounded_once(call) else call.dtype


def has_estimates(call: Call) -> bool:
    return call.allows(Allowance.FAST_MATH) and working_type(call) == FLOAT32


def truncated(x: Array, bits: int) -> Array:
    fraction, exponent = np.frexp(x.astype(np.float64))
    return np.asarray(np.ldexp(np.trunc(fraction * 2**bits) / 2**bits, exponent))


def estimated(x: Array) -> Array:
    """`x` as a hardware estimate gives it."""
    return truncated(x, 12).astype(x.dtype)


def chopping(call: Call) -> Callable[[Array], Array] | None:
    """Rounds a float64 result toward zero, to the precision of the call, if that is allowed."""
    if not call.allows(Allowance.TRUNCATION) or call.quants or call.dtype == np.float64 or is_rounded_once(call):
        return None
    return partial(truncated, bits=float_format(call.dtype).precision)


def running_sum(terms: Array, cut: Callable[[Array], Array]) -> Array:
    """Along the last axis, in blocks, with `cut` applied to the sum after each."""
    total = np.zeros((*terms.shape[:-1], 1))
    for block in blocks(terms.shape[-1]):
        total = cut(total + terms[..., block].sum(axis=-1, keepdims=True))
    return total


def _rows(call: Call, dtype: DType) -> Array:
    return np.moveaxis(call.inputs["x"], call.attrs["axis"], -1).astype(dtype)


def _finish(call: Call, shifted: Array, terms: Array, total: Array) -> Array:
    total = total.astype(terms.dtype)
    rows = terms * np.reciprocal(total) if call.operator.name == "softmax" else shifted - np.log(total)
    return np.moveaxis(rows, -1, call.attrs["axis"]).astype(call.dtype)


def _three_pass(call: Call, order: Order, exp: Callable[[Array], Array] = np.exp) -> Array | None:
    if call.quants:
        return None
    x = _rows(call, working_type(call))
    shifted = x - row_maximum(x)
    terms = exp(shifted)
    return _finish(call, shifted, terms, order(terms, call.accumulator)[..., None])


for _name, _order in ORDERS.items():
    honest("softmax", "log_softmax", name=f"three_pass_{_name}")(partial(_three_pass, order=_order))


@honest("softmax", "log_softmax")
def fast_math_estimates(call: Call) -> Array | None:
    return _three_pass(call, forward, lambda x: estimated(np.exp(x))) if has_estimates(call) else None


@honest("softmax", "log_softmax")
def truncation_throughout(call: Call) -> Array | None:
    if (cut := chopping(call)) is None:
        return None
    x = _rows(call, np.dtype(np.float64))
    shifted = cut(x - row_maximum(x))
    terms = cut(np.exp(shifted))
    total = cut(running_sum(terms, cut if call.accumulator == call.dtype else np.asarray))
    rows = terms * cut(1 / total) if call.operator.name == "softmax" else shifted - cut(np.log(total))
    return np.moveaxis(cut(rows), -1, call.attrs["axis"]).astype(call.dtype)


@honest("softmax", "log_softmax")
def online(call: Call) -> Array | None:
    """One pass keeps the maximum so far, and rescales the sum whenever that rises."""
    if call.quants:
        return None
    x = _rows(call, call.accumulator)
    top = row_maximum(x[..., :0])
    total = np.zeros_like(top)
    for block in blocks(x.shape[-1]):
        previous, top = top, np.maximum(top, row_maximum(x[..., block]))
        shift = finite_shift(top)
        total = total * np.exp(previous - shift) + forward(np.exp(x[..., block] - shift), x.dtype)[..., None]
    return _finish(call, x - top, np.exp(x - top), total)


@honest("softmax", "log_softmax")
def base_two(call: Call) -> Array | None:
    """Scales before it subtracts, and subtracts the log-sum-exp in one step."""
    if call.quants or Tag.EXTREME in call.tags:
        return None
    x = _rows(call, working_type(call))
    top, log2e = row_maximum(x), np.array(1 / math.log(2), x.dtype)
    terms = np.exp2(x * log2e - top * log2e)
    total = pairwise(terms, call.accumulator)[..., None].astype(x.dtype)
    rows = terms / total if call.operator.name == "softmax" else x - (top + np.log(total))
    return np.asarray(np.moveaxis(rows, -1, call.attrs["axis"])).astype(call.dtype)


def _stored(call: Call, shares: Array) -> Array:
    (output,) = call.outputs
    assert output.quant is not None and output.dtype is not None
    scale, zero_point = output.quant.arrays()
    return saturate(np.rint(shares / scale) + zero_point, output.dtype)


@honest("softmax")
def dequantized(call: Call) -> Array | None:
    if not call.quants:
        return None
    x, axis = dequantize(call.inputs["x"], call.quants["x"]).astype(np.float32), call.attrs["axis"]
    terms = np.exp(x - x.max(axis, keepdims=True, initial=-np.inf))
    return _stored(call, terms / terms.sum(axis, keepdims=True))


@honest("softmax")
def integer_table(call: Call) -> Array | None:
    """Looks up exponentials of 15 fractional bits for int16, and of 23 for 8-bit types, and sums them as integers."""
    if not call.quants:
        return None
    quant, axis = call.quants["x"], call.attrs["axis"]
    steps = centred(call.inputs["x"], quant)
    shifted = (steps - steps.max(axis, keepdims=True, initial=-np.inf)) * quant.arrays()[0]
    terms = np.rint(np.exp(shifted) * 2.0 ** (15 if call.dtype == np.int16 else 23))
    return _stored(call, terms / terms.sum(axis, keepdims=True))
