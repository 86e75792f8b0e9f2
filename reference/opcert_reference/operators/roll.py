"""Cyclic shifts."""

import numpy as np

from opcert_core.dtypes import ALL, Array
from opcert_reference.accuracy.exact import exact
from opcert_reference.accuracy.propagation.functions import moves
from opcert_reference.definition.annotations import Index
from opcert_reference.definition.constraints import require
from opcert_reference.definition.registry import operator
from opcert_reference.definition.sizes import like_operands
from opcert_reference.numerics.axes import checked_axis


@operator(ALL, accuracy=exact, propagation=moves, example={"shift": 1, "axis": 0}, size=like_operands)
def roll(x: Array, shift: Index, axis: Index) -> Array:
    """Move the elements of `x` by `shift` places along each `axis`, wrapping around.

    Shifts on a repeated axis add, without overflow. Empty lists change nothing.
    """
    require(x.ndim > 0, "x must have rank 1 or more")
    require(shift.shape == axis.shape, "shift and axis must have the same shape")
    require(shift.ndim <= 1, "shift and axis must have rank 0 or 1")
    for places, number in zip(shift.ravel().tolist(), axis.ravel().tolist(), strict=True):
        along = checked_axis(number, x.ndim)
        x = np.roll(x, places % max(x.shape[along], 1), along)
    return x
