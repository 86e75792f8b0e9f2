"""Faults written without sight of the grids: convolutions, pooling, matrix products and attention."""

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.node import Quant
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.trial import Trial
from opcert_reference.parameters import Ints
from opcert_reference.windows import explicit_padding, spans, windows


def _pads(t: Trial, window: Ints) -> list[Ints]:
    dilations = t.attrs.get("dilations", (1, 1))
    return explicit_padding(t.x.shape[1:-1], window, t.attrs["strides"], dilations, t.attrs["padding"])


def _is_dense(t: Trial) -> bool:
    return {*t.attrs["strides"], *t.attrs["dilations"], t.attrs["groups"]} == {1}


def _moved(t: Trial, steps: Array) -> Array:
    """The quantized output, off by `steps`."""
    limits = np.iinfo(t.y.dtype)
    return np.asarray(np.clip(t.y + np.rint(steps), limits.min, limits.max), t.y.dtype)


def _output_scale(t: Trial) -> Array:
    quant = t.call.outputs[0].quant
    assert quant is not None
    return quant.arrays(t.y.ndim)[0]


@fault(Kind.WINDOW, needs="a dense 3x3 filter over 8 channels each way, with top and left padding that differ")
def winograd_pads_the_left_like_the_top(t: Trial) -> Outputs:
    """Its Winograd path, taken from 8 input and output channels, starts its tiles at the top padding on both axes."""
    shape = t.inputs["filter"].shape
    if shape[:2] != (3, 3) or min(shape[2:]) < 8 or not _is_dense(t):
        return None
    rows, (left, right) = _pads(t, (3, 3))
    return None if rows[0] == left else t.compute(padding=(rows, (rows[0], left + right)))[0][:, :, : t.y.shape[2]]


@fault(Kind.STATE, needs="a padded convolution with more than 1024 output pixels in an image")
def patch_buffer_zeroed_once(t: Trial) -> Outputs:
    """Gathers 1024 patches at a time and skips the taps in the padding, which keep what the last chunk left there."""
    weights, pixels = t.inputs["filter"], t.y.shape[1] * t.y.shape[2]
    if pixels <= 1024 or t.attrs["groups"] != 1:
        return None
    geometry = weights.shape[:2], t.attrs["strides"], t.attrs["dilations"], _pads(t, weights.shape[:2])
    patches = windows(t.x, *geometry).reshape(len(t.x), pixels, -1).copy()
    inside = windows(np.ones(t.x.shape, bool), *geometry).reshape(patches.shape)
    if inside.all():
        return None
    for pixel in range(1024, pixels):
        patches[:, pixel] = np.where(inside[:, pixel], patches[:, pixel], patches[:, pixel - 1024])
    flat = {
        "x": patches.reshape(*t.y.shape[:3], -1),
        "filter": np.moveaxis(weights, 2, 0).reshape(1, 1, -1, t.y.shape[3]),
    }
    return t.compute(flat, strides=(1, 1), dilations=(1, 1), padding="VALID")


@fault(Kind.TAIL, needs="more than 25 taps, on channels above 8 and no multiple of it")
def channel_tail_forgets_earlier_passes(t: Trial) -> Outputs:
    """Takes 25 taps in a first pass, whose partial sums it stores for whole vectors of 8 channels only."""
    _, height, width, channels = t.inputs["filter"].shape
    if height * width <= 25 or channels < 8:
        return None
    lost = (np.arange(height * width) < 25).reshape(height, width, 1) & (np.arange(channels) >= channels // 8 * 8)
    return t.distort(lambda w: np.where(lost, np.zeros_like(w), w), "filter")


@fault(Kind.ZERO_POINT, needs="one input channel, a multiplier of 8 or more, and a filter with a zero point")
def single_channel_kernel_keeps_the_filter_offset(t: Trial) -> Outputs:
    """The kernel that spreads one input channel over vectors of 8 outputs never subtracts the filter's zero point."""
    quant = t.call.quants["filter"]
    if t.x.shape[3] != 1 or t.y.shape[3] < 8 or quant.axis is not None:
        return None
    return t.compute(quants={"filter": Quant(quant.scale)})


@fault(Kind.FAST_PATH, needs="a filter that extends in depth alone, with a stride in depth alone")
def temporal_path_steps_one_plane(t: Trial) -> Outputs:
    """Runs a Dx1x1 filter as a matrix product over whole planes, and advances by one plane for each output."""
    depth, *plane = t.inputs["filter"].shape[:3]
    if depth == 1 or {*plane, *t.attrs["strides"][1:]} != {1} or t.attrs["strides"][0] == 1:
        return None
    return t.compute(strides=(1, 1, 1), padding=_pads(t, (depth, 1, 1)))[0][:, : t.y.shape[1]]


@fault(Kind.FAST_PATH, needs="a filter of the size of its strides, which differ and are both above 1")
def pixel_shuffle_takes_the_height_for_a_row(t: Trial) -> Outputs:
    """Where windows abut it shuffles the result of a matrix product, finding tap (i, j) at i * height + j."""
    weights = t.inputs["filter"]
    height, width = weights.shape[:2]
    if (height, width) != tuple(t.attrs["strides"]) or max(t.attrs["dilations"]) > 1:
        return None
    taps = np.add.outer(np.arange(height) * height, np.arange(width)) % (height * width)
    return t.distort(lambda w: w.reshape(-1, *w.shape[2:])[taps], "filter")


@fault(Kind.WINDOW, needs="a dilated window that overhangs the input under ceil_mode")
def overhanging_taps_clamped_to_the_edge(t: Trial) -> Outputs:
    """Points the taps that ceil_mode adds at the last pixel, which a dilated window need not hold."""
    if not t.attrs["ceil_mode"] or max(t.attrs["dilations"]) == 1:
        return None
    pads, reach = _pads(t, t.attrs["window"]), spans(t.attrs["window"], t.attrs["dilations"])
    x = np.pad(t.x, np.array([(0, 0), *pads, (0, 0)]), constant_values=-np.inf)
    for axis in (1, 2):
        needed = (t.y.shape[axis] - 1) * t.attrs["strides"][axis - 1] + reach[axis - 1]
        last = pads[axis - 1][0] + t.x.shape[axis] - 1
        x = x.take([place if place < x.shape[axis] else last for place in range(needed)], axis)
    return t.compute({"x": x}, padding="VALID", ceil_mode=False)


@fault(Kind.ZERO_POINT, needs="a global pool of more than 7 pixels, no multiple of 7, with a zero point")
def global_pool_corrects_for_whole_passes(t: Trial) -> Outputs:
    """Sums 7 pixels in a pass, and takes off the zero point for the missing pixels of the last pass too."""
    area = t.x.shape[1] * t.x.shape[2]
    if tuple(t.attrs["window"]) != t.x.shape[1:3] or t.y.shape[1:3] != (1, 1) or area <= 7:
        return None
    return _moved(t, -t.call.quants["x"].arrays()[1] * (-area % 7) / area)


@fault(Kind.CORNER, needs="aligned corners, with an output of one pixel along one axis only")
def one_guard_zeroes_both_steps(t: Trial) -> Outputs:
    """Guards the division by size - 1 with one test for both axes, so that neither advances if either has one pixel."""
    if t.attrs["coordinates"] != "align_corners" or min(t.y.shape[1:3]) != 1:
        return None
    return np.broadcast_to(t.x[:, :1, :1], t.y.shape)


@fault(Kind.FAST_PATH, needs="a batch of square matrices of 2 to 4 rows on both sides")
def tiny_matrices_taken_for_column_major(t: Trial) -> Outputs:
    """Hands batches of 2x2 to 4x4 matrices to unrolled column-major code, which multiplies them the other way round."""
    x, y = t.inputs["x"], t.inputs["y"]
    if x.shape != y.shape or x.ndim < 3 or not 2 <= x.shape[-1] == x.shape[-2] <= 4:
        return None
    return t.compute({"x": y, "y": x}, transpose_x=t.attrs["transpose_y"], transpose_y=t.attrs["transpose_x"])


@fault(Kind.ZERO_POINT, needs="a transposed x, and a y with a zero point")
def row_sums_taken_before_the_transpose(t: Trial) -> Outputs:
    """Corrects for the zero point of y with sums over runs of x as it is stored, although x is transposed."""
    if not t.attrs["transpose_x"] or t.call.quants["y"].axis is not None:
        return None
    (x_scale, _), (y_scale, y_zero) = t.call.quants["x"].arrays(), t.call.quants["y"].arrays()
    rows = t.x.astype(np.int64).swapaxes(-1, -2)
    excess = (t.x.astype(np.int64).reshape(rows.shape) - rows).sum(-1, keepdims=True)
    return _moved(t, -excess * y_zero * x_scale * y_scale / _output_scale(t))


@fault(Kind.TAIL, needs="an odd depth under transpose_y alone, with several rows on each side")
def last_pair_reads_the_next_rows(t: Trial) -> Outputs:
    """Multiplies pairs of terms from unpacked rows, so that an odd depth takes in the first term of the next rows."""
    if t.attrs["transpose_x"] or not t.attrs["transpose_y"] or t.x.shape[-1] % 2 == 0:
        return None

    def overread(rows: Array) -> Array:
        following = np.concatenate([rows[..., 1:, :1], np.zeros_like(rows[..., :1, :1])], -2)
        return np.concatenate([rows, following], -1)

    return t.distort(overread, "x", "y")


@fault(Kind.CORNER, needs="a bias, and as many rows as output units")
def bias_of_a_square_output_added_by_row(t: Trial) -> Outputs:
    """Tells a bias for each row from one for each column by its length, and tries the rows first."""
    units = t.y.shape[-1]
    if "bias" not in t.inputs or units < 2 or t.y.size != units * units:
        return None
    return t.compute({"x": t.inputs["weights"], "weights": t.x.reshape(units, -1)})[0].T.reshape(t.y.shape)


@fault(Kind.ATTRIBUTE, needs="causal attention in which query heads share a key head, with several keys")
def causal_rows_run_across_shared_heads(t: Trial) -> Outputs:
    """Stacks the query heads of a group into one matrix, and takes the row of that matrix for the causal position."""
    query, key = t.inputs["query"], t.inputs["key"]
    if not t.attrs["causal"] or "mask" in t.inputs or query.shape[1] == key.shape[1]:
        return None
    return t.compute({"query": query.reshape(len(query), key.shape[1], -1, query.shape[3])})[0].reshape(t.y.shape)


@fault(Kind.FAST_PATH, needs="a boolean mask over more than 32 keys, with holes or padding on the left")
def key_tile_skipped_by_its_first_column(t: Trial) -> Outputs:
    """Skips each later tile of 32 keys whose first key no query attends to, as if masks only padded on the right."""
    mask = t.inputs.get("mask")
    if mask is None or mask.dtype != bool or mask.ndim == 0 or mask.shape[-1] <= 32:
        return None
    first = np.arange(mask.shape[-1]) // 32 * 32
    live = np.atleast_2d(mask)[..., first].any(-2, keepdims=True) | (first == 0)
    return t.distort(lambda whole: (whole & live).reshape(whole.shape), "mask")
