"""Faults of the operators that repeat a tensor, or trade its pixels for channels."""

import math

import numpy as np

from opcert_core.dtypes import Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import zeroed
from opcert_generator.strength.trial import Trial


def _aligned_shape(t: Trial) -> tuple[int, ...]:
    return (1,) * (t.y.ndim - t.x.ndim) + t.x.shape


def _spreads(t: Trial) -> bool:
    return t.call.operator.name == "depth_to_space"


@fault(Kind.ATTRIBUTE, needs="repeats of an axis above 1")
def tile_repeats_each_element(t: Trial) -> Outputs:
    """Divides a place by the count, where it should take the remainder by the length."""
    axes = zip(t.y.shape, t.attrs["repeats"], strict=True)
    return t.x[np.ix_(*(np.arange(size) // count for size, count in axes))]


@fault(Kind.CORNER, needs="a count of 0")
def tile_always_writes_one_copy(t: Trial) -> Outputs:
    """Copies its input, and then appends the count less one."""
    return t.compute(repeats=[max(count, 1) for count in t.attrs["repeats"]])


@fault(Kind.FAST_PATH, needs="repeats along an inner axis, after one above 1")
def copies_of_the_whole_buffer(t: Trial) -> Outputs:
    """Repeats the flat input, which is right only along leading axes."""
    return np.resize(t.x, t.y.shape)


@fault(Kind.TAIL, needs="more than four copies along an axis, and no power of two")
def copies_doubled_without_a_remainder(t: Trial) -> Outputs:
    """From four copies on, doubles what it has written for as long as that fits, and stops there."""
    y = t.y
    grid: tuple[Array, ...] = np.indices(y.shape, sparse=True)
    for places, size, whole in zip(grid, _aligned_shape(t), y.shape, strict=True):
        if whole > 4 * size:
            y = zeroed(y, places >= size << ((whole // size).bit_length() - 1))
    return y


@fault(Kind.FAST_PATH, needs="copies along two axes, with a longer one between them that has none")
def copied_axes_merged_across_another(t: Trial) -> Outputs:
    """Merges the repeated axes into the first of them, as if they were neighbours."""
    shape = _aligned_shape(t)
    axes = [axis for axis, size in enumerate(shape) if size != t.y.shape[axis]]
    if len(axes) < 2:
        return None
    return np.repeat(t.x.reshape(math.prod(shape[: axes[0]]), 1, -1), t.y.size // t.x.size, axis=1).reshape(t.y.shape)


@fault(Kind.CORNER, needs="new leading axes, with sizes that would also fit from the left")
def broadcast_to_tries_the_left_first(t: Trial) -> Outputs:
    """Matches the input with the first axes of the shape whenever it can."""
    shape = t.x.shape + (1,) * (t.y.ndim - t.x.ndim)
    fits = all(size in (1, whole) for size, whole in zip(shape, t.y.shape, strict=True))
    return np.broadcast_to(t.x.reshape(shape), t.y.shape) if fits else None


@fault(Kind.CORNER, needs="an axis of size 1 that becomes empty")
def broadcast_to_keeps_the_greater_size(t: Trial) -> Outputs:
    """Takes the maximum of the two sizes on each axis."""
    return t.compute(shape=list(map(max, _aligned_shape(t), t.y.shape)))


@fault(Kind.FAST_PATH, needs="new leading axes of size 1, and nothing else to do")
def broadcast_to_skipped_if_the_count_stays(t: Trial) -> Outputs:
    """Returns its input when the output has as many elements."""
    return t.x if t.x.size == t.y.size else None


@fault(Kind.ATTRIBUTE, needs="a block above 1")
def block_rows_and_columns_swapped(t: Trial) -> Outputs:
    """Numbers the pixels of a square by columns."""
    image, block = t.y if _spreads(t) else t.x, t.attrs["block"]
    n, h, w, c = image.shape
    swapped = image.reshape(n, h // block, block, w // block, block, c).swapaxes(2, 4).reshape(image.shape)
    return swapped if _spreads(t) else t.compute({"x": swapped})


@fault(Kind.WINDOW, needs="a block above 2")
def block_area_is_twice_its_side(t: Trial) -> Outputs:
    """Moves 2 * block pixels of each square, which is all of them only up to a block of 2."""
    block = t.attrs["block"]
    if t.attrs.get("mode") == "CRD":
        return t.distort(lambda x: zeroed(x, np.arange(x.shape[-1]) % block**2 >= 2 * block))
    depth = (t.x if _spreads(t) else t.y).shape[-1]
    late = np.arange(depth) >= 2 * depth // block
    return t.distort(lambda x: zeroed(x, late)) if _spreads(t) else zeroed(t.y, late)


@fault(Kind.WINDOW, needs="an image that is taller than it is wide, by more than one square")
def row_stride_from_the_height(t: Trial) -> Outputs:
    """Advances from row to row of its input by the height."""
    n, h, w, c = t.x.shape
    pixels = (np.arange(h)[:, None] * h + np.arange(w)) % (h * w)
    return t.distort(lambda x: x.reshape(n, h * w, c)[:, pixels])


@fault(Kind.FAST_PATH, needs="`CRD`, with a block above 2 and several output channels")
def crd_only_for_a_block_of_two(t: Trial) -> Outputs:
    """Has a `CRD` kernel for a block of 2, and a general kernel that knows only `DCR`."""
    return t.compute(mode="DCR") if t.attrs["block"] > 2 else None


@fault(Kind.ATTRIBUTE, needs="several input channels")
def space_to_depth_keeps_channels_together(t: Trial) -> Outputs:
    """Inverts `CRD`, and not `DCR`."""
    return t.y.reshape(*t.y.shape[:3], -1, t.x.shape[3]).swapaxes(3, 4).reshape(t.y.shape)
