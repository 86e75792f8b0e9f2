"""The element types that a tensor may have."""

from functools import cache
from typing import Any, NamedTuple, TypeAlias

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from opcert_core.errors import unknown

Array: TypeAlias = NDArray[Any]
DType: TypeAlias = np.dtype[Any]

BFLOAT16: DType = np.dtype(ml_dtypes.bfloat16)
FLOATS: tuple[DType, ...] = (np.dtype("float16"), BFLOAT16, np.dtype("float32"), np.dtype("float64"))
SIGNED: tuple[DType, ...] = tuple(np.dtype(f"int{bits}") for bits in (8, 16, 32, 64))
UNSIGNED: tuple[DType, ...] = tuple(np.dtype(f"uint{bits}") for bits in (8, 16, 32, 64))
BOOL: tuple[DType, ...] = (np.dtype("bool"),)
INTEGERS = SIGNED + UNSIGNED
NUMBERS = FLOATS + INTEGERS
ALL = NUMBERS + BOOL

# `dtype.name` is computed in Python on every read, which shows in a loop over small cases.
NAMES = {dtype: dtype.name for dtype in ALL}
BY_NAME = {name: dtype for dtype, name in NAMES.items()}

_SHORT = {"float": ("f", "fp"), "bfloat": ("bf",), "int": ("i",), "uint": ("u", "ui")}
_SPELLINGS = BY_NAME | {
    name.replace(stem, short): dtype
    for name, dtype in BY_NAME.items()
    for stem, shorts in _SHORT.items()
    for short in shorts
    if name.startswith(stem)
}


def parse_dtype(name: object) -> DType:
    """The type that `float32`, `f32` or `FLOAT32` names. The number always counts bits."""
    if isinstance(name, str) and name.lower() in _SPELLINGS:
        return _SPELLINGS[name.lower()]
    raise ValueError(unknown("dtype", name, BY_NAME))


def is_float(dtype: DType) -> bool:
    return dtype.kind == "f" or dtype == BFLOAT16


class FloatFormat(NamedTuple):
    precision: int
    """Significant bits, the implicit one included."""
    tiny: float
    """The smallest normal number."""
    max: float

    @property
    def unit(self) -> float:
        """The unit roundoff: the worst relative error of one rounding to nearest."""
        return 2.0**-self.precision

    @property
    def subnormal(self) -> float:
        """The smallest positive number."""
        return self.tiny * 2 * self.unit


@cache
def float_format(dtype: DType) -> FloatFormat:
    info = ml_dtypes.finfo(dtype)
    return FloatFormat(int(info.nmant) + 1, float(info.smallest_normal), float(info.max))


@cache
def integer_range(dtype: DType) -> tuple[int, int]:
    """The least and the greatest value of an integer or boolean type."""
    if dtype.kind == "b":
        return 0, 1
    return int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
