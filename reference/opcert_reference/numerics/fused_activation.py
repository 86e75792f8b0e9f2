"""The activation that a convolution or a fully connected layer applies to its sums."""

import numpy as np

from opcert_core.dtypes import Array

LIMITS = {"none": (-np.inf, np.inf), "relu": (0.0, np.inf), "relu6": (0.0, 6.0), "relu_n1_to_1": (-1.0, 1.0)}


def activate(x: Array, activation: str) -> Array:
    return x if activation == "none" else np.asarray(np.clip(x, *LIMITS[activation]))
