"""`combine: sample`: draw the points of a grid, all axes at once."""

import hashlib
import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, chain, count, islice
from typing import Any, TypeAlias

from opcert_core import strict_json
from opcert_core.limits import in_force
from opcert_generator.data.stream import Stream
from opcert_generator.language.pairwise import Choice
from opcert_generator.language.points import Point, holds
from opcert_generator.language.spec import Axis, Bindings, Grid, SizeAxis
from opcert_generator.language.templates import Constant, Scope
from opcert_generator.language.work import outline, work_of

Drawn: TypeAlias = tuple[Bindings, ...]
"""One point: what it binds on each listed axis, and then on each `size` axis."""
Chance: TypeAlias = Callable[[], float]
"""Gives the next number in [0, 1)."""
Wanted: TypeAlias = Callable[[Scope], bool]
Sizes: TypeAlias = dict[str, list[int]]
Uses: TypeAlias = defaultdict[Choice, defaultdict[Choice, int]]
"""How often each two options came together. An option comes with itself."""

PATIENCE = 500
"""After this many draws in a row that give no new point, the grid is taken to have no more."""
REDRAWS = 4
"""Of the sizes alone, where `where` refuses them. So options that suit only some sizes still get their share."""
LOWERINGS = 40
"""How many may be in vain, since `where` refuses them or the size does not count for `work`."""
LOWERINGS_WITHIN_BOUND = 3
SPREAD = 5
"""A point aims up to this many halvings below `work`. Many middling cases find more faults than a few large ones."""
CANDIDATES = 32
ALIGNED = 0.12
"""The share of points whose sizes are all round. A tuned kernel often needs several such sizes at once."""
ROUND, BESIDE = 0.35, 0.25
"""In the other points, the shares of sizes that are round, and that are one more or one less."""
BLOCKS = (4, 8, 16, 32, 64)


def sampled(grid: Grid) -> tuple[Grid, list[str]]:
    """The grid with its points drawn, if it asks for that, and a warning if it has fewer than it asks for."""
    if grid.count is None:
        return grid, []
    points = list(islice(draws(grid, grid.name), grid.count))
    if not points:
        causes = [*(["`where` is false"] if grid.where else []), *(["`work` is exceeded"] if grid.work else [])]
        raise grid.place.error(f"at each of {PATIENCE} points drawn, {' or '.join(causes)}")
    warning = f"{grid.place.at('count')}: only {len(points):,} distinct points were found in the grid {grid.name}"
    return with_points(grid, points), [warning] if len(points) < grid.count else []


def with_points(grid: Grid, points: Sequence[Drawn]) -> Grid:
    """A grid whose nth point takes the nth option of every axis."""
    blank = [*grid.axes, *(Axis((), axis.place) for axis in grid.sizes)]
    axes = tuple(replace(axis, options=tuple(point[number] for point in points)) for number, axis in enumerate(blank))
    return replace(grid, axes=axes, sizes=(), count=len(points))


def draws(grid: Grid, key: str, wanted: Wanted = lambda scope: True, patience: int = PATIENCE) -> Iterator[Drawn]:
    """Points that declare distinct cases, for as long as there are any. They depend on the grid and `key` alone."""
    used: Uses = defaultdict(lambda: defaultdict(int))
    seen: dict[bytes, list[Drawn]] = defaultdict(list)
    misses = total = 0
    for number in count():
        if misses == patience:
            return
        chance = _chance(f"{key} point {number}")
        chosen = _least_used([len(axis.options) for axis in grid.axes], used, chance)
        listed = tuple(axis.options[index] for axis, index in zip(grid.axes, chosen, strict=True))
        found = _completed(grid, listed, chance, wanted)
        if found is not None and _is_new(grid, found, seen):
            misses = 0
            yield found.point
        else:
            misses, total = misses + 1, total + 1
            if cause := in_force().excess("points", total, or_more=True):
                raise grid.place.error(cause)


def _chance(key: str) -> Chance:
    stream = Stream(key)
    return chain.from_iterable(stream.unit((128,)).tolist() for _ in count()).__next__


def _below(limit: int, chance: Chance) -> int:
    return int(chance() * limit)


def _least_used(lengths: Sequence[int], used: Uses, chance: Chance) -> Point:
    """An option of each axis. Options and pairs of options that came less often so far go first."""
    chosen: list[Choice] = []
    for axis in sorted(range(len(lengths)), key=lambda _: chance()):
        options = range(lengths[axis])
        candidates = (
            options if len(options) <= CANDIDATES else [_below(len(options), chance) for _ in range(CANDIDATES)]
        )
        ranked = []
        for option in candidates:
            beside = used[choice := (axis, option)]
            ranked.append((sum(map(beside.__getitem__, chosen), beside[choice]), chance(), choice))
        chosen.append(min(ranked)[2])
    chosen.sort()
    for choice in chosen:
        beside = used[choice]
        for other in chosen:
            beside[other] += 1
    return tuple(option for _, option in chosen)


class _Candidate:
    """A point whose sizes may yet be lowered."""

    def __init__(self, grid: Grid, listed: Drawn, sizes: Sizes) -> None:
        values = [(axis, sizes[axis.name] if axis.rank else sizes[axis.name][0]) for axis in grid.sizes]
        self.point: Drawn = (*listed, *[{axis.name: Constant(value, axis.place)} for axis, value in values])
        self.scope, self.sizes, self._grid = grid.scope(self.point), sizes, grid

    @cached_property
    def outline(self) -> dict[str, Any]:
        return outline(self._grid.body, self.scope)

    def work(self) -> float:
        if not holds(self._grid, self.scope):
            return math.inf
        return work_of(self.outline) if self._grid.work else 0


def _completed(grid: Grid, listed: Drawn, chance: Chance, wanted: Wanted) -> _Candidate | None:
    """With sizes that meet `where` and `work`, if any are found."""
    is_aligned = chance() < ALIGNED

    def fresh(axis: SizeAxis) -> list[int]:
        least, most = axis.rank or (1, 1)
        rank = least + int((chance() + chance()) / 2 * (most - least + 1))  # the middling ranks are the usual ones
        drawn = [_log_uniform(axis.low, axis.high, chance) for _ in range(rank)]
        return [_moved(size, axis.low, axis.high, is_aligned, chance) for size in drawn]

    for _ in range(REDRAWS if grid.sizes else 1):
        best = _Candidate(grid, listed, {axis.name: fresh(axis) for axis in grid.sizes})
        if not wanted(best.scope):
            return None
        if (cost := best.work()) < math.inf:
            break
    else:
        return None
    bound = grid.work or math.inf
    aim = bound / _exp2(SPREAD * math.sqrt(chance()))
    futile = 0
    while cost > aim and futile < (LOWERINGS if cost > bound else LOWERINGS_WITHIN_BOUND):
        if (lower := _lowered(grid.sizes, best.sizes, cost / aim, is_aligned, chance)) is None:
            break
        other = _Candidate(grid, listed, lower)
        if (less := other.work()) < cost:
            best, cost = other, less
        else:
            futile += 1
    return best if cost <= bound else None


def _lowered(axes: Sequence[SizeAxis], sizes: Sizes, excess: float, is_aligned: bool, chance: Chance) -> Sizes | None:
    """With one size drawn again, lower. Large sizes give way first, and only in part, so that few end at 1."""
    places = [(axis, at, size) for axis in axes for at, size in enumerate(sizes[axis.name]) if size > axis.low]
    if not places:
        return None
    heights = [_log2(size) - _log2(max(axis.low, 0.5)) for axis, _, size in places]
    chosen = bisect(list(accumulate(heights))[:-1], chance() * math.fsum(heights))
    axis, at, size = places[chosen]
    cut = min(_log2(excess), heights[chosen] * (0.2 + 0.5 * chance()))
    high = min(max(int(size / _exp2(cut)), axis.low), size - 1)
    lower = list(sizes[axis.name])
    lower[at] = _moved(_log_uniform(max(high // 2, axis.low), high, chance), axis.low, high, is_aligned, chance)
    return sizes | {axis.name: lower}


def _log_uniform(low: int, high: int, chance: Chance) -> int:
    start, end = _log2(max(low, 0.5)), _log2(high + 1)
    return min(max(int(_exp2(start + chance() * (end - start))), low), high)


def _moved(size: int, low: int, high: int, is_aligned: bool, chance: Chance) -> int:
    """Often to a round size, or next to one."""
    kind = 0 if is_aligned else chance()
    if size < BLOCKS[0] or kind >= ROUND + BESIDE:
        return size
    blocks = [block for block in BLOCKS if block <= size]
    block = 1 << size.bit_length() - 1 if chance() < 0.45 else blocks[_below(len(blocks), chance)]
    step = 0 if kind < ROUND else 2 * _below(2, chance) - 1
    nearest, below = round(size / block) * block + step, size // block * block + step
    return next((moved for moved in (nearest, below) if low <= moved <= high), size)


def _exp2(place: float) -> float:
    """The inverse of `_log2`."""
    return math.ldexp(1 + place % 1, math.floor(place))


def _log2(x: float) -> float:
    """Linear between powers of two. `math.log2` may differ in its last bit from one platform to the next."""
    fraction, exponent = math.frexp(x)
    return exponent - 2 + 2 * fraction


def _is_new(grid: Grid, found: _Candidate, seen: dict[bytes, list[Drawn]]) -> bool:
    """It is added to `seen`. Shapes and attributes tell most points apart, and cost less to work out than the rest."""
    point, alike = found.point, seen[_digest(found.outline)]
    if alike and _content(grid, point) in (_content(grid, other) for other in alike):
        return False
    alike.append(point)
    return True


def _content(grid: Grid, point: Drawn) -> bytes:
    scope = grid.scope(point)
    return _digest([scope.resolve(one) for one in (grid.body, *grid.tags)])


def _digest(declared: object) -> bytes:
    return hashlib.sha256(strict_json.canonical(declared)).digest()
