"""Conversion between dtypes. JAX has no quantized tensors to convert."""

import jax.numpy as jnp

from opcert_backends.jax.registry import calls

calls({"cast": jnp.astype})
