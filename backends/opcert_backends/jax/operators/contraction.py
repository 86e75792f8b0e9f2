"""Matrix products."""

from functools import partial

import jax.numpy as jnp
from jax import Array

from opcert_backends.jax.registry import lowering
from opcert_backends.jax.windows import layer


@lowering()
def matmul(x: Array, y: Array, transpose_x: bool, transpose_y: bool) -> Array:
    return jnp.matmul(x.mT if transpose_x else x, y.mT if transpose_y else y)


@lowering()
def fully_connected(x: Array, weights: Array, activation: str, bias: Array | None = None) -> Array:
    return layer(partial(jnp.tensordot, b=jnp.transpose(weights, (1, 0)), axes=(-1, 0)), x, bias, activation)
