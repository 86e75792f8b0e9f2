"""The operators that translate between data formats, which JAX lacks."""

import jax.numpy as jnp
from jax import Array
from jax.experimental import checkify

from opcert_backends.jax.registry import lowering
from opcert_backends.jax.shape_rules import at_least, same_shape


@lowering(composed=True)
def data_format_dim_map(x: Array, src_format: str, dst_format: str) -> Array:
    _check_formats(src_format, dst_format)
    return _places(src_format, dst_format).astype(x.dtype)[x]


@lowering(composed=True)
def data_format_vec_permute(x: Array, src_format: str, dst_format: str) -> Array:
    _check_formats(src_format, dst_format)
    if x.shape[:1] == (len(src_format) - 2,):
        src_format, dst_format = ("".join(c for c in letters if c in "DHW") for letters in (src_format, dst_format))
    same_shape(x.shape, (len(src_format), 2) if x.ndim > 1 else (len(src_format),))
    return x[_places(dst_format, src_format)]


def _check_formats(src_format: str, dst_format: str) -> None:
    at_least(len(src_format), 4)
    at_least(5, len(src_format))
    matches = _matches(src_format, dst_format)
    once = jnp.all(matches.sum(0) == 1) & jnp.all(matches.sum(1) == 1)
    checkify.check(once, "the formats are not permutations of the same distinct letters")


def _places(letters: str, among: str) -> Array:
    return jnp.argmax(_matches(letters, among), axis=1)


def _matches(rows: str, columns: str) -> Array:
    return jnp.array([ord(letter) for letter in rows])[:, None] == jnp.array([ord(letter) for letter in columns])
