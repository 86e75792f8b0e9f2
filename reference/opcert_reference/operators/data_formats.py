"""Translations between data formats such as NHWC and NCHW."""

import numpy as np

from opcert_core.dtypes import Array
from opcert_reference.accuracy.exact import exact
from opcert_reference.accuracy.propagation.functions import exact_operands, moves
from opcert_reference.definition.annotations import INDICES
from opcert_reference.definition.constraints import assume, require
from opcert_reference.definition.registry import operator

_FORMATS = {"src_format": "NHWC", "dst_format": "NCHW"}


@operator(INDICES, accuracy=exact, propagation=exact_operands, example={"x": [1, 3], **_FORMATS})
def data_format_dim_map(x: Array, *, src_format: str, dst_format: str) -> Array:
    """Map each axis number of `src_format` in `x` to the place of its letter in `dst_format`."""
    _check_formats(src_format, dst_format)
    count = len(src_format)
    assume(np.all((-count <= x) & (x < count)), "every value is in [-n, n), for formats of n letters")
    return np.asarray(np.array([dst_format.index(letter) for letter in src_format], x.dtype)[x])


@operator(INDICES, accuracy=exact, propagation=moves, example={"x": (4,), **_FORMATS})
def data_format_vec_permute(x: Array, *, src_format: str, dst_format: str) -> Array:
    """Reorder the rows of `x`, one for each letter of `src_format`, as in `dst_format`.

    With two rows fewer than letters, the rows stand for the spatial letters (D, H, W) alone.
    """
    _check_formats(src_format, dst_format)
    require(x.ndim in (1, 2) and x.shape[1:] in ((), (2,)), "x must have the shape [m] or [m, 2]")
    require(len(src_format) - len(x) in (0, 2), "m must be n or n - 2, for formats of n letters")
    kept = src_format if len(x) == len(src_format) else [letter for letter in src_format if letter in "DHW"]
    assume(len(kept) == len(x), "for m = n - 2, the formats have m spatial letters")
    return x[[kept.index(letter) for letter in dst_format if letter in kept]]


def _check_formats(src_format: str, dst_format: str) -> None:
    require(len(src_format) in (4, 5), "a format must have 4 or 5 letters")
    require(len(set(src_format)) == len(src_format), "the letters of a format must be distinct")
    require(sorted(src_format) == sorted(dst_format), "dst_format must be a permutation of src_format")
