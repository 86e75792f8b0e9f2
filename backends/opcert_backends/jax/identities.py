"""The identities of `max` and `min`."""

from typing import Any

import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray


def lowest(dtype: np.dtype[Any]) -> NDArray[Any]:
    return np.array(np.iinfo(dtype).min if jnp.issubdtype(dtype, jnp.integer) else -np.inf, dtype)


def highest(dtype: np.dtype[Any]) -> NDArray[Any]:
    return np.array(np.iinfo(dtype).max if jnp.issubdtype(dtype, jnp.integer) else np.inf, dtype)
