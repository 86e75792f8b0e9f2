"""Running sums that lose their carry, or are derived from one another."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array, DType, is_float
from opcert_core.tags import Tag
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.accumulators import CHEAPER
from opcert_generator.strength.trial import Trial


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
    return _in_type(t, CHEAPER[t.x.itemsize])


@fault(Kind.ACCUMULATOR, needs="many 16-bit floats of one sign, under `wide_accumulator`")
def running_sum_read_back_from_the_output(t: Trial) -> Outputs:
    """Adds each element to the 16-bit output before it."""
    return _in_type(t, t.x.dtype) if Tag.WIDE_ACCUMULATOR in t.call.tags else None


@fault(Kind.ACCUMULATOR, needs="odd integer sums that need nearly every bit of their type")
def integers_scanned_as_floats(t: Trial) -> Outputs:
    """Sums integers in the float type of their size."""
    return _in_type(t, np.dtype(f"f{t.x.itemsize}"))
