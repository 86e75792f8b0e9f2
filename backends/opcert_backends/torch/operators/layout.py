"""Operators that move elements."""

import builtins
import math
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

import opcert
from opcert_backends.torch.registry import lowering, quantized
from opcert_backends.torch.scalars import rounded
from opcert_backends.torch.tensors import parameters
from opcert_backends.torch.windows import Pairs, last_axis_first

_PAD_MODES = {"edge": "replicate", "reflect": "reflect", "wrap": "circular"}

lowering("reshape")(lambda x, shape: torch.reshape(x, shape))
lowering("dynamic_reshape")(lambda x, shape: torch.reshape(x, shape))
lowering("transpose")(lambda x, perm: torch.permute(x, perm))
lowering("concat")(lambda axis, **operands: torch.cat(list(operands.values()), axis))
lowering("split")(lambda x, sizes, axis: torch.split(x, sizes, axis))
lowering("tile")(lambda x, repeats: torch.tile(x, repeats))
lowering("broadcast_to")(lambda x, shape: torch.broadcast_to(x, shape))
lowering("reverse")(lambda x, axes: torch.flip(x, axes))
lowering("squeeze")(lambda x, axes: torch.squeeze(x, axes))
lowering("expand_dims")(lambda x, axis: torch.unsqueeze(x, axis))


@quantized("concat")
def quantized_concat(node: opcert.Node, axis: int, **operands: Tensor) -> Tensor:
    return torch.ops.quantized.cat(list(operands.values()), axis, *parameters(node.output))


@lowering(composed=lambda node: any(step < 0 for step in node.attrs["steps"]))
def slice(x: Tensor, starts: Sequence[int], ends: Sequence[int], steps: Sequence[int]) -> Tensor:
    """PyTorch steps only forwards, so a backward slice is a forward one of the flipped axis."""
    if not len(starts) == len(ends) == len(steps):
        raise opcert.Unsupported("a subscript has a start, an end and a step for each axis")
    backwards = [axis for axis, step in enumerate(steps) if step < 0]
    subscript = tuple(
        builtins.slice(-1 - start, -1 - end, -step) if step < 0 else builtins.slice(start, end, step)
        for start, end, step in zip(starts, ends, steps, strict=True)
    )
    return (x.flip(backwards) if backwards else x)[subscript]


@lowering(composed=lambda node: node.attrs["mode"] == "symmetric")
def pad(x: Tensor, pads: Pairs, mode: str, value: float) -> Tensor:
    if mode == "constant":
        # `functional.pad` calls this too, but passes an integer value through float64.
        return torch.constant_pad_nd(x, last_axis_first(pads), rounded(value, x))
    padded_axes = [axis for axis in range(-len(pads), 0) if any(pads[axis])]
    if mode == "symmetric":
        for axis in padded_axes:
            x = _mirrored(x, axis, *pads[axis])
        return x
    for first in range(0, len(padded_axes), 3):
        axes = padded_axes[first : first + 3]
        x = _padded_as_image(x, axes, [pads[axis] for axis in axes], _PAD_MODES[mode])
    return x


def _padded_as_image(x: Tensor, axes: Sequence[int], pads: Pairs, mode: str) -> Tensor:
    """These modes pad up to three last axes, after a batch and channels."""
    last = list(range(-len(axes), 0))
    x = x.movedim(axes, last)
    others, sizes = x.shape[: last[0]], x.shape[last[0] :]
    y = functional.pad(x.reshape(math.prod(others), 1, *sizes), last_axis_first(pads), mode)
    return y.reshape(others + y.shape[2:]).movedim(last, axes)


def _mirrored(x: Tensor, axis: int, before: int, after: int) -> Tensor:
    length = x.size(axis)
    places = torch.arange(-before, length + after) % (2 * length)
    return x.index_select(axis, torch.minimum(places, 2 * length - 1 - places))


@lowering()
def depth_to_space(x: Tensor, block: int, mode: str) -> Tensor:
    if mode == "DCR":  # PyTorch's order is CRD
        x = torch.unflatten(x, 1, (block * block, -1)).transpose(1, 2).flatten(1, 2)
    return functional.pixel_shuffle(x, block)


@lowering()
def space_to_depth(x: Tensor, block: int) -> Tensor:
    y = functional.pixel_unshuffle(x, block)
    return torch.unflatten(y, 1, (-1, block * block)).transpose(1, 2).flatten(1, 2)
