"""Expand specs into archives, on several processes if there is enough to do."""

from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from opcert_core.archive.blocks import Block, pack
from opcert_core.archive.writer import Origin, write_archive
from opcert_generator.cases import Note, build_case
from opcert_generator.computation import Settings
from opcert_generator.parallel import ordered_map
from opcert_generator.points import Point, expand
from opcert_generator.review import Review
from opcert_generator.spec import Grid, Spec, load_spec
from opcert_reference.evaluate import ACCURACY_VERSION

CHUNK = 64
"""Points in one block. It shapes the archive's members, so it must not depend on the number of jobs."""
WORTH_A_POOL = 1000


@dataclass(frozen=True)
class _Chunk:
    grid: Grid
    points: list[Point]
    settings: Settings


def generate_archives(
    targets: Mapping[Path, Path],
    settings: Settings,
    jobs: int,
    stamp: bytes,
    on_progress: Callable[[int, int], None],
) -> Generator[str, None, None]:
    """Write the archive that `targets` names for each spec, and yield warnings. One with none is given `stamp`."""
    specs = {target: load_spec(path) for path, target in targets.items()}
    chunks = {target: list(_chunks(spec, settings)) for target, spec in specs.items()}
    queue = [chunk for some in chunks.values() for chunk in some]
    total, done = sum(len(chunk.points) for chunk in queue), 0

    def blocks(some: list[_Chunk], review: Review) -> Iterator[Block]:
        nonlocal done
        for chunk, (block, notes) in zip(some, built, strict=False):
            review.add(chunk.grid, notes)
            done += len(notes)
            on_progress(done, total)
            yield block

    with closing(ordered_map(_build, queue, jobs if total >= WORTH_A_POOL else 1)) as built:
        for target, spec in specs.items():
            review = Review(spec, stamp)
            origin = Origin(spec.suite, settings.seed, settings.profile.value, ACCURACY_VERSION, spec.text)
            write_archive(target, origin, blocks(chunks[target], review), review.stamp)
            yield from review.warnings()


def _chunks(spec: Spec, settings: Settings) -> Iterator[_Chunk]:
    for grid in spec.grids:
        points = expand(grid, settings.limits)
        for start in range(0, len(points), CHUNK):
            yield _Chunk(grid, points[start : start + CHUNK], settings)


def _build(chunk: _Chunk) -> tuple[Block, list[Note]]:
    built = [build_case(chunk.grid, point, chunk.settings) for point in chunk.points]
    return pack(case for case, _ in built), [note for _, note in built]
