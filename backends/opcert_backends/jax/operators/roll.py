"""`roll`, whose axes JAX must know when it compiles."""

from functools import partial

import jax
import jax.numpy as jnp
from jax import Array, lax

from opcert_backends.jax.registry import lowering


@lowering(composed=lambda node: node.inputs["axis"].value is None)
def roll(x: Array, shift: Array, axis: Array) -> Array:
    if not isinstance(axis, jax.core.Tracer):
        return jnp.roll(x, shift if isinstance(shift, jax.core.Tracer) else shift.tolist(), axis.tolist())
    rolls = [partial(jnp.roll, axis=number) for number in range(x.ndim)]
    for amount, number in zip(shift.ravel(), axis.ravel() % x.ndim, strict=True):
        x = lax.switch(number, rolls, x, amount)
    return x
