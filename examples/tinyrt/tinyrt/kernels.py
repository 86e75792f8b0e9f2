"""The runtime's kernels, which know nothing of opcert. `roll` has a bug for the suite to find."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

INTEGERS = ("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64")
DTYPES = ("bool", *INTEGERS, "float16", "float32", "float64")


def roll(x: NDArray[Any], shift: NDArray[Any], axis: NDArray[Any]) -> NDArray[Any]:
    if x.ndim == 0 or shift.shape != axis.shape or shift.ndim > 1:
        raise ValueError("roll needs a tensor, and one shift for each axis")
    for places, along in zip(shift.astype(np.int32).ravel().tolist(), axis.ravel().tolist(), strict=True):
        if not -x.ndim <= along < x.ndim:
            raise ValueError(f"roll has no axis {along}")
        size = x.shape[along]
        x = x.take([(index - places) % size for index in range(size)], axis=along)
    return x


def broadcast_weights(weights: NDArray[Any], values: NDArray[Any]) -> NDArray[Any]:
    if weights.ndim not in (0, values.ndim):
        raise ValueError("weights must be a scalar or have the rank of values")
    return np.broadcast_to(weights, values.shape)
