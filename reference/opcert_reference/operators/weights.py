"""The broadcast rule for loss weights, which is stricter than NumPy's."""

import numpy as np

from opcert_core.dtypes import ALL, Array
from opcert_reference.accuracy.exact import exact
from opcert_reference.accuracy.propagation.functions import monotone, moves
from opcert_reference.definition.constraints import require
from opcert_reference.definition.registry import operator


@operator(ALL, accuracy=exact, propagation=moves, example={"weights": (1, 3)})
def broadcast_weights(weights: Array, values: Array) -> Array:
    """Repeat `weights` to the shape of `values`."""
    if weights.ndim:
        require(weights.ndim == values.ndim, "weights must be a scalar or have the rank of values")
        matches = all(w in (1, v) for w, v in zip(weights.shape, values.shape, strict=True))
        require(matches, "each dimension of weights must be 1 or that of values")
    return np.broadcast_to(weights, values.shape)


@operator(ALL, accuracy=exact, propagation=monotone, example={"weights": (1, 3)})
def assert_broadcastable(weights: Array, values: Array) -> Array:
    """The scalar `true`, if `broadcast_weights` accepts the operands."""
    broadcast_weights(weights, values)
    return np.array(True)
