"""What convolutions, pooling and `fully_connected` share: padding, a bias and an activation."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import jax
import jax.numpy as jnp
from jax import Array, lax

Padding: TypeAlias = str | Sequence[Sequence[int]]

_ACTIVATIONS = {"none": jnp.asarray, "relu": jax.nn.relu, "relu6": jax.nn.relu6, "relu_n1_to_1": jax.nn.hard_tanh}


def layer(product: Callable[..., Array], x: Array, bias: Array | None, activation: str = "none") -> Array:
    """The activation of `product(x)` plus `bias`, which is a term of the sum: nothing is rounded before it."""
    if bias is None:
        return _ACTIVATIONS[activation](product(x))
    y = product(x, preferred_element_type=jnp.promote_types(x.dtype, jnp.float32))
    y += lax.broadcast_in_dim(bias, y.shape, [y.ndim - 1])
    return _ACTIVATIONS[activation](y.astype(x.dtype))
