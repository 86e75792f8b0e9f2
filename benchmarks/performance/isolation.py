"""A whole `opcert run` with one isolated worker, beside a loop that calls the same plugin on cases in memory.

The loop is charged for importing the plugin, but not for reading the cases, and it checks nothing. Additions are the
harder workload, since onnxruntime takes least time over them.
"""

from collections.abc import Iterator
from statistics import median

from .rows import Row
from .timing import Bench, opcert, script
from .workloads import additions, convolutions


def measure(bench: Bench) -> Iterator[Row]:
    for name, workload in (("conv2d", convolutions), ("additions", additions)):
        work = workload(bench.folder, bench.scaled(10_000))
        archive = work.archive()
        run = opcert("run", archive, "--backend", "onnxruntime", "--jobs", 1)
        isolated, bare, checking = bench.runs(
            run, script("bare_plugin", archive), script("bare_plugin", archive, "check")
        )
        ours, peer = median(cost.wall for cost in isolated), median(float(cost.output) for cost in bare)
        yield Row(f"run {work.count:,} {name} on onnxruntime / a bare loop", "s", ours, peer, at_most=1.5)
        checked = median(float(cost.output) for cost in checking)
        yield Row("the loop with the runner's checks / without", "s", checked, peer)
