"""`generate --jobs 2` beside `--jobs 1`, by the clock: for the standard suite, and for one large spec."""

from collections.abc import Iterator
from pathlib import Path

from .rows import Row
from .timing import Bench, opcert
from .workloads import rolls, scaled_specs


def measure(bench: Bench) -> Iterator[Row]:
    standard = scaled_specs(bench)
    yield _speed_up(bench, f"{len(standard)} standard specs", standard)
    work = rolls(bench.folder, bench.scaled(50_000))
    yield _speed_up(bench, f"{work.count:,} rolls", [work.spec])


def _speed_up(bench: Bench, title: str, specs: list[Path]) -> Row:
    two, one = bench.compare(*(opcert("generate", *specs, "--jobs", jobs) for jobs in (2, 1)))
    return Row(f"generate {title}: 1 job / 2 jobs", "s", one.wall, two.wall, at_least=1.7)
