"""Average pooling: what a window is divided by, and how it is summed."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.pooling import starts
from opcert_generator.strength.faults.windows import Axis, axes_of
from opcert_generator.strength.terms import summed_by
from opcert_generator.strength.trial import Trial


def _divided_by(t: Trial, count: Callable[[Axis], Array]) -> Outputs:
    """The mean of a kernel that counts `count` pixels for the windows along each axis."""
    counts = np.outer(*map(count, axes_of(t)))[..., None]
    return summed_by(t, lambda s: None if np.all(counts == s.count) else s.products.sum(axis=-1) * (s.count / counts))


def _within(a: Axis, first: int, end: int) -> Array:
    return np.asarray(np.minimum(starts(a) + a.window, end) - np.maximum(starts(a), first))


@fault(Kind.WINDOW, needs="padding without `count_include_pad`")
def padding_always_counted(t: Trial) -> Outputs:
    """Divides by the padded window, as a convolution would."""
    return None if t.attrs["count_include_pad"] else t.compute(count_include_pad=True)


@fault(Kind.WINDOW, needs="`ceil_mode` and `count_include_pad`, with a window that overhangs the padding")
def ceil_overhang_counted(t: Trial) -> Outputs:
    """Always divides by the whole window if padding counts."""
    return _divided_by(t, lambda a: np.full(a.count, a.window)) if t.attrs["count_include_pad"] else None


@fault(Kind.WINDOW, needs="`count_include_pad`, with other padding at the end than at the start")
def counted_padding_taken_for_symmetric(t: Trial) -> Outputs:
    """Counts as much padding at the end as at the start."""
    return _divided_by(t, lambda a: _within(a, -a.before, a.size + a.before)) if t.attrs["count_include_pad"] else None


@fault(Kind.WINDOW, needs="a window that overhangs both ends at once, without `count_include_pad`")
def divisor_clipped_at_one_end_only(t: Trial) -> Outputs:
    """Takes only the greater of a window's two overhangs off its size."""
    if t.attrs["count_include_pad"]:
        return None
    return _divided_by(t, lambda a: np.minimum(_within(a, 0, a.size + a.window), _within(a, -a.window, a.size)))


@fault(Kind.FAST_PATH, needs="`ceil_mode` that adds a window, without padding")
def unpadded_mean_has_one_divisor(t: Trial) -> Outputs:
    """Takes every window to be whole if there is no padding."""
    padded = any(a.before or a.after for a in axes_of(t))
    return None if padded else _divided_by(t, lambda a: np.full(a.count, a.window))


@fault(Kind.SIZE, needs="a window of more than 256 pixels")
def window_area_in_a_byte(t: Trial) -> Outputs:
    """Keeps its table of divisors in bytes, which saturate."""
    if np.prod(t.attrs["window"]) < 256:
        return None
    return summed_by(t, lambda s: s.products.sum(axis=-1) * np.maximum(s.count / 255, 1))


@fault(Kind.ACCUMULATOR, needs="a float16 window whose sum is above 65504, under `wide_accumulator`")
def window_sum_stored_in_float16(t: Trial) -> Outputs:
    """Sums in float32, and stores the sum in the tensor's type before it divides."""
    return (
        summed_by(t, lambda s: s.products.sum(axis=-1).astype(t.y.dtype)) if t.call.accumulator != t.y.dtype else None
    )


@fault(Kind.CANCELLATION, needs="small or finite windows that follow huge or non-finite pixels in their row")
def window_sums_from_running_totals(t: Trial) -> Outputs:
    """Takes the sum along a row as the difference of two running totals."""
    rows, columns = axes_of(t)
    totals = np.pad(t.x.cumsum(axis=2, dtype=t.call.accumulator), [(0, 0), (0, 0), (1, 0), (0, 0)])
    first, end = (totals.take(starts(columns) + offset, 2, mode="clip") for offset in (0, columns.window))
    across = (end - first).astype(np.float64)
    sums = [across[:, max(start, 0) : start + rows.window].sum(axis=1) for start in starts(rows)]
    return summed_by(t, lambda _: np.stack(sums, axis=1))


@fault(Kind.ROUNDING, needs="a quantized window of several rows and columns")
def rows_averaged_and_rounded_first(t: Trial) -> Outputs:
    """Pools along the rows and then along the columns, with a quantized tensor between."""
    rows, columns = axes_of(t)
    pads = [[a.before, a.after] for a in (rows, columns)]
    (x,) = t.compute(window=(1, columns.window), strides=(1, columns.stride), padding=[[0, 0], pads[1]])
    return t.compute({"x": x}, window=(rows.window, 1), strides=(rows.stride, 1), padding=[pads[0], [0, 0]])
