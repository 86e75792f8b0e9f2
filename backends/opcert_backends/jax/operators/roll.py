"""`roll`, whose axes JAX must know when it compiles."""

from functools import partial

import jax
import jax.numpy as jnp
from jax import Array, lax
from jax.experimental import checkify

from opcert_backends.jax.registry import lowering
from opcert_backends.jax.shape_rules import at_least, same_shape


@lowering(composed=lambda node: node.inputs["axis"].value is None)
def roll(x: Array, shift: Array, axis: Array) -> Array:
    if not isinstance(axis, jax.core.Tracer):
        return jnp.roll(x, shift if isinstance(shift, jax.core.Tracer) else shift.tolist(), axis.tolist())
    at_least(x.ndim, 1)
    at_least(1, axis.ndim)
    same_shape(shift.shape, axis.shape)
    checkify.check(jnp.all((-x.ndim <= axis) & (axis < x.ndim)), "an axis is out of range")
    rolls = [partial(jnp.roll, axis=number) for number in range(x.ndim)]
    for amount, number in zip(shift.ravel(), axis.ravel() % x.ndim, strict=True):
        x = lax.switch(number, rolls, x, amount)
    return x
