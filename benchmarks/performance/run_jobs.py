"""`run --jobs 2` beside `--jobs 1`, by the clock: the standard suite on onnxruntime, against its baseline."""

from collections.abc import Iterator

from opcert.standard import shipped_baselines

from .rows import Row
from .timing import Bench, opcert
from .workloads import standard_suite


def measure(bench: Bench) -> Iterator[Row]:
    archives = standard_suite(bench)
    run = opcert("run", *archives, "--backend", "onnxruntime", "--baseline", *shipped_baselines("onnxruntime"))
    two, one = bench.compare(*([*run, "--jobs", jobs] for jobs in (2, 1)))
    yield Row(f"run {len(archives)} standard archives: 1 job / 2 jobs", "s", one.wall, two.wall, at_least=1.7)
    yield Row("the most that two cores allow: 1 job / half its CPU time", "s", one.wall, one.cpu / 2)
