"""Warnings about specs that generate, but test less than their author thinks."""

import difflib
from collections.abc import Iterable, Iterator

import numpy as np

from opcert_core.tags import FEATURES
from opcert_generator.spec import Grid
from opcert_generator.templates import names_read
from opcert_reference.call import Bound


def unread_parameters(grid: Grid) -> Iterator[str]:
    read = names_read([grid.body, *grid.tags, *([grid.where] if grid.where else [])], grid.tables)
    for axis in grid.axes:
        for name in sorted(axis.names - read - ({"name"} if axis.is_rows else set())):
            yield f"{axis.place}: nothing in the grid {grid.name} reads the parameter {name!r}"


def misspelt_tags(tags: Iterable[str]) -> Iterator[str]:
    for tag in sorted(set(tags) - FEATURES):
        for nearest in difflib.get_close_matches(tag.lower(), sorted(FEATURES), n=1, cutoff=0.8):
            yield f"the tag {tag!r} is only a label; did you mean {nearest!r}?"


def wide_intervals(bounds: Iterable[Bound]) -> Iterator[str]:
    """For a `core` case."""
    for bound in bounds:
        interval = bound.interval
        if interval.lo is not None and interval.accepts(np.zeros_like(interval.expected)).all():
            yield "the interval is so wide that an output of zeros would pass; use other data"
        elif bound.blunt:
            yield "the interval is so wide that a dropped term would pass; use `small_int` data or a shorter sum"
