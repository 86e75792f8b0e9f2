"""Faults of the normalizations: in their statistics, and in the affine map that follows."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from opcert_core.dtypes import Array, bit_width
from opcert_core.tags import Tag
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.accumulators import block_sums
from opcert_strength.faults.tails import past_last_block
from opcert_strength.honest.summation import lanes, pairwise
from opcert_strength.trial import Trial


@dataclass(frozen=True)
class _Moments:
    """Of each row. The mean of `rms_norm` is 0, so that its variance is the mean square."""

    mean: Array
    variance: Array


def _in_rows(t: Trial, x: Array) -> Array:
    """One row for each set of elements that share their statistics."""
    if t.call.operator.name == "batch_norm":
        return x.reshape(-1, x.shape[-1]).T
    if "groups" in t.attrs:
        groups = t.attrs["groups"]
        return x.reshape(len(x), -1, groups, x.shape[-1] // groups).swapaxes(1, 2).reshape(len(x) * groups, -1)
    return x.reshape(-1, np.prod(x.shape[t.attrs["axis"] :]))


def _rows(t: Trial) -> Array:
    return _in_rows(t, t.call.wide["x"])


def _average(rows: Array) -> Array:
    return np.asarray(rows.mean(axis=-1, keepdims=True))


def _measured(t: Trial, rows: Array, average: Callable[[Array], Array] = _average) -> _Moments:
    mean = np.zeros((len(rows), 1)) if t.call.operator.name == "rms_norm" else average(rows)
    return _Moments(mean, average((rows - mean) ** 2))


def _moments(t: Trial) -> _Moments:
    given = t.call.wide
    return _Moments(given["mean"][:, None], given["variance"][:, None]) if "mean" in given else _measured(t, _rows(t))


def _normalized(t: Trial, moments: _Moments, divisor: Array | None = None) -> Array:
    divisor = np.sqrt(moments.variance + t.attrs["epsilon"]) if divisor is None else divisor
    flat = np.empty(t.x.size)
    flat[_in_rows(t, np.arange(t.x.size).reshape(t.x.shape))] = (_rows(t) - moments.mean) / divisor
    real = flat.reshape(t.x.shape) * t.call.wide.get("scale", 1.0) + t.call.wide.get("bias", 0.0)
    return np.where(np.isfinite(t.y), real.astype(t.y.dtype), t.y)


def _divided_by(t: Trial, divisor: Callable[[Array, float], Array]) -> Array:
    moments = _moments(t)
    return _normalized(t, moments, divisor(moments.variance, t.attrs["epsilon"]))


def _with_variance(t: Trial, variance: Array) -> Array:
    return _normalized(t, replace(_moments(t), variance=variance))


@fault(Kind.CANCELLATION, needs="a mean far above the spread, under `extreme`")
def variance_taken_in_one_pass(t: Trial) -> Outputs:
    """Subtracts the square of the mean from the mean square, both rounded to the tensor's type."""
    rows = _rows(t)
    square, mean = (_average(power).astype(t.x.dtype) for power in (rows**2, rows))
    return _with_variance(t, (square - mean * mean).astype(np.float64))


@fault(Kind.ATTRIBUTE, needs="a short row")
def variance_is_unbiased(t: Trial) -> Outputs:
    """Divides by one less than the number of elements."""
    count = _rows(t).shape[-1]
    return _with_variance(t, _moments(t).variance * count / (count - 1)) if count > 1 else None


@fault(Kind.ATTRIBUTE, needs="an epsilon that matters beside the variance")
def epsilon_added_outside_the_root(t: Trial) -> Outputs:
    """Divides by `sqrt(variance) + epsilon`."""
    return _divided_by(t, lambda variance, epsilon: np.sqrt(variance) + epsilon)


@fault(Kind.ATTRIBUTE, needs="a variance near epsilon")
def epsilon_is_a_floor(t: Trial) -> Outputs:
    """Divides by `sqrt(max(variance, epsilon))`, as an L2 normalization does."""
    return _divided_by(t, lambda variance, epsilon: np.sqrt(np.maximum(variance, epsilon)))


@fault(Kind.ATTRIBUTE, needs="an epsilon below 1e-5, and a variance small enough to feel it")
def small_epsilon_raised(t: Trial) -> Outputs:
    """Raises epsilon to the least that its vendor library takes, 1e-5."""
    return t.compute(epsilon=1e-5) if t.attrs["epsilon"] < 9e-6 else None


@fault(Kind.CORNER, needs="a variance of exactly 0")
def zero_variance_gives_nan(t: Trial) -> Outputs:
    """Takes the root of the variance as `v * rsqrt(v)`, before it combines that with epsilon."""
    return _divided_by(t, lambda variance, epsilon: np.where(variance == 0, np.nan, np.sqrt(variance + epsilon)))


@fault(Kind.ROUNDING, needs="a short row of float32 or float64")
def inverse_root_not_refined(t: Trial) -> Outputs:
    """Uses a 14-bit estimate of the inverse root, or float32's for float64."""
    steps = 2.0 ** (24 if bit_width(t.x.dtype) == 64 else 14)

    def divisor(variance: Array, epsilon: float) -> Array:
        fraction, exponent = np.frexp(np.sqrt(variance + epsilon))
        return np.asarray(np.ldexp(np.rint(fraction * steps) / steps, exponent))

    return _divided_by(t, divisor)


@fault(Kind.ACCUMULATOR, needs="thousands of 16-bit floats in a row, under `wide_accumulator`")
def statistics_summed_in_16_bits(t: Trial) -> Outputs:
    """Keeps 4 running sums in the tensor's own type."""

    def average(rows: Array) -> Array:
        return np.asarray(lanes(rows, t.x.dtype, 4).astype(np.float64)[:, None] / rows.shape[-1])

    return _normalized(t, _measured(t, _rows(t), average)) if Tag.WIDE_ACCUMULATOR in t.call.tags else None


@fault(Kind.ACCUMULATOR, needs="several rows, under `rounded_once`")
def statistics_folded_in_16_bits(t: Trial) -> Outputs:
    """Adds pairwise in the tensor's own type, which loses only a step or two."""

    def average(rows: Array) -> Array:
        return np.asarray(pairwise(rows, t.x.dtype).astype(np.float64)[:, None] / rows.shape[-1])

    return _normalized(t, _measured(t, _rows(t), average)) if Tag.ROUNDED_ONCE in t.call.tags else None


@fault(Kind.ROUNDING, needs="a scale with a full mantissa, under `rounded_once`")
def rounded_before_the_scale(t: Trial) -> Outputs:
    """Rounds the normalized values to the tensor's type, and then scales and shifts them."""
    if Tag.ROUNDED_ONCE not in t.call.tags:
        return None
    given = t.call.wide
    bare = t.call.apply({name: x for name, x in given.items() if name not in ("scale", "bias")}).astype(t.y.dtype)
    return np.asarray(bare.astype(np.float64) * given.get("scale", 1.0) + given.get("bias", 0.0)).astype(t.y.dtype)


@fault(Kind.ROUNDING, needs="several rows, under `rounded_once`")
def root_stored_in_16_bits(t: Trial) -> Outputs:
    """Hands the deviation from one kernel to the next in the tensor's type."""
    if Tag.ROUNDED_ONCE not in t.call.tags:
        return None
    return _divided_by(t, lambda variance, epsilon: np.sqrt(variance + epsilon).astype(t.x.dtype).astype(np.float64))


@fault(Kind.CANCELLATION, needs="float16 values more than 256 from their mean, under `wide_accumulator`")
def squares_overflow_in_float16(t: Trial) -> Outputs:
    """Squares before it widens."""
    moments = _moments(t)
    overflows = np.isinf(((_rows(t) - moments.mean) ** 2).astype(t.x.dtype)).any(axis=-1, keepdims=True)
    return _with_variance(t, np.where(overflows, np.inf, moments.variance))


@fault(Kind.TAIL, needs="a row above 8 and no multiple of it")
def statistics_miss_the_tail(t: Trial) -> Outputs:
    """Takes its statistics from the whole vectors of 8."""
    rows = _rows(t)
    return _normalized(t, _measured(t, rows[:, : rows.shape[-1] // 8 * 8])) if rows.shape[-1] > 8 else None


@fault(Kind.TAIL, needs="a row above 8 and no multiple of it, whose mean is not 0")
def padding_joins_the_variance(t: Trial) -> Outputs:
    """Subtracts the mean from the zeros that fill its last vector of 8, and sums their squares too."""
    moments, count = _moments(t), _rows(t).shape[-1]
    return _with_variance(t, moments.variance + -count % 8 * moments.mean**2 / count) if count > 8 else None


@fault(Kind.SIZE, needs="a row above 4096, whose end differs from its start")
def statistics_of_first_tile(t: Trial) -> Outputs:
    """Takes its statistics from the 4096 elements that fit in its scratch memory."""
    return _normalized(t, _measured(t, _rows(t)[:, :4096]))


@fault(Kind.SIZE, needs="a row above 256, whose mean drifts")
def block_variances_merely_averaged(t: Trial) -> Outputs:
    """Merges the variances of blocks of 256 without the term for the differences between their means."""
    rows = _rows(t)
    means = block_sums(rows, 256) / block_sums(np.ones_like(rows), 256)
    return _with_variance(t, _average((rows - means[:, np.arange(rows.shape[-1]) // 256]) ** 2))


@fault(Kind.SIZE, needs="a row above 256 and no multiple of it, whose end differs from the rest")
def short_block_weighs_as_much(t: Trial) -> Outputs:
    """Averages the averages of blocks of 256, though the last is shorter."""
    counts = block_sums(np.ones(_rows(t).shape[-1]), 256)
    return _normalized(t, _measured(t, _rows(t), lambda rows: _average(block_sums(rows, 256) / counts)))


@fault(Kind.STATE, needs="several rows with different statistics")
def statistics_carried_between_rows(t: Trial) -> Outputs:
    """Does not clear its sum of squares between rows."""
    return _with_variance(t, np.cumsum(_moments(t).variance, axis=0))


@fault(Kind.ATTRIBUTE, needs="statistics over more than one axis")
def statistics_of_last_axis_only(t: Trial) -> Outputs:
    """Normalizes each position by itself."""
    rows = _rows(t)
    parts = _measured(t, rows.reshape(-1, t.x.shape[-1] // t.attrs.get("groups", 1)))
    width = rows.size // len(parts.mean)
    return _normalized(t, _Moments(*(np.repeat(m, width).reshape(rows.shape) for m in (parts.mean, parts.variance))))


@fault(Kind.FAST_PATH, needs="a row whose mean is not 0")
def rms_taken_about_the_mean(t: Trial) -> Outputs:
    """Shares the variance of `layer_norm`."""
    return _with_variance(t, _rows(t).var(axis=-1, keepdims=True))


@fault(Kind.FAST_PATH, needs="given statistics that are not those of the input")
def batch_norm_stays_in_training(t: Trial) -> Outputs:
    """Uses the statistics of the batch."""
    return _normalized(t, _measured(t, _rows(t)))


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


@fault(Kind.ATTRIBUTE, needs="both a scale and a bias")
def bias_added_before_the_scale(t: Trial) -> Outputs:
    """Scales the bias too."""
    return t.distort(lambda bias: bias * t.inputs["scale"], "bias") if {"scale", "bias"} <= {*t.inputs} else None


@fault(Kind.FAST_PATH, needs="a bias without a scale")
def bias_needs_a_scale(t: Trial) -> Outputs:
    """Skips the whole affine map when there is no scale."""
    return t.compute({"bias": None}) if "bias" in t.inputs and "scale" not in t.inputs else None


@fault(Kind.CORNER, needs="a negative scale")
def scale_folded_under_the_root(t: Trial) -> Outputs:
    """Multiplies by `sqrt(scale^2 / (variance + epsilon))`, and loses the sign."""
    return t.distort(np.abs, "scale") if "scale" in t.inputs else None


@fault(Kind.CORNER, needs="a scale of exactly 0, with a bias")
def bias_divided_by_the_scale(t: Trial) -> Outputs:
    """Folds the bias into the mean, for which it divides by the scale."""
    if not {"scale", "bias"} <= {*t.inputs}:
        return None
    return np.where(t.inputs["scale"] == 0, np.array(np.nan, t.y.dtype), t.y)


@fault(Kind.FAST_PATH, needs="a scale that is broadcast along an inner axis")
def scale_tiled_not_broadcast(t: Trial) -> Outputs:
    """Indexes the scale modulo its size."""
    return t.compute({"scale": np.resize(t.inputs["scale"], t.x.shape[t.attrs["axis"] :])})


@fault(Kind.TAIL, needs="a scale above 8 entries and no multiple of 8")
def scale_restarts_in_the_tail(t: Trial) -> Outputs:
    """The scalar tail reads the scale from its start."""

    def restarted(scale: Array) -> Array:
        return np.where(past_last_block(scale, 8), scale[..., np.arange(scale.shape[-1]) % 8], scale)

    return t.distort(restarted, "scale")


@fault(Kind.STATE, needs="several runs of one compiled node, with a scale that changes")
def scale_folded_once(t: Trial) -> Outputs:
    """Folds the scale into its factors in the first run, though it is no constant."""
    return None if t.previous is None else t.compute({"scale": t.previous.inputs["scale"]})


@fault(Kind.ATTRIBUTE, needs="several groups of several channels")
def norm_groups_interleaved(t: Trial) -> Outputs:
    """Puts channel `c` in group `c % groups`."""
    order = np.arange(t.x.shape[-1]).reshape(-1, t.attrs["groups"]).T.ravel()
    return t.compute({name: x[..., order] for name, x in t.inputs.items()})[0][..., np.argsort(order)]


@fault(Kind.ATTRIBUTE, needs="a scale that differs within a group")
def one_scale_for_each_group(t: Trial) -> Outputs:
    """Reads one scale for each group, as ONNX did in opset 18."""
    groups = t.attrs["groups"]
    return t.distort(lambda scale: np.repeat(scale[:groups], len(scale) // groups), "scale")


@fault(Kind.FAST_PATH, needs="as many groups as channels, with a scale or a bias")
def instance_norm_drops_the_affine_map(t: Trial) -> Outputs:
    """Calls a plain instance normalization when each channel is a group."""
    return t.compute({"scale": None, "bias": None}) if 1 < t.attrs["groups"] == t.x.shape[-1] else None


@fault(Kind.FAST_PATH, needs="an input of rank 3 or of rank 5")
def channels_first_unless_rank_4(t: Trial) -> Outputs:
    """Converts the layout of images only, and reads other inputs as if their channels came first."""
    if t.x.ndim in (2, 4):
        return None
    misread = t.x.reshape(len(t.x), t.x.shape[-1], -1).swapaxes(1, 2)
    return t.compute({"x": misread})[0].swapaxes(1, 2).reshape(t.y.shape)


@fault(Kind.CORNER, needs="16-bit data with float32 parameters")
def float32_parameters_read_as_16_bits(t: Trial) -> Outputs:
    """Takes the type of its scale from the data, and so reads half of the bytes."""
    return t.distort(lambda one: one.ravel().view(t.x.dtype)[: one.size].reshape(one.shape).astype(one.dtype), "scale")


@fault(Kind.ROUNDING, needs="16-bit data with float32 parameters, under `rounded_once`")
def float32_parameters_narrowed(t: Trial) -> Outputs:
    """Rounds its parameters to the type of the data as it loads the model."""
    return t.distort(lambda one: one.astype(t.x.dtype), *t.names[1:]) if Tag.ROUNDED_ONCE in t.call.tags else None
