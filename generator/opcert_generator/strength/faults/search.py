"""Searches that compare, break ties or count places wrongly."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array, float_format, integer_range, is_float
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.trial import Trial


def _largest(t: Trial) -> bool:
    return bool(t.attrs.get("largest", t.call.operator.name != "argmin"))


def _rows(t: Trial) -> Array:
    rows = np.moveaxis(t.x, t.attrs["axis"], -1)
    return rows.astype(np.float64) if is_float(rows.dtype) else rows


def _keys(t: Trial, rows: Array | None = None) -> Array:
    """The rows, changed so that the best element is the least."""
    rows = _rows(t) if rows is None else rows
    return (-rows if is_float(rows.dtype) else ~rows) if _largest(t) else rows


def _picking(t: Trial, order: Array) -> Outputs:
    """The outputs of a kernel that ranks each row in `order`, which lists the places from the best down."""
    if "k" not in t.attrs:
        return order[..., 0].reshape(t.y.shape).astype(np.int64)
    indices = np.moveaxis(order[..., : t.attrs["k"]], -1, t.attrs["axis"]).astype(np.int64)
    return [np.take_along_axis(t.x, indices, t.attrs["axis"]), indices]


def _ranking(t: Trial, *keys: Array) -> Outputs:
    """Rank by the first key, then by the next, and at last by place."""
    return _picking(t, np.lexsort([np.broadcast_to(key, _rows(t).shape) for key in reversed(keys)]))


def _places(t: Trial) -> Array:
    return np.arange(t.x.shape[t.attrs["axis"]])


def _with_indices(t: Trial, change: Callable[[Array], Array]) -> Outputs:
    return [*t.right[:-1], np.asarray(change(t.right[-1])).astype(np.int64)]


def _innermost(t: Trial) -> bool:
    return bool(t.attrs["axis"] % t.x.ndim == t.x.ndim - 1)


def _order(t: Trial) -> Array:
    return np.argsort(_keys(t), kind="stable")


@fault(Kind.CORNER, needs="a tie for the best place")
def tie_goes_to_the_last(t: Trial) -> Outputs:
    """Lets an equal element replace the best so far."""
    return _ranking(t, _keys(t), -_places(t))


@fault(Kind.CORNER, needs="a tie along an outer axis")
def outer_tie_goes_to_the_last(t: Trial) -> Outputs:
    """Its strided kernel lets an equal element replace the best so far."""
    return None if _innermost(t) else tie_goes_to_the_last(t)


@fault(Kind.TAIL, needs="a tie whose later element lies in an earlier lane of 8")
def tie_goes_to_the_lowest_lane(t: Trial) -> Outputs:
    """Keeps the best of each lane, and folds the lanes without looking at their indices."""
    return _ranking(t, _keys(t), _places(t) % 8) if _innermost(t) else None


@fault(Kind.SIZE, needs="a tie between elements more than 4096 apart")
def tie_goes_to_the_last_chunk(t: Trial) -> Outputs:
    """Searches chunks of 4096 apart, and merges them in favour of the later."""
    return _ranking(t, _keys(t), -(_places(t) // 4096)) if len(_places(t)) > 4096 else None


@fault(Kind.SPECIAL_VALUE, needs="a tie between -0 and 0, in either order")
def negative_zero_ranks_below_zero(t: Trial) -> Outputs:
    """Compares in the total order of floats."""
    return _ranking(t, _keys(t), np.signbit(_rows(t)) == _largest(t))


@fault(Kind.INTEGER, needs="two negative floats that compete for a place")
def floats_ranked_by_their_bits(t: Trial) -> Outputs:
    """Compares floats as signed integers, which reverses the negative ones."""
    return _ranking(t, _keys(t, _rows(t).view(np.int64)))


@fault(Kind.INTEGER, needs="the least integer beside others, or an unsigned zero")
def order_reversed_by_negation(t: Trial) -> Outputs:
    """Finds the least elements as the greatest of the negated ones."""
    return None if _largest(t) else _ranking(t, ~-_rows(t))


@fault(Kind.INTEGER, needs="integers that compete for a place, and differ only below the precision of a float")
def integers_ranked_as_floats(t: Trial) -> Outputs:
    """Compares integers in the float type of their size, and returns the elements themselves."""
    return _ranking(t, _keys(t, _rows(t).astype(f"f{t.x.itemsize}")))


@fault(Kind.TAIL, needs="a best element after the last whole vector of 16")
def tail_never_searched(t: Trial) -> Outputs:
    """Searches whole vectors of 16, and forgets the rest."""
    places = _places(t)
    return _ranking(t, places >= len(places) // 16 * 16, _keys(t)) if _innermost(t) else None


@fault(Kind.TAIL, needs="a best element in every lane of a vector of 16")
def one_lane_never_wins(t: Trial) -> Outputs:
    """The shuffles that fold its 16 lanes never pick up lane 13."""
    places = _places(t)
    return _ranking(t, (places % 16 == 13) & (places < len(places) // 16 * 16), _keys(t)) if _innermost(t) else None


@fault(Kind.TAIL, needs="a best element after the last whole vector of 8")
def tail_index_lacks_its_offset(t: Trial) -> Outputs:
    """Its remainder loop counts from zero."""
    body = len(_places(t)) // 8 * 8
    return _with_indices(t, lambda i: np.where(i >= body, i - body, i)) if _innermost(t) else None


@fault(Kind.INTEGER, needs="a best element at an odd place that the data's own type cannot count to")
def index_held_in_the_data_type(t: Trial) -> Outputs:
    """Keeps the indices in a vector of the same type as the values."""
    return _with_indices(t, lambda i: i.astype(t.x.dtype))


@fault(Kind.SIZE, needs="a best element beyond place 65535")
def found_index_of_16_bits(t: Trial) -> Outputs:
    """Keeps the indices in uint16 lanes."""
    return _with_indices(t, lambda i: i % 65536)


@fault(Kind.SPECIAL_VALUE, needs="a row that is all negative for a maximum, or all positive for a minimum")
def search_starts_from_zero(t: Trial) -> Outputs:
    """Starts from a best value of zero, at index 0."""
    return _ranking(t, _keys(t, (np.maximum if _largest(t) else np.minimum)(_rows(t), 0)))


def _worst(t: Trial) -> float:
    largest = float_format(t.x.dtype).max if is_float(t.x.dtype) else None
    return (integer_range(t.x.dtype) if largest is None else (-largest, largest))[not _largest(t)]


@fault(Kind.SPECIAL_VALUE, needs="a result that is the worst finite value of its type, or infinite")
def worst_value_is_never_found(t: Trial) -> Outputs:
    """Starts from the worst finite value at index -1, and replaces it only by a better one."""
    rows = np.take_along_axis(_rows(t), _order(t)[..., : t.attrs.get("k", 1)], -1)
    unbeaten = rows <= _worst(t) if _largest(t) else rows >= _worst(t)
    return _with_indices(t, lambda i: np.where(np.moveaxis(unbeaten, -1, t.attrs["axis"]).reshape(i.shape), -1, i))


@fault(Kind.CORNER, needs="k above 1, and best elements that are out of order in the input")
def top_k_left_unsorted(t: Trial) -> Outputs:
    """Selects the right elements, and returns them in the order of the input."""
    return _picking(t, np.sort(_order(t)[..., : t.attrs["k"]]))


@fault(Kind.SIZE, needs="k above 64, and below the size of the axis")
def large_k_left_unsorted(t: Trial) -> Outputs:
    """Above k = 64 it partitions in place of keeping a heap, and does not sort afterwards."""
    return top_k_left_unsorted(t) if 64 < t.attrs["k"] < len(_places(t)) else None


@fault(Kind.FAST_PATH, needs="k equal to the size of an axis above 16, with ties")
def full_sort_is_unstable(t: Trial) -> Outputs:
    """Where k is the whole axis it calls a sort that is stable only up to 16 elements."""
    return tie_goes_to_the_last(t) if t.attrs["k"] == len(_places(t)) > 16 else None


@fault(Kind.FAST_PATH, needs="k = 1 without `largest`")
def top_one_is_always_the_largest(t: Trial) -> Outputs:
    """Sends k = 1 to its kernel for `argmax`."""
    return t.compute(largest=True) if t.attrs["k"] == 1 else None


@fault(Kind.CORNER, needs="equal elements among the best k")
def equal_elements_reported_once(t: Trial) -> Outputs:
    """Takes the best element k times, and each time strikes out all that equal it."""
    order = _order(t)
    ranked = np.take_along_axis(_rows(t), order, -1)
    repeated = np.concatenate([np.zeros_like(order[..., :1], bool), ranked[..., 1:] == ranked[..., :-1]], -1)
    return _picking(t, np.take_along_axis(order, np.argsort(repeated, kind="stable"), -1))


@fault(Kind.SIZE, needs="a long row with more than 8 of its best k close together")
def each_block_offers_eight(t: Trial) -> Outputs:
    """In a row above 1024 it keeps the best 8 of each block of 128, and chooses among those."""
    keys = _keys(t)
    if keys.shape[-1] <= 1024:
        return None
    blocks = np.split(keys, range(128, keys.shape[-1], 128), axis=-1)
    ranks = [np.argsort(np.argsort(block, kind="stable")) for block in blocks]
    return _ranking(t, np.concatenate(ranks, axis=-1) >= 8, keys)


@fault(Kind.CORNER, needs="k = 0")
def k_is_at_least_one(t: Trial) -> Outputs:
    """Takes k = 0 for an absent k, whose default is 1."""
    return None if t.attrs["k"] else t.compute(k=1)
