"""Faults of the operators that reshape, reorder, join, cut, repeat or pad tensors."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opcert_core.dtypes import Array
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.tails import past_last_block, zeroed
from opcert_strength.trial import Trial


def _perm(t: Trial) -> list[int]:
    return [axis % t.x.ndim for axis in t.attrs["perm"]]


def _parts(t: Trial) -> list[Array]:
    return [t.inputs[f"x{position}"] for position in range(len(t.inputs))]


@fault(Kind.FAST_PATH, needs="an image with several pixels and channels")
def channels_first_layout_leaks(t: Trial) -> Outputs:
    """Keeps tensors of rank 4 with their channels first, and relabels that buffer."""
    return t.distort(lambda x: np.moveaxis(x, 3, 1).reshape(x.shape)) if t.x.ndim == 4 else None


@fault(Kind.FAST_PATH, needs="arguments that leave the tensor as it is")
def identity_writes_nothing(t: Trial) -> Outputs:
    """Drops a node that changes nothing, and with it the copy to the output."""
    return np.zeros_like(t.y) if t.x.shape == t.y.shape and t.x.tobytes() == t.y.tobytes() else None


@fault(Kind.CORNER, needs="an output of rank 0")
def scalar_output_has_rank_one(t: Trial) -> Outputs:
    """Has no tensors of rank 0, and returns a vector of one element."""
    return None if t.y.ndim else t.y.reshape(1)


@fault(Kind.CORNER, needs="an output that is empty along one axis of several")
def empty_output_loses_its_shape(t: Trial) -> Outputs:
    """Returns early, with an empty vector, when there is nothing to write."""
    return t.y.ravel() if t.y.size == 0 and t.y.ndim > 1 else None


@fault(Kind.TAIL, needs="an output of more than 8 bytes, and no multiple of 8")
def bytes_after_last_word_uncopied(t: Trial) -> Outputs:
    """Copies its buffer in words of 8 bytes."""
    return zeroed(t.y.ravel(), past_last_block(t.y.ravel(), 8 // t.y.itemsize)).reshape(t.y.shape)


@fault(Kind.CORNER, needs="a size of 0, at an axis where the input is not empty")
def reshape_zero_copies_the_size(t: Trial) -> Outputs:
    """Reads a size of 0 as that of the input on the same axis."""
    shape = [size or t.x.shape[axis] for axis, size in enumerate(t.attrs["shape"])]
    return np.zeros(shape, t.y.dtype) if 0 in t.attrs["shape"] else None


@fault(Kind.CORNER, needs="a -1 that is followed by a size above 1")
def reshape_infers_from_earlier_sizes(t: Trial) -> Outputs:
    """Divides the element count by the sizes that it has read when it meets -1."""
    shape = list(t.attrs["shape"])
    if -1 not in shape:
        return None
    shape[shape.index(-1)] = t.x.size // math.prod(shape[: shape.index(-1)])
    return np.resize(t.x, shape)


@fault(Kind.STATE, needs="a dynamic shape that changes the output's between runs")
def output_shape_cached(t: Trial) -> Outputs:
    """Infers the shape of its output in the first run only."""
    return None if t.previous is None else np.resize(t.y, t.previous.y.shape)


@fault(Kind.ATTRIBUTE, needs="an axis of size 1 that is not named, beside one that is")
def squeeze_removes_every_unit_axis(t: Trial) -> Outputs:
    """Never reads which axes are named."""
    return t.x.squeeze() if t.attrs["axes"] else None


@fault(Kind.CORNER, needs="an empty list of axes, on a tensor that all axes would change")
def no_axes_taken_for_every_axis(t: Trial) -> Outputs:
    """Cannot tell an empty list of axes from an absent one."""
    if t.attrs["axes"]:
        return None
    return t.x.squeeze() if t.call.operator.name == "squeeze" else np.flip(t.x)


@fault(Kind.CORNER, needs="several axes, not in ascending order")
def axes_assumed_ascending(t: Trial) -> Outputs:
    """Walks its list of axes beside those of the tensor, and misses any that comes after a greater one."""
    axes = [axis % t.x.ndim for axis in t.attrs["axes"]]
    return t.compute(axes=[axis for place, axis in enumerate(axes) if axis == max(axes[: place + 1])])


@fault(Kind.CORNER, needs="a negative axis")
def negative_axes_never_match(t: Trial) -> Outputs:
    """Looks for each axis number in its list, without wrapping the list first."""
    return t.compute(axes=[axis for axis in t.attrs["axes"] if axis >= 0])


@fault(Kind.CORNER, needs="a negative place for the new axis")
def new_axis_wrapped_by_the_input_rank(t: Trial) -> Outputs:
    """Adds the rank of the input to a negative axis, though it counts in the output."""
    return t.compute(axis=max(t.attrs["axis"] + t.x.ndim, 0)) if t.attrs["axis"] < 0 else None


@fault(Kind.CORNER, needs="a new last axis, given by its number from the front")
def new_axis_clamped_to_the_input_rank(t: Trial) -> Outputs:
    """Allows only the axis numbers that the input has."""
    return t.compute(axis=t.x.ndim - 1) if t.attrs["axis"] == t.x.ndim > 0 else None


@fault(Kind.ATTRIBUTE, needs="a permutation that is not its own inverse")
def transpose_strides_from_the_inverse(t: Trial) -> Outputs:
    """Shapes its output by the permutation, and moves the elements by its inverse."""
    return t.x.transpose(np.argsort(_perm(t))).reshape(t.y.shape)


@fault(Kind.FAST_PATH, needs="a permutation of axes of equal size")
def transpose_skipped_if_the_shape_stays(t: Trial) -> Outputs:
    """Compares the shapes to see whether there is anything to do."""
    return t.x if t.x.shape == t.y.shape else None


@fault(Kind.FAST_PATH, needs="an axis of size 1 that moves, while two longer ones change their order")
def transpose_of_a_unit_axis_is_a_reshape(t: Trial) -> Outputs:
    """Only relabels the buffer if an axis of size 1 moves, whatever the others do."""
    moved = any(t.x.shape[axis] == 1 and axis != place for place, axis in enumerate(_perm(t)))
    return t.x.reshape(t.y.shape) if moved else None


@fault(Kind.FAST_PATH, needs="rank 4 or more, with neighbouring axes that stay together but change their order")
def transpose_merges_swapped_neighbours(t: Trial) -> Outputs:
    """Merges the first two axes that stay neighbours, without asking which comes first."""
    perm = _perm(t)
    place = next((place for place in range(len(perm) - 1) if perm[place] - perm[place + 1] == 1), None)
    if place is None or len(perm) < 4:
        return None
    perm[place : place + 2] = sorted(perm[place : place + 2])
    return t.x.transpose(perm).reshape(t.y.shape)


@fault(Kind.TAIL, needs="a last axis that moves, with both it and its successor above 16 and no multiple of 16")
def transpose_corner_tile_unwritten(t: Trial) -> Outputs:
    """Moves tiles of 16 by 16, then the right and the lower edge, but not where those meet."""
    place = _perm(t).index(t.x.ndim - 1)
    if place == t.x.ndim - 1:
        return None
    return zeroed(t.y, past_last_block(t.y, 16) & past_last_block(t.y.swapaxes(place, -1), 16).swapaxes(place, -1))


@fault(Kind.FAST_PATH, needs="an inner axis, after one above 1")
def concat_appends_whole_buffers(t: Trial) -> Outputs:
    """Copies each operand in one piece."""
    return np.concatenate([part.ravel() for part in _parts(t)]).reshape(t.y.shape)


@fault(Kind.WINDOW, needs="three operands or more, of unequal lengths")
def concat_offset_from_the_first_length(t: Trial) -> Outputs:
    """Places operand i at i times the length of the first."""
    parts = [np.moveaxis(part, t.attrs["axis"], 0) for part in _parts(t)]
    joined = np.zeros_like(np.moveaxis(t.y, t.attrs["axis"], 0))
    for position, part in enumerate(parts):
        window = joined[position * len(parts[0]) :][: len(part)]
        window[...] = part[: len(window)]
    return np.moveaxis(joined, 0, t.attrs["axis"])


@fault(Kind.CORNER, needs="an empty operand before one that is not")
def concat_stops_at_an_empty_operand(t: Trial) -> Outputs:
    """Leaves its loop at an empty operand, where it should go on to the next."""
    sizes = [part.size for part in _parts(t)]
    return t.distort(np.zeros_like, *(f"x{i}" for i in range(sizes.index(0), len(sizes)))) if 0 in sizes else None


@fault(Kind.CORNER, needs="more than ten operands")
def concat_operands_sorted_as_text(t: Trial) -> Outputs:
    """Orders its operands by name, so that x10 comes before x2."""
    return np.concatenate([t.inputs[name] for name in sorted(t.inputs)], t.attrs["axis"])


@fault(Kind.FAST_PATH, needs="constant operands after ones that are not")
def concat_constants_moved_to_the_front(t: Trial) -> Outputs:
    """Folds its constant operands into one, which it puts first."""
    names = sorted((f"x{i}" for i in range(len(t.inputs))), key=lambda name: name not in t.constants)
    return np.concatenate([t.inputs[name] for name in names], t.attrs["axis"])


@fault(Kind.FAST_PATH, needs="an inner axis, after one above 1")
def split_cuts_the_flat_buffer(t: Trial) -> Outputs:
    """Makes each output a view of one piece of the input."""
    pieces = np.split(t.x.ravel(), np.cumsum([right.size for right in t.right])[:-1])
    return [piece.reshape(right.shape) for piece, right in zip(pieces, t.right, strict=True)]


@fault(Kind.WINDOW, needs="three outputs or more")
def split_offset_not_accumulated(t: Trial) -> Outputs:
    """Starts each output at the size of the one before."""
    sizes = t.attrs["sizes"]
    return [t.x.take(start + np.arange(n), t.attrs["axis"]) for start, n in zip([0, *sizes], sizes, strict=False)]


@fault(Kind.FAST_PATH, needs="unequal sizes, whose number divides the axis")
def split_is_even_if_it_can_be(t: Trial) -> Outputs:
    """Tests whether the number of outputs divides the axis, and then ignores the sizes."""
    length, count = t.x.shape[t.attrs["axis"]], len(t.right)
    return None if length % count else t.compute(sizes=[length // count] * count)


@fault(Kind.CORNER, needs="a size of 0 before one that is not")
def split_stops_at_an_empty_output(t: Trial) -> Outputs:
    """Leaves its loop at an empty output, where it should go on to the next."""
    return [np.zeros_like(y) if 0 in t.attrs["sizes"][:place] else y for place, y in enumerate(t.right)]


@fault(Kind.TAIL, needs="3 or 4 channels moved before more than 16 pixels, no multiple of 16")
def deinterleaving_tail_has_the_plane_stride(t: Trial) -> Outputs:
    """Splits 16 pixels of 3 or 4 bytes into planes at a time, and reads the pixels left over as if they were planar."""
    perm, rank = [axis % t.x.ndim for axis in t.attrs["perm"]], t.x.ndim
    first = perm.index(rank - 1)
    pixels = math.prod(t.x.shape[first:-1])
    if t.x.shape[-1] not in (3, 4) or pixels < 16 or perm != [*range(first), rank - 1, *range(first, rank - 1)]:
        return None
    planes = (-1, t.x.shape[-1], pixels)
    return np.where(np.arange(pixels) < pixels // 16 * 16, t.y.reshape(planes), t.x.reshape(planes)).reshape(t.y.shape)


@fault(Kind.SIZE, needs="more than 16 operands")
def second_launch_restarts_at_the_origin(t: Trial) -> Outputs:
    """Copies 16 operands in a launch, and computes the offsets of each launch from zero."""
    if len(t.inputs) <= 16:
        return None
    axis, result = t.attrs["axis"], np.zeros_like(t.y)
    parts = [np.moveaxis(part, axis, 0) for part in t.inputs.values()]
    for start in range(0, len(parts), 16):
        joined = np.concatenate(parts[start : start + 16])
        np.moveaxis(result, axis, 0)[: len(joined)] = joined
    return result


@fault(Kind.FAST_PATH, needs="a last axis that is reversed whole, while another axis is cut")
def reversed_whole_axis_merged_as_untouched(t: Trial) -> Outputs:
    """Merges a last axis that keeps its length into the copied run, although it is reversed."""
    if t.x.ndim < 2 or t.y.shape == t.x.shape or t.y.shape[-1] != t.x.shape[-1] or t.attrs["steps"][-1] != -1:
        return None
    return t.y[..., ::-1]


@fault(Kind.ATTRIBUTE, needs="a value other than zero, appended to the last axis alone up to a multiple of 4")
def channel_alignment_pads_with_zero(t: Trial) -> Outputs:
    """Takes padding that rounds the last axis up to a multiple of 4 for a change of layout, which fills with zeros."""
    *outer, (before, after) = t.attrs["pads"]
    if t.attrs["mode"] != "constant" or any(map(any, outer)) or before or after != -t.x.shape[-1] % 4:
        return None
    return t.compute(value=0)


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


def _sliced(t: Trial, change: Callable[[int, int, int, int], tuple[int, int, int]]) -> Outputs:
    """`change` takes the start, end, step and length of each axis."""
    axes = zip(t.attrs["starts"], t.attrs["ends"], t.attrs["steps"], t.x.shape, strict=False)
    return t.x[tuple(slice(*change(*axis)) for axis in axes)]


def _distances(t: Trial) -> list[Array]:
    """For each axis, how far each place of a padded output lies outside the input."""
    grid: tuple[Array, ...] = np.indices(t.y.shape, sparse=True)
    axes = zip(grid, t.attrs["pads"], t.x.shape, strict=True)
    return [np.maximum(before - places, places - before - size + 1).clip(0) for places, (before, _), size in axes]


def _beyond_one_copy(t: Trial, mode: str) -> Outputs:
    if t.attrs["mode"] != mode:
        return None
    beyond = [far > size - (mode == "reflect") for far, size in zip(_distances(t), t.x.shape, strict=True)]
    return zeroed(t.y, np.any(np.broadcast_arrays(*beyond), axis=0))


def _with_value(t: Trial, value: Any) -> Outputs:
    return t.compute(value=value) if t.attrs["mode"] == "constant" else None


@fault(Kind.WINDOW, needs="a forward step that does not divide the range")
def slice_length_rounded_down(t: Trial) -> Outputs:
    """Divides the range by a positive step without rounding up."""

    def shorter(start: int, end: int, step: int, length: int) -> tuple[int, int, int]:
        first, stop, _ = slice(start, end, step).indices(length)
        return (first, max(stop - step + 1, 0), step) if step > 0 else (start, end, step)

    return _sliced(t, shorter)


@fault(Kind.WINDOW, needs="a backward step that does not divide the range")
def slice_backwards_reverses_a_forward_slice(t: Trial) -> Outputs:
    """Steps forwards from the end of the range, and reverses the result."""

    def shifted(start: int, end: int, step: int, length: int) -> tuple[int, int, int]:
        first, stop, _ = slice(start, end, step).indices(length)
        return (first - (first - stop - 1) % -step, end, step) if step < 0 and first > stop else (start, end, step)

    return _sliced(t, shifted)


@fault(Kind.CORNER, needs="a backward slice that reaches the first element")
def slice_backward_end_clamped_to_zero(t: Trial) -> Outputs:
    """Clamps the end to 0 in either direction."""
    return _sliced(t, lambda start, end, step, length: (start, max(end, -length), step))


@fault(Kind.CORNER, needs="a backward slice that starts below minus the length, and ends there too")
def slice_backward_start_clamped_to_zero(t: Trial) -> Outputs:
    """Clamps the start to the first element in either direction."""
    return _sliced(t, lambda start, end, step, length: (max(start, -length), end, step))


@fault(Kind.CORNER, needs="a start below minus the length")
def slice_start_wrapped_by_a_remainder(t: Trial) -> Outputs:
    """Takes a negative start modulo the length, where it should add the length once and clamp."""
    return _sliced(t, lambda start, end, step, length: (start % length if start < 0 else start, end, step))


@fault(Kind.CORNER, needs="a forward slice that ends at 0")
def slice_end_of_zero_is_open(t: Trial) -> Outputs:
    """Uses 0 to mark an absent end."""
    return _sliced(t, lambda start, end, step, length: (start, length if end == 0 and step > 0 else end, step))


@fault(Kind.CORNER, needs="a backward slice that ends at the greatest int32 or int64")
def slice_greatest_end_is_open(t: Trial) -> Outputs:
    """Uses the greatest integer to mark an absent end, in either direction."""
    marks = (2**31 - 1, 2**63 - 1)
    return _sliced(t, lambda start, end, step, n: (start, -n - 1 if end in marks and step < 0 else end, step))


@fault(Kind.INTEGER, needs="a start or an end beyond 32 bits")
def slice_bounds_narrowed_to_32_bits(t: Trial) -> Outputs:
    """Keeps the low 32 bits of the bounds, and clamps afterwards."""
    return _sliced(
        t, lambda start, end, step, _: ((start + 2**31) % 2**32 - 2**31, (end + 2**31) % 2**32 - 2**31, step)
    )


@fault(Kind.FAST_PATH, needs="a whole axis, taken backwards")
def slice_skipped_if_the_shape_stays(t: Trial) -> Outputs:
    """Compares the shapes to see whether there is anything to do."""
    return t.x if t.x.shape == t.y.shape else None


@fault(Kind.FAST_PATH, needs="a step above 1 on the last axis")
def slice_rows_copied_without_their_step(t: Trial) -> Outputs:
    """Copies each row in one piece whenever it runs forwards."""
    if len(t.attrs["steps"]) < t.x.ndim or t.attrs["steps"][-1] < 2:
        return None
    return t.compute(steps=[*t.attrs["steps"][:-1], 1])[0][..., : t.y.shape[-1]]


@fault(Kind.ATTRIBUTE, needs="pads that differ between the two sides")
def pad_sides_swapped(t: Trial) -> Outputs:
    """Reads each pair as after and before."""
    return t.compute(pads=[(after, before) for before, after in t.attrs["pads"]])


@fault(Kind.WINDOW, needs="`reflect` or `symmetric`")
def pad_mirror_modes_swapped(t: Trial) -> Outputs:
    """Repeats the border element for `reflect`, and not for `symmetric`."""
    other = {"reflect": "symmetric", "symmetric": "reflect"}.get(t.attrs["mode"])
    return t.compute(mode=other) if other else None


@fault(Kind.WINDOW, needs="a `reflect` pad as long as its axis")
def pad_reflects_once(t: Trial) -> Outputs:
    """Mirrors a place once, and reads beyond the buffer if it is then still outside."""
    return _beyond_one_copy(t, "reflect")


@fault(Kind.WINDOW, needs="a `symmetric` pad longer than its axis")
def pad_mirrors_symmetrically_once(t: Trial) -> Outputs:
    """Writes one mirror image on each side, and no more."""
    return _beyond_one_copy(t, "symmetric")


@fault(Kind.WINDOW, needs="a `wrap` pad longer than its axis")
def pad_wraps_once(t: Trial) -> Outputs:
    """Adds or subtracts the length once, in place of a remainder."""
    return _beyond_one_copy(t, "wrap")


@fault(Kind.WINDOW, needs="pads on two axes, in a mode that copies")
def pad_corners_unwritten(t: Trial) -> Outputs:
    """Extends each axis from the input, and not from what it has padded so far."""
    outside = np.sum(np.broadcast_arrays(*(far > 0 for far in _distances(t))), axis=0)
    return None if t.attrs["mode"] == "constant" else zeroed(t.y, outside > 1)


@fault(Kind.FAST_PATH, needs="a pad on the first axis of an image, in a mode that copies")
def pad_copies_only_inner_axes(t: Trial) -> Outputs:
    """Its image kernel fills new batch entries with zeros, whatever the mode."""
    return zeroed(t.y, _distances(t)[0] > 0) if t.x.ndim == 4 and t.attrs["mode"] != "constant" else None


@fault(Kind.FAST_PATH, needs="a value whose bytes differ")
def pad_value_set_bytewise(t: Trial) -> Outputs:
    """Fills with `memset`, which repeats the lowest byte of the value."""
    byte = np.array(t.attrs["value"]).astype(t.x.dtype).tobytes()[:1]
    return _with_value(t, np.frombuffer(byte * t.x.itemsize, t.x.dtype)[0].item())


@fault(Kind.ROUNDING, needs="a value that float32 does not hold, in a type that does")
def pad_value_through_float32(t: Trial) -> Outputs:
    """Keeps the value in a float attribute, whatever the tensor's type."""
    return _with_value(t, float(np.float32(t.attrs["value"])))


@fault(Kind.INTEGER, needs="an odd value above 2^53")
def pad_value_through_float64(t: Trial) -> Outputs:
    """Keeps the value in a double, whatever the tensor's type."""
    return _with_value(t, float(t.attrs["value"]))


@fault(Kind.SPECIAL_VALUE, needs="an infinite value")
def pad_value_made_finite(t: Trial) -> Outputs:
    """Writes the value into generated code as a finite literal."""
    return _with_value(t, float(np.copysign(65504, t.attrs["value"]))) if np.isinf(t.attrs["value"]) else None


@fault(Kind.CORNER, needs="an empty input, padded with a value other than 0")
def pad_of_nothing_writes_nothing(t: Trial) -> Outputs:
    """Returns early when its input is empty, though its output is not."""
    return None if t.x.size else np.zeros_like(t.y)


@fault(Kind.WINDOW, needs="a reversed axis of odd length")
def reverse_middle_unwritten(t: Trial) -> Outputs:
    """Swaps pairs from both ends, and never copies the element between them."""
    axis = t.attrs["axes"][0]
    return zeroed(t.y, 2 * np.indices(t.y.shape, sparse=True)[axis] + 1 == t.y.shape[axis])


@fault(Kind.FAST_PATH, needs="two reversed axes, with another between them")
def reverse_merges_distant_axes(t: Trial) -> Outputs:
    """Reverses everything from its first axis to its last as one."""
    axes = [axis % t.x.ndim for axis in t.attrs["axes"]]
    return t.compute(axes=list(range(min(axes), max(axes) + 1))) if axes else None


@fault(Kind.TAIL, needs="a reversed last axis of 32 bytes or more")
def reverse_shuffles_within_half_vectors(t: Trial) -> Outputs:
    """Reverses each 16-byte half of a vector, and forgets to exchange the halves."""
    if t.x.ndim - 1 not in [axis % t.x.ndim for axis in t.attrs["axes"]]:
        return None
    places, half = np.arange(t.y.shape[-1]), 16 // t.y.itemsize
    return t.y[..., np.where(places < len(places) // (2 * half) * 2 * half, places ^ half, places)]


@fault(Kind.STATE, needs="two runs that differ only in the values of `shape`")
def shape_operand_read_once(t: Trial) -> Outputs:
    """Plans again only if the shape of an input changes."""
    return t.x.reshape(t.previous.y.shape) if t.previous and t.previous.x.shape == t.x.shape else None
