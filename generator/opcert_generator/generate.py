"""Expand specs into archives, on several processes if there is enough to do."""

from collections.abc import Callable, Container, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, count, repeat, starmap, tee
from pathlib import Path
from typing import Self, TypeAlias

import numpy as np

from opcert_core.archive.blocks import Block, pack
from opcert_core.archive.writer import Origin, write_archive
from opcert_core.case import Case
from opcert_core.dtypes import Array
from opcert_generator.cases.building import build_cases
from opcert_generator.cases.computation import Settings
from opcert_generator.cases.lint import Note, Review, unread_parameters
from opcert_generator.language.points import Point, expand
from opcert_generator.language.sampling import sampled
from opcert_generator.language.spec import Grid, Spec, load_spec
from opcert_generator.parallel import Shared, Workers

CHUNK = 64
"""Points in one block. It shapes the archive's members, so it must not depend on the number of jobs."""
POINTS_WORTH_A_POOL = 1000
SPECS_WORTH_A_POOL = 20

_Part: TypeAlias = tuple[Block, list[Note]]


@dataclass(frozen=True)
class _Chunk:
    grid: Shared[Grid]
    points: Array
    """One in each row, which takes a fraction of the memory of a tuple."""


@dataclass(frozen=True)
class Drawn:
    """A grid and its points."""

    grid: Grid
    points: list[Point]
    warnings: list[str]

    @classmethod
    def of(cls, grid: Grid, settings: Settings) -> Self:
        grid, warnings = sampled(grid)
        return cls(grid, expand(grid, settings.limits), warnings)


@dataclass(frozen=True)
class Plan:
    """The cases of a spec that are to be built."""

    spec: Spec
    points_by_grid: list[Array]
    warnings: list[str]

    @classmethod
    def of(cls, spec: Spec, drawn: Iterable[Drawn]) -> Self:
        """It has only the grids in `drawn`."""
        drawn = list(drawn)
        grids = tuple(one.grid for one in drawn)
        warnings = chain(*(one.warnings for one in drawn), *map(unread_parameters, grids))
        return cls(replace(spec, grids=grids), [np.array(one.points, np.uint32) for one in drawn], list(warnings))

    def __len__(self) -> int:
        return sum(map(len, self.points_by_grid))

    def only(self, places: Container[int]) -> Self:
        """With just the cases at some places, counted through all its grids."""
        numbers = count()
        kept = [np.array([next(numbers) in places for _ in points], bool) for points in self.points_by_grid]
        return replace(
            self, points_by_grid=[points[mask] for points, mask in zip(self.points_by_grid, kept, strict=True)]
        )

    @cached_property
    def chunks(self) -> list[_Chunk]:
        return [
            _Chunk(grid, points[start : start + CHUNK])
            for grid, points in zip(map(Shared, self.spec.grids), self.points_by_grid, strict=True)
            for start in range(0, len(points), CHUNK)
        ]


@dataclass(frozen=True)
class Written:
    """An archive that has just taken its place, with all that its fingerprint was made of."""

    spec: Path
    archive: Path
    case_hashes: bytearray
    revisions: dict[tuple[str, bool], int]


def generate_archives(
    targets: Mapping[Path, Path],
    settings: Settings,
    jobs: int,
    stamp: bytes,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
    on_written: Callable[[Written], None] = lambda written: None,
    *,
    planned: Mapping[Path, Plan] | None = None,
    start_early: bool = False,
) -> Generator[str, None, None]:
    """Write the archive that `targets` names for each spec, and yield warnings. One with none is given `stamp`.

    A spec that is `planned` is not read again. With `start_early`, the first archives are written before the last specs
    are read, so the total of cases grows on the way.
    """
    done = total = 0
    known = planned or {}
    unread = [spec for spec in targets if spec not in known]

    def all_plans(read: Iterator[Plan]) -> Iterator[Plan]:
        nonlocal total
        for spec in targets:
            plan = known[spec] if spec in known else next(read)
            total += len(plan)
            yield plan

    def blocks(some: list[_Chunk], review: Review) -> Iterator[Block]:
        nonlocal done
        for chunk, parts in zip(some, built, strict=False):
            for block, notes in parts or _build(settings, chunk):
                if notes:
                    review.add(chunk.grid.value, notes)
                    done += len(notes)
                    on_progress(done, total)
                yield block
        review.compare_cases()

    with Workers(jobs) as workers:
        many = len(unread) >= SPECS_WORTH_A_POOL
        plans = all_plans(iter(workers.map(partial(plan_of, settings), unread, worthwhile=many)))
        is_early = start_early and many
        plans, plans_ahead = tee(plans if is_early else list(plans))
        built: Iterable[list[_Part] | None] = repeat(None)
        if jobs > 1 and (is_early or total >= POINTS_WORTH_A_POOL):
            ahead = partial(_build_ahead, settings, settings.limits.bytes // workers.most_pending)
            built = workers.map(ahead, (chunk for plan in plans_ahead for chunk in plan.chunks))
        for (source, target), plan in zip(targets.items(), plans, strict=True):
            review = Review(plan.warnings, stamp)
            spec, profile = plan.spec, settings.profile.name
            origin = Origin(spec.suite, settings.seed, profile, review.accuracy, spec.text, files=review.files)
            case_hashes = write_archive(target, origin, blocks(plan.chunks, review), review.stamp)
            on_written(Written(source, target, case_hashes, review.revisions))
            yield from review.warnings()


def plan_of(settings: Settings, path: Path) -> Plan:
    spec = load_spec(path)
    return Plan.of(spec, (Drawn.of(grid, settings) for grid in spec.grids))


def _build(settings: Settings, chunk: _Chunk) -> Iterator[_Part]:
    notes = []

    def noting(case: Case, note: Note) -> Case:
        notes.append(note)
        return case

    for block in pack(starmap(noting, build_cases(chunk.grid.value, map(tuple, chunk.points.tolist()), settings))):
        yield block, notes if block.lines else []


def _build_ahead(settings: Settings, room: int, chunk: _Chunk) -> list[_Part] | None:
    """None if it is too large to wait its turn in memory. The process that writes it then builds it."""
    parts = []
    for part in _build(settings, chunk):
        room -= sum(len(member.data) for member in part[0].members)
        if room < 0:
            return None
        parts.append(part)
    return parts
