"""Faults of the operators that change a shape, reorder axes, or join and cut tensors."""

import math

import numpy as np

from opcert_core.dtypes import Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import past_last_block, zeroed
from opcert_generator.strength.trial import Trial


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
