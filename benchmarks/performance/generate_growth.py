"""What generating ten times the cases costs. With one job, a single process holds everything."""

from collections.abc import Iterator

from .rows import Row, growth
from .timing import Bench, opcert
from .workloads import rolls


def measure(bench: Bench) -> Iterator[Row]:
    many, few = (rolls(bench.folder, bench.scaled(count)) for count in (200_000, 20_000))
    large, small = bench.compare(*(opcert("generate", work.spec, "--jobs", 1) for work in (many, few)))
    return growth(f"generate {many.count:,} rolls", few.count, large, small)
