"""Rules for gathers and scatters. A scatter with a reduction sums or multiplies whatever meets in one place."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array, float_format, is_float
from opcert_core.interval import Interval
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.integers import fits, integer_sums
from opcert_reference.accuracy.reductions import float_product
from opcert_reference.accuracy.sparse_data import Sources, for_products, for_sums
from opcert_reference.accuracy.sums import Sums, quantum
from opcert_reference.call import Bound, Call, Rule
from opcert_reference.constraints import assume


def _index_tags(call: Call) -> frozenset[Tag]:
    return frozenset([Tag.EXTREME] if np.any(call.inputs["indices"] < 0) else [])


def _gathered(call: Call) -> Bound:
    return Bound(Interval(call.apply(call.inputs)), tags=_index_tags(call))


def _scattered(call: Call) -> Bound:
    reduction = call.attrs["reduction"]
    if reduction not in ("add", "mul") or call.dtype == bool:
        return _gathered(call)
    if is_float(call.dtype):
        bound = _float_sums(call) if reduction == "add" else _float_products(call)
    else:
        bound = integer_sums(call) if reduction == "add" else _integer_products(call)
    return replace(bound, tags=_index_tags(call))


def _combined(call: Call, each: Callable[[Array], Array], reduction: str) -> Array:
    """For every place, the reduction of `each` of the values that meet there."""
    data = {name: np.asarray(each(call.wide[name])) for name in call.data_names}
    return np.asarray(call.apply(call.wide | data, reduction=reduction))


def _sizes(x: Array) -> Array:
    return np.asarray(np.nan_to_num(np.abs(x), posinf=0.0))


def _counted(call: Call, condition: Callable[[Array], Array] = np.ones_like) -> Array:
    return _combined(call, lambda x: np.asarray(condition(x), np.int64), "add")


def _integer_products(call: Call) -> Bound:
    peak = _combined(call, lambda x: np.maximum(abs(x.astype(object)), 1), "mul")
    met = _counted(call) > 1
    assume(fits(peak[met], call.dtype), "no partial product of integers overflows")
    return Bound(Interval(call.apply(call.inputs)))


def _float_sums(call: Call) -> Bound:
    form, real = float_format(call.accumulator), call.apply()
    sums = Sums(real, _combined(call, _sizes, "add"), _counted(call, lambda x: x != 0))
    step = min(quantum(call.wide[name]) for name in call.data_names)
    flushes = step < form.tiny and Tag.SUBNORMAL not in call.tags
    exact = (sums.peak <= step * 2.0 ** min(form.precision, 51)) & (not flushes)
    # The reference sums in float64, so its own error is that of a float64 kernel.
    error = sum(sums.error(unit, products=False) for unit in (call.unit(call.accumulator), 2.0**-53))
    error = np.where(exact | ~np.isfinite(real), 0.0, error + flushes * np.maximum(sums.terms - 1, 0) * form.tiny)
    reach = np.where(np.isfinite(real), sums.peak, sums.magnitude) + error
    assume(np.all(reach <= form.max), "no partial sum of floats overflows")
    blunt = error.any() and np.mean((error * sums.terms >= sums.magnitude)[error > 0]) > 0.5
    interval = enclose(call, real, real - error, real + error, then_rounded=call.accumulator != call.dtype)
    return Bound(interval, blunt=bool(blunt))


def _float_products(call: Call) -> Bound:
    return float_product(call, lambda each: _combined(call, each, "mul"), lambda each: _counted(call, each))


def _sharper_data(call: Call) -> Sources:
    choose = for_sums if call.attrs["reduction"] == "add" else for_products
    return choose(call, int(_counted(call).max(initial=1)))


_NEGATIVE = "A negative index counts from the end, and makes the case `extreme`."

gathered = Rule(f"Exact. {_NEGATIVE}", _gathered)

scattered = Rule(
    "Exact, but for `add` and `mul` on floats: there, the worst case over every order of the updates, and exact where "
    f"every partial result is representable. No case lets a partial sum overflow. {_NEGATIVE}",
    _scattered,
    version=2,
    sharper_data=_sharper_data,
)
