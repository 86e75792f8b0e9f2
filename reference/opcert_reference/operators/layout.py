"""Operators that move elements by a rule that their attributes fix."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

import numpy as np

from opcert_core.dtypes import ALL, Array, DType, integer_range, is_float
from opcert_core.interval import Interval
from opcert_core.tags import Tag
from opcert_reference.accuracy.exact import exact, same_parameters
from opcert_reference.accuracy.propagation.functions import moves
from opcert_reference.definition.annotations import ANY_CASE, ANY_CASE_UPPER, Ints, Pair, Sizes
from opcert_reference.definition.constraints import assume, require
from opcert_reference.definition.record import Bound, Call, Rule
from opcert_reference.definition.registry import IMAGE, operator
from opcert_reference.definition.sizes import Attrs, Shape, Shapes, extent, like_operands
from opcert_reference.numerics.axes import checked_axes, checked_axis
from opcert_reference.numerics.broadcasting import broadcast_shape
from opcert_reference.numerics.rounding import nearest

SKIPPED = {"reflect": 1, "symmetric": 0, "wrap": 0}
"""For each mode that repeats the axis, the elements at the border that it leaves out."""


def _padded(call: Call) -> Bound:
    tags = frozenset({Tag.CONVENTION} if _goes_round_again(call) else ())
    return Bound(Interval(call.apply(call.inputs)), tags=tags)


def _goes_round_again(call: Call) -> bool:
    mode, axes = call.attrs["mode"], zip(call.attrs["pads"], call.inputs["x"].shape, strict=False)
    return mode in SKIPPED and any(max(pair) > max(length - SKIPPED[mode], 0) for pair, length in axes)


padded = Rule(
    "Exact. The case is a `convention` if a pad needs more than one reflection or turn of its axis.", _padded, copies=4
)


PadMode: TypeAlias = Annotated[Literal["constant", "edge", "reflect", "symmetric", "wrap"], ANY_CASE]
BlockOrder: TypeAlias = Annotated[Literal["DCR", "CRD"], ANY_CASE_UPPER]


def _concat_size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    return [(sum(map(extent, shapes.values())),)]


def _pad_size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    return [[size + sum(pair) for size, pair in zip(shapes["x"], attrs["pads"], strict=True)]]


def _tile_size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    return [(*shapes["x"], *attrs["repeats"])]


def _broadcast_size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    return [broadcast_shape(shapes["x"], attrs["shape"])]


@operator(ALL, accuracy=exact, propagation=moves, example={"shape": [3, 2]}, aliases=("view",))
def reshape(x: Array, *, shape: Ints) -> Array:
    """The elements of `x`, in row-major order, at another shape.

    A size of -1 is inferred from the others. A size of 0 means zero: it is not copied from `x`.
    """
    require(min(shape, default=0) >= -1, "a size must be -1 or more")
    require(shape.count(-1) <= 1, "at most one size may be -1")
    given = abs(math.prod(shape))
    assume(given or -1 not in shape, "-1 and 0 do not occur together")
    require(x.size % given == 0 if -1 in shape else x.size == given, "shape must hold as many elements as x")
    return x.reshape(shape)


@operator(ALL, accuracy=exact, propagation=moves, example={"shape": [3, 2]}, size=like_operands)
def dynamic_reshape(x: Array, shape: Sizes) -> Array:
    """`reshape` to the sizes in the vector `shape`, which may differ from run to run."""
    assume(shape.ndim == 1, "shape is a vector")
    return reshape(x, shape=shape.tolist())


@operator(ALL, accuracy=exact, propagation=moves, example={"perm": [1, 0]}, aliases=("permute", "permute_dims"))
def transpose(x: Array, *, perm: Ints) -> Array:
    """Reorder the axes: axis `i` of the output is axis `perm[i]` of `x`."""
    require(len(perm) == x.ndim, "perm must have an entry for each axis")
    return x.transpose(checked_axes(perm, x.ndim))


@operator(
    ALL,
    accuracy=exact,
    quantized=same_parameters,
    propagation=moves,
    example={"axis": 0},
    size=_concat_size,
    aliases=("cat", "concatenate", "CONCATENATION"),
)
def concat(*x: Array, axis: int) -> Array:
    """Join one or more operands along `axis`, in their order."""
    require(len({part.ndim for part in x}) == 1, "the operands must have the same rank")
    axis = checked_axis(axis, x[0].ndim)
    others = {part.shape[:axis] + part.shape[axis + 1 :] for part in x}
    require(len(others) == 1, "the operands must have the same size on every other axis")
    return np.concatenate(x, axis)


@operator(
    ALL,
    accuracy=exact,
    propagation=moves,
    example={"sizes": [1, 2], "axis": 1},
    output_count=lambda attrs: len(attrs["sizes"]),
    aliases=("SPLIT_V", "split_with_sizes"),
)
def split(x: Array, *, sizes: Ints, axis: int) -> list[Array]:
    """Cut `x` along `axis` into one output for each of `sizes`, in their order. A size may be 0."""
    axis = checked_axis(axis, x.ndim)
    assume(sizes and min(sizes) >= 0, "there is a size, and none is negative")
    require(sum(sizes) == x.shape[axis], "sizes must add up to the length of the axis")
    return np.split(x, np.cumsum(sizes[:-1], dtype=np.int64), axis)


@operator(
    ALL,
    accuracy=exact,
    propagation=moves,
    example={"starts": [0, 1], "ends": [2, 3], "steps": [1, 1]},
    aliases=("strided_slice",),
)
def slice_(x: Array, *, starts: Ints, ends: Ints, steps: Ints) -> Array:
    """`x[starts[0]:ends[0]:steps[0], starts[1]:ends[1]:steps[1], ...]`, as in Python. Further axes stay whole.

    A negative start or end counts from the end, and one beyond the axis is clamped. So a negative step reaches the
    first element with an end below `-length`, and gives nothing with such a start.
    """
    require(len(starts) == len(ends) == len(steps), "starts, ends and steps must have the same length")
    require(len(starts) <= x.ndim, "there must be no more starts than axes")
    require(0 not in steps, "a step must not be 0")
    return np.asarray(x[tuple(map(slice, starts, ends, steps))])


@operator(
    ALL, accuracy=padded, propagation=moves, example={"pads": [[1, 0], [0, 1]]}, size=_pad_size, aliases=("MIRROR_PAD",)
)
def pad(x: Array, *, pads: Sequence[Pair], mode: PadMode = "constant", value: int | float | bool = 0) -> Array:
    """Extend each axis by a `[before, after]` pair of `pads`, as `numpy.pad` does.

    Around `a b c`, `edge` gives `a a | a b c | c c`, `reflect` gives `c b | a b c | b a`, `symmetric` gives
    `b a | a b c | c b` and `wrap` gives `b c | a b c | a b`. A pad longer than its axis continues the pattern, and an
    axis of one element repeats it. Only `constant` reads `value`, which is rounded to a float type of `x`.
    """
    require(len(pads) == x.ndim, "pads must have a pair for each axis")
    assume(all(min(pair) >= 0 for pair in pads), "no pad is negative")
    if mode == "constant":
        canvas = np.full(np.add(x.shape, list(map(sum, pads))).astype(np.int64), _element(value, x.dtype))
        canvas[tuple(slice(before, before + size) for (before, _), size in zip(pads, x.shape, strict=True))] = x
        return canvas
    for axis, (before, after) in enumerate(pads):
        if before or after:
            require(x.shape[axis], "only a constant can pad an empty axis")
            x = x.take(_folded(np.arange(-before, x.shape[axis] + after), x.shape[axis], mode), axis)
    return x


@operator(ALL, accuracy=exact, propagation=moves, example={"repeats": [2, 1]}, size=_tile_size)
def tile(x: Array, *, repeats: Ints) -> Array:
    """Lay `repeats[i]` copies of the whole of `x` side by side along each axis `i`. A count may be 0."""
    assume(len(repeats) == x.ndim, "repeats has an entry for each axis")
    require(min(repeats, default=0) >= 0, "repeats must not be negative")
    return np.tile(x, repeats)


@operator(
    ALL, accuracy=exact, propagation=moves, example={"shape": [4, 2, 3]}, size=_broadcast_size, aliases=("Expand",)
)
def broadcast_to(x: Array, *, shape: Ints) -> Array:
    """Repeat `x` along its axes of size 1, and along new leading axes, until it has `shape`."""
    require(min(shape, default=0) >= 0, "a size must not be negative")
    assume(broadcast_shape(x.shape, shape) == tuple(shape), "shape need not itself be broadcast to that of x")
    return np.broadcast_to(x, shape)


@operator(ALL, accuracy=exact, propagation=moves, example={"axes": [0]}, aliases=("flip", "rev"))
def reverse(x: Array, *, axes: Ints) -> Array:
    """Reverse the order of the elements along each of `axes`. An empty list changes nothing."""
    return np.asarray(np.flip(x, checked_axes(axes, x.ndim)))


@operator(ALL, accuracy=exact, propagation=moves, example={"x": (2, 1, 3), "axes": [1]})
def squeeze(x: Array, *, axes: Ints) -> Array:
    """Remove `axes`, and no others. An empty list changes nothing."""
    removed = tuple(checked_axis(axis, x.ndim) for axis in axes)
    assume(len(set(removed)) == len(removed), "no axis repeats")
    require(all(x.shape[axis] == 1 for axis in removed), "each of axes must have size 1")
    return x.squeeze(removed)


@operator(ALL, accuracy=exact, propagation=moves, example={"axis": 0}, aliases=("Unsqueeze",))
def expand_dims(x: Array, *, axis: int) -> Array:
    """Insert an axis of size 1. `axis` is its place in the output, so -1 appends it."""
    require(-x.ndim - 1 <= axis <= x.ndim, "axis must be in [-rank - 1, rank]")
    return np.expand_dims(x, axis)


@operator(
    ALL,
    accuracy=exact,
    propagation=moves,
    example={"x": (1, 2, 3, 8), "block": 2},
    axis_names=IMAGE,
    aliases=("pixel_shuffle",),
)
def depth_to_space(x: Array, *, block: int, mode: BlockOrder = "DCR") -> Array:
    """Spread the channels of each pixel over a square: [N, H, W, C * block^2] to [N, H * block, W * block, C].

    Channel `c` of the pixel in row `i` and column `j` of a square is input channel `(i * block + j) * C + c` for
    `DCR`, and `(c * block + i) * block + j` for `CRD`.
    """
    n, h, w, depth = _image_shape(x, block)
    require(depth % block**2 == 0, "the square of block must divide the channels")
    c = depth // block**2
    if mode == "DCR":
        squares = x.reshape(n, h, w, block, block, c)
    else:
        squares = np.moveaxis(x.reshape(n, h, w, c, block, block), 3, -1)
    return squares.swapaxes(2, 3).reshape(n, h * block, w * block, c)


@operator(ALL, accuracy=exact, propagation=moves, example={"x": (1, 2, 4, 3), "block": 2}, axis_names=IMAGE)
def space_to_depth(x: Array, *, block: int) -> Array:
    """Gather each square of pixels into the channels of one: the inverse of `depth_to_space` with `DCR`."""
    n, h, w, c = _image_shape(x, block)
    require(h % block == 0 and w % block == 0, "block must divide the height and the width")
    squares = x.reshape(n, h // block, block, w // block, block, c).swapaxes(2, 3)
    return squares.reshape(n, h // block, w // block, block * block * c)


def _image_shape(x: Array, block: int) -> tuple[int, ...]:
    require(x.ndim == 4, "x must have rank 4")
    require(block > 0, "block must be positive")
    return tuple(x.shape)


def _element(value: float, dtype: DType) -> Array:
    if is_float(dtype):
        return nearest(np.array(float(value)), dtype)
    least, greatest = integer_range(dtype)
    assume(least <= value <= greatest and value == int(value), "an integer type of x can hold value")
    return np.array(int(value), dtype)


def _folded(places: Array, length: int, mode: str) -> Array:
    """The element that each place outside an axis repeats. `np.pad` gets long reflections wrong before NumPy 2."""
    if mode == "edge":
        return np.asarray(places.clip(0, length - 1))
    if mode == "wrap":
        return places % length
    doubled = mode == "symmetric"
    period = max(2 * (length - 1 + doubled), 1)
    return np.asarray(np.minimum(places % period, period - doubled - places % period))
