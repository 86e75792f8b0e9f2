"""`combine: sample`: draw the points of a grid, all axes at once."""

import hashlib
import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, count, islice
from typing import Any, TypeAlias

from opcert_core import strict_json
from opcert_core.limits import in_force
from opcert_generator.data.stream import Stream
from opcert_generator.language.pairwise import Choice
from opcert_generator.language.points import Point, holds
from opcert_generator.language.spec import Axis, Bindings, Grid, SizeAxis
from opcert_generator.language.templates import Constant, Scope
from opcert_generator.language.work import work_of

Drawn: TypeAlias = tuple[Bindings, ...]
"""One point: what it binds on each listed axis, and then on each `size` axis."""
Chance: TypeAlias = Callable[[], float]
"""Gives the next number in [0, 1)."""
Wanted: TypeAlias = Callable[[Scope], bool]
Sizes: TypeAlias = dict[str, list[int]]

PATIENCE = 500
"""After this many draws in a row that give no new point, the grid is taken to have no more."""
REDRAWS = 4
"""Of the sizes alone, where `where` refuses them. So options that suit only some sizes still get their share."""
LOWERINGS = 60
CANDIDATES = 32
ALIGNED = 0.25
"""The share of points whose sizes are all round. A tuned kernel often needs several such sizes at once."""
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
    used: Counter[tuple[Any, ...]] = Counter()
    seen: set[bytes] = set()
    misses = total = 0
    for number in count():
        if misses == patience:
            return
        chance = _chance(f"{key} point {number}")
        chosen = _least_used([len(axis.options) for axis in grid.axes], used, chance)
        listed = tuple(axis.options[index] for axis, index in zip(grid.axes, chosen, strict=True))
        point = _completed(grid, listed, chance, wanted)
        if point is not None and (content := _content(grid, point)) not in seen:
            seen.add(content)
            misses = 0
            yield point
        else:
            misses, total = misses + 1, total + 1
            if cause := in_force().excess("points", total, or_more=True):
                raise grid.place.error(cause)


def _chance(key: str) -> Chance:
    stream = Stream(key)
    return (float(unit) for _ in count() for unit in stream.unit((64,))).__next__


def _below(limit: int, chance: Chance) -> int:
    return int(chance() * limit)


def _least_used(lengths: Sequence[int], used: Counter[tuple[Any, ...]], chance: Chance) -> Point:
    """An option of each axis. Options and pairs of options that came less often so far go first."""
    chosen: list[Choice] = []

    def uses(choice: Choice) -> int:
        return used[choice] + sum(used[min(other, choice), max(other, choice)] for other in chosen)

    for axis in sorted(range(len(lengths)), key=lambda _: chance()):
        options = range(lengths[axis])
        candidates = (
            options if len(options) <= CANDIDATES else [_below(len(options), chance) for _ in range(CANDIDATES)]
        )
        chosen.append(min(((axis, option) for option in candidates), key=lambda choice: (uses(choice), chance())))
    chosen.sort()
    used.update([*chosen, *combinations(chosen, 2)])
    return tuple(option for _, option in chosen)


def _completed(grid: Grid, listed: Drawn, chance: Chance, wanted: Wanted) -> Drawn | None:
    """With sizes that meet `where` and `work`, if any are found."""
    is_aligned = chance() < ALIGNED

    def point(sizes: Mapping[str, list[int]]) -> Drawn:
        values = ((axis, sizes[axis.name] if axis.rank else sizes[axis.name][0]) for axis in grid.sizes)
        return *listed, *({axis.name: Constant(value, axis.place)} for axis, value in values)

    def work(sizes: Sizes) -> float:
        scope = grid.scope(point(sizes))
        if not holds(grid, scope):
            return math.inf
        return work_of(scope.resolve(grid.body)) if grid.work else 0

    def fresh(axis: SizeAxis) -> list[int]:
        least, most = axis.rank or (1, 1)
        return [_size(axis.low, axis.high, is_aligned, chance) for _ in range(least + _below(most - least + 1, chance))]

    for _ in range(REDRAWS if grid.sizes else 1):
        sizes = {axis.name: fresh(axis) for axis in grid.sizes}
        if not wanted(grid.scope(point(sizes))):
            return None
        if (cost := work(sizes)) < math.inf:
            break
    else:
        return None
    # One size at a time is drawn again, lower. Starting afresh would leave few points with any large size.
    for _ in range(LOWERINGS):
        if cost <= (grid.work or 0):
            return point(sizes)
        lowerable = [(axis, at) for axis in grid.sizes for at, size in enumerate(sizes[axis.name]) if size > axis.low]
        if not lowerable:
            break
        axis, at = lowerable[_below(len(lowerable), chance)]
        lower = list(sizes[axis.name])
        lower[at] = _size(axis.low, lower[at] - 1, is_aligned, chance)
        if (less := work(sizes | {axis.name: lower})) < cost:
            sizes, cost = sizes | {axis.name: lower}, less
    return None


def _size(low: int, high: int, is_aligned: bool, chance: Chance) -> int:
    """Log-uniform, and often moved to a round size or next to one."""
    start, end = _log2(max(low, 0.5)), _log2(high + 1)
    place = start + chance() * (end - start)
    size = min(max(int(math.ldexp(1 + place % 1, math.floor(place))), low), high)
    kind = chance()
    if size < BLOCKS[0] or (kind >= 0.5 and not is_aligned):
        return size
    blocks = [block for block in BLOCKS if block <= size][-3:]
    block = blocks[_below(len(blocks), chance)]
    moved = 1 << round(place) if kind % 0.5 < 0.3 else round(size / block) * block
    moved += 0 if is_aligned else _below(3, chance) - 1
    return moved if low <= moved <= high else size


def _log2(x: float) -> float:
    """Linear between powers of two. `math.log2` may differ in its last bit from one platform to the next."""
    fraction, exponent = math.frexp(x)
    return exponent - 2 + 2 * fraction


def _content(grid: Grid, point: Drawn) -> bytes:
    scope = grid.scope(point)
    return hashlib.sha256(strict_json.canonical([scope.resolve(one) for one in (grid.body, *grid.tags)])).digest()
