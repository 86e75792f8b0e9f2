"""The points of a grid. A point is the index of one option on each axis."""

import math
from collections.abc import Iterable, Iterator
from itertools import product
from typing import TypeAlias

from opcert_core.forms import sketch
from opcert_core.limits import Limits
from opcert_generator.language.pairwise import pairwise
from opcert_generator.language.spec import Grid
from opcert_generator.language.templates import Scope, names_read

Point: TypeAlias = tuple[int, ...]


def scope_at(grid: Grid, choices: Iterable[tuple[int, int]]) -> Scope:
    """The names in force when each given axis takes the given option."""
    return grid.scope(grid.axes[axis].options[option] for axis, option in choices)


def expand(grid: Grid, limits: Limits) -> list[Point]:
    """A grid with `combine: sample` must have been `sampled`."""
    if grid.count is not None:
        return [(number,) * len(grid.axes) for number in range(grid.count)]
    sizes = [len(axis.options) for axis in grid.axes]
    read = names_read([grid.where] if grid.where else [], grid.tables)
    constrained = [number for number, axis in enumerate(grid.axes) if axis.names & read]
    paired = grid.pairwise and len(sizes) > 1
    work = math.prod(sizes)
    if paired:
        work = max(math.prod(sizes[axis] for axis in constrained), math.prod(sorted(sizes)[-2:]))
    if cause := limits.excess("points", work):
        raise grid.place.error(cause)

    allowed = list(_allowed(grid, constrained))
    if not allowed:
        raise grid.place.at("where").error("this leaves out every point of the grid")
    if paired:
        return pairwise(sizes, [dict(zip(constrained, setting, strict=True)) for setting in allowed])
    permitted = set(allowed)
    return [point for point in product(*map(range, sizes)) if tuple(point[axis] for axis in constrained) in permitted]


def _allowed(grid: Grid, constrained: list[int]) -> Iterator[Point]:
    """The settings of the axes that `where` reads for which it holds."""
    for setting in product(*(range(len(grid.axes[axis].options)) for axis in constrained)):
        if holds(grid, scope_at(grid, zip(constrained, setting, strict=True))):
            yield setting


def holds(grid: Grid, scope: Scope) -> bool:
    """Whether `where` keeps the point."""
    value = grid.where is None or scope.resolve(grid.where)
    if not isinstance(value, bool | int):
        raise grid.place.at("where").error(f"expected true or false, got {sketch(value)}")
    return bool(value)
