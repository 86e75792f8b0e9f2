"""Comparisons and boolean operators."""

import jax.numpy as jnp

from opcert_backends.jax.registry import calls

calls(
    {
        "equal": jnp.equal,
        "not_equal": jnp.not_equal,
        "greater": jnp.greater,
        "greater_equal": jnp.greater_equal,
        "less": jnp.less,
        "less_equal": jnp.less_equal,
        "logical_and": jnp.logical_and,
        "logical_or": jnp.logical_or,
        "logical_xor": jnp.logical_xor,
        "logical_not": jnp.logical_not,
        "select": jnp.where,
    }
)
