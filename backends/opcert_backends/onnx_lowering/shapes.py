"""Sizes and shapes, as numbers where they are known at compile time and as nodes where they are not."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Value

Size: TypeAlias = int | Value
"""A `Value` here is an int64 scalar."""


def static_dim(shape: Sequence[int | None] | None, axis: int) -> int | None:
    """The size of an axis, or None if it is dynamic or absent."""
    return shape[axis] if shape is not None and -len(shape) <= axis < len(shape) else None


def dim(g: Builder, x: Value, axis: int) -> Size:
    """The size of an axis. If there is no such axis, the runtime refuses."""
    size = static_dim(x.shape, axis)
    if size is not None:
        return size
    if x.order is not None:  # or the Transpose back would stay, to be measured
        axis = x.order.index(axis % len(x.order))
        x = g.arrangements[x.name, x.order]
    return g.Gather(g.Shape(x), axis)


def rank_of(g: Builder, x: Value) -> Value:
    # Not Size(Shape(x)), for which shape inference may put the number of elements of x.
    return g.Gather(g.Shape(g.Shape(x)), 0)


def at_least(g: Builder, size: Size, least: int) -> Size:
    return g.Max(size, least) if isinstance(size, Value) else max(size, least)


def vector(g: Builder, sizes: Sequence[Size]) -> Value:
    """The sizes as one int64 tensor."""
    known = [size for size in sizes if not isinstance(size, Value)]
    if len(known) == len(sizes):
        return g.constant(known, np.int64)
    return g.Concat(*(g.Unsqueeze(size, [0]) if isinstance(size, Value) else [size] for size in sizes), axis=0)


def reshape(g: Builder, x: Value, shape: Value, like: Value | opcert.TensorSpec) -> Value:
    """A Reshape in which a size of 0 means what it says. `like` has the empty axes that the result may have."""
    if g.opset >= 14:
        return g.Reshape(x, shape, allowzero=1)
    if 0 in (like.shape or ())[1:]:
        raise opcert.Unsupported("ONNX's Reshape cannot move an empty axis at this opset")
    return g.Reshape(x, shape)


def flatten(g: Builder, x: Value) -> Value:
    return g.Reshape(x, [-1])


def column(g: Builder, x: Value) -> Value:
    """A vector as a matrix of one column."""
    return g.Unsqueeze(x, [1])
