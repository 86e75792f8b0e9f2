"""Pooling: how many windows there are, which pixels they read, and what a maximum starts from."""

import numpy as np

from opcert_core.dtypes import Array, float_format, integer_range, is_float
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.windows import Axis, axes_of
from opcert_generator.strength.terms import summed_by
from opcert_generator.strength.trial import Trial
from opcert_reference.windows import windows


def _taps(t: Trial) -> Array:
    """[N, H, W, C, KH * KW], with the least value in the padding."""
    least = -np.inf if is_float(t.x.dtype) else integer_range(t.x.dtype)[0]
    pads = [(a.before, max(a.shortfall - a.before, 0)) for a in axes_of(t)]
    view = windows(t.x, t.attrs["window"], t.attrs["strides"], t.attrs["dilations"], pads, least)
    return view.reshape(*t.y.shape, -1)


def starts(a: Axis) -> Array:
    return np.arange(a.count) * a.stride - a.before


def _ceil_count(a: Axis) -> int:
    return -(-(a.before + a.size + a.after - a.span) // a.stride) + 1


@fault(Kind.WINDOW, needs="`ceil_mode`, with a last window that would start in the end padding or beyond")
def ceil_mode_keeps_a_window_of_padding(t: Trial) -> Outputs:
    """Rounds the number of windows up, and never drops the last."""
    if not t.attrs["ceil_mode"]:
        return None
    return np.pad(t.y, [(0, 0), *((0, _ceil_count(a) - a.count) for a in axes_of(t)), (0, 0)])


@fault(Kind.WINDOW, needs="`ceil_mode` with padding, and a last window that starts in the last pixels")
def ceil_mode_drops_a_window_too_soon(t: Trial) -> Outputs:
    """Forgets the padding at the start when it asks whether the last window starts inside the input."""
    rows, columns = (a.count - ((a.count - 1) * a.stride >= a.size) for a in axes_of(t))
    return t.y[:, :rows, :columns] if t.attrs["ceil_mode"] else None


@fault(Kind.WINDOW, needs="`ceil_mode` that adds a window along the rows and none along the columns")
def ceil_mode_decided_by_the_width(t: Trial) -> Outputs:
    """Skips its handling of `ceil_mode` if that adds no column."""
    if not t.attrs["ceil_mode"]:
        return None
    (floored,) = t.compute(ceil_mode=False)
    return floored if floored.shape[2] == t.y.shape[2] else None


@fault(Kind.FAST_PATH, needs="a window of one pixel, with a stride")
def unit_window_taken_for_a_copy(t: Trial) -> Outputs:
    """Copies pixels for a window of one, whatever the strides."""
    return t.x[:, : t.y.shape[1], : t.y.shape[2]] if max(t.attrs["window"]) == 1 else None


@fault(Kind.FAST_PATH, needs="a single window that leaves pixels over")
def single_window_taken_as_global(t: Trial) -> Outputs:
    """Pools the whole image whenever the output is one pixel."""
    if t.y.shape[1:3] != (1, 1):
        return None
    return t.compute(window=t.x.shape[1:3], padding="VALID") if max(t.attrs.get("dilations", [1])) == 1 else None


@fault(Kind.FAST_PATH, needs="windows of 2 by 2 and stride 2, on an odd width")
def halving_pool_assumes_an_even_width(t: Trial) -> Outputs:
    """Its kernel for 2 by 2 blocks takes a row to be twice as long as the output's."""
    batch, _, width, channels = t.x.shape
    if {*t.attrs["window"], *t.attrs["strides"]} != {2} or width != 2 * t.y.shape[2] + 1:
        return None
    pixels = t.x.reshape(batch, -1, channels)[:, : t.x.shape[1] * (width - 1)]
    return t.compute({"x": pixels.reshape(batch, -1, width - 1, channels)})


@fault(Kind.SPECIAL_VALUE, needs="a window of negative values only")
def pooled_maximum_starts_from_zero(t: Trial) -> Outputs:
    """Starts from zero, or from a float type's `min()`, which is positive."""
    return np.asarray(np.maximum(t.y, np.zeros((), t.y.dtype)))


@fault(Kind.SPECIAL_VALUE, needs="a window that holds only -infinity, or an integer type's least value")
def pooled_maximum_starts_from_minus_max(t: Trial) -> Outputs:
    """Starts from the negated greatest value."""
    greatest = float_format(t.y.dtype).max if is_float(t.y.dtype) else integer_range(t.y.dtype)[1]
    return np.asarray(np.maximum(t.y, np.array(-greatest, t.y.dtype)))


@fault(Kind.ZERO_POINT, needs="padding, beside values that are all below the zero point")
def maximum_padded_with_the_zero_point(t: Trial) -> Outputs:
    """Pads as a convolution does."""
    rows, columns = ((starts(a) < 0) | (starts(a) + a.span > a.size) for a in axes_of(t))
    zero = np.array(t.call.quants["x"].zero_point, t.y.dtype)
    return np.where(np.logical_or.outer(rows, columns)[..., None], np.maximum(t.y, zero), t.y)


def _nan_kept_only_at(t: Trial, tap: int) -> Outputs:
    if not np.isnan(t.y).any():
        return None
    taps = _taps(t)
    return np.where(np.isnan(taps[..., tap]), t.y, np.fmax.reduce(taps, axis=-1))


@fault(Kind.SPECIAL_VALUE, needs="a NaN in a window, after its first pixel")
def window_keeps_only_a_leading_nan(t: Trial) -> Outputs:
    """Replaces its maximum only by a pixel that compares greater."""
    return _nan_kept_only_at(t, 0)


@fault(Kind.SPECIAL_VALUE, needs="a NaN in a window, before its last pixel")
def window_keeps_only_a_trailing_nan(t: Trial) -> Outputs:
    """Keeps its maximum only if that compares greater than the pixel."""
    return _nan_kept_only_at(t, -1)


@fault(Kind.TAIL, needs="a window of 10, 18, 26 or so pixels, whose last one decides")
def pooling_pass_of_one_pixel_skipped(t: Trial) -> Outputs:
    """Takes 9 pixels in its first pass and 8 in each further one, and stops if only one is left."""
    area = np.prod(t.attrs["window"])
    if area < 10 or area % 8 != 2:
        return None
    if "dilations" in t.attrs:
        return np.asarray(_taps(t)[..., :-1].max(axis=-1))
    return summed_by(t, lambda s: s.products[..., :-1].sum(axis=-1))


@fault(Kind.SIZE, needs="a window of more than 256 pixels, whose maximum lies late")
def window_position_in_a_byte(t: Trial) -> Outputs:
    """Finds where in the window the maximum lies, keeps that in a byte, and then fetches it."""
    if np.prod(t.attrs["window"]) <= 256:
        return None
    taps = _taps(t)
    return np.take_along_axis(taps, taps.argmax(axis=-1, keepdims=True) % 256, -1)[..., 0]
