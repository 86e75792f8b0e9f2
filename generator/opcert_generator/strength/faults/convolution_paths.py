"""Convolutions: the kernels that runtimes keep for particular shapes, and the rewrites that lead to them."""

from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.convolution import groups_of
from opcert_generator.strength.faults.tails import zeroed
from opcert_generator.strength.faults.window_borders import padding_reads_the_next_row
from opcert_generator.strength.faults.windows import axes_of, slid
from opcert_generator.strength.trial import Trial


def _is(t: Trial, *, window: int, stride: int) -> bool:
    return all((a.window, a.stride, a.dilation) == (window, stride, 1) for a in axes_of(t))


def _wide(t: Trial) -> bool:
    return bool(min(t.x.shape[-1], t.y.shape[-1]) >= 16)


def _nan_where(t: Trial, mask: Array) -> Array:
    return np.where(mask, np.array(np.nan, t.y.dtype), t.y)


@fault(Kind.FAST_PATH, needs="a filter of one tap, with a stride")
def pointwise_path_ignores_strides(t: Trial) -> Outputs:
    """Takes every filter of one tap for a matrix product over consecutive pixels."""
    axes = axes_of(t)
    return slid(t, [replace(a, stride=1) for a in axes]) if all(a.window == 1 for a in axes) else None


@fault(Kind.FAST_PATH, needs="a filter of one tap at unit strides, with padding at the start")
def pointwise_path_ignores_padding(t: Trial) -> Outputs:
    """Takes a filter of one tap at unit strides for a matrix product, without a look at the padding."""
    return slid(t, [replace(a, before=0) for a in axes_of(t)]) if _is(t, window=1, stride=1) else None


@fault(Kind.FAST_PATH, needs="a dilated 3x3 filter at unit strides, on 16 or more channels")
def three_by_three_path_ignores_dilation(t: Trial) -> Outputs:
    """Chooses its tiled 3x3 kernel by window, strides and channels alone."""
    axes = axes_of(t)
    chosen = _wide(t) and all((a.window, a.stride) == (3, 1) for a in axes)
    return slid(t, [replace(a, dilation=1) for a in axes]) if chosen else None


@fault(Kind.TAIL, needs="a 3x3 filter at unit strides, on 16 or more channels, with an odd number of output rows")
def three_by_three_tiles_drop_the_odd_row(t: Trial) -> Outputs:
    """Its tiled 3x3 kernel makes two rows at a time, and no half tile."""
    rows = t.y.shape[1]
    chosen = _wide(t) and _is(t, window=3, stride=1) and rows > 2
    return zeroed(t.y, np.arange(rows)[:, None, None] >= rows // 2 * 2) if chosen else None


@fault(Kind.FAST_PATH, needs="a 3x3 filter at stride 2 on a multiple of 8 channels, padded along one axis' start only")
def strided_three_by_three_has_one_padding(t: Trial) -> Outputs:
    """Its kernel for 3x3 at stride 2 takes one amount of padding, that of the rows."""
    axes = axes_of(t)
    chosen = _is(t, window=3, stride=2) and t.x.shape[-1] % 8 == 0
    return slid(t, [replace(a, before=axes[0].before) for a in axes]) if chosen else None


@fault(Kind.FAST_PATH, needs="a padded 5x5 filter at stride 2, on a multiple of 8 channels and an even size")
def strided_five_by_five_assumes_its_padding(t: Trial) -> Outputs:
    """Its kernel for 5x5 at stride 2 has either no padding or two pixels of it at the start."""
    chosen = _is(t, window=5, stride=2) and t.x.shape[-1] % 8 == 0
    return slid(t, [replace(a, before=2 if a.before else 0) for a in axes_of(t)]) if chosen else None


@fault(Kind.FAST_PATH, needs="three input channels under a padded 3x3 filter at stride 2, on an odd width")
def first_layer_overruns_an_odd_row(t: Trial) -> Outputs:
    """Its kernel for colour images loads pixels in pairs, and does not clear the second of a row's last pair."""
    chosen = t.x.shape[-1] == 3 and _is(t, window=3, stride=2) and t.x.shape[-2] % 2
    return padding_reads_the_next_row(t) if chosen else None


@fault(Kind.FAST_PATH, needs="a stride that equals the window along each axis, with padding at the start")
def patch_path_ignores_padding(t: Trial) -> Outputs:
    """Reshapes its input when the windows tile it, without a look at the padding."""
    axes = axes_of(t)
    return slid(t, [replace(a, before=0) for a in axes]) if all(a.window == a.stride > 1 for a in axes) else None


@fault(Kind.FAST_PATH, needs="an input of one row, with a dilation along the columns")
def single_row_path_takes_the_row_dilation(t: Trial) -> Outputs:
    """Sends an image of one row to a one-dimensional kernel, with the first of the dilations."""
    rows, columns = axes_of(t)
    return slid(t, [rows, replace(columns, dilation=rows.dilation)]) if rows.size == rows.window == 1 else None


@fault(Kind.FAST_PATH, needs="several groups, with a dilation")
def grouped_path_ignores_dilation(t: Trial) -> Outputs:
    """Does not pass the dilations on to the convolution of each group."""
    return slid(t, [replace(a, dilation=1) for a in axes_of(t)]) if groups_of(t) > 1 else None


@fault(Kind.FAST_PATH, needs="a channel multiplier above 1, with a stride along the columns")
def multiplier_path_ignores_column_stride(t: Trial) -> Outputs:
    """Its kernel for a channel multiplier steps through a row pixel by pixel."""
    rows, columns = axes_of(t)
    return slid(t, [rows, replace(columns, stride=1)]) if t.y.shape[-1] > t.x.shape[-1] else None


@fault(Kind.FAST_PATH, needs="a filter of one plane, with a stride or padding along the planes")
def flat_filter_takes_planes_for_a_batch(t: Trial) -> Outputs:
    """Runs a filter of one plane as a two-dimensional convolution of each plane in turn."""
    planes, *others = axes_of(t)
    flat = planes.window == 1 and any(a.window > 1 for a in others)
    return slid(t, [replace(planes, stride=1, before=0), *others]) if flat else None


@fault(Kind.WINDOW, needs="a dilation that differs between planes and rows")
def planes_take_the_row_dilation(t: Trial) -> Outputs:
    """Its loop over planes was copied from that over rows, dilation and all."""
    planes, rows, columns = axes_of(t)
    return slid(t, [replace(planes, dilation=rows.dilation), rows, columns])


@fault(Kind.FAST_PATH, needs="a constant filter that is mostly zeros, with a channel of nothing else, and a bias")
def pruned_channel_loses_its_bias(t: Trial) -> Outputs:
    """Its sparse kernel skips an output channel that has no weight."""
    used = t.inputs["filter"] != 0
    if "filter" not in t.constants or "bias" not in t.inputs or used.mean() > 1 / 3:
        return None
    return t.distort(lambda bias: zeroed(bias, ~used.reshape(-1, bias.size).any(axis=0)), "bias")


@fault(Kind.SPECIAL_VALUE, needs="a NaN or an infinity in one of several groups")
def groups_run_as_one_dense_filter(t: Trial) -> Outputs:
    """Fills a dense filter with zeros between the groups, through which a NaN reaches every channel."""
    return _nan_where(t, np.asarray(np.isnan(t.y).any(axis=-1, keepdims=True))) if groups_of(t) > 1 else None


@fault(Kind.SPECIAL_VALUE, needs="a NaN between the taps of a dilated filter")
def dilated_filter_filled_with_zeros(t: Trial) -> Outputs:
    """Makes a larger filter with zeros between the taps, through which a NaN reaches other windows."""
    axes = axes_of(t)
    if all(a.span == a.window for a in axes) or not np.isnan(t.x).any():
        return None
    weights = t.inputs["filter"]
    first = int(t.call.operator.name == "depthwise_conv2d")
    dense = np.ones((*weights.shape[:first], *(a.span for a in axes), *weights.shape[first + len(axes) :]), t.x.dtype)
    (reached,) = t.compute({"x": zeroed(t.x, ~np.isnan(t.x)), "filter": dense}, dilations=[1] * len(axes))
    return _nan_where(t, np.isnan(reached))


@fault(Kind.SPECIAL_VALUE, needs="a NaN in the first channels of a pixel, with channels that are no multiple of 4")
def channel_tail_read_from_the_next_pixel(t: Trial) -> Outputs:
    """Loads 4 channels at a time and relies on zero weights for the surplus, which a NaN there survives."""
    surplus, pixels = -t.x.shape[-1] % 4, t.x.reshape(-1, t.x.shape[-1]).copy()
    pixels[:-1, -1][np.isnan(pixels[1:, :surplus]).any(axis=-1)] = np.nan
    return t.distort(lambda x: pixels.reshape(x.shape), "x")


@fault(Kind.SPECIAL_VALUE, needs="a NaN just right of a window of 5 to 8 taps")
def surplus_taps_read_the_next_window(t: Trial) -> Outputs:
    """Runs on its kernel for 9 taps, and gives the spare ones zero weights and the next window's pixels."""
    rows, columns = axes_of(t)
    reached = np.isnan(t.y)
    reached[:, :, :-1] |= reached[:, :, 1:]
    return _nan_where(t, reached) if 4 < rows.window * columns.window < 9 else None
