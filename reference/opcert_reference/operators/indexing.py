"""Operators that read or write the elements that indices name."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal, TypeAlias

import numpy as np

from opcert_core.dtypes import ALL, BY_NAME, Array, float_format, is_bool, is_float
from opcert_core.interval import Interval
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import enclose
from opcert_reference.accuracy.exact import exact
from opcert_reference.accuracy.integers import fits, integer_sums
from opcert_reference.accuracy.propagation.functions import exact_operands, monotone, moves
from opcert_reference.accuracy.reductions import float_product
from opcert_reference.accuracy.sparse_data import Sources, for_products, for_sums
from opcert_reference.accuracy.sums import Sums
from opcert_reference.definition.annotations import ANY_CASE, INDICES, Index, TypeName
from opcert_reference.definition.constraints import assume, require
from opcert_reference.definition.record import AnyBound, Bound, Call, Operands, Propagation, RealBound, Results, Rule
from opcert_reference.definition.registry import operator
from opcert_reference.definition.sizes import Attrs, Shape, Shapes, like_operands
from opcert_reference.numerics.axes import checked_axis
from opcert_reference.numerics.rounding import quantum


def _index_tags(call: Call) -> frozenset[Tag]:
    return frozenset([Tag.EXTREME] if np.any(call.inputs["indices"] < 0) else [])


def _gathered(call: Call) -> Bound:
    return Bound(Interval(call.apply(call.inputs)), tags=_index_tags(call))


def _scattered(call: Call) -> AnyBound:
    reduction = call.attrs["reduction"]
    if reduction not in ("add", "mul") or is_bool(call.dtype):
        return _gathered(call)
    bound: AnyBound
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


def _float_sums(call: Call) -> RealBound:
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
    bound = enclose(call, real, real - error, real + error, then_rounded=call.accumulator != call.dtype)
    return replace(bound, blunt=bool(blunt))


def _float_products(call: Call) -> RealBound:
    return float_product(call, lambda each: _combined(call, each, "mul"), lambda each: _counted(call, each))


def _sharper_data(call: Call) -> Sources:
    choose = for_sums if call.attrs["reduction"] == "add" else for_products
    return choose(call, int(_counted(call).max(initial=1)))


_NEGATIVE = "A negative index counts from the end, and makes the case `extreme`."

gathered = Rule(f"Exact. {_NEGATIVE}", _gathered, copies=7)

scattered = Rule(
    "Exact, but for `add` and `mul` on floats: there, the worst case over every order of the updates, and exact where "
    f"every partial result is representable. No case lets a partial sum overflow. {_NEGATIVE}",
    _scattered,
    version=2,
    sharper_data=_sharper_data,
    copies=20,
)


def _scattered_on(call: Call, operands: Operands, own: Results) -> Results:
    return (exact_operands if call.attrs["reduction"] == "mul" else monotone).apply(call, operands, own)


scatters = Propagation(f"{monotone.text} For `mul`, its operands must be exact.", _scattered_on)

Reduction: TypeAlias = Annotated[Literal["none", "add", "mul", "max", "min"], ANY_CASE]

_REDUCTIONS: dict[str, np.ufunc] = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


def _gather_size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    kept = list(shapes["x"])
    del kept[attrs["axis"]]
    return [(*kept, *shapes["indices"])]


def _gather_nd_size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    *tuples, length = shapes["indices"]
    return [(*tuples, *shapes["x"][attrs["batch_dims"] + length :])]


def _one_hot_size(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    return [(*shapes["indices"], attrs["depth"])]


@operator(
    ALL,
    accuracy=gathered,
    propagation=moves,
    example={"indices": [1, 0]},
    size=_gather_size,
    aliases=("take", "index_select", "embedding", "embedding_lookup"),
)
def gather(x: Array, indices: Index, *, axis: int = 0) -> Array:
    """The slices of `x` along `axis` that `indices` name. The shape of `indices` takes the place of that axis."""
    axis = checked_axis(axis, x.ndim)
    return np.asarray(x.take(_within(indices, x.shape[axis]), axis))


@operator(
    ALL,
    accuracy=gathered,
    propagation=moves,
    example={"indices": [[1, 0, 1], [0, 0, 1]]},
    size=like_operands,
    aliases=("torch.gather", "take_along_axis", "take_along_dim"),
)
def gather_elements(x: Array, indices: Index, *, axis: int = 0) -> Array:
    """One element of `x` for each index: for `axis` 1, `output[i, j, k] = x[i, indices[i, j, k], k]`."""
    return np.asarray(x[_element_places(x, indices, axis)])


@operator(ALL, accuracy=gathered, propagation=moves, example={"indices": [[1], [0]]}, size=_gather_nd_size)
def gather_nd(x: Array, indices: Index, *, batch_dims: int = 0) -> Array:
    """The slices of `x` that the tuples along the last axis of `indices` name.

    The first `batch_dims` axes of both operands are a shared batch, and a tuple of length k indexes the k axes of `x`
    that follow it. The output's shape is `indices.shape[:-1] + x.shape[batch_dims + k:]`.
    """
    require(0 <= batch_dims < min(x.ndim, indices.ndim), "batch_dims must be from 0 to below the rank of each operand")
    require(x.shape[:batch_dims] == indices.shape[:batch_dims], "the operands must have the same batch")
    batch = np.indices(indices.shape[:-1], sparse=True)[:batch_dims]
    return np.asarray(x[(*batch, *_tuple_places(indices, x.shape[batch_dims:]))])


@operator(
    ALL,
    accuracy=scattered,
    propagation=scatters,
    example={"indices": [[1], [0]]},
    size=like_operands,
    aliases=("tensor_scatter_nd_update", "index_put"),
)
def scatter_nd(x: Array, indices: Index, updates: Array, *, reduction: Reduction = "none") -> Array:
    """A copy of `x`, with `updates` written to the slices that `gather_nd` would read.

    With a `reduction`, every update is combined with the element of `x` and with the other updates of its place, in
    any order.
    """
    require(x.ndim and indices.ndim, "x and indices must have rank 1 or more")
    places = _tuple_places(indices, x.shape)
    shape = indices.shape[:-1] + x.shape[len(places) :]
    require(updates.shape == shape, "updates must have the shape of the slices that indices name")
    return _scatter(x, places, updates, reduction)


@operator(
    ALL,
    accuracy=scattered,
    propagation=scatters,
    example={"indices": [[1, 0, 1], [0, 1, 0]]},
    size=like_operands,
    aliases=("scatter", "scatter_add", "scatter_reduce", "put_along_axis"),
)
def scatter_elements(
    x: Array, indices: Index, updates: Array, *, axis: int = 0, reduction: Reduction = "none"
) -> Array:
    """A copy of `x`, with `updates` written to the elements that `gather_elements` would read.

    With a `reduction`, every update is combined with the element of `x` and with the other updates of its place, in
    any order.
    """
    require(updates.shape == indices.shape, "updates must have the shape of indices")
    return _scatter(x, _element_places(x, indices, axis), updates, reduction)


@operator(
    INDICES, accuracy=exact, propagation=exact_operands, example={"indices": [1, 0], "depth": 4}, size=_one_hot_size
)
def one_hot(indices: Array, *, depth: int, axis: int = -1, dtype: TypeName = "float32") -> Array:
    """For each index, `depth` elements of `dtype`, which may be any type: 1 at the index, and 0 elsewhere.

    `axis` is the place of the new axis in the output.
    """
    require(depth >= 0, "depth must not be negative")
    require(-indices.ndim - 1 <= axis <= indices.ndim, "axis must be in [-rank - 1, rank]")
    assume(depth and np.all((indices >= 0) & (indices < depth)), "depth is not 0, and every index is in [0, depth)")
    return np.asarray(np.moveaxis(indices[..., None] == np.arange(depth), -1, axis), BY_NAME[dtype])


@operator(ALL, accuracy=exact, propagation=moves, size=like_operands, aliases=("Trilu", "triu", "tril"))
def triangular(x: Array, *, upper: bool = True, diagonal: int = 0) -> Array:
    """Keep a triangle of each matrix in the last two axes, and set the rest to 0, even where it is NaN or infinite.

    The element in row `i` and column `j` is kept if `j - i >= diagonal` for `upper`, and else if `j - i <= diagonal`.
    """
    require(x.ndim >= 2, "x must have rank 2 or more")
    distances = np.arange(x.shape[-1]) - np.arange(x.shape[-2])[:, None]
    kept = distances >= diagonal if upper else distances <= diagonal
    return np.where(kept, x, np.zeros((), x.dtype))


def _within(indices: Array, length: int) -> Array:
    """The indices, counted from the start."""
    indices = indices.astype(np.int64)
    assume(np.all((-length <= indices) & (indices < length)), "every index is in [-length, length) for its axis")
    return np.where(indices < 0, indices + length, indices)


def _element_places(x: Array, indices: Array, axis: int) -> tuple[Array, ...]:
    require(indices.ndim == x.ndim, "indices must have the rank of x")
    axis = checked_axis(axis, x.ndim)
    same = all(other == axis or indices.shape[other] == x.shape[other] for other in range(x.ndim))
    assume(same, "indices has the size of x on every other axis")
    places: list[Array] = list(np.indices(indices.shape, sparse=True))
    places[axis] = _within(indices, x.shape[axis])
    return tuple(places)


def _tuple_places(indices: Array, shape: tuple[int, ...]) -> tuple[Array, ...]:
    require(indices.shape[-1] <= len(shape), "a tuple of indices must not be longer than the axes that it can index")
    assume(indices.shape[-1], "a tuple of indices is not empty")
    return tuple(_within(indices[..., axis], shape[axis]) for axis in range(indices.shape[-1]))


def _scatter(x: Array, places: tuple[Array, ...], updates: Array, reduction: str) -> Array:
    result = x.copy()
    if reduction == "none":
        flat = np.ravel(np.ravel_multi_index(places, x.shape[: len(places)]) if updates.size else [])
        assume(len(np.unique(flat)) == len(flat), "without a reduction, no place is named twice")
        result[places] = updates
    else:
        assume(not is_bool(x.dtype), "booleans have no reduction")
        _REDUCTIONS[reduction].at(result, places, updates)
    return result
