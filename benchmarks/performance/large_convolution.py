"""The reference on a 56x56x64 3x3 convolution, interval included, beside a float64 im2col convolution."""

from collections.abc import Iterator
from statistics import median

from .rows import Row
from .timing import Bench, script


def measure(bench: Bench) -> Iterator[Row]:
    (costs,) = bench.runs(script("convolution_turns", bench.scaled(30)))
    ours, im2col = (median(float(cost.output.split()[side]) for cost in costs) * 1000 for side in (0, 1))
    yield Row("56x56x64 conv2d with its interval / float64 im2col", "CPU ms", ours, im2col, at_most=3)
