"""Correct kernels for sums of products, which convolutions and matrix products share."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import BFLOAT16, Array, DType, float_format, is_float
from opcert_core.tags import Tag
from opcert_reference.call import Call
from opcert_reference.fused import activate
from opcert_reference.honest import honest
from opcert_reference.honest.rescaling import RESCALINGS, rescale
from opcert_reference.honest.summation import ORDERS, Order
from opcert_reference.rounding import nearest, ulp

FLOAT32, FLOAT64 = np.dtype(np.float32), np.dtype(np.float64)

MAX_PRODUCTS = 200_000
"""A kernel that rounds step by step is slow in NumPy, so it leaves larger calls to the others."""


@dataclass(frozen=True)
class Factors:
    """A call as the matrix product `left @ right`, whose elements, in order, are those of an output of `shape`."""

    left: Array
    right: Array
    shape: tuple[int, ...]
    bias: Array | None = None

    @property
    def pairs(self) -> tuple[Array, Array]:
        """The two factors of each term, with the terms along the last axis."""
        return self.left[..., :, None, :], self.right.swapaxes(-1, -2)[..., None, :, :]

    @property
    def affordable(self) -> bool:
        return bool(math.prod(self.shape) * self.left.shape[-1] <= MAX_PRODUCTS)


Arrange: TypeAlias = Callable[[Call], Factors]
Kernel: TypeAlias = Callable[[Call, Factors], Array | None]

ARRANGEMENTS: dict[str, Arrange] = {}
"""By operator, once `all_variants` has run."""


def register_kernels(arrange: Arrange, *ops: str, quantized: bool) -> None:
    """Register every kernel of this module for operators whose calls `arrange` turns into matrix products."""
    ARRANGEMENTS.update(dict.fromkeys(ops, arrange))
    for name, kernel in KERNELS.items():
        honest(*ops, name=name)(partial(_plain, arrange, kernel))
    for name in RESCALINGS if quantized else ():
        honest(*ops, name=f"requantized_{name}")(partial(_quantized, arrange, name))
    if quantized:
        honest(*ops, name="requantized_last")(partial(_rounded_last, arrange))


def _plain(arrange: Arrange, kernel: Kernel, call: Call) -> Array | None:
    sums = None if call.quants else kernel(call, arrange(call))
    return None if sums is None else finish(call, sums)


def _quantized(arrange: Arrange, convention: str, call: Call) -> Array | None:
    if not call.quants:
        return None
    return rescale(call, _library(_centred(arrange, call), FLOAT64).astype(np.int64), convention)


def _rounded_last(arrange: Arrange, call: Call) -> Array | None:
    """oneDNN's order: both scales, the bias, the activation and the zero point in float32, and then one rounding."""
    if not call.quants or call.attrs["requantize"] != "any":
        return None
    factors, output = _centred(arrange, call), call.outputs[0]
    assert output.quant is not None and output.dtype is not None
    first, second = (np.array(call.quants[name].scale, FLOAT32) for name in call.data_names[:2])
    real = _library(replace(factors, bias=None), FLOAT64).astype(FLOAT32) * (first * second)
    if factors.bias is not None:
        real = real + factors.bias.astype(FLOAT32) * (first * second)
    scale, zero_point = (array.astype(FLOAT32) for array in output.quant.arrays())
    steps = activate(real, call.attrs.get("activation", "none")) * np.reciprocal(scale) + zero_point
    limits = np.iinfo(output.dtype)
    return np.asarray(np.clip(np.rint(steps), limits.min, limits.max)).astype(output.dtype)


def _centred(arrange: Arrange, call: Call) -> Factors:
    centred = {name: x - call.quants[name].arrays(x.ndim)[1].astype(FLOAT64) for name, x in call.inputs.items()}
    return arrange(replace(call, inputs=centred))


def finish(call: Call, sums: Array) -> Array:
    """Activate `sums`, and store them in the output's type."""
    if not is_float(call.dtype):
        return sums.astype(call.dtype)
    return nearest(activate(sums.astype(FLOAT64), call.attrs.get("activation", "none")), call.dtype)


def _library(factors: Factors, dtype: DType) -> Array:
    sums = (factors.left.astype(dtype) @ factors.right.astype(dtype)).reshape(factors.shape)
    return np.asarray(sums if factors.bias is None else sums + factors.bias.astype(dtype))


def library(call: Call, factors: Factors) -> Array:
    """Whatever the BLAS does. It sums 16-bit floats in 32 bits."""
    return _library(factors, FLOAT32 if call.dtype.itemsize < 4 else call.dtype)


def widened(call: Call, factors: Factors) -> Array | None:
    return _library(factors, FLOAT64) if is_float(call.dtype) else None


def ordered(order: Order, bias_first: bool, call: Call, factors: Factors) -> Array | None:
    if not factors.affordable:
        return None
    left, right = (factor.astype(call.accumulator) for factor in factors.pairs)
    terms = [(left * right).reshape(*factors.shape, left.shape[-1])]
    if factors.bias is not None:
        terms.insert(0 if bias_first else 1, np.broadcast_to(factors.bias.astype(left.dtype), factors.shape)[..., None])
    return order(np.concatenate(terms, axis=-1), call.accumulator)


def _stepwise(call: Call, factors: Factors, step: Callable[[Array, Array], Array]) -> Array | None:
    """Start from the bias, and let `step` add each product. float64 holds the product of narrower floats exactly."""
    if not is_float(call.dtype) or call.dtype == FLOAT64 or not factors.affordable:
        return None
    left, right = (factor.astype(FLOAT64) for factor in factors.pairs)
    sums = np.zeros(factors.shape) + (0 if factors.bias is None else factors.bias.astype(FLOAT64))
    for products in np.moveaxis((left * right).reshape(*factors.shape, left.shape[-1]), -1, 0):
        sums = step(sums, products)
    return sums


def fused_multiply_add(call: Call, factors: Factors) -> Array | None:
    return _stepwise(call, factors, lambda sums, products: nearest(sums + products, call.accumulator).astype(FLOAT64))


def flushed(call: Call, factors: Factors) -> Array | None:
    tiny = float_format(call.accumulator).tiny if is_float(call.dtype) else 0

    def stored(x: Array) -> Array:
        return np.where(np.abs(x) < tiny, 0.0, nearest(x, call.accumulator).astype(FLOAT64))

    if Tag.SUBNORMAL in call.tags:
        return None
    return _stepwise(call, factors, lambda sums, products: stored(sums + stored(products)))


def _truncated(x: Array, dtype: DType, lost_bits: int = 0) -> Array:
    spacing = ulp(x, dtype) * 2**lost_bits
    return np.asarray(np.trunc(x / spacing) * spacing).astype(dtype).astype(FLOAT64)


def relaxed_truncating(call: Call, factors: Factors) -> Array | None:
    if not call.relaxed:
        return None
    return _stepwise(call, factors, lambda sums, products: _truncated(sums + products, call.accumulator))


def shortened(cut: Callable[[Array], Array], call: Call, factors: Factors) -> Array | None:
    if not call.relaxed or call.dtype != FLOAT32:
        return None
    left, right = (cut(factor.astype(FLOAT64)) for factor in (factors.left, factors.right))
    return _library(replace(factors, left=left, right=right), FLOAT32)


KERNELS: dict[str, Kernel] = {
    **{kernel.__name__: kernel for kernel in (library, widened, fused_multiply_add, flushed, relaxed_truncating)},
    **{name: partial(ordered, order, False) for name, order in ORDERS.items()},
    "bias_first": partial(ordered, ORDERS["forward"], True),
    "relaxed_tf32": partial(shortened, partial(_truncated, dtype=FLOAT32, lost_bits=13)),
    "relaxed_bfloat16": partial(shortened, partial(nearest, dtype=BFLOAT16)),
    "relaxed_bfloat16_truncated": partial(shortened, partial(_truncated, dtype=BFLOAT16)),
}
