"""Gathers, scatters and masks. Those that LiteRT lacks go through offsets into the flattened `x`."""

import numpy as np

import opcert
from opcert_backends.litert import shapes
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering
from opcert_backends.litert.shapes import between, count_to, dim, flatten, join, product, size_of

_SEGMENTS = {"mul": "PROD", "max": "MAX", "min": "MIN"}


@lowering()
def gather(g: Builder, node: opcert.Node, x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return g.op("GATHER", x, indices, like=node.output, axis=axis)


@lowering(composed=True)
def gather_elements(g: Builder, node: opcert.Node, x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return _read(g, node, flatten(g, x), _element_offsets(g, x, indices, axis), g.shape(indices))


@lowering(composed=lambda node: node.attrs["batch_dims"] != 0)
def gather_nd(g: Builder, node: opcert.Node, x: Tensor, indices: Tensor, batch_dims: int) -> Tensor:
    if not batch_dims:
        return g.op("GATHER_ND", x, indices, like=node.output)
    return _read(g, node, flatten(g, x), *_slice_offsets(g, x, indices, batch_dims))


# SCATTER_ND only adds to zeros.
@lowering(composed=True)
def scatter_nd(g: Builder, node: opcert.Node, x: Tensor, indices: Tensor, updates: Tensor, reduction: str) -> Tensor:
    return _write(g, node, x, _slice_offsets(g, x, indices, 0)[0], updates, reduction)


@lowering(composed=True)
def scatter_elements(
    g: Builder, node: opcert.Node, x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduction: str
) -> Tensor:
    return _write(g, node, x, _element_offsets(g, x, indices, axis), updates, reduction)


@lowering()
def one_hot(g: Builder, node: opcert.Node, indices: Tensor, depth: int, axis: int, dtype: str) -> Tensor:
    if axis < -1:  # the builtin counts only -1 from the end
        if indices.rank is None:
            raise opcert.Unsupported("ONE_HOT needs the rank to count an axis from the end")
        axis += indices.rank + 1 if axis >= -indices.rank - 1 else 0
    on, off = (g.constant(value, node.output.dtype) for value in (1, 0))
    return g.op("ONE_HOT", indices, depth, on, off, like=node.output, axis=axis)


@lowering(composed=True)
def triangular(g: Builder, node: opcert.Node, x: Tensor, upper: bool, diagonal: int) -> Tensor:
    rows, columns = (count_to(g, dim(g, x, axis)) for axis in (-2, -1))
    distances = g.op("SUB", columns, g.op("EXPAND_DIMS", rows, 1))
    kept = g.op("GREATER_EQUAL" if upper else "LESS_EQUAL", distances, shapes.saturated(diagonal), dtype=bool)
    return g.op("SELECT_V2", kept, x, g.constant(0, x.dtype), like=node.output)


def _read(g: Builder, node: opcert.Node, flat: Tensor, offsets: Tensor, shape: Tensor) -> Tensor:
    return g.op("RESHAPE", g.op("GATHER", flat, offsets), shape, like=node.output)


def _write(g: Builder, node: opcert.Node, x: Tensor, offsets: Tensor, updates: Tensor, reduction: str) -> Tensor:
    """Each element of `x` is a segment, together with its updates. Without a reduction, the last of them wins."""
    size = size_of(g, x)
    values, segments = join(g, flatten(g, x), flatten(g, updates)), join(g, count_to(g, size), offsets)
    if reduction == "none":
        last = g.op("UNSORTED_SEGMENT_MAX", count_to(g, size_of(g, segments)), segments, size)
        return _read(g, node, values, last, g.shape(x))
    if reduction == "add":
        reduced = g.op("SCATTER_ND", g.op("EXPAND_DIMS", segments, 1), values, g.reshape(size, [1]), dtype=x.dtype)
    else:
        reduced = g.op(f"UNSORTED_SEGMENT_{_SEGMENTS[reduction]}", values, segments, size)
    return g.op("RESHAPE", reduced, g.shape(x), like=node.output)


def _element_offsets(g: Builder, x: Tensor, indices: Tensor, axis: int) -> Tensor:
    inner = product(g, between(g, g.shape(x), g.op("ADD", shapes.axis_number(g, x, axis), 1), g.rank(x)))
    inner, length, count = (g.op("MAXIMUM", size, 1) for size in (inner, dim(g, x, axis), dim(g, indices, axis)))
    places = count_to(g, size_of(g, indices))
    outer = g.op("FLOOR_DIV", places, g.op("MUL", count, inner))
    rows = g.op("ADD", g.op("MUL", outer, length), g.op("FLOOR_MOD", flatten(g, g.cast(indices, np.int32)), length))
    return g.op("ADD", g.op("MUL", rows, inner), g.op("FLOOR_MOD", places, inner))


def _slice_offsets(g: Builder, x: Tensor, indices: Tensor, batch_dims: int) -> tuple[Tensor, Tensor]:
    """The offsets of the elements of the slices that tuples of indices name, and the shape of those slices."""
    sizes, tuples, length = g.shape(x), between(g, g.shape(indices), 0, -1), dim(g, indices, -1)
    end = g.op("ADD", length, batch_dims)

    indexed, kept = g.op("MAXIMUM", between(g, sizes, batch_dims, end), 1), between(g, sizes, end, g.rank(x))
    axes = count_to(g, length)
    later = g.op("GREATER", axes, g.reshape(axes, [-1, 1]), dtype=bool)
    strides = g.op("REDUCE_PROD", g.op("SELECT_V2", later, indexed, 1, dtype=np.int32), 1)
    places = g.op("FLOOR_MOD", g.cast(indices, np.int32), indexed)
    within = flatten(g, g.op("SUM", g.op("MUL", places, strides), -1))

    per_batch = g.op("MAXIMUM", product(g, between(g, tuples, batch_dims, g.rank(indices))), 1)
    batches = g.op("FLOOR_DIV", count_to(g, product(g, tuples)), per_batch)
    slices, width = g.op("ADD", g.op("MUL", batches, product(g, indexed)), within), product(g, kept)
    offsets = g.op("ADD", g.op("EXPAND_DIMS", g.op("MUL", slices, width), 1), count_to(g, width))
    return flatten(g, offsets), join(g, tuples, kept)
