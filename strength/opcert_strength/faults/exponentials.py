"""Softmax along the last axis, in steps that a fault can replace. Attention shares it."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import Array, DType, bit_width

Step: TypeAlias = Callable[[Array], Array]


def row_maximum(rows: Array) -> Array:
    return np.asarray(rows.max(axis=-1, keepdims=True))


def row_sum(rows: Array) -> Array:
    return np.asarray(rows.sum(axis=-1, keepdims=True))


def exponentials(shifted: Array, dtype: DType) -> Array:
    """Accurate, but with the range of the type that a kernel for `dtype` computes in: float32 or more."""
    limits, terms = np.finfo(np.float64 if bit_width(dtype) == 64 else np.float32), np.exp(shifted)
    return np.where(terms > limits.max, np.inf, np.where(terms < limits.smallest_subnormal, 0.0, terms))


def running_maximum(rows: Array, block: int) -> Array:
    """For each element, the maximum that an online softmax holds while it works on that element's block."""
    length = rows.shape[-1]
    ends = np.minimum((np.arange(length) // block + 1) * block, length) - 1
    return np.asarray(np.maximum.accumulate(rows, axis=-1)[..., ends])


def starts_masked(rows: Array, block: int) -> Array:
    return np.asarray(np.all(rows[..., :block] == -np.inf, axis=-1, keepdims=True))
