"""Faults in reading indices, and of the gathers, `one_hot` and `triangular`."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import BY_NAME, Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import past_last_block, zeroed
from opcert_generator.strength.trial import Trial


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
