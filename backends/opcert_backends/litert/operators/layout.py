"""Operators that move elements by a rule that their attributes fix."""

from collections.abc import Sequence

import numpy as np
from ai_edge_litert.schema_py_generated import MirrorPadMode

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering
from opcert_backends.litert.shapes import count_to, dim, flatten, saturated

_MIRRORS = {"reflect": MirrorPadMode.REFLECT, "symmetric": MirrorPadMode.SYMMETRIC}


@lowering()
def reshape(g: Builder, node: opcert.Node, x: Tensor, shape: Sequence[int]) -> Tensor:
    return g.op("RESHAPE", x, shape, like=node.output)


@lowering()
def dynamic_reshape(g: Builder, node: opcert.Node, x: Tensor, shape: Tensor) -> Tensor:
    return g.op("RESHAPE", x, g.cast(shape, np.int32), like=node.output)


@lowering()
def transpose(g: Builder, node: opcert.Node, x: Tensor, perm: Sequence[int]) -> Tensor:
    return g.op("TRANSPOSE", x, perm, like=node.output)


@lowering()
def concat(g: Builder, node: opcert.Node, axis: int, **operands: Tensor) -> Tensor:
    return g.op("CONCATENATION", *operands.values(), like=node.output, axis=axis)


@lowering()
def split(g: Builder, node: opcert.Node, x: Tensor, sizes: Sequence[int], axis: int) -> Sequence[Tensor]:
    if len(set(sizes)) == 1 and sum(sizes) == x.size(axis):  # XNNPACK takes only this form
        return g.multi_op("SPLIT", axis, x, like=node.outputs, num_splits=len(sizes))
    return g.multi_op("SPLIT_V", x, sizes, axis, like=node.outputs, num_splits=len(sizes))


@lowering("slice", composed=lambda node: not any(node.attrs.values()))
def slice_(
    g: Builder, node: opcert.Node, x: Tensor, starts: Sequence[int], ends: Sequence[int], steps: Sequence[int]
) -> Tensor:
    if not (starts or ends or steps):
        return _unchanged(g, node, x)
    # The builtin has an entry for each axis.
    whole = max((x.rank or 0) - len(starts), 0)
    filled = ((starts, 0), (ends, 2**31), (steps, 1))
    bounds = ([saturated(number) for number in (*given, *[rest] * whole)] for given, rest in filled)
    return g.op("STRIDED_SLICE", x, *bounds, like=node.output, begin_mask=0)


@lowering(composed=lambda node: node.attrs["mode"] in ("edge", "wrap"))
def pad(g: Builder, node: opcert.Node, x: Tensor, pads: Sequence[Sequence[int]], mode: str, value: float) -> Tensor:
    amounts = g.constant(np.reshape(pads, (-1, 2)))
    if mode in _MIRRORS:
        return g.op("MIRROR_PAD", x, amounts, like=node.output, mode=_MIRRORS[mode])
    if mode != "constant":
        return _gather_padded(g, node, x, pads, wraps=mode == "wrap")
    if value == 0:
        return g.op("PAD", x, amounts, like=node.output)
    return g.op("PADV2", x, amounts, g.constant(value, x.dtype), like=node.output)


def _gather_padded(g: Builder, node: opcert.Node, x: Tensor, pads: Sequence[Sequence[int]], wraps: bool) -> Tensor:
    padded = x
    for axis, (before, after) in enumerate(pads):
        if before or after:
            length = dim(g, x, axis)
            places = g.op("RANGE", -before, g.op("ADD", length, after), 1)
            if wraps:
                places = g.op("FLOOR_MOD", places, length)
            else:
                places = g.op("MAXIMUM", g.op("MINIMUM", places, g.op("SUB", length, 1)), 0)
            padded = g.op("GATHER", padded, places, axis=axis)
    return _unchanged(g, node, x) if padded is x else padded


@lowering()
def tile(g: Builder, node: opcert.Node, x: Tensor, repeats: Sequence[int]) -> Tensor:
    return g.op("TILE", x, repeats, like=node.output)


@lowering()
def broadcast_to(g: Builder, node: opcert.Node, x: Tensor, shape: Sequence[int]) -> Tensor:
    return g.op("BROADCAST_TO", x, shape, like=node.output)


def _has_gaps(node: opcert.Node) -> bool:
    """Whether the axes to reverse may not be neighbours, which one REVERSE_V2 needs them to be."""
    axes, shape = node.attrs["axes"], node.inputs["x"].shape
    if shape is None:
        return len(axes) > 1
    return bool(np.any(np.diff(sorted(axis + len(shape) if axis < 0 else axis for axis in axes)) > 1))


@lowering(composed=lambda node: not node.attrs["axes"] or _has_gaps(node))
def reverse(g: Builder, node: opcert.Node, x: Tensor, axes: Sequence[int]) -> Tensor:
    if not axes:
        return _unchanged(g, node, x)
    if not _has_gaps(node):
        return g.op("REVERSE_V2", x, axes, like=node.output)
    for axis in axes:
        x = g.op("REVERSE_V2", x, [axis], like=x)
    return x


@lowering(composed=lambda node: not node.attrs["axes"])
def squeeze(g: Builder, node: opcert.Node, x: Tensor, axes: Sequence[int]) -> Tensor:
    # Without axes, SQUEEZE removes every axis of size 1.
    return g.op("SQUEEZE", x, like=node.output, squeeze_dims=list(axes)) if axes else _unchanged(g, node, x)


@lowering()
def expand_dims(g: Builder, node: opcert.Node, x: Tensor, axis: int) -> Tensor:
    return g.op("EXPAND_DIMS", x, axis, like=node.output)


@lowering(composed=lambda node: node.attrs["mode"] == "CRD")
def depth_to_space(g: Builder, node: opcert.Node, x: Tensor, block: int, mode: str) -> Tensor:
    if mode == "CRD":
        channels = g.reshape(count_to(g, dim(g, x, -1)), [-1, max(block * block, 1)])
        x = g.op("GATHER", x, flatten(g, g.op("TRANSPOSE", channels, [1, 0])), like=x, axis=-1)
    return g.op("DEPTH_TO_SPACE", x, like=node.output, block_size=block)


@lowering()
def space_to_depth(g: Builder, node: opcert.Node, x: Tensor, block: int) -> Tensor:
    return g.op("SPACE_TO_DEPTH", x, like=node.output, block_size=block)


def _unchanged(g: Builder, node: opcert.Node, x: Tensor) -> Tensor:
    """LiteRT has no identity."""
    return g.op("RESHAPE", x, g.shape(x), like=node.output)
