"""Faults of matrix products: batches, transposes, tiles, terms and zero points."""

from collections.abc import Callable
from functools import partial

import numpy as np

from opcert_core.dtypes import Array
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.number_types import shortened
from opcert_strength.faults.requantization import moved_by
from opcert_strength.faults.tails import zeroed
from opcert_strength.faults.terms import Terms, summed_by
from opcert_strength.trial import Trial


def _reshaped(x: Array) -> Array:
    """What, once it is transposed, is `x` reshaped."""
    return x.reshape(*x.shape[:-2], x.shape[-1], x.shape[-2]).swapaxes(-1, -2)


def _untransposed(t: Trial, name: str) -> Outputs:
    return t.distort(_reshaped, name) if t.attrs[f"transpose_{name}"] else None


@fault(Kind.FAST_PATH, needs="a batch of different matrices in `y`")
def first_matrix_of_y_for_every_batch(t: Trial) -> Outputs:
    """Packs `y` once, as it would the weights of a layer."""
    return t.distort(lambda y: np.broadcast_to(y[(slice(1),) * (y.ndim - 2)], y.shape), "y")


def _batch_tiled(name: str, t: Trial) -> Outputs:
    return t.distort(lambda x: np.resize(x, t.y.shape[:-2] + x.shape[-2:]), name)


for _name in ("x", "y"):
    fault(
        Kind.FAST_PATH,
        name=f"batch_of_{_name}_tiled_not_broadcast",
        needs=f"`{_name}` broadcast along an inner batch axis only",
        story=f"Takes the batch index modulo the number of matrices in `{_name}`.",
    )(partial(_batch_tiled, _name))


@fault(Kind.ATTRIBUTE, needs="both transposes at once")
def two_transposes_cancel(t: Trial) -> Outputs:
    """Picks its kernel by whether the two flags differ."""
    if not (t.attrs["transpose_x"] and t.attrs["transpose_y"]):
        return None
    return t.distort(_reshaped, "x", "y")


@fault(Kind.FAST_PATH, needs="`transpose_y` on a constant")
def constant_packed_without_its_transpose(t: Trial) -> Outputs:
    """The routine that packs a constant `y` does not know the flag."""
    return _untransposed(t, "y") if "y" in t.constants else None


@fault(Kind.FAST_PATH, needs="`transpose_y` against one row")
def row_kernel_ignores_transpose_y(t: Trial) -> Outputs:
    """Has a kernel for a vector times a matrix, in one layout only."""
    return _untransposed(t, "y") if t.y.shape[-2] == 1 else None


@fault(Kind.FAST_PATH, needs="`transpose_x` against one column")
def column_kernel_ignores_transpose_x(t: Trial) -> Outputs:
    """Has a kernel for a matrix times a vector, in one layout only."""
    return _untransposed(t, "x") if t.y.shape[-1] == 1 else None


@fault(Kind.FAST_PATH, needs="`transpose_x` on a batch, against a single matrix")
def batch_folded_into_transposed_rows(t: Trial) -> Outputs:
    """Folds the batch into the rows when `y` is one matrix, which is right only if `x` is not transposed."""
    if not t.attrs["transpose_x"] or t.inputs["y"].ndim > 2:
        return None
    return t.distort(lambda x: np.moveaxis(x.reshape(x.shape[-2], *x.shape[:-2], -1), 0, -2), "x")


@fault(Kind.FAST_PATH, needs="a square second operand")
def layout_guessed_from_the_shape(t: Trial) -> Outputs:
    """Takes the second operand for [K, N] whenever its shape allows."""
    name = t.names[1]
    square = t.inputs[name].shape[-2] == t.inputs[name].shape[-1]
    return t.distort(lambda w: w.swapaxes(-1, -2), name) if square and t.attrs.get("transpose_y", True) else None


@fault(Kind.CORNER, needs="an output of rank 3 or more whose leading axes are all 1")
def unit_batch_dropped(t: Trial) -> Outputs:
    """Sends a batch of one to the plain kernel, and returns that kernel's shape."""
    return t.y.reshape(t.y.shape[-2:]) if set(t.y.shape[:-2]) == {1} else None


@fault(Kind.CORNER, needs="an input of a rank other than 2")
def leading_axes_stay_flattened(t: Trial) -> Outputs:
    """Flattens its input to a matrix, and does not restore the shape."""
    return t.y.reshape(-1, t.y.shape[-1])


def _row_tail(tile: int, t: Trial) -> Outputs:
    rows = t.y if "transpose_x" in t.attrs else t.y.reshape(-1, t.y.shape[-1])
    count = rows.shape[-2]
    if count < tile or count % tile != tile - 1:
        return None
    return rows[..., [*range(count - 1), count - 2], :].reshape(t.y.shape)


for _tile in (4, 6, 8):
    fault(
        Kind.TAIL,
        name=f"last_row_of_a_tile_of_{_tile}_aliased",
        needs=f"whole tiles of {_tile} rows, and then {_tile - 1} more",
        story=f"In a tile that lacks one of its {_tile} rows, the last two pointers are both clamped.",
    )(partial(_row_tail, _tile))


@fault(Kind.TAIL, needs="rows above 8 and columns above 16, neither a multiple of 4")
def corner_tile_unwritten(t: Trial) -> Outputs:
    """Handles the leftover rows and the leftover columns, but not where they meet."""
    rows, columns = t.y.shape[-2:]
    corner = np.outer(np.arange(rows) >= rows // 4 * 4, np.arange(columns) >= columns // 4 * 4)
    return zeroed(t.y, corner) if rows > 8 and columns > 16 else None


@fault(Kind.SIZE, needs="more than 256 columns")
def second_column_panel_repeats_the_first(t: Trial) -> Outputs:
    """Packs 256 columns at a time, always from the start."""
    return t.y[..., np.arange(t.y.shape[-1]) % 256]


@fault(Kind.SIZE, needs="more than 256 rows")
def second_row_panel_repeats_the_first(t: Trial) -> Outputs:
    """Packs 256 rows at a time, always from the start."""
    return t.y[..., np.arange(t.y.shape[-2]) % 256, :]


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
    return moved_by(t, -excess * y_zero * x_scale * y_scale / t.output_quant.arrays(t.y.ndim)[0])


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
