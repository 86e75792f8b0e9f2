"""Matrix products: batches, transposes and tiles."""

from functools import partial

import numpy as np

from opcert_core.dtypes import Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import zeroed
from opcert_generator.strength.trial import Trial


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
