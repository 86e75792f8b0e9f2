"""The orders in which kernels add. Each sums along the last axis, and rounds every step to `dtype`."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import Array, DType

Order: TypeAlias = Callable[[Array, DType], Array]


def forward(terms: Array, dtype: DType) -> Array:
    if not terms.shape[-1]:
        return np.zeros(terms.shape[:-1], dtype)
    # `sum` would add pairwise, and 16-bit floats in 32 bits.
    return np.asarray(np.add.accumulate(terms.astype(dtype, copy=False), axis=-1, dtype=dtype)[..., -1])


def backward(terms: Array, dtype: DType) -> Array:
    return forward(terms[..., ::-1], dtype)


def pairwise(terms: Array, dtype: DType) -> Array:
    """A balanced tree over neighbours."""
    level = terms.astype(dtype, copy=False)
    while level.shape[-1] > 2:
        even = level.shape[-1] // 2 * 2
        level = np.concatenate([level[..., 0:even:2] + level[..., 1:even:2], level[..., even:]], axis=-1)
    return forward(level, dtype)


def lanes(terms: Array, dtype: DType, width: int = 8) -> Array:
    """A vector of running sums, folded at the end, and then a scalar loop over what is left."""
    vectors = terms.shape[-1] // width
    body = terms[..., : vectors * width].reshape(*terms.shape[:-1], vectors, width)
    folded = pairwise(forward(body.swapaxes(-1, -2), dtype), dtype)
    return forward(np.concatenate([folded[..., None], terms[..., vectors * width :].astype(dtype)], axis=-1), dtype)


ORDERS: dict[str, Order] = {order.__name__: order for order in (forward, backward, pairwise, lanes)}
