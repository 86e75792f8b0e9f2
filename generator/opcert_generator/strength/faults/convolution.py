"""Convolutions: how the filter, the groups and the channels are laid out and walked."""

import math
from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import zeroed
from opcert_generator.strength.faults.windows import axes_of
from opcert_generator.strength.trial import Trial


def groups_of(t: Trial) -> int:
    return int(t.x.shape[-1] if t.call.operator.name == "depthwise_conv2d" else t.attrs.get("groups", 1))


def _tap_axes(t: Trial) -> tuple[int, ...]:
    return (1, 2) if t.call.operator.name == "depthwise_conv2d" else tuple(range(t.x.ndim - 2))


def _taps(t: Trial) -> Array:
    """The number of each tap, in row-major order, in a shape that broadcasts against the filter."""
    shape = [size if axis in _tap_axes(t) else 1 for axis, size in enumerate(t.inputs["filter"].shape)]
    return np.arange(math.prod(shape)).reshape(shape)


def without_weights(t: Trial, mask: Array) -> Outputs:
    zero = t.call.quants["filter"].arrays(t.x.ndim)[1] if t.call.quants else 0
    return t.distort(lambda weights: np.where(mask, np.asarray(zero).astype(weights.dtype), weights), "filter")


@fault(Kind.WINDOW, needs="a filter that is not symmetric")
def filter_flipped(t: Trial) -> Outputs:
    """Takes its taps in the opposite order, as a convolution in the mathematical sense does."""
    return t.distort(lambda weights: np.flip(weights, _tap_axes(t)), "filter")


@fault(Kind.WINDOW, needs="a square filter that is not symmetric")
def square_filter_transposed(t: Trial) -> Outputs:
    """Has unrolled kernels for square filters, and packs their taps column by column."""
    (rows, columns), shape = _tap_axes(t)[-2:], t.inputs["filter"].shape
    return t.distort(lambda w: w.swapaxes(rows, columns), "filter") if shape[rows] == shape[columns] else None


@fault(Kind.FAST_PATH, needs="as many output channels as input channels")
def square_channels_transposed(t: Trial) -> Outputs:
    """Tells the filter's layout from its shape, and guesses wrong when both channel counts are equal."""
    depth, outputs = t.inputs["filter"].shape[-2:]
    return t.distort(lambda weights: weights.swapaxes(-1, -2), "filter") if depth == outputs else None


@fault(Kind.ATTRIBUTE, needs="several groups, each with several output channels")
def outputs_dealt_to_groups_in_turn(t: Trial) -> Outputs:
    """Gives output channel o to group o % groups."""
    groups, outputs = groups_of(t), t.y.shape[-1]
    if groups in (1, outputs):
        return None
    blocks = t.x.reshape(*t.x.shape[:-1], groups, -1)
    shifts = (np.arange(outputs) // (outputs // groups) - np.arange(outputs)) % groups
    y = t.y
    for shift in np.unique(shifts)[1:5]:
        y = np.where(shifts == shift, t.compute({"x": np.roll(blocks, shift, -2).reshape(t.x.shape)})[0], y)
    return y


@fault(Kind.FAST_PATH, needs="as many groups as input channels, and more output channels")
def depthwise_path_forgets_the_multiplier(t: Trial) -> Outputs:
    """Sends one channel per group to a depthwise kernel, which writes one output channel for each."""
    channels = t.x.shape[-1]
    return zeroed(t.y, np.arange(t.y.shape[-1]) >= channels) if 1 < channels == groups_of(t) else None


@fault(Kind.ATTRIBUTE, needs="several groups, with a bias")
def groups_share_the_first_bias(t: Trial) -> Outputs:
    """Does not advance through the bias from group to group."""
    if "bias" not in t.inputs:
        return None
    return t.distort(lambda bias: np.resize(bias[: bias.size // groups_of(t)], bias.shape), "bias")


@fault(Kind.ZERO_POINT, needs="several groups, with per-channel scales")
def groups_share_the_first_scales(t: Trial) -> Outputs:
    """Does not advance through the multipliers from group to group."""
    width = t.y.shape[-1]
    quants = {
        name: replace(quant, scale=quant.scale[: width // groups_of(t)] * groups_of(t))
        for name, quant in t.call.quants.items()
        if isinstance(quant.scale, tuple)
    }
    return t.compute(quants=quants) if quants and groups_of(t) > 1 else None


@fault(Kind.TAIL, needs="several groups, each with more than 8 output channels and no multiple of 8")
def group_tail_unwritten(t: Trial) -> Outputs:
    """Its grouped path writes whole vectors of 8 channels of each group."""
    width = t.y.shape[-1] // groups_of(t)
    return zeroed(t.y, np.arange(t.y.shape[-1]) % width >= width // 8 * 8) if 8 < width < t.y.shape[-1] else None


@fault(Kind.SIZE, needs="more than 64 input channels, under a filter of several taps")
def channel_blocks_share_their_weights(t: Trial) -> Outputs:
    """Outside its pointwise path, it cuts the input channels into blocks of 64 and rereads the first's weights."""
    if _taps(t).size == 1:
        return None
    return t.distort(lambda weights: weights[..., np.arange(weights.shape[-2]) % 64, :], "filter")


@fault(Kind.SIZE, needs="a filter of more than 64 taps")
def tap_mask_of_64_bits(t: Trial) -> Outputs:
    """Marks the taps that lie inside the image in one 64-bit word, and so never uses any further one."""
    return without_weights(t, _taps(t) >= 64)


@fault(Kind.TAIL, needs="a filter of more than 25 taps, with a bias")
def bias_added_in_two_passes(t: Trial) -> Outputs:
    """Takes 25 taps in a pass, and adds the bias in the last pass as well as in the first."""
    return t.distort(lambda bias: bias + bias, "bias") if "bias" in t.inputs and _taps(t).size > 25 else None


@fault(Kind.CORNER, needs="a window that holds only padding, with a bias")
def window_of_padding_lacks_bias(t: Trial) -> Outputs:
    """Skips the outputs whose windows lie wholly in the padding, and clears them."""
    outside = np.zeros((), bool)
    for a in axes_of(t):
        starts = np.arange(a.count) * a.stride - a.before
        outside = outside[..., None] | (starts + a.span <= 0) | (starts >= a.size)
    return np.where(outside[..., None], t.compute({"bias": None})[0], t.y) if outside.any() else None


@fault(Kind.CORNER, needs="no input channels, with a bias")
def empty_convolution_lacks_bias(t: Trial) -> Outputs:
    """Clears its output and returns as soon as it sees an empty input."""
    return None if t.x.size else np.zeros_like(t.y)


@fault(Kind.TAIL, needs="a batch above 1, of images whose outputs have more than 4 pixels and no multiple of 4")
def pixel_tile_stays_in_its_image(t: Trial) -> Outputs:
    """Works on tiles of 4 output pixels, and finds the image for a tile's first pixel only."""
    pixels = math.prod(t.y.shape[1:-1])
    image, pixel = np.divmod(np.arange(len(t.y) * pixels), pixels)
    flat = t.y.reshape(len(t.y), pixels, -1)
    return flat[image[np.arange(image.size) // 4 * 4], pixel].reshape(t.y.shape) if pixels > 4 else None


@fault(Kind.STATE, needs="several runs with a filter that is no constant, and a bias")
def filter_packed_once(t: Trial) -> Outputs:
    """Packs the filter with the bias in the first run, and afterwards renews only the bias."""
    if t.previous is None or "bias" not in t.inputs or t.previous.inputs["filter"].shape != t.inputs["filter"].shape:
        return None
    return t.compute({"filter": t.previous.inputs["filter"]})


@fault(Kind.STATE, needs="dynamic sizes that change between runs, and keep the number of pixels")
def pixel_table_kept_for_equal_area(t: Trial) -> Outputs:
    """Rebuilds its table of input pointers only when the number of input elements changes."""
    old = t.previous
    if old is None or old.x.size != t.x.size or old.x.shape == t.x.shape:
        return None
    return np.resize(t.compute({"x": t.x.reshape(old.x.shape)})[0], t.y.shape)


@fault(Kind.ZERO_POINT, needs="an input whose zero point is not 0, without a bias")
def input_zero_point_needs_a_bias(t: Trial) -> Outputs:
    """Folds the input's zero point into the bias, and so loses it where there is none."""
    return None if "bias" in t.inputs else t.compute(quants={"x": replace(t.call.quants["x"], zero_point=0)})
