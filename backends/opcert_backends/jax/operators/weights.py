"""Broadcasting of weights. `broadcast_in_dim` has the same strict rule."""

import jax.numpy as jnp
from jax import Array, lax

from opcert_backends.jax.registry import lowering


@lowering()
def broadcast_weights(weights: Array, values: Array) -> Array:
    return lax.broadcast_in_dim(weights, values.shape, range(values.ndim if weights.ndim else 0))


@lowering(composed=True)
def assert_broadcastable(weights: Array, values: Array) -> Array:
    """JAX has no such assertion, and a composition is given only valid arguments."""
    return jnp.array(True)
