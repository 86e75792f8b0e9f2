"""Generating many small cases, beside a bare loop that draws, rolls and saves arrays of the same types and shapes."""

import json
from collections.abc import Iterator

from .rows import Row
from .timing import Bench, opcert, script
from .workloads import rolls


def measure(bench: Bench) -> Iterator[Row]:
    work = rolls(bench.folder, bench.scaled(10_000))
    ours, bare = bench.compare(
        opcert("generate", work.spec, "--jobs", 1), script("bare_rolls", json.dumps(work.params))
    )
    yield Row(f"generate {work.count:,} rolls / a bare NumPy loop", "CPU s", ours.cpu, bare.cpu, at_most=3)
