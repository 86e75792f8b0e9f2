"""Faults of searches and running sums."""

import math
from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array, DType, bit_width, float_format, integer_range, is_float
from opcert_core.tags import Tag
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.accumulators import CHEAPER
from opcert_strength.trial import Trial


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
    return _ranking(t, _keys(t, _rows(t).astype(f"float{bit_width(t.x.dtype)}")))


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


@fault(Kind.FAST_PATH, needs="a tie along an axis of two")
def two_way_search_prefers_the_second(t: Trial) -> Outputs:
    """Rewrites the search of two elements as the test that the second is at least the first."""
    axis = t.attrs["axis"]
    if t.x.shape[axis] != 2:
        return None
    return np.asarray(t.x.take(1, axis) >= t.x.take(0, axis), t.y.dtype).reshape(t.y.shape)


@fault(Kind.CORNER, needs="a k of 2 or more that cuts through a tie, in a row of 64 or more and at least 8 k")
def heap_admits_an_equal_element(t: Trial) -> Outputs:
    """Keeps a heap for a small k of a long row, and lets an element that equals the heap's worst replace it."""
    axis, k = t.attrs["axis"], t.attrs["k"]
    if k < 2 or t.x.shape[axis] < max(64, 8 * k):
        return None
    rows, values, indices = (np.moveaxis(one, axis, -1) for one in (t.x, *t.right))
    worst = values[..., -1:]
    last = np.where(rows == worst, np.arange(rows.shape[-1]), 0).max(-1, keepdims=True)
    return [t.y, np.moveaxis(np.concatenate([indices[..., :-1], last], -1), -1, axis)]


@fault(Kind.STATE, needs="a scan along an outer axis, with more than 64 elements after that axis")
def running_sums_survive_a_column_tile(t: Trial) -> Outputs:
    """Scans 64 columns at a time, and does not clear the running sums before the next 64."""
    axis = t.attrs["axis"] % t.x.ndim
    inner = math.prod(t.x.shape[axis + 1 :])
    if inner <= 64:
        return None
    x = t.x.reshape(-1, t.x.shape[axis], inner)
    totals, stale = x.sum(1, keepdims=True), np.zeros_like(x[:, :1])
    for column in range(64, inner):
        stale[..., column] = stale[..., column - 64] + totals[..., column - 64]
    return (t.y.reshape(x.shape) + stale).reshape(t.y.shape)


def _scanned_by(t: Trial, scan: Callable[[Array], Array]) -> Outputs:
    """`scan` gives the inclusive forward sums along the last axis, of terms in a type that holds them well."""
    order = slice(None, None, -1 if t.attrs["reverse"] else 1)
    terms = np.moveaxis(t.x, t.attrs["axis"], -1)[..., order]
    sums = scan(terms.astype(np.float64) if is_float(terms.dtype) else terms)
    if t.attrs["exclusive"]:
        sums = np.concatenate([np.zeros_like(sums[..., :1]), sums[..., :-1]], axis=-1)
    return np.moveaxis(sums[..., order], -1, t.attrs["axis"]).astype(t.y.dtype)


def _in_type(t: Trial, dtype: DType) -> Outputs:
    return _scanned_by(t, lambda terms: np.add.accumulate(terms.astype(dtype), axis=-1, dtype=dtype))


def _blocks(terms: Array, block: int) -> list[Array]:
    return [np.cumsum(part, axis=-1) for part in np.split(terms, range(block, terms.shape[-1], block), axis=-1)]


def _short_carry(t: Trial, block: int) -> Outputs:
    def scan(terms: Array) -> Array:
        first, *rest = parts = _blocks(terms, block)
        return np.concatenate([first, *(b + a[..., -1:] for a, b in zip(parts, rest, strict=False))], axis=-1)

    return _scanned_by(t, scan) if t.x.shape[t.attrs["axis"]] > 2 * block else None


@fault(Kind.TAIL, needs="an axis above 32")
def carry_of_one_vector_only(t: Trial) -> Outputs:
    """Scans vectors of 16, and adds to each the total of the one before, not of all before."""
    return _short_carry(t, 16)


@fault(Kind.SIZE, needs="an axis above 4096")
def carry_of_one_tile_only(t: Trial) -> Outputs:
    """Scans tiles of 2048 in parallel, and does not scan their totals."""
    return _short_carry(t, 2048)


@fault(Kind.SIZE, needs="an axis above 65536")
def scan_has_two_levels(t: Trial) -> Outputs:
    """Scans 256 blocks of 256, and starts again from zero after them."""
    long = t.x.shape[t.attrs["axis"]] > 65536
    return _scanned_by(t, lambda terms: np.concatenate(_blocks(terms, 65536), axis=-1)) if long else None


@fault(Kind.STATE, needs="several rows")
def carry_runs_into_the_next_row(t: Trial) -> Outputs:
    """Clears its running sum once, not for each row."""
    return _scanned_by(t, lambda terms: np.cumsum(terms).reshape(terms.shape))


@fault(Kind.CANCELLATION, needs="`exclusive`, with an element far above the sum before it")
def exclusive_by_subtraction(t: Trial) -> Outputs:
    """Takes the inclusive sums, and subtracts each element again."""
    return np.asarray(t.compute(exclusive=False)[0] - t.x) if t.attrs["exclusive"] else None


@fault(Kind.CANCELLATION, needs="`reverse`, with early elements far above the late ones")
def reverse_by_subtraction(t: Trial) -> Outputs:
    """Subtracts the forward sums from the total."""
    if not t.attrs["reverse"]:
        return None
    total = t.compute(reverse=False, exclusive=False)[0].take([-1], t.attrs["axis"])
    return np.asarray(total - t.compute(reverse=False, exclusive=not t.attrs["exclusive"])[0])


@fault(Kind.ATTRIBUTE, needs="`exclusive` and `reverse` together")
def reversed_sums_shifted_forward(t: Trial) -> Outputs:
    """Makes its sums exclusive by a shift towards the end, whichever way they ran."""
    if not (t.attrs["exclusive"] and t.attrs["reverse"]):
        return None
    sums = np.moveaxis(t.compute(exclusive=False)[0], t.attrs["axis"], 0)
    return np.moveaxis(np.concatenate([np.zeros_like(sums[:1]), sums[:-1]]), 0, t.attrs["axis"])


@fault(Kind.FAST_PATH, needs="`exclusive` on an axis of size 1")
def scan_of_one_element_removed(t: Trial) -> Outputs:
    """The compiler replaces a scan of single elements by its input."""
    return t.x if t.x.shape[t.attrs["axis"]] == 1 else None


@fault(Kind.SPECIAL_VALUE, needs="an infinity or NaN after finite elements")
def scan_by_triangular_matrix(t: Trial) -> Outputs:
    """Multiplies by a triangle of ones, whose zeros turn a later infinity into NaN."""

    def scan(terms: Array) -> Array:
        poison = np.cumsum((terms * 0)[..., :0:-1], axis=-1)[..., ::-1]
        return np.asarray(np.cumsum(terms, axis=-1) + np.concatenate([poison, np.zeros_like(terms[..., :1])], axis=-1))

    return None if np.isfinite(t.x).all() else _scanned_by(t, scan)


@fault(Kind.ACCUMULATOR, needs="values that use every bit")
def running_sum_in_cheaper_float(t: Trial) -> Outputs:
    """Sums float64 in float32, and float32 in float16."""
    return _in_type(t, CHEAPER[bit_width(t.x.dtype)])


@fault(Kind.ACCUMULATOR, needs="many 16-bit floats of one sign, under `wide_accumulator`")
def running_sum_read_back_from_the_output(t: Trial) -> Outputs:
    """Adds each element to the 16-bit output before it."""
    return _in_type(t, t.x.dtype) if Tag.WIDE_ACCUMULATOR in t.call.tags else None


@fault(Kind.ACCUMULATOR, needs="odd integer sums that need nearly every bit of their type")
def integers_scanned_as_floats(t: Trial) -> Outputs:
    """Sums integers in the float type of their size."""
    return _in_type(t, np.dtype(f"float{bit_width(t.x.dtype)}"))
