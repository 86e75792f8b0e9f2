"""What convolutions, pooling and `fully_connected` share: padding, a bias and an activation."""

from collections.abc import Sequence
from typing import TypeAlias

import jax
import jax.numpy as jnp
from jax import Array, lax

Padding: TypeAlias = str | Sequence[Sequence[int]]

_ACTIVATIONS = {"none": jnp.asarray, "relu": jax.nn.relu, "relu6": jax.nn.relu6, "relu_n1_to_1": jax.nn.hard_tanh}


def along_channels(vector: Array, x: Array) -> Array:
    """`vector` at the shape of `x`, along its last axis."""
    return lax.broadcast_in_dim(vector, x.shape, [x.ndim - 1])


def finish(y: Array, bias: Array | None, activation: str = "none") -> Array:
    return _ACTIVATIONS[activation](y if bias is None else y + along_channels(bias, y))
