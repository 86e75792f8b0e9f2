"""Bilinear interpolation: its weights, its edges and the rows that it keeps."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.tags import Tag
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.resize import axes, moved, sampled
from opcert_generator.strength.trial import Trial
from opcert_reference.sampling import interpolate


def _bordered(t: Trial, border: Callable[[Array], Array]) -> Array:
    """Interpolate without clamping, in an image that `border` has grown by one pixel on each side."""
    (rows, _), (columns, _) = axes(t)
    return interpolate(interpolate(border(t.x.astype(np.float64)), rows + 1, 1), columns + 1, 2).astype(t.y.dtype)


def _padding(before: int, after: int) -> list[tuple[int, int]]:
    return [(0, 0), (before, after), (before, after), (0, 0)]


@fault(Kind.WINDOW, needs="an axis that grows, so that coordinates pass the last pixel")
def far_edge_blends_with_zero(t: Trial) -> Outputs:
    """Takes the neighbour beyond the last pixel for zero."""
    return _bordered(t, lambda x: np.pad(np.pad(x, _padding(1, 0), "edge"), _padding(0, 1)))


@fault(Kind.WINDOW, needs="`half_pixel` on an axis that grows")
def near_edge_extrapolated(t: Trial) -> Outputs:
    """Truncates a negative coordinate to pixel 0, and keeps its negative fraction as a weight."""
    return _bordered(
        t, lambda x: np.pad(np.pad(x, _padding(1, 0), "reflect", reflect_type="odd"), _padding(0, 1), "edge")
    )


@fault(Kind.WINDOW, needs="`half_pixel` on an axis that grows")
def fraction_taken_before_clamping(t: Trial) -> Outputs:
    """Clamps the pixel before the first to 0, and still blends it with the one after."""
    return moved(t, lambda places, _: np.where(places < 0, places + 1, places))


@fault(Kind.CORNER, needs="an input of one row or one column")
def lone_input_pixel_has_a_neighbour(t: Trial) -> Outputs:
    """Clamps the first of two pixels to the last but one, which an axis of one pixel lacks."""
    if 1 not in t.x.shape[1:3]:
        return None
    return _bordered(t, lambda x: np.pad(x, _padding(1, 1)))


@fault(Kind.ROUNDING, needs="a scale that is no power of two, and a tight interval")
def weights_of_11_bits(t: Trial) -> Outputs:
    """Shares its table of fixed-point weights with the kernel for bytes."""
    return moved(t, lambda places, _: np.rint(places * 2048) / 2048)


@fault(Kind.ROUNDING, needs="hundreds of pixels along an axis, at a scale that is no power of two")
def coordinates_accumulated(t: Trial) -> Outputs:
    """Adds the step to a float32 coordinate for each pixel, so that errors pile up."""
    return moved(t, lambda places, _: np.diff(places, prepend=0).cumsum(dtype=np.float32).astype(np.float64))


@fault(Kind.ACCUMULATOR, needs="16-bit floats that use every bit, under `wide_accumulator`")
def interpolated_rows_kept_in_16_bits(t: Trial) -> Outputs:
    """Stores the result of its first pass in the tensor's type."""
    if Tag.WIDE_ACCUMULATOR not in t.call.tags:
        return None
    (rows, _), (columns, _) = axes(t)
    across = interpolate(t.x.astype(np.float64), columns, 2).astype(t.x.dtype)
    return interpolate(across.astype(np.float64), rows, 1).astype(t.y.dtype)


@fault(Kind.FAST_PATH, needs="a height that shrinks, so that source rows are skipped")
def lower_row_reused_after_a_skip(t: Trial) -> Outputs:
    """Makes the last output's lower row its upper one whenever the source row changes, by however much."""
    (rows, height), (columns, _) = axes(t)
    upper, share = np.divmod(rows.clip(0, height - 1), 1)
    kept = np.minimum(upper, np.append(upper[0], upper[:-1] + 1))
    first, second = (sampled(t, row, columns).astype(np.float64) for row in (kept, upper + 1))
    blend = (first + (second - first) * share[:, None, None]).astype(t.y.dtype)
    return np.where((kept < upper)[:, None, None], blend, t.y)


@fault(Kind.WINDOW, needs="an axis that shrinks to less than half")
def shrinking_antialiases(t: Trial) -> Outputs:
    """Widens its triangle of weights by the scale, as image libraries do."""
    if all(length <= 2 * len(places) for places, length in axes(t)):
        return None
    x = t.x.astype(np.float64)
    for axis, (places, length) in enumerate(axes(t), start=1):
        weights = np.maximum(1 - np.abs(places[:, None] - np.arange(length)) / max(length / len(places), 1), 0)
        x = np.moveaxis(np.tensordot(weights / weights.sum(axis=1, keepdims=True), x, (1, axis)), 0, axis)
    return x.astype(t.y.dtype)


@fault(Kind.SPECIAL_VALUE, needs="a NaN or an infinity, and outputs that lie far from it")
def resized_by_a_matrix_product(t: Trial) -> Outputs:
    """Multiplies by dense matrices of weights, whose zeros spread NaN over the whole image."""
    poisoned = ~np.isfinite(t.x).all(axis=(1, 2), keepdims=True)
    return np.where(poisoned, np.array(np.nan, t.y.dtype), t.y)
