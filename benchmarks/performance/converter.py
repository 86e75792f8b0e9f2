"""Generating conv2d cases and running them on LiteRT, beside TensorFlow computing and converting them.

Our side is two whole commands, with their start-up, the worker and the checks. TensorFlow takes a random sample of the
same cases, and is charged neither its import, nor its first case, nor for writing or running what it converts.
"""

from collections.abc import Iterator
from statistics import median

from .rows import Row
from .timing import Bench, opcert, script
from .workloads import convolutions


def measure(bench: Bench) -> Iterator[Row]:
    work = convolutions(bench.folder, bench.scaled(4_800))
    archive = work.archive()
    generating, running, converting = bench.runs(
        opcert("generate", work.spec, "--jobs", 1),
        opcert("run", archive, "--backend", "litert", "--jobs", 1),
        script("tensorflow_conversions", archive, bench.scaled(48)),
    )
    ours = median(first.cpu + second.cpu for first, second in zip(generating, running, strict=True)) / work.count
    peer = median(float(cost.output) for cost in converting)
    title = f"generate and run {work.count:,} conv2d / TensorFlow converting"
    yield Row(title, "cases/CPU s", 1 / ours, 1 / peer, at_least=30)
    for name, costs in (("generating", generating), ("running", running)):
        each = median(cost.cpu for cost in costs) / work.count
        yield Row(f"{name} alone / all that the goal allows", "CPU ms a case", 1000 * each, 1000 * peer / 30)
