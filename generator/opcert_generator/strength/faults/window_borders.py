"""What a window finds in the padding. These faults serve pooling, and every convolution but the transposed one."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array, integer_range, is_float
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.windows import axes_of
from opcert_generator.strength.trial import Trial


def _neutral(t: Trial) -> Array:
    if t.call.operator.name == "max_pool2d":
        return np.array(-np.inf if is_float(t.x.dtype) else integer_range(t.x.dtype)[0], t.x.dtype)
    return np.array(t.call.quants["x"].zero_point if t.call.quants else 0, t.x.dtype)


def _bordered(t: Trial, fill: Callable[[Array, list[tuple[int, int]]], Array]) -> Array | None:
    """The output for a padded copy of the input, which `fill` makes from the right copy and the padding."""
    axes = axes_of(t)
    pads = [(0, 0), *((a.before, a.after) for a in axes), (0, 0)]
    if not any(map(any, pads)) or not t.attrs.get("count_include_pad", True):
        return None
    (y,) = t.compute({"x": fill(np.pad(t.x, pads, constant_values=_neutral(t)), pads)}, padding="VALID")
    return y[(slice(None), *(slice(a.count) for a in axes))]


@fault(Kind.WINDOW, needs="padding, with a zero point that is not 0 or, for a maximum, with negative data")
def padding_holds_stored_zeros(t: Trial) -> Outputs:
    """Clears its padding with zero bytes."""
    return _bordered(t, lambda _, pads: np.pad(t.x, pads))


@fault(Kind.WINDOW, needs="padding under a sum")
def padding_repeats_the_edge(t: Trial) -> Outputs:
    """Clamps its coordinates to the image, as a texture sampler does."""
    return _bordered(t, lambda _, pads: np.pad(t.x, pads, mode="edge"))


@fault(Kind.WINDOW, needs="a window that reaches past the end of a row")
def padding_reads_the_next_row(t: Trial) -> Outputs:
    """Checks a column against the width with `>`, so that the first pixel of padding is the next row's first."""

    def fill(padded: Array, pads: list[tuple[int, int]]) -> Array:
        (top, _), (left, right) = pads[-3:-1]
        if right:
            inner = padded[..., top : top + t.x.shape[-3], :, :]
            inner[..., :-1, -right, :] = inner[..., 1:, left, :]
        return padded

    return _bordered(t, fill)


@fault(Kind.WINDOW, needs="padding at the start of the first spatial axis, with a batch above 1")
def padding_reads_the_image_before(t: Trial) -> Outputs:
    """Folds the batch into the rows, so that only the first image has padding above it."""

    def fill(padded: Array, pads: list[tuple[int, int]]) -> Array:
        if top := pads[1][0]:
            padded[1:, top - 1] = padded[:-1, top + t.x.shape[1] - 1]
        return padded

    return _bordered(t, fill)


@fault(Kind.WINDOW, needs="a dilation, with a window that starts in the padding, out of step with the first pixel")
def first_dilated_tap_rounded_down(t: Trial) -> Outputs:
    """Finds the first tap inside a row by a division that rounds down, and reads the first pixel for it."""
    a = axes_of(t)[-1]

    def fill(padded: Array, _: list[tuple[int, int]]) -> Array:
        padded[..., max(a.before - a.dilation + 1, 0) : a.before, :] = padded[..., a.before : a.before + 1, :]
        return padded

    return _bordered(t, fill) if a.dilation > 1 else None


@fault(Kind.WINDOW, needs="a window that overhangs both ends of a row at once")
def window_clipped_at_one_end_only(t: Trial) -> Outputs:
    """Has a left border, a middle and a right border, and at the left one never looks for the row's end."""
    a = axes_of(t)[-1]
    starts = np.arange(a.count)[:, None] * a.stride - a.before
    both = (starts < 0) & (starts + a.span > a.size)
    spilled = padding_reads_the_next_row(t) if both.any() else None
    return None if spilled is None else np.where(both, spilled, t.y)
