"""Softmax and its logarithm."""

from collections.abc import Callable
from functools import partial

import numpy as np

from opcert_core.dtypes import FLOATS, Array
from opcert_reference.accuracy.propagation.functions import smooth
from opcert_reference.accuracy.softmax import log_probabilities, log_share_ends, probabilities, quantized_probabilities
from opcert_reference.definition.record import Call, Operands
from opcert_reference.definition.registry import operator
from opcert_reference.definition.sizes import like_operands
from opcert_reference.numerics.axes import checked_axis


def _spread(function: Callable[[Array], Array], call: Call, operands: Operands, real: Array) -> tuple[Array, Array]:
    lo, hi = map(function, log_share_ends(operands["x"].lo, operands["x"].hi, call.attrs["axis"]))
    return np.maximum(real - lo, 0), np.maximum(hi - real, 0)


@operator(
    FLOATS,
    accuracy=probabilities,
    quantized=quantized_probabilities,
    propagation=smooth(partial(_spread, np.exp)),
    size=like_operands,
)
def softmax(x: Array, *, axis: int = -1) -> Array:
    """`exp(x) / sum(exp(x))` along `axis` alone, without overflow for any finite `x`.

    An entry of -inf gives 0. A row that holds a NaN, or only -inf, is NaN throughout. An entry of +inf gives NaN, and
    the rest of its row 0 or NaN.
    """
    terms = np.exp(_shifted(x, checked_axis(axis, x.ndim)))
    return np.asarray(terms / terms.sum(axis, keepdims=True))


@operator(FLOATS, accuracy=log_probabilities, propagation=smooth(partial(_spread, np.asarray)), size=like_operands)
def log_softmax(x: Array, *, axis: int = -1) -> Array:
    """`x - log(sum(exp(x)))` along `axis` alone. It stays finite where `softmax` underflows to 0.

    An entry of -inf gives -inf. A row that holds a NaN, or only -inf, is NaN throughout. An entry of +inf gives NaN,
    and the rest of its row -inf or NaN.
    """
    shifted = _shifted(x, checked_axis(axis, x.ndim))
    # The greatest term is 1, and adding the others to it would round small ones away.
    others = np.exp(shifted).sum(axis, keepdims=True, where=shifted != 0)
    ties = np.count_nonzero(shifted == 0, axis, keepdims=True) - 1
    return np.asarray(shifted - np.log1p(others + ties))


def _shifted(x: Array, axis: int) -> Array:
    lowest = np.finfo(np.float64).min
    return np.asarray(x - x.max(axis, keepdims=True, initial=lowest, where=np.isfinite(x)))
