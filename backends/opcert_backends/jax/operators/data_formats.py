"""A data-format operator, which JAX lacks."""

import jax.numpy as jnp
from jax import Array

from opcert_backends.jax.registry import lowering


@lowering(composed=True)
def data_format_vec_permute(x: Array, src_format: str, dst_format: str) -> Array:
    if len(x) < len(src_format):
        src_format, dst_format = ("".join(c for c in letters if c in "DHW") for letters in (src_format, dst_format))
    return x[jnp.array([src_format.index(letter) for letter in dst_format])]
