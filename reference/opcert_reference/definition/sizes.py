"""How an operator states the size of what it makes, so that a case too large for memory is refused beforehand."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from opcert_reference.definition.constraints import Invalid
from opcert_reference.numerics.broadcasting import broadcast_shape

Shape: TypeAlias = Sequence[int]
Shapes: TypeAlias = Mapping[str, Shape]
Attrs: TypeAlias = Mapping[str, Any]

Size: TypeAlias = Callable[[Shapes, Attrs], list[Shape]]
"""From the operands' shapes and the attributes to the shapes of the result and of any intermediate that may be larger.

The elements of an operand with `Role.SHAPE` are among the attributes, as a flat list.
Only their `extent` matters. For arguments that the operator refuses, it may raise or give a negative size.
"""

Terms: TypeAlias = Callable[[Shapes, Attrs], int]
"""How many multiply-adds, or elements of windows, the whole result takes."""


def no_terms(shapes: Shapes, attrs: Attrs) -> int:
    """The work is in proportion to the elements."""
    return 0


def terms_each(size: Size, each: Terms) -> Terms:
    """For an operator that spends so many terms on each element of the last tensor that `size` lists."""
    return lambda shapes, attrs: math.prod(size(shapes, attrs)[-1]) * each(shapes, attrs)


def elementwise(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    """The operands broadcast or, if they cannot, nothing outgrows them. What is empty stays empty."""
    try:
        return [(held(broadcast_shape(*shapes.values())),)]
    except Invalid:
        return like_operands(shapes, attrs)


def like_operands(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    """Nothing outgrows the operands, but an empty axis may be reduced away."""
    return list(shapes.values())


def held(shape: Shape) -> int:
    """The elements or, if there are none, the longest axis, which may still be counted along."""
    return math.prod(shape) or max(1, *shape)


def extent(shape: Shape) -> int:
    """An empty axis counts as one element, since reducing or padding it brings the other axes to life."""
    return math.prod(filter(None, shape))
