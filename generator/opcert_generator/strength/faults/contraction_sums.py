"""Matrix products: the terms of each sum, and the corrections that make up for zero points."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.number_types import shortened
from opcert_generator.strength.terms import Terms, summed_by
from opcert_generator.strength.trial import Trial


def _depth(t: Trial) -> int:
    return int(t.x.shape[-2 if t.attrs.get("transpose_x") else -1])


def _off_by(t: Trial, error: Callable[[Terms], Array | int]) -> Outputs:
    return summed_by(t, lambda s: s.products.sum(axis=-1) + s.bias + error(s))


def _zero_points(t: Trial) -> tuple[int, int]:
    first, second = (int(np.ravel(t.call.quants[name].zero_point)[0]) for name in t.names[:2])
    return first, second


@fault(Kind.CORNER, needs="a contracted axis of 0, with an output that is not empty")
def empty_sum_writes_nothing(t: Trial) -> Outputs:
    """Returns at once if an operand is empty, and leaves what the output's buffer held."""
    return None if _depth(t) else np.full_like(t.y, 85)


@fault(Kind.CORNER, needs="a contracted axis of 0, with a bias")
def empty_sum_loses_the_bias(t: Trial) -> Outputs:
    """Fills the output with zeros if there is nothing to sum."""
    return None if _depth(t) else t.compute({"bias": None})


@fault(Kind.TAIL, needs="one row, and an odd number of terms above 8")
def row_kernel_drops_the_odd_term(t: Trial) -> Outputs:
    """The kernel for a single row takes its terms in pairs."""
    odd = t.y.shape[-2:-1] in ((), (1,)) and _depth(t) > 8 and _depth(t) % 2
    return _off_by(t, lambda s: -s.products[..., -1]) if odd else None


@fault(Kind.SIZE, needs="a bias, and more than 512 terms")
def bias_added_for_each_block(t: Trial) -> Outputs:
    """Cuts the sum into blocks of 512 terms, and starts each from the bias."""
    return _off_by(t, lambda s: s.bias * ((_depth(t) - 1) // 512)) if _depth(t) > 512 else None


@fault(Kind.SPECIAL_VALUE, needs="a zero in one operand against an infinity or a NaN in the other")
def zero_factors_skipped(t: Trial) -> Outputs:
    """Skips the terms whose second factor is zero, as sparse kernels do."""
    if np.isfinite(t.x).all():
        return None
    return summed_by(t, lambda s: np.where(s.right == 0, 0, s.products).sum(axis=-1) + s.bias)


@fault(Kind.SPECIAL_VALUE, needs="a non-finite first term in a row after a finite row, with K no multiple of 4")
def overread_meets_zero_weights(t: Trial) -> Outputs:
    """Pads the weights with zeros to a multiple of 4, and lets the input run on into its next row."""
    if t.attrs.get("transpose_x") or _depth(t) % 4 == 0:
        return None
    poisoned = np.zeros(t.x.shape, bool)
    poisoned[..., :-1, 0] = ~np.isfinite(t.x[..., 1:, 0])
    return t.distort(lambda x: np.where(poisoned, np.array(np.nan, x.dtype), x), "x")


@fault(Kind.ROUNDING, needs="a constant second operand that uses every bit, in a short sum")
def constant_weights_compressed(t: Trial) -> Outputs:
    """Stores a constant second operand in the next cheaper float type."""
    return t.distort(shortened, t.names[1]) if t.names[1] in t.constants else None


@fault(Kind.ROUNDING, needs="16 or more rows, columns and terms that use every bit")
def matrix_unit_loses_precision(t: Trial) -> Outputs:
    """Sends products of 16 by 16 by 16 and above to a matrix unit, which shortens its inputs."""
    return t.distort(shortened, *t.names[:2]) if t.y.ndim > 1 and min(*t.y.shape[-2:], _depth(t)) >= 16 else None


@fault(Kind.STATE, needs="weights that are no constant, over several runs")
def packed_weights_cached(t: Trial) -> Outputs:
    """Packs its weights in the first run, and never again."""
    return None if t.previous is None else t.compute({"weights": t.previous.inputs["weights"]})


@fault(Kind.ZERO_POINT, needs="two zero points that are not 0")
def product_of_zero_points_left_out(t: Trial) -> Outputs:
    """Corrects the raw sum by the row and column sums, but not by K times both zero points."""
    first, second = _zero_points(t)
    return _off_by(t, lambda _: -_depth(t) * first * second)


@fault(Kind.ZERO_POINT, needs="two zero points that are not 0, and K no multiple of 4")
def zero_points_corrected_for_padded_depth(t: Trial) -> Outputs:
    """Pads K with zeros to a multiple of 4, and takes the padded K for the product of the zero points."""
    first, second = _zero_points(t)
    return _off_by(t, lambda _: -_depth(t) % 4 * first * second)


@fault(Kind.ZERO_POINT, needs="an input zero point that is not 0, without a bias")
def zero_point_folded_into_absent_bias(t: Trial) -> Outputs:
    """Folds the input's zero point into the bias, and so loses it if there is none."""
    return None if "bias" in t.inputs else _off_by(t, lambda s: _zero_points(t)[0] * s.right.sum(axis=-1))


@fault(Kind.ZERO_POINT, needs="an input zero point that is not 0, and more than 256 large weights of one sign")
def weight_sums_of_16_bits(t: Trial) -> Outputs:
    """Keeps the sums of the weights, by which it corrects for the input's zero point, in an int16."""

    def error(s: Terms) -> Array:
        sums = s.right.sum(axis=-1)
        return np.asarray(_zero_points(t)[0] * (sums - sums.astype(np.int16)))

    return _off_by(t, error)


@fault(Kind.STATE, needs="an input zero point that is not 0, and a second operand that changes between runs")
def weight_sums_cached(t: Trial) -> Outputs:
    """Corrects for the input's zero point by the sums of the weights of the run before."""
    if t.previous is None:
        return None
    change = t.inputs[t.names[1]].astype(np.int64) - t.previous.inputs[t.names[1]]
    sums = change.sum(axis=-1 if t.attrs.get("transpose_y", True) else -2)
    return _off_by(t, lambda _: _zero_points(t)[0] * (sums[..., None, :] if sums.ndim > 1 else sums))
