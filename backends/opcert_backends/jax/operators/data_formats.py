"""The operators that translate between data formats, which JAX lacks."""

import jax.numpy as jnp
from jax import Array

from opcert_backends.jax.registry import lowering


@lowering(composed=True)
def data_format_dim_map(x: Array, src_format: str, dst_format: str) -> Array:
    return _places(src_format, dst_format).astype(x.dtype)[x]


@lowering(composed=True)
def data_format_vec_permute(x: Array, src_format: str, dst_format: str) -> Array:
    if len(x) < len(src_format):
        src_format, dst_format = ("".join(c for c in letters if c in "DHW") for letters in (src_format, dst_format))
    return x[_places(dst_format, src_format)]


def _places(letters: str, among: str) -> Array:
    return jnp.array([among.index(letter) for letter in letters])
