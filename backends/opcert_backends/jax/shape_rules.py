"""The checks of composed lowerings. Each puts shapes to a rule of JAX's, which refuses them while it traces."""

from collections.abc import Sequence

import jax
import jax.numpy as jnp
from jax import lax


def same_shape(one: Sequence[int], other: Sequence[int]) -> None:
    jax.eval_shape(lambda: lax.select(True, jnp.zeros(one), jnp.zeros(other)))


def has_rank(x: jax.Array, rank: int) -> None:
    jax.eval_shape(lambda: lax.transpose(x, range(rank)))


def at_least(number: int, least: int) -> None:
    jax.eval_shape(lambda: lax.iota(int, number - least))
