"""What running ten times the cases on onnxruntime costs, with the results written as JSON and as JUnit."""

from collections.abc import Iterator

from .rows import Row, growth
from .timing import Bench, opcert
from .workloads import additions

OPTIONS = ("--backend", "onnxruntime", "--json", "results.json", "--junit", "junit.xml")


def measure(bench: Bench) -> Iterator[Row]:
    many, few = (additions(bench.folder, bench.scaled(count)) for count in (200_000, 20_000))
    large, small = bench.compare(*(opcert("run", work.archive(), *OPTIONS) for work in (many, few)))
    return growth(f"run {many.count:,} additions", few.count, large, small)
