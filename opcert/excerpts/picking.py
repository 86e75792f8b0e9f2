"""Find the points of a spec that a selection takes, building as few cases as that allows."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from pathlib import Path

from opcert_core.tags import Tag
from opcert_generator import foresight
from opcert_generator.cases.building import build_cases
from opcert_generator.cases.computation import Settings
from opcert_generator.generate import Drawn, Plan
from opcert_generator.language.ids import identify
from opcert_generator.language.points import Point, expand, scope_at
from opcert_generator.language.spec import Grid, Spec, load_spec
from opcert_generator.parallel import Workers
from opcert_runner.selection import Found, Globs, Selection, sample_rank

MOST = 2 / 3
"""If more than this share of a spec's cases would be built, its whole archive is the better buy."""
SPECS_WORTH_A_POOL = 80


@dataclass(frozen=True)
class Order:
    selection: Selection
    settings: Settings
    whole: bool
    """Whether to plan a spec whole if the selection names it, or takes most of it."""
    graphs: bool
    """Whether any are wanted."""


@dataclass(frozen=True)
class Pick:
    plan: Plan
    """It has every selected case. Unless a sample or a shard has to count them, it may have others."""
    found: Found
    """Its positions are the plan's."""
    count: int
    """Of the whole spec."""
    is_whole: bool = False


def picks_of(specs: Sequence[Path], order: Order, jobs: int) -> list[Pick]:
    with Workers(jobs) as workers:
        many = len(specs) >= SPECS_WORTH_A_POOL
        return list(workers.map(partial(_pick, order), specs, worthwhile=many))


def _pick(order: Order, path: Path) -> Pick:
    spec, selection, settings = load_spec(path), order.selection, order.settings
    drawn = cache(lambda number: Drawn.of(spec.grids[number], settings))
    numbers = range(len(spec.grids))
    sieves = {n: _Sieve(drawn(n), selection, settings) for n in numbers if _reaches(order, spec, spec.grids[n])}
    count = sum(
        len(drawn(n).points) if n in sieves else grid.count or len(expand(grid, settings.limits))
        for n, grid in enumerate(spec.grids)
    )
    is_mostly_built = sum(sieve.to_build() for sieve in sieves.values()) > MOST * count
    is_whole = order.whole and (is_mostly_built or spec.suite in selection.ids)
    plan = Plan.of(spec, map(drawn, numbers) if is_whole else (sieve.taken() for sieve in sieves.values()))
    labels = [tag for tag in {*selection.tags, *selection.skip_tags} - set(Tag) if tag in spec.text]
    tags = frozenset(tag for n in (numbers if labels else ()) for tag in _declared_tags(drawn(n)))
    globs = frozenset(glob for sieve in sieves.values() for glob in sieve.globs)
    return Pick(plan, Found(range(len(plan)), tags, globs), count, is_whole)


def _reaches(order: Order, spec: Spec, grid: Grid) -> bool:
    """Drawing a grid's points is dear, so this tells whether to."""
    selection = order.selection
    if foresight.is_graph(grid) and not order.graphs:
        return False
    if selection.ids:  # each has to match an id, whatever the other filters then make of that case
        return selection.may_take_from(grid.name)
    return (
        (not selection.ops or foresight.grid_may_have(grid, selection.ops))
        and (not selection.tags or any(foresight.grid_may_be_tagged(spec, grid, tag) for tag in selection.tags))
        and not (Tag.GRAPH in selection.skip_tags and foresight.is_graph(grid))
    )


def _declared_tags(drawn: Drawn) -> Iterator[str]:
    for point in drawn.points:
        yield from foresight.tags_at(drawn.grid, scope_at(drawn.grid, enumerate(point))).sure


class _Sieve:
    """The points of one grid."""

    def __init__(self, drawn: Drawn, selection: Selection, settings: Settings) -> None:
        self._drawn, self._selection, self._settings = drawn, selection, settings
        self.globs: set[str] = set()
        """Those that match an id."""
        points = self._in_order_of_rank() if selection.ids or selection.sample else drawn.points
        foreseen = ((point, is_taken) for point in points if (is_taken := self._foresee(point)) is not False)
        if selection.sample:
            taken = (point for point, is_taken in foreseen if is_taken or self._takes_built(point))
            foreseen = ((point, True) for point in islice(taken, selection.sample))
        self._candidates = dict(foreseen)
        """Each with True if it is taken, and None if only its case can tell."""

    def to_build(self) -> float:
        sure = sum(filter(None, self._candidates.values()))
        return len(self._candidates) - sure + sure / (self._selection.shard or (1, 1))[1]

    def taken(self) -> Drawn:
        def is_kept(point: Point) -> bool:
            return self._candidates[point] or not self._selection.shard or self._takes_built(point)

        return replace(
            self._drawn, points=[one for one in self._drawn.points if one in self._candidates and is_kept(one)]
        )

    def _in_order_of_rank(self) -> list[Point]:
        """Those whose ids are selected."""
        grid, globs, ranked = self._drawn.grid, Globs(self._selection.ids), []
        for point in self._drawn.points:
            case_id = identify(grid, point, scope_at(grid, enumerate(point))).id
            matching = set(globs.matching(case_id))
            self.globs |= matching
            if matching or not self._selection.ids:
                ranked.append((sample_rank(case_id), point))
        return [point for _, point in sorted(ranked)]

    def _foresee(self, point: Point) -> bool | None:
        grid, selection = self._drawn.grid, self._selection
        filters = (
            (selection.ops, foresight.ops_at, True),
            (selection.dtypes, foresight.dtype_at, True),
            (selection.tags, foresight.tags_at, True),
            (selection.skip_tags, foresight.tags_at, False),
        )
        scope, is_sure = scope_at(grid, enumerate(point)), True
        for names, foresee, wanted in filter(lambda one: one[0], filters):
            has = None
            with suppress(LookupError, TypeError, ValueError, AttributeError):  # building says what is wrong with it
                has = foresee(grid, scope).has_any(names)
            if has is (not wanted):
                return False
            is_sure &= has is not None
        return is_sure or None

    def _takes_built(self, point: Point) -> bool:
        case, _ = next(build_cases(self._drawn.grid, [point], self._settings))
        return self._selection.takes(case)
