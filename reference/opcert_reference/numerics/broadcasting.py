"""NumPy's broadcasting, as a constraint."""

from collections.abc import Sequence
from itertools import zip_longest

from opcert_reference.definition.constraints import require


def broadcast_shape(*shapes: Sequence[int]) -> tuple[int, ...]:
    """The shape that all of `shapes` broadcast to."""
    if len(distinct := set(map(tuple, shapes)) - {()}) <= 1:
        return distinct.pop() if distinct else ()
    axes = [set(sizes) - {1} for sizes in zip_longest(*map(reversed, shapes), fillvalue=1)]
    require(all(len(sizes) <= 1 for sizes in axes), "the shapes must broadcast")
    return tuple(max(sizes, default=1) for sizes in reversed(axes))
