"""Axis numbers, which may count from the end."""

from collections.abc import Sequence

from opcert_reference.definition.constraints import assume, require


def checked_axis(axis: int, rank: int) -> int:
    require(-rank <= axis < rank, "an axis must be in [-rank, rank)")
    return axis % rank


def checked_axes(axes: Sequence[int], rank: int) -> tuple[int, ...]:
    checked = tuple(checked_axis(axis, rank) for axis in axes)
    require(len(set(checked)) == len(checked), "no axis may repeat")
    return checked


def reduced_axes(axes: Sequence[int] | None, rank: int) -> tuple[int, ...]:
    """None stands for every axis. Some runtimes refuse a repeated axis, and others mean to ignore it."""
    checked = tuple(checked_axis(axis, rank) for axis in (range(rank) if axes is None else axes))
    assume(len(set(checked)) == len(checked), "no axis is repeated")
    return checked
