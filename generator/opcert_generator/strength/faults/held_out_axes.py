"""Faults written without sight of the grids: operators that reduce, search or move elements along axes."""

import math
from itertools import groupby

import numpy as np

from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.trial import Trial


def _reduced(t: Trial) -> list[int]:
    axes = t.attrs["axes"]
    return list(range(t.x.ndim)) if axes is None else sorted(axis % t.x.ndim for axis in axes)


@fault(Kind.TAIL, needs="groups of more than 4 channels, and no multiple of 4")
def vector_takes_the_group_of_its_first_lane(t: Trial) -> Outputs:
    """Where a group fills a vector of 4 channels, it normalizes each vector with its first lane's statistics."""
    channels, groups = t.x.shape[-1], t.attrs["groups"]
    width = channels // groups
    if width < 4 or width % 4 == 0 or groups == 1:
        return None
    x = t.call.wide["x"].reshape(len(t.x), -1, channels)
    grouped, group = x.reshape(len(x), -1, groups, width), np.arange(channels) // 4 * 4 // width
    mean, variance = (statistic(grouped, (1, 3))[:, None, group] for statistic in (np.mean, np.var))
    result = (x - mean) / np.sqrt(variance + t.attrs["epsilon"]) * t.inputs.get("scale", 1) + t.inputs.get("bias", 0)
    return np.where(group == np.arange(channels) // width, t.y, result.reshape(t.y.shape).astype(t.y.dtype))


@fault(Kind.SIZE, needs="a scale of more than 1024 elements")
def scale_kept_in_registers_for_every_tile(t: Trial) -> Outputs:
    """Loads 1024 elements of the scale once, and applies them to every tile of a longer row."""
    if "scale" not in t.inputs:
        return None
    return t.distort(lambda scale: np.resize(scale.ravel()[:1024], scale.shape), "scale")


@fault(Kind.CORNER, needs="reduced and kept axes that alternate four times or more")
def outer_reduced_loop_overwrites(t: Trial) -> Outputs:
    """Has kernels for three alternating runs of axes, and calls them in an outer loop that does not accumulate."""
    reduced = _reduced(t)
    long = [axis for axis in range(t.x.ndim) if t.x.shape[axis] > 1]
    if len(list(groupby(long, reduced.__contains__))) < 4:
        return None
    return t.compute({"x": t.x.take([-1], next(axis for axis in long if axis in reduced))})


@fault(Kind.FAST_PATH, needs="a kept last axis of 3, after 16 or more reduced elements")
def three_channels_folded_like_four(t: Trial) -> Outputs:
    """Reduces pixels of up to 4 channels as flat vectors of 4, in which 3 channels drift across the lanes."""
    reduced = _reduced(t)
    if t.x.ndim < 2 or t.x.shape[-1] != 3 or not reduced or reduced != list(range(reduced[0], t.x.ndim - 1)):
        return None
    rows = t.x.reshape(math.prod(t.x.shape[: reduced[0]]), -1)
    if rows.shape[1] < 48:
        return None
    lanes = rows[:, : rows.shape[1] // 4 * 4].reshape(len(rows), -1, 4)
    return t.compute({"x": lanes[..., :3]}, axes=(1,), keepdims=False)[0].reshape(t.y.shape)


@fault(Kind.ACCUMULATOR, needs="hundreds of large bytes along an outer axis, with 8 or more kept channels")
def column_sums_widened_every_512_rows(t: Trial) -> Outputs:
    """Sums vectors of 8 channels in unsigned 16-bit lanes, and widens them after 512 rows where 257 is the limit."""
    reduced = _reduced(t)
    if not reduced or t.x.ndim - 1 in reduced or t.x.shape[-1] < 8:
        return None
    columns = np.moveaxis(t.x, reduced, range(len(reduced))).reshape(-1, t.y.size).astype(np.int64)
    sums = np.add.reduceat(columns, np.arange(0, len(columns), 512))
    if sums.max() < 65536:
        return None
    means = np.rint((sums % 65536).sum(0, keepdims=True) / len(columns)).astype(t.x.dtype)
    return t.compute({"x": means}, axes=(0,), keepdims=False)[0].reshape(t.y.shape)


@fault(Kind.FAST_PATH, needs="a tie along an axis of two")
def two_way_search_prefers_the_second(t: Trial) -> Outputs:
    """Rewrites the search of two elements as the test that the second is at least the first."""
    axis = t.attrs["axis"]
    if t.x.shape[axis] != 2:
        return None
    return np.asarray(t.x.take(1, axis) >= t.x.take(0, axis), t.y.dtype).reshape(t.y.shape)


@fault(Kind.CORNER, needs="a k of 2 or more that cuts through a tie, in a row of 64 or more and at least 8 k")
def heap_admits_an_equal_element(t: Trial) -> Outputs:
    """Keeps a heap for a small k of a long row, and lets an element that equals the heap's worst replace it."""
    axis, k = t.attrs["axis"], t.attrs["k"]
    if k < 2 or t.x.shape[axis] < max(64, 8 * k):
        return None
    rows, values, indices = (np.moveaxis(one, axis, -1) for one in (t.x, *t.right))
    worst = values[..., -1:]
    last = np.where(rows == worst, np.arange(rows.shape[-1]), 0).max(-1, keepdims=True)
    return [t.y, np.moveaxis(np.concatenate([indices[..., :-1], last], -1), -1, axis)]


@fault(Kind.STATE, needs="a scan along an outer axis, with more than 64 elements after that axis")
def running_sums_survive_a_column_tile(t: Trial) -> Outputs:
    """Scans 64 columns at a time, and does not clear the running sums before the next 64."""
    axis = t.attrs["axis"] % t.x.ndim
    inner = math.prod(t.x.shape[axis + 1 :])
    if inner <= 64:
        return None
    x = t.x.reshape(-1, t.x.shape[axis], inner)
    totals, stale = x.sum(1, keepdims=True), np.zeros_like(x[:, :1])
    for column in range(64, inner):
        stale[..., column] = stale[..., column - 64] + totals[..., column - 64]
    return (t.y.reshape(x.shape) + stale).reshape(t.y.shape)


@fault(Kind.CORNER, needs="a single shift that shares a factor with the length of its axis, and does not divide it")
def rotation_follows_one_cycle(t: Trial) -> Outputs:
    """Swaps blocks if the shift divides the length, and otherwise follows one cycle as if the two were coprime."""
    if t.inputs["shift"].size != 1:
        return None
    axis = t.inputs["axis"].item() % t.x.ndim
    length = t.x.shape[axis]
    shift = t.inputs["shift"].item() % length
    cycles = math.gcd(shift, length)
    if cycles in (1, shift, length - shift):
        return None
    return np.where((np.arange(length) % cycles == 0).reshape(-1, *[1] * (t.x.ndim - axis - 1)), t.y, t.x)


@fault(Kind.INTEGER, needs="formats of five letters, and the axis that moves to the last place")
def places_packed_in_two_bits(t: Trial) -> Outputs:
    """Packs the permutation into a word, with two bits for each place."""
    return t.y & 3


@fault(Kind.SPECIAL_VALUE, needs="a single float64 weight with few digits, such as 1 or 0.5")
def round_weight_filled_as_zero(t: Trial) -> Outputs:
    """Clears the output for a single weight of zero, and reads only the weight's low word to tell."""
    weights = t.inputs["weights"]
    return np.zeros_like(t.y) if weights.size == 1 and weights.tobytes()[:4] == bytes(4) else None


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


@fault(Kind.FAST_PATH, needs="an index that repeats the one before it, with slices of 8 elements or more")
def repeated_index_extends_a_run(t: Trial) -> Outputs:
    """Merges the copies of slices whose indices rise by at most one, so that a repeated index reads the next slice."""
    axis = t.attrs["axis"] % t.x.ndim
    if math.prod(t.x.shape[axis + 1 :]) < 8:
        return None
    given = t.inputs["indices"].ravel().astype(np.int64) % t.x.shape[axis]
    read = given.copy()
    for place in np.flatnonzero(np.isin(np.diff(given), (0, 1))):
        read[place + 1] = min(read[place] + 1, t.x.shape[axis] - 1)
    return t.distort(lambda indices: read.reshape(indices.shape).astype(indices.dtype), "indices")


@fault(Kind.TAIL, needs="added slices of more than 8 elements, and no multiple of 8")
def overlapping_last_vector_added_twice(t: Trial) -> Outputs:
    """Ends each slice with a whole vector that overlaps the one before, which is harmless only for a copy."""
    shape = t.x.shape[t.inputs["indices"].shape[-1] :]
    width = math.prod(shape)
    if t.attrs["reduction"] != "add" or width < 8 or width % 8 == 0:
        return None
    twice = np.isin(np.arange(width), range(width - 8, width // 8 * 8)).reshape(shape)
    return t.distort(lambda updates: np.where(twice, updates + updates, updates), "updates")
