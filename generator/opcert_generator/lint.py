"""Warnings about specs that generate, but test less than their author thinks."""

import difflib
from collections.abc import Iterable, Iterator

from opcert_core.tags import FEATURES
from opcert_generator.spec import Grid
from opcert_generator.templates import names_read

BLUNT = "the interval is so wide that a dropped term would pass; use `small_int` data or a shorter sum"


def unread_parameters(grid: Grid) -> Iterator[str]:
    read = names_read([grid.body, *grid.tags, *([grid.where] if grid.where else [])], grid.tables)
    for axis in grid.axes:
        for name in sorted(axis.names - read - ({"name"} if axis.is_rows else set())):
            yield f"{axis.place}: nothing in the grid {grid.name} reads the parameter {name!r}"


def misspelt_tags(tags: Iterable[str]) -> Iterator[str]:
    for tag in sorted(set(tags) - FEATURES):
        for nearest in difflib.get_close_matches(tag.lower(), sorted(FEATURES), n=1, cutoff=0.8):
            yield f"the tag {tag!r} is only a label; did you mean {nearest!r}?"
