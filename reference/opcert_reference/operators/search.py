"""Searches and scans along one axis."""

import numpy as np

from opcert_core.dtypes import NUMBERS, Array, is_float
from opcert_reference.accuracy.exact import exact
from opcert_reference.accuracy.sums import added
from opcert_reference.definition.constraints import assume, require
from opcert_reference.definition.registry import operator
from opcert_reference.numerics.axes import checked_axis


@operator(NUMBERS, accuracy=exact)
def argmax(x: Array, *, axis: int = 0, keepdims: bool = False) -> Array:
    """The int64 index of the greatest element along `axis`: the first of a tie, with -0 equal to 0.

    With `keepdims`, the axis stays, with size 1.
    """
    return np.asarray(np.argmax(_keys(x), _searched(x, axis), keepdims=keepdims), np.int64)


@operator(NUMBERS, accuracy=exact)
def argmin(x: Array, *, axis: int = 0, keepdims: bool = False) -> Array:
    """As `argmax`, for the least element."""
    return np.asarray(np.argmin(_keys(x), _searched(x, axis), keepdims=keepdims), np.int64)


@operator(NUMBERS, accuracy=exact, example={"k": 1})
def top_k(x: Array, *, k: int, axis: int = -1, largest: bool = True) -> tuple[Array, Array]:
    """The `k` greatest elements along `axis` in descending order, and then their int64 indices.

    Without `largest`, the `k` least in ascending order. Either way, of equal elements the one with the lower index
    comes first, and -0 equals 0.
    """
    axis = checked_axis(axis, x.ndim)
    require(0 <= k <= x.shape[axis], "k must be from 0 to the size of the axis")
    keys = _keys(x)
    if largest:
        keys = -keys if is_float(x.dtype) else ~keys  # negation would overflow the least integer
    indices = np.argsort(keys, axis, kind="stable").take(np.arange(k), axis).astype(np.int64)
    return np.take_along_axis(x, indices, axis), indices


@operator(NUMBERS, accuracy=added, aliases=("cumulative_sum",))
def cumsum(x: Array, *, axis: int = 0, exclusive: bool = False, reverse: bool = False) -> Array:
    """Each element plus all those before it along `axis`, in the dtype of `x`.

    With `exclusive` the element itself is left out, so that the first sum is 0. With `reverse` the sums run from the
    end of the axis.
    """
    order = slice(None, None, -1 if reverse else 1)
    terms = np.moveaxis(x, checked_axis(axis, x.ndim), 0)[order]
    if exclusive:
        terms = np.concatenate([np.zeros_like(terms[:1]), terms[:-1]])
    return np.moveaxis(np.cumsum(terms, 0, x.dtype)[order], 0, axis)


def _searched(x: Array, axis: int) -> int:
    axis = checked_axis(axis, x.ndim)
    require(x.shape[axis] > 0, "the axis must not be empty")
    return axis


def _keys(x: Array) -> Array:
    keys = x.astype(np.float64) if is_float(x.dtype) else x
    assume(not np.isnan(keys).any(), "no element is NaN")
    return keys
