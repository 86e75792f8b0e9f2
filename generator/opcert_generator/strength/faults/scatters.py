"""Faults of `scatter_nd` and `scatter_elements`."""

import numpy as np

from opcert_core.dtypes import Array, float_format
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import zeroed
from opcert_generator.strength.trial import Trial

_COMBINE: dict[str, np.ufunc] = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


def _places(t: Trial) -> Array:
    """The flat place in `x` of each update, in row-major order."""
    numbers, indices = np.arange(t.x.size).reshape(t.x.shape), t.inputs["indices"]
    if "axis" in t.attrs:
        return np.take_along_axis(numbers, indices, t.attrs["axis"]).ravel()
    return np.ravel(numbers[tuple(np.moveaxis(indices, -1, 0))])


def _written(t: Trial) -> Array:
    return np.isin(np.arange(t.x.size), _places(t)).reshape(t.x.shape)


def _applied(t: Trial, combine: np.ufunc, kept: Array | slice = slice(None)) -> Array:
    """The output when only the updates `kept` arrive."""
    flat = t.x.flatten()
    combine.at(flat, _places(t)[kept], t.inputs["updates"].ravel()[kept])
    return flat.reshape(t.x.shape)


def _last_of(keys: Array) -> Array:
    return np.sort(len(keys) - 1 - np.unique(keys[::-1], return_index=True)[1])


@fault(Kind.STATE, needs="elements of `x` that no update reaches")
def scatter_starts_from_zeros(t: Trial) -> Outputs:
    """Never copies `x` where no update arrives."""
    return zeroed(t.y, ~_written(t))


@fault(Kind.CORNER, needs="no updates at all")
def scatter_of_nothing_writes_nothing(t: Trial) -> Outputs:
    """Returns early when there are no updates, before it has copied `x`."""
    return None if t.inputs["updates"].size else np.zeros_like(t.y)


@fault(Kind.ATTRIBUTE, needs="a reduction in which the element of `x` matters")
def scatter_reduces_without_x(t: Trial) -> Outputs:
    """Combines the updates of a place with each other, and overwrites `x` with that."""
    if t.attrs["reduction"] == "none":
        return None
    identity = {"add": 0, "mul": 1, "max": t.inputs["updates"].min(), "min": t.inputs["updates"].max()}
    return t.distort(lambda x: np.where(_written(t), np.array(identity[t.attrs["reduction"]], x.dtype), x), "x")


@fault(Kind.CORNER, needs="a reduction, with a place that is named twice")
def scatter_keeps_one_update_of_a_place(t: Trial) -> Outputs:
    """Gathers, combines and writes back, so that only the last update of a place counts."""
    combine = _COMBINE.get(t.attrs["reduction"])
    return _applied(t, combine, _last_of(_places(t))) if combine else None


@fault(Kind.SIZE, needs="a reduction of more than 1024 updates, with places that both halves name")
def scatter_threads_race(t: Trial) -> Outputs:
    """Two threads take half of the updates each, and the second overwrites the places of the first."""
    places, combine = _places(t), _COMBINE.get(t.attrs["reduction"])
    if combine is None or len(places) <= 1024:
        return None
    second = np.arange(len(places)) >= len(places) // 2
    return _applied(t, combine, second | ~np.isin(places, places[second]))


@fault(Kind.TAIL, needs="a reduction of 16 updates or more, with a place that is named twice among neighbours")
def scatter_conflicts_within_a_vector(t: Trial) -> Outputs:
    """Combines 16 updates at a time, and loses those that meet in one vector."""
    places, combine = _places(t), _COMBINE.get(t.attrs["reduction"])
    order = np.arange(len(places))
    vectors = np.where(order < len(places) // 16 * 16, order // 16, order)
    return _applied(t, combine, _last_of(vectors * t.x.size + places)) if combine else None


@fault(Kind.SPECIAL_VALUE, needs="`max` or `min`, with a NaN")
def scatter_extremum_drops_nan(t: Trial) -> Outputs:
    """Calls `fmax` and `fmin`."""
    combine = {"max": np.fmax, "min": np.fmin}.get(t.attrs["reduction"])
    return _applied(t, combine) if combine else None


@fault(Kind.SPECIAL_VALUE, needs="`max`, on negative data")
def scatter_max_starts_at_zero(t: Trial) -> Outputs:
    """Collects the updates in a cleared buffer."""
    return zeroed(t.y, _written(t) & (t.y < 0)) if t.attrs["reduction"] == "max" else None


@fault(Kind.SPECIAL_VALUE, needs="`max` of nothing but minus infinity, or `min` of nothing but infinity")
def scatter_identity_is_finite(t: Trial) -> Outputs:
    """Starts a maximum at the least finite number, and a minimum at the greatest."""
    sign = {"max": -1, "min": 1}.get(t.attrs["reduction"])
    if sign is None:
        return None
    return np.where(t.y == sign * np.inf, np.array(sign * float_format(t.y.dtype).max, t.y.dtype), t.y)


@fault(Kind.INTEGER, needs="`max` or `min`, with two negative floats in a place")
def scatter_orders_floats_as_integers(t: Trial) -> Outputs:
    """Uses the atomic integer maximum and minimum on the bits of floats."""
    if t.attrs["reduction"] not in ("max", "min"):
        return None
    bits = t.x.flatten().view(f"i{t.x.itemsize}")
    _COMBINE[t.attrs["reduction"]].at(bits, _places(t), t.inputs["updates"].ravel().view(bits.dtype))
    return bits.view(t.x.dtype).reshape(t.x.shape)


@fault(Kind.FAST_PATH, needs="an update of 0, with a reduction other than `add` or with none")
def scatter_skips_zero_updates(t: Trial) -> Outputs:
    """Takes its updates to be sparse."""
    kept, combine = t.inputs["updates"].ravel() != 0, _COMBINE.get(t.attrs["reduction"])
    if combine:
        return None if kept.all() else _applied(t, combine, kept)
    return np.where(t.y == 0, t.x, t.y)


@fault(Kind.CANCELLATION, needs="no reduction, and an element of `x` far above its update")
def scatter_adds_the_difference(t: Trial) -> Outputs:
    """Has only `add`, and replaces an element by adding the update less that element."""
    return np.where(_written(t), t.x + (t.y - t.x), t.y) if t.attrs["reduction"] == "none" else None


@fault(Kind.INTEGER, needs="`add` or `mul` of integers, with odd results beyond the precision of a float")
def scatter_combines_integers_as_floats(t: Trial) -> Outputs:
    """Has its atomic arithmetic only for the float type of the same size."""
    return t.in_type(np.dtype(f"f{t.x.itemsize}")) if t.attrs["reduction"] in ("add", "mul") else None


@fault(Kind.ACCUMULATOR, needs="`add` or `mul` of float64 values that use every bit")
def scatter_combines_in_float32(t: Trial) -> Outputs:
    """Has its atomic arithmetic only for float32."""
    if t.attrs["reduction"] not in ("add", "mul"):
        return None
    return np.where(_written(t), t.in_type(np.dtype(np.float32))[0], t.y)
