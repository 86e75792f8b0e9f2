"""A point's parameters, as its id and its results show them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from opcert_core.dtypes import NAMES, parse_dtype
from opcert_generator.ids import case_id
from opcert_generator.points import Point
from opcert_generator.spec import Grid
from opcert_generator.templates import Container, Reference, Scope, Template, parts
from opcert_reference.registry import all_operators

BRIEF = 64
"""A named row's value is reported with the case if it prints in this many characters."""


@dataclass(frozen=True)
class Identity:
    id: str
    params: dict[str, Any]


class Namer:
    """Names the points of one grid. `f32` and `same` are named `float32` and `SAME`, so they give the same cases."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._dtypes = {name for table in (grid.body.items, grid.let) for name in _dtype_names(table)}
        attrs = parts(grid.body.items["attrs"], dict) or {}
        self._attrs = {value.name: name for name, value in attrs.items() if isinstance(value, Reference)}

    def identify(self, point: Point, scope: Scope) -> Identity:
        shown: dict[str, Any] = {}
        unshown: dict[str, Any] = {}
        for axis, index in zip(self._grid.axes, point, strict=True):
            values = {name: self._spelled(name, scope.lookup(name, axis.place), scope) for name in axis.options[index]}
            if axis.is_rows and "name" in values:
                shown["name"] = values.pop("name")
                unshown = {name: value for name, value in values.items() if len(repr(value)) <= BRIEF}
            else:
                shown |= values
        return Identity(case_id(self._grid.name, shown), dict(sorted((shown | unshown).items())))

    def _spelled(self, name: str, value: Any, scope: Scope) -> Any:
        if isinstance(value, str):
            for spell in self._spellers(name, scope):
                with suppress(ValueError):  # reported, with its place, when the case is built
                    return spell(value)
        return value

    def _spellers(self, name: str, scope: Scope) -> Iterator[Callable[[str], Any]]:
        if name in self._dtypes:
            yield lambda value: NAMES[parse_dtype(value)]
        op = self._grid.body.items.get("op")
        if name in self._attrs and op and (operator := all_operators().get(str(scope.resolve(op)))):
            attributes = operator.signature.attributes + operator.quantized_attributes
            yield from (attribute.parse for attribute in attributes if attribute.name == self._attrs[name])


def _dtype_names(items: Mapping[Any, Template]) -> Iterator[str]:
    for key, item in items.items():
        if isinstance(item, Reference) and key == "dtype":
            yield item.name
        elif isinstance(item, Container):
            yield from _dtype_names(item.items)
