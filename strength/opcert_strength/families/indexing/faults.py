"""Faults of gathers, scatters, `one_hot` and `triangular`."""

import math
from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import BY_NAME, Array, bit_width, float_format, integer_type
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.tails import past_last_block, zeroed
from opcert_strength.trial import Trial


def _lengths(t: Trial) -> Array:
    """Of the axis that each index counts along."""
    if "axis" in t.attrs:
        return np.array(t.attrs.get("depth") or t.x.shape[t.attrs["axis"]])
    return np.array(t.x.shape[t.attrs.get("batch_dims", 0) :][: t.inputs["indices"].shape[-1]])


def reindexed(t: Trial, change: Callable[[Array], Array]) -> Outputs:
    """The output for other indices, which wrap around. Of the updates that then share a place, the last one stays."""
    old = t.inputs["indices"]
    new = (change(old) % _lengths(t)).astype(old.dtype)
    if np.array_equal(new, old % _lengths(t)):
        return None
    if t.attrs.get("reduction") != "none":
        return t.compute({"indices": new})
    updates = t.inputs["updates"]
    numbers = {"x": np.full(t.x.shape, -1), "updates": np.arange(updates.size).reshape(updates.shape)}
    last = t.call.operator.function(numbers["x"], new, numbers["updates"], **{**t.attrs, "reduction": "max"})
    return np.where(last < 0, t.x, updates.ravel()[last])


@fault(Kind.CORNER, needs="a negative index")
def negative_index_clamped_to_zero(t: Trial) -> Outputs:
    """Clamps each index into its axis, without wrapping it first."""
    return reindexed(t, lambda indices: np.maximum(indices, 0))


@fault(Kind.CORNER, needs="a negative index, along an axis whose length is not that of the first")
def negative_index_wrapped_by_the_first_axis(t: Trial) -> Outputs:
    """Adds the length of the first axis to every negative index."""
    return reindexed(t, lambda indices: np.where(indices < 0, indices + len(t.x), indices))


@fault(Kind.TAIL, needs="a negative index among the first 8 or more")
def negative_index_wrapped_only_in_the_tail(t: Trial) -> Outputs:
    """The scalar tail wraps negative indices, and the vector body clamps them."""
    body = np.arange(t.inputs["indices"].size) < t.inputs["indices"].size // 8 * 8
    return reindexed(t, lambda indices: np.where(body.reshape(indices.shape), np.maximum(indices, 0), indices))


@fault(Kind.INTEGER, needs="an index above 2048 that is odd")
def indices_through_float16(t: Trial) -> Outputs:
    """Keeps indices in a half-precision texture."""
    return reindexed(t, lambda indices: indices.clip(-65504, 65504).astype(np.float16).astype(np.int64))


@fault(Kind.SIZE, needs="an index of 65536 or more")
def indices_narrowed_to_16_bits(t: Trial) -> Outputs:
    """Keeps the low 16 bits of each wrapped index."""
    return reindexed(t, lambda indices: indices % _lengths(t) % 2**16)


@fault(Kind.INTEGER, needs="several int64 indices")
def int64_indices_read_as_int32(t: Trial) -> Outputs:
    """Reads the buffer of its indices as 32-bit words, whatever their type."""
    return reindexed(t, lambda indices: indices.ravel().view(np.int32)[: indices.size].reshape(indices.shape))


@fault(Kind.STATE, needs="several runs of one compiled node, with indices that change")
def indices_cached(t: Trial) -> Outputs:
    """Turns its indices into offsets in the first run, though they are no constant."""
    if t.previous is None or t.previous.inputs["indices"].shape != t.inputs["indices"].shape:
        return None
    stale = t.previous.inputs["indices"]
    return reindexed(t, lambda _: stale)


@fault(Kind.ATTRIBUTE, needs="tuples of two indices or more")
def index_tuples_read_backwards(t: Trial) -> Outputs:
    """Takes the first index of a tuple for the innermost axis."""
    return reindexed(t, lambda indices: indices[..., ::-1])


@fault(Kind.WINDOW, needs="tuples of three indices or more")
def tuple_strides_not_accumulated(t: Trial) -> Outputs:
    """Takes the length of the next axis for the stride of each index."""
    lengths = _lengths(t)

    def misplaced(indices: Array) -> Array:
        return np.stack(np.unravel_index((indices % lengths) @ np.append(lengths[1:], 1), lengths), axis=-1)

    return reindexed(t, misplaced)


@fault(Kind.FAST_PATH, needs="constant indices that span as many places as they are, but out of order")
def gather_of_a_span_becomes_a_slice(t: Trial) -> Outputs:
    """The compiler tests the least and the greatest index to see whether they form a range."""
    indices = t.inputs["indices"]
    if "indices" not in t.constants or indices.ndim != 1 or np.ptp(indices) + 1 != indices.size:
        return None
    return reindexed(t, lambda _: indices.min() + np.arange(indices.size))


@fault(Kind.CORNER, needs="a scalar index")
def scalar_index_keeps_its_axis(t: Trial) -> Outputs:
    """Takes a scalar index for a vector of one."""
    return None if t.inputs["indices"].ndim else t.compute({"indices": t.inputs["indices"].reshape(1)})


@fault(Kind.SPECIAL_VALUE, needs="NaN or infinity in an element that is not gathered")
def gather_by_a_one_hot_product(t: Trial) -> Outputs:
    """Multiplies by a matrix of zeros and ones, so that every element along the axis reaches the sum."""
    axes = t.attrs.get("axis", t.attrs.get("batch_dims"))
    special = ~np.isfinite(t.x)
    spoilt = special.sum(axis=axes, keepdims=True) > special
    return t.distort(lambda x: np.where(spoilt, np.array(np.nan, x.dtype), x))


@fault(Kind.FAST_PATH, needs="indices that differ along their first axis, which is not the indexed one")
def first_indices_serve_every_batch(t: Trial) -> Outputs:
    """Never advances its indices from one batch entry to the next."""
    batched = t.attrs["axis"] % t.x.ndim if "axis" in t.attrs else t.attrs["batch_dims"]
    return reindexed(t, lambda indices: np.broadcast_to(indices[:1], indices.shape)) if batched else None


@fault(Kind.WINDOW, needs="an inner axis, along which `indices` is shorter or longer than `x`")
def outer_stride_from_the_indices(t: Trial) -> Outputs:
    """Steps through `x` with the outer stride of its indices."""
    axis = t.attrs["axis"] % t.x.ndim
    rows = t.x.reshape(-1, int(np.prod(t.x.shape[axis:])))
    places = np.arange(len(rows))[:, None] * (t.y.size // len(rows)) + np.arange(rows.shape[1])
    return t.distort(lambda x: x.take(places, mode="wrap").reshape(x.shape))


@fault(Kind.ATTRIBUTE, needs="two batch axes or more")
def gather_nd_has_one_batch_axis(t: Trial) -> Outputs:
    """Finds the batch entry of `x` from the first axis alone."""
    return t.distort(lambda x: np.broadcast_to(x[:, :1], x.shape)) if t.attrs["batch_dims"] > 1 else None


@fault(Kind.FAST_PATH, needs="a new axis that is not the last")
def one_hot_written_along_the_last_axis(t: Trial) -> Outputs:
    """Shapes its output by `axis`, and fills it as if that were -1."""
    return t.compute(axis=-1)[0].reshape(t.y.shape)


@fault(Kind.CORNER, needs="the greatest index that the depth allows")
def one_hot_last_class_out_of_range(t: Trial) -> Outputs:
    """Its range check is one too strict."""
    return zeroed(t.y, np.indices(t.y.shape, sparse=True)[t.attrs["axis"]] == t.attrs["depth"] - 1)


@fault(Kind.INTEGER, needs="a depth above 256, and an output type of 8 or 16 bits")
def one_hot_compares_in_the_output_type(t: Trial) -> Outputs:
    """Converts the indices and the class numbers to the output's type before it compares them."""
    if t.y.dtype == bool:
        return None
    hot = t.x.astype(t.y.dtype)[..., None] == np.arange(t.attrs["depth"]).astype(t.y.dtype)
    return np.asarray(np.moveaxis(hot, -1, t.attrs["axis"]).astype(t.y.dtype))


@fault(Kind.FAST_PATH, needs="a bfloat16 output")
def one_hot_writes_the_float16_one(t: Trial) -> Outputs:
    """Has one kernel for both 16-bit float types."""
    return np.asarray(t.y.astype(np.float16).view(t.y.dtype)) if t.y.dtype == BY_NAME["bfloat16"] else None


@fault(Kind.WINDOW, needs="a diagonal that crosses the matrix")
def triangle_leaves_out_its_diagonal(t: Trial) -> Outputs:
    """Compares strictly."""
    return t.compute(diagonal=t.attrs["diagonal"] + (1 if t.attrs["upper"] else -1))


@fault(Kind.ATTRIBUTE, needs="a lower triangle, off the main diagonal")
def lower_diagonal_counted_downwards(t: Trial) -> Outputs:
    """Exchanges rows and columns for the lower triangle, and keeps the sign of `diagonal`."""
    return None if t.attrs["upper"] else t.compute(diagonal=-t.attrs["diagonal"])


@fault(Kind.WINDOW, needs="a matrix that is not square")
def triangle_aligned_bottom_right(t: Trial) -> Outputs:
    """Lets the main diagonal end in the last element."""
    return t.compute(diagonal=t.attrs["diagonal"] + t.x.shape[-1] - t.x.shape[-2])


@fault(Kind.CORNER, needs="a diagonal beyond the matrix, on the side where nothing is kept")
def diagonal_clamped_into_the_matrix(t: Trial) -> Outputs:
    """Clamps `diagonal` to one that exists, so that a corner element always stays."""
    return t.compute(diagonal=min(max(t.attrs["diagonal"], 1 - t.x.shape[-2]), t.x.shape[-1] - 1))


@fault(Kind.INTEGER, needs="a diagonal beyond 32 bits")
def diagonal_narrowed_to_32_bits(t: Trial) -> Outputs:
    """Keeps the low 32 bits of `diagonal`."""
    return t.compute(diagonal=(t.attrs["diagonal"] + 2**31) % 2**32 - 2**31)


@fault(Kind.FAST_PATH, needs="several matrices")
def triangle_rows_run_across_the_batch(t: Trial) -> Outputs:
    """Takes a batch for one tall matrix."""
    return t.compute({"x": t.x.reshape(-1, t.x.shape[-1])})[0].reshape(t.y.shape)


@fault(Kind.SPECIAL_VALUE, needs="NaN or infinity outside the triangle")
def triangle_multiplied_by_a_mask(t: Trial) -> Outputs:
    """Multiplies by zeros and ones."""
    return np.asarray(t.x * t.compute({"x": np.ones_like(t.x)})[0])


@fault(Kind.TAIL, needs="a lower triangle, with rows above 8 and no multiple of it")
def triangle_tail_copied_unmasked(t: Trial) -> Outputs:
    """Masks whole vectors of 8, and copies what is left of each row."""
    return np.where(past_last_block(t.x, 8), t.x, t.y)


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


_COMBINE: dict[str, np.ufunc] = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


def _places(t: Trial) -> Array:
    """The flat place in `x` of each update, in row-major order."""
    numbers, indices = np.arange(t.x.size).reshape(t.x.shape), t.inputs["indices"]
    if "axis" in t.attrs:
        return np.take_along_axis(numbers, indices, t.attrs["axis"]).ravel()
    return np.ravel(numbers[tuple(np.moveaxis(indices, -1, 0))])


def _written(t: Trial) -> Array:
    return np.isin(np.arange(t.x.size), _places(t)).reshape(t.x.shape)


def _applied(t: Trial, combine: np.ufunc, kept: Array | slice = slice(None)) -> Array:
    """The output when only the updates `kept` arrive."""
    flat = t.x.flatten()
    combine.at(flat, _places(t)[kept], t.inputs["updates"].ravel()[kept])
    return flat.reshape(t.x.shape)


def _last_of(keys: Array) -> Array:
    return np.sort(len(keys) - 1 - np.unique(keys[::-1], return_index=True)[1])


@fault(Kind.STATE, needs="elements of `x` that no update reaches")
def scatter_starts_from_zeros(t: Trial) -> Outputs:
    """Never copies `x` where no update arrives."""
    return zeroed(t.y, ~_written(t))


@fault(Kind.CORNER, needs="no updates at all")
def scatter_of_nothing_writes_nothing(t: Trial) -> Outputs:
    """Returns early when there are no updates, before it has copied `x`."""
    return None if t.inputs["updates"].size else np.zeros_like(t.y)


@fault(Kind.ATTRIBUTE, needs="a reduction in which the element of `x` matters")
def scatter_reduces_without_x(t: Trial) -> Outputs:
    """Combines the updates of a place with each other, and overwrites `x` with that."""
    if t.attrs["reduction"] == "none":
        return None
    identity = {"add": 0, "mul": 1, "max": t.inputs["updates"].min(), "min": t.inputs["updates"].max()}
    return t.distort(lambda x: np.where(_written(t), np.array(identity[t.attrs["reduction"]], x.dtype), x), "x")


@fault(Kind.CORNER, needs="a reduction, with a place that is named twice")
def scatter_keeps_one_update_of_a_place(t: Trial) -> Outputs:
    """Gathers, combines and writes back, so that only the last update of a place counts."""
    combine = _COMBINE.get(t.attrs["reduction"])
    return _applied(t, combine, _last_of(_places(t))) if combine else None


@fault(Kind.SIZE, needs="a reduction of more than 1024 updates, with places that both halves name")
def scatter_threads_race(t: Trial) -> Outputs:
    """Two threads take half of the updates each, and the second overwrites the places of the first."""
    places, combine = _places(t), _COMBINE.get(t.attrs["reduction"])
    if combine is None or len(places) <= 1024:
        return None
    second = np.arange(len(places)) >= len(places) // 2
    return _applied(t, combine, second | ~np.isin(places, places[second]))


@fault(Kind.TAIL, needs="a reduction of 16 updates or more, with a place that is named twice among neighbours")
def scatter_conflicts_within_a_vector(t: Trial) -> Outputs:
    """Combines 16 updates at a time, and loses those that meet in one vector."""
    places, combine = _places(t), _COMBINE.get(t.attrs["reduction"])
    order = np.arange(len(places))
    vectors = np.where(order < len(places) // 16 * 16, order // 16, order)
    return _applied(t, combine, _last_of(vectors * t.x.size + places)) if combine else None


@fault(Kind.SPECIAL_VALUE, needs="`max` or `min`, with a NaN")
def scatter_extremum_drops_nan(t: Trial) -> Outputs:
    """Calls `fmax` and `fmin`."""
    combine = {"max": np.fmax, "min": np.fmin}.get(t.attrs["reduction"])
    return _applied(t, combine) if combine else None


@fault(Kind.SPECIAL_VALUE, needs="`max`, on negative data")
def scatter_max_starts_at_zero(t: Trial) -> Outputs:
    """Collects the updates in a cleared buffer."""
    return zeroed(t.y, _written(t) & (t.y < 0)) if t.attrs["reduction"] == "max" else None


@fault(Kind.SPECIAL_VALUE, needs="`max` of nothing but minus infinity, or `min` of nothing but infinity")
def scatter_identity_is_finite(t: Trial) -> Outputs:
    """Starts a maximum at the least finite number, and a minimum at the greatest."""
    sign = {"max": -1, "min": 1}.get(t.attrs["reduction"])
    if sign is None:
        return None
    return np.where(t.y == sign * np.inf, np.array(sign * float_format(t.y.dtype).max, t.y.dtype), t.y)


@fault(Kind.INTEGER, needs="`max` or `min`, with two negative floats in a place")
def scatter_orders_floats_as_integers(t: Trial) -> Outputs:
    """Uses the atomic integer maximum and minimum on the bits of floats."""
    if t.attrs["reduction"] not in ("max", "min"):
        return None
    bits = t.x.flatten().view(integer_type(bit_width(t.x.dtype), signed=True))
    _COMBINE[t.attrs["reduction"]].at(bits, _places(t), t.inputs["updates"].ravel().view(bits.dtype))
    return bits.view(t.x.dtype).reshape(t.x.shape)


@fault(Kind.FAST_PATH, needs="an update of 0, with a reduction other than `add` or with none")
def scatter_skips_zero_updates(t: Trial) -> Outputs:
    """Takes its updates to be sparse."""
    kept, combine = t.inputs["updates"].ravel() != 0, _COMBINE.get(t.attrs["reduction"])
    if combine:
        return None if kept.all() else _applied(t, combine, kept)
    return np.where(t.y == 0, t.x, t.y)


@fault(Kind.CANCELLATION, needs="no reduction, and an element of `x` far above its update")
def scatter_adds_the_difference(t: Trial) -> Outputs:
    """Has only `add`, and replaces an element by adding the update less that element."""
    return np.where(_written(t), t.x + (t.y - t.x), t.y) if t.attrs["reduction"] == "none" else None


@fault(Kind.INTEGER, needs="`add` or `mul` of integers, with odd results beyond the precision of a float")
def scatter_combines_integers_as_floats(t: Trial) -> Outputs:
    """Has its atomic arithmetic only for the float type of the same size."""
    return t.in_type(np.dtype(f"float{bit_width(t.x.dtype)}")) if t.attrs["reduction"] in ("add", "mul") else None


@fault(Kind.ACCUMULATOR, needs="`add` or `mul` of float64 values that use every bit")
def scatter_combines_in_float32(t: Trial) -> Outputs:
    """Has its atomic arithmetic only for float32."""
    if t.attrs["reduction"] not in ("add", "mul"):
        return None
    return np.where(_written(t), t.in_type(np.dtype(np.float32))[0], t.y)
