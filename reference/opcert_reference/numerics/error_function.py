"""The error function and its complement on float64 arrays, which NumPy lacks."""

import math
from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array


def erf(x: Array) -> Array:
    return _each(math.erf, x)


def erfc(x: Array) -> Array:
    return _each(math.erfc, x)


def _each(function: Callable[[float], float], x: Array) -> Array:
    return np.fromiter(map(function, np.ravel(x).tolist()), np.float64, np.size(x)).reshape(np.shape(x))
