"""Work through a large array in pieces that stay in the cache."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array

BLOCK = 16384
"""Elements."""


def blockwise(elementwise: Callable[..., tuple[Array, ...]], *arrays: Array) -> tuple[Array, ...]:
    """The same as `elementwise(*arrays)`, for arrays that broadcast to the shape of the first."""
    if np.size(arrays[0]) <= 2 * BLOCK:
        return elementwise(*arrays)
    results = map(elementwise, *map(_blocks, np.broadcast_arrays(*arrays)))
    return tuple(np.concatenate(parts).reshape(arrays[0].shape) for parts in zip(*results, strict=True))


def _blocks(x: Array) -> list[Array]:
    flat = x.ravel()
    return [flat[start : start + BLOCK] for start in range(0, flat.size, BLOCK)]
