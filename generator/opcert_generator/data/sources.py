"""The named data sources. A source's keyword-only parameters are its options in a spec."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from opcert_core.dtypes import (
    BY_NAME,
    E8M0,
    FLOAT4,
    FLOATS,
    TRAITS,
    Array,
    DType,
    bit_width,
    finite_range,
    float_format,
    integer_range,
    is_bool,
    is_float,
    is_narrow,
    storage,
)
from opcert_core.limits import in_force
from opcert_core.node import Quant
from opcert_core.places import Problem
from opcert_generator.data.literals import literal, number, numbers
from opcert_generator.data.npy import NpyFile
from opcert_generator.data.stream import Stream
from opcert_reference.definition.annotations import AnyTypeName
from opcert_reference.definition.footprint import operand_bytes
from opcert_reference.numerics.rounding import nearest

Value = int | float | str
End = Value | list[Any] | None


class NoShape(Problem):
    """A fault of the input, and not of its `data`."""


@dataclass(frozen=True)
class Request:
    dtype: DType
    given_shape: tuple[int, ...] | None
    quant: Quant | None
    stream: Stream
    period: int | None = None
    """Random values start again after this many."""
    file: NpyFile | None = None

    @property
    def shape(self) -> tuple[int, ...]:
        if self.given_shape is None:
            raise NoShape("an input needs a `shape`, or a `value`")
        return self.given_shape

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def one_period(self) -> "Request | None":
        """None if the values do not repeat."""
        if not self.period or self.size <= self.period or (self.quant and self.quant.axis is not None):
            return None
        return Request(self.dtype, (self.period,), self.quant, self.stream, self.period, self.file)

    def cast(self, values: Array) -> Array:
        if is_float(self.dtype):
            if is_narrow(self.dtype) and values.size:  # it may have no infinity to show an overflow by
                numbers([float(values.min()), float(values.max())], self.dtype)
            return nearest(np.asarray(values, np.float64), self.dtype)
        least, greatest = integer_range(self.dtype)
        if values.size and not least <= int(values.min()) <= int(values.max()) <= greatest:
            raise Problem(f"the values run from {values.min()} to {values.max()}, which {self.dtype} cannot hold")
        return values.astype(self.dtype)


def uniform(request: Request, *, low: End = None, high: End = None, density: float = 1.0) -> Array:
    """Evenly spread from `low` to `high`, with zeros in all but a share `density` of the places.

    The ends may be lists that broadcast against the shape.
    """
    dtype, shape = request.dtype, request.shape
    if density < 1:
        return _thinned(uniform(request, low=low, high=high), density, request)
    if (once := request.one_period) and not isinstance(low, list) and not isinstance(high, list):
        return _repeated(uniform(once, low=low, high=high), shape)
    ends = zip((low, high), _usual_range(request), strict=True)
    start, end = (_bound(usual if given is None else given, request) for given, usual in ends)
    if request.size:
        _check_order(start, end)
    if not is_float(dtype):
        return request.stream.integers(start, end, shape).astype(dtype)
    share = request.stream.unit(shape)
    values = (start * (1 - share) + end * share).clip(start, end)
    return request.cast(_without_subnormals(values, start, end, dtype))


def normal(request: Request, *, mean: float | None = None, std: float | None = None, density: float = 1.0) -> Array:
    """Normally distributed, with zeros in all but a share `density` of the places. Floats have `mean` 0 and `std` 1.

    Integers lie around the middle of the range that `uniform` gives them, with a sixth of that range as `std`.
    A value beyond the range of the type becomes the nearest one within it.
    """
    dtype = request.dtype
    if is_bool(dtype) or not TRAITS[dtype].has_zero:
        raise Problem(f"{dtype} has too few values for a normal distribution; use `uniform`")
    if density < 1:
        return _thinned(normal(request, mean=mean, std=std), density, request)
    if once := request.one_period:
        return _repeated(normal(once, mean=mean, std=std), request.shape)
    start, end = (-3, 3) if is_float(dtype) else _usual_range(request)
    mean, std = (start + end) / 2 if mean is None else mean, (end - start) / 6 if std is None else std
    least, greatest = finite_range(dtype)
    if not least <= mean <= greatest:
        raise Problem(f"{mean} is beyond the range of {dtype}", "mean")
    if not 0 <= std < math.inf:
        raise Problem(f"expected a finite number that is 0 or more, got {std}", "std")
    with np.errstate(over="ignore"):
        values = np.asarray(mean + std * request.stream.normal(request.shape)).clip(least, greatest)
    if is_float(dtype):
        return request.cast(_without_subnormals(values, mean - std, mean + std, dtype))
    # As a float, the greatest integer of 64 bits is rounded up and out of its type.
    return request.cast(np.asarray(np.rint(np.minimum(values, math.nextafter(greatest, 0)))))


def small_int(request: Request, *, low: int = -3, high: int = 3, density: float = 1.0) -> Array:
    """Non-zero integers from `low` to `high`, with zeros in all but a share `density` of the places."""
    if density < 1:
        return _thinned(small_int(request, low=low, high=high), density, request)
    if once := request.one_period:
        return _repeated(small_int(once, low=low, high=high), request.shape)
    if not TRAITS[request.dtype].has_negatives and request.quant is None:
        least, greatest = finite_range(request.dtype)
        low, high = max(low, math.ceil(least)), min(high, int(greatest))
    spans_zero = low <= 0 <= high and low != high
    _check_order(low, high)
    values = request.stream.integers(low, high - spans_zero, request.shape).astype(np.int64)
    values = values + (spans_zero & (values >= 0))
    if request.quant is not None:
        values = np.clip(values + request.quant.arrays(len(request.shape))[1], *integer_range(request.dtype))
    return request.cast(np.asarray(values))


def bands(
    request: Request,
    *,
    low: Value | None = None,
    high: Value | None = None,
    sign: Literal["both", "positive", "negative"] = "both",
) -> Array:
    """Magnitudes from `low` to `high`, in equal numbers between each two powers of two. Integers are odd."""
    dtype, shape, stream = request.dtype, request.shape, request.stream
    if once := request.one_period:
        return _repeated(bands(once, low=low, high=high, sign=sign), shape)
    usual = _usual_magnitudes(dtype)
    start, end = (number(u if given is None else given, dtype) for given, u in zip((low, high), usual, strict=True))
    if not 0 < start <= end < math.inf:
        raise Problem("`low` and `high` are magnitudes: 0 < low <= high")
    powers = [2**power if power > 0 else 2.0**power for power in range(math.frexp(start)[1], math.frexp(end)[1])]
    edges = np.array([start, *(p for p in powers if start < p < end), end], float if is_float(dtype) else np.uint64)
    count = len(edges) - 1
    band = (stream.permutation((max(request.size, count),))[: request.size] % count).astype(np.int16).reshape(shape)
    if is_float(dtype):
        values = edges[band] + (edges[band + 1] - edges[band]) * stream.unit(shape)
    else:
        values = np.minimum(stream.integers(edges[band], edges[band + 1], shape) | np.uint64(1), edges[-1])
    magnitudes = request.cast(np.asarray(values))
    if not TRAITS[dtype].has_negatives:
        return magnitudes
    negative = stream.unit(shape) < {"both": 0.5, "positive": 0.0, "negative": 1.0}[sign]
    return np.where(negative, -magnitudes, magnitudes).astype(dtype, copy=False)


def arange(request: Request, *, start: int | float = 0, step: int | float = 1, period: int | None = None) -> Array:
    """`start`, `start + step`, and so on in row-major order, beginning again after `period` values."""
    if period is not None and period < 1:
        raise Problem("expected 1 or more", "period")
    places = np.arange(request.size).reshape(request.shape) % (period or max(request.size, 1))
    if is_float(request.dtype):
        return request.cast(np.asarray(float(start) + float(step) * places))
    if step != int(step):
        raise Problem(f"{request.dtype} needs a whole step", "step")
    first = number(start, request.dtype)
    kind = np.int64 if abs(first) + abs(step) * max(request.size, 1) < 2**62 else object
    return request.cast(np.asarray(first + int(step) * np.asarray(places, kind), kind))


def permutation(request: Request, *, low: int = 0, high: int | None = None, axis: int | None = None) -> Array:
    """Distinct integers from `low` to `high` in random order: over the whole tensor, or along `axis`."""
    shape = list(request.shape)
    if axis is not None and not -len(shape) <= axis < len(shape):
        raise Problem(f"the tensor has no axis {axis}", "axis")
    count, others = (request.size, []) if axis is None else (shape.pop(axis), shape)
    span = count if high is None else high - low + 1
    if not count <= span <= max(count, 2**20):
        raise Problem(f"`low` to `high` must hold from {count} to {max(count, 2**20)} integers")
    if cause := in_force().excess("bytes", operand_bytes((span, *others))):
        raise Problem(cause, "high")
    values = low + request.stream.permutation((*others, span))[..., :count]
    if is_float(request.dtype) and np.abs(values).max(initial=0) > 2 ** float_format(request.dtype).precision:
        raise Problem(f"{request.dtype} cannot hold all these integers exactly")
    return request.cast(values.reshape(request.shape) if axis is None else np.moveaxis(values, -1, axis))


def constant(request: Request, *, value: Value | bool) -> Array:
    """One value everywhere."""
    return np.full(request.shape, literal(value, request.dtype))


def cycle(request: Request, *, values: list[Any], repeat: int = 1) -> Array:
    """`values` in order, each `repeat` times, over and over."""
    pool = _pool(values, request)
    return np.asarray(pool[np.arange(request.size) // max(repeat, 1) % len(pool)].reshape(request.shape))


def choice(request: Request, *, values: list[Any]) -> Array:
    """`values` at random."""
    pool, once = _pool(values, request), request.one_period or request
    return _repeated(pool[request.stream.indices(len(pool), once.shape)], request.shape)


def spikes(
    request: Request,
    *,
    values: list[float],
    spread: float = 0.0,
    low: float = 0.0,
    high: float = 0.0,
    axes: list[int] | None = None,
    groups: int = 1,
    cut: bool = False,
) -> Array:
    """`uniform` from `low` to `high`, with all of `values` in every row, each enlarged by up to the share `spread`.

    A row runs along `axes`, by default the last, within one of `groups` equal parts of the last axis. The first and the
    last value lie at its ends, and the others at random, one in each equal stretch. A lone value may lie anywhere.
    With `cut`, a row that is too short takes the first values, so that one source serves every size of a dynamic case.
    """
    shape, stream = request.shape, request.stream
    if is_bool(request.dtype):
        raise Problem("spikes needs a number type")
    if not all(-len(shape) <= axis < len(shape) for axis in axes or [-1]):
        raise Problem(f"the tensor has only {len(shape)} axes", "axes")
    if groups < 1 or shape[-1] % groups:
        raise Problem(f"expected a divisor of the last axis, {shape[-1]}", "groups")
    if not values:
        raise Problem("expected at least one value", "values")
    data = uniform(request, low=low, high=high)
    if not data.size:
        return data
    split = data.reshape(*shape[:-1], groups, -1)
    along = sorted({axis % len(shape) + (axis % len(shape) == len(shape) - 1) for axis in axes or [-1]})
    view = np.moveaxis(split, along, range(-len(along), 0))
    rows = view.reshape(-1, math.prod(view.shape[-len(along) :]))
    if cut:
        values = values[: rows.shape[1]]
    if len(values) > rows.shape[1]:
        raise Problem(f"a row has room for only {rows.shape[1]} values", "values")
    dealt = np.tile(np.array(values, np.float64), (len(rows), 1))
    dealt[:, 1:-1] = dealt[0, 1:-1][stream.permutation(dealt[:, 1:-1].shape)]
    dealt *= 1 + spread * stream.unit(dealt.shape)
    np.put_along_axis(rows, _spike_places(stream, *rows.shape, len(values)), request.cast(dealt), axis=1)
    view[...] = rows.reshape(view.shape)
    return split.reshape(shape)


def all_values(
    request: Request,
    *,
    kind: Literal["normal", "subnormal", "finite", "nonfinite"] = "normal",
    low: Value = -math.inf,
    high: Value = math.inf,
    outside: bool = False,
) -> Array:
    """Every value of a type of up to 16 bits that is of one `kind` and lies from `low` to `high`, or `outside` that."""
    dtype = request.dtype
    if bit_width(dtype) > 16 or is_bool(dtype):
        raise Problem(f"all_values needs a number type of 4, 8 or 16 bits, not {dtype}")
    every = np.arange(2 ** bit_width(dtype), dtype=storage(dtype)).view(dtype)
    with np.errstate(invalid="ignore"):
        wide = every.astype(np.float64)
    subnormal = (wide != 0) & (np.abs(wide) < (float_format(dtype).tiny if is_float(dtype) else 0))
    finite = np.isfinite(wide)
    kinds = {"normal": finite & ~subnormal, "subnormal": subnormal, "finite": finite, "nonfinite": ~finite}
    start, end = (number(bound, dtype) if isinstance(bound, str) else bound for bound in (low, high))
    values = every[kinds[kind] & (((wide < start) | (wide > end)) == outside)]
    if not values.size:
        raise Problem(f"no value of {dtype} is left")
    return _all_in_shape(values, request)


def ties(request: Request, *, of: AnyTypeName) -> Array:
    """Every finite value of the type `of`, every midpoint between two, and the floats next to each on either side.

    Those that are subnormal in the tensor's own type or in float32, or at an end of its range, are left out.
    """
    dtype, target = request.dtype, BY_NAME[of]
    if dtype not in FLOATS:
        raise Problem(f"ties needs a float type of 16 bits or more, not {dtype}")
    if bit_width(target) > 8 or is_bool(target):
        raise Problem(f"expected a number type of 4 or 8 bits, not {target}", "of")
    grid = np.unique(all_values(Request(target, None, None, request.stream), kind="finite").astype(np.float64))
    marks = nearest(np.concatenate([grid, (grid[:-1] + grid[1:]) / 2]), dtype)
    beside = [np.nextafter(marks, np.array(side, dtype)) for side in (-math.inf, math.inf)]
    values, form = np.unique(np.concatenate([marks, *beside]).astype(np.float64)), float_format(dtype)
    values[values == 0] = 0  # which of the two zeros np.unique keeps depends on the processor
    is_ordinary = (values == 0) | ((np.abs(values) >= max(form.tiny, 2.0**-126)) & (np.abs(values) < form.max))
    return _all_in_shape(values[is_ordinary & (grid[0] <= values) & (values <= grid[-1])].astype(dtype), request)


def file(request: Request, *, path: str) -> Array:
    """The array in the `.npy` file at `path`, in the spec's folder or below it. `data: x.npy` is short for this."""
    if request.file is None:
        raise Problem(f"only an input in a spec can be read from a file such as {path}")
    try:
        return request.file.array().reshape(request.shape)  # a variation may have added axes
    except Problem as problem:
        if request.quant is None:
            raise
        raise Problem(f"{problem}. With `quant`, a file holds the stored integers") from problem


_RANDOM = (uniform, normal, small_int, bands, permutation, choice, spikes)
_FIXED = (arange, constant, cycle, all_values, ties, file)
SOURCES: dict[str, Callable[..., Array]] = {source.__name__: source for source in (*_RANDOM, *_FIXED)}


def _repeated(values: Array, shape: tuple[int, ...]) -> Array:
    """As `np.resize`, which is slow for many short periods."""
    size = math.prod(shape)
    return values.reshape(1, -1).repeat(-(-size // max(values.size, 1)), axis=0).ravel()[:size].reshape(shape)


def _without_subnormals(values: Array, start: Array | float, end: Array | float, dtype: DType) -> Array:
    """They stay where the range from `start` to `end` holds nothing else."""
    tiny = float_format(dtype).tiny
    if is_narrow(dtype) or not np.count_nonzero(small := np.abs(values) < tiny):
        return values
    stray = small & (values != 0) & (np.maximum(-start, end) > tiny)
    return np.where(stray, np.where(end > tiny, tiny, -tiny), values)


def _all_in_shape(values: Array, request: Request) -> Array:
    if request.given_shape is not None and request.size < values.size:
        raise Problem(f"the shape {list(request.shape)} cannot hold all {values.size} values")
    return values if request.given_shape is None else _repeated(values, request.shape)


def _thinned(values: Array, density: float, request: Request) -> Array:
    """The zeros never repeat, since a period might hold nothing else."""
    if density < 0:
        raise Problem("expected a share from 0 to 1", "density")
    if not TRAITS[request.dtype].has_zero:
        raise Problem(f"{request.dtype} has no zero", "density")
    zero = 0 if request.quant is None else request.quant.arrays(values.ndim)[1]
    return np.where(request.stream.unit(values.shape) < density, values, np.asarray(zero).astype(values.dtype))


def _spike_places(stream: Stream, rows: int, length: int, count: int) -> Array:
    if count == 1:
        places = stream.indices(length, (rows, 1))
        places[:2, 0] = [length - 1, 0][:rows]
        return places
    edges = 1 + np.arange(count - 1) * (length - 2) // max(count - 2, 1)
    places = np.zeros((rows, count), np.int64)
    places[:, 1:-1] = stream.integers(edges[:-1], edges[1:] - 1, (rows, count - 2))
    places[:, -1] = length - 1
    return places


def _usual_magnitudes(dtype: DType) -> tuple[float, float]:
    if not is_float(dtype):
        return 1, max(integer_range(dtype)[1] - 2, 1)
    return max(2.0**-8, float_format(dtype).subnormal), min(2.0**8, float_format(dtype).max)


def _usual_range(request: Request) -> tuple[float, float]:
    if is_float(request.dtype):
        return {FLOAT4: (-6, 6), E8M0: (0.125, 2)}.get(request.dtype, (-1, 1))
    least, greatest = integer_range(request.dtype)
    if request.quant is None or bit_width(request.dtype) > 16:
        return max(least, -100), min(greatest, 100)
    symmetric = least < 0 and not np.any(request.quant.zero_point)
    return least + symmetric, greatest


def _bound(given: Value | list[Any], request: Request) -> Array | float:
    if not isinstance(given, list):
        return number(given, request.dtype)
    values = numbers(given, request.dtype)
    try:
        np.broadcast_to(values, request.shape)
    except ValueError:
        raise Problem(f"`low` and `high` must broadcast to the shape {list(request.shape)}") from None
    return values


def _check_order(low: Array | float, high: Array | float) -> None:
    is_ordered = (-math.inf < low) & (low <= high) & (high < math.inf)
    if is_ordered is not True and not np.all(is_ordered):
        raise Problem("`low` and `high` must be finite, and `low` not above `high`")


def _pool(values: list[Any], request: Request) -> Array:
    if not values:
        raise Problem("expected at least one value", "values")
    return literal(values, request.dtype).ravel()
