"""The ends of a dtype's range, and the dtype that composed lowerings compute in."""

from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import Array
from numpy.typing import NDArray


def lowest(dtype: np.dtype[Any]) -> NDArray[Any]:
    return np.array(np.iinfo(dtype).min if jnp.issubdtype(dtype, jnp.integer) else -np.inf, dtype)


def highest(dtype: np.dtype[Any]) -> NDArray[Any]:
    return np.array(np.iinfo(dtype).max if jnp.issubdtype(dtype, jnp.integer) else np.inf, dtype)


def widened(x: Array) -> Array:
    """16-bit floats as float32, in which `jnp.mean` computes them too."""
    return x.astype(jnp.float32) if x.dtype in (jnp.float16, jnp.bfloat16) else x
