"""A point's parameters, as its id and its results show them."""

from dataclasses import dataclass
from typing import Any

from opcert_generator.ids import case_id
from opcert_generator.points import Point
from opcert_generator.spec import Grid
from opcert_generator.templates import Scope

BRIEF = 64
"""A named row's value is reported with the case if it prints in this many characters."""


@dataclass(frozen=True)
class Identity:
    id: str
    params: dict[str, Any]


def identify(grid: Grid, point: Point, scope: Scope) -> Identity:
    shown: dict[str, Any] = {}
    unshown: dict[str, Any] = {}
    for axis, index in zip(grid.axes, point, strict=True):
        written = {name: scope.lookup(name, axis.place) for name in axis.options[index]}
        values = {name: grid.spellings(name, v) if isinstance(v, str) else v for name, v in written.items()}
        if axis.is_rows and "name" in values:
            shown["name"] = values.pop("name")
            unshown = {name: value for name, value in values.items() if len(repr(value)) <= BRIEF}
        else:
            shown |= values
    return Identity(case_id(grid.name, shown), dict(sorted((shown | unshown).items())))
