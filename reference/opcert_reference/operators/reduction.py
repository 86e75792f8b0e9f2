"""Reductions over a list of axes."""

import math

import numpy as np

from opcert_core.dtypes import BOOL, NUMBERS, Array, integer_range, is_float
from opcert_reference.accuracy.exact import exact
from opcert_reference.accuracy.propagation.arithmetic import averages, sums_of_products
from opcert_reference.accuracy.propagation.functions import chooses, monotone, smooth
from opcert_reference.accuracy.quantized_sums import mean_steps
from opcert_reference.accuracy.reductions import averaged, multiplied
from opcert_reference.accuracy.sums import added
from opcert_reference.accuracy.tagging import extreme_beyond_float64
from opcert_reference.definition.annotations import Ints
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.record import Call, Operands
from opcert_reference.definition.registry import operator
from opcert_reference.definition.sizes import like_operands
from opcert_reference.numerics.axes import reduced_axes


def _reduced_lengths(call: Call) -> list[int]:
    shape = call.inputs["x"].shape
    return [shape[axis] for axis in reduced_axes(call.attrs["axes"], len(shape))]


def _product_spread(call: Call, operands: Operands, real: Array) -> tuple[Array, Array]:
    spread = call.apply({"x": np.abs(call.wide["x"]) + operands["x"].radius}) - np.abs(real)
    return spread, spread


@operator(
    NUMBERS,
    accuracy=extreme_beyond_float64(added),
    propagation=sums_of_products,
    size=like_operands,
    copies=20,
    aliases=("sum",),
)
def reduce_sum(x: Array, *, axes: Ints | None = None, keepdims: bool = False) -> Array:
    """The sum over `axes`, in the dtype of `x`. A sum of no elements is 0.

    In every reduction, `axes` of null means every axis and an empty list means none. With `keepdims`, each reduced
    axis stays, with size 1.
    """
    return _fold(np.add, x, axes, keepdims, 0)


@operator(
    NUMBERS,
    accuracy=extreme_beyond_float64(averaged),
    quantized=mean_steps,
    propagation=averages(_reduced_lengths),
    size=like_operands,
    aliases=("mean",),
)
def reduce_mean(x: Array, *, axes: Ints | None = None, keepdims: bool = False) -> Array:
    """`reduce_sum` divided by the number of elements summed.

    An integer mean truncates towards zero, and its sum must fit the dtype. A quantized output may have parameters of
    its own.
    """
    total = reduce_sum(x, axes=axes, keepdims=keepdims)
    count = math.prod(x.shape[axis] for axis in reduced_axes(axes, x.ndim))
    assume(count > 0, "no reduced axis is empty")
    if is_float(x.dtype):
        return np.asarray(total / count)
    return np.asarray((total + np.asarray(total < 0).astype(x.dtype) * (count - 1)) // count, x.dtype)


@operator(NUMBERS, accuracy=exact, propagation=chooses, size=like_operands, aliases=("max", "amax"))
def reduce_max(x: Array, *, axes: Ints | None = None, keepdims: bool = False) -> Array:
    """The greatest element over `axes`, as in `reduce_sum`. Of no elements it is -inf, or the least integer."""
    return _fold(np.maximum, x, axes, keepdims, -np.inf if is_float(x.dtype) else integer_range(x.dtype)[0])


@operator(NUMBERS, accuracy=exact, propagation=chooses, size=like_operands, aliases=("min", "amin"))
def reduce_min(x: Array, *, axes: Ints | None = None, keepdims: bool = False) -> Array:
    """The least element over `axes`, as in `reduce_sum`. Of no elements it is inf, or the greatest integer."""
    return _fold(np.minimum, x, axes, keepdims, np.inf if is_float(x.dtype) else integer_range(x.dtype)[1])


@operator(
    NUMBERS,
    accuracy=extreme_beyond_float64(multiplied),
    propagation=smooth(_product_spread),
    size=like_operands,
    aliases=("prod",),
)
def reduce_prod(x: Array, *, axes: Ints | None = None, keepdims: bool = False) -> Array:
    """The product over `axes`, as in `reduce_sum`. A product of no elements is 1."""
    return _fold(np.multiply, x, axes, keepdims, 1)


@operator(BOOL, accuracy=exact, propagation=monotone, size=like_operands, aliases=("any",))
def reduce_any(x: Array, *, axes: Ints | None = None, keepdims: bool = False) -> Array:
    """Whether any element over `axes` is true, as in `reduce_sum`. Of no elements it is false."""
    return _fold(np.logical_or, x, axes, keepdims, False)


@operator(BOOL, accuracy=exact, propagation=monotone, size=like_operands, aliases=("all",))
def reduce_all(x: Array, *, axes: Ints | None = None, keepdims: bool = False) -> Array:
    """Whether every element over `axes` is true, as in `reduce_sum`. Of no elements it is true."""
    return _fold(np.logical_and, x, axes, keepdims, True)


def _fold(step: np.ufunc, x: Array, axes: Ints | None, keepdims: bool, identity: float) -> Array:
    start = np.array(identity, x.dtype)[()]
    return np.asarray(step.reduce(x, reduced_axes(axes, x.ndim), keepdims=keepdims, initial=start), x.dtype)
