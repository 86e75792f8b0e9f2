"""What generating ten times the cases costs. With one job, a single process holds everything."""

from collections.abc import Iterator

from .rows import Row
from .timing import Bench, opcert
from .workloads import rolls


def measure(bench: Bench) -> Iterator[Row]:
    many, few = (rolls(bench.folder, bench.scaled(count)) for count in (200_000, 20_000))
    large, small = bench.compare(*(opcert("generate", work.spec, "--jobs", 1) for work in (many, few)))
    title = f"generate {many.count:,} rolls"
    yield Row(f"{title} / {few.count:,}: time", "s", large.wall, small.wall, at_most=11)
    yield Row(f"{title} / {few.count:,}: memory", "MB", large.megabytes, small.megabytes, at_most=2)
    yield Row(f"{title}: memory / its limit", "MB", large.megabytes, 500, at_most=1)
