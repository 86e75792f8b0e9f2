"""Print the median CPU seconds of the reference and of im2col, which take turns on one BLAS thread."""

import sys
import time
from collections.abc import Callable
from statistics import median
from timeit import timeit

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from threadpoolctl import threadpool_limits

from opcert_core.dtypes import Array
from opcert_reference.definition.evaluation import evaluate
from opcert_reference.definition.record import Call
from opcert_reference.definition.registry import find_operator
from opcert_reference.definition.signature import fill_attributes


def im2col(x: Array, weights: Array) -> Array:
    patches = sliding_window_view(np.pad(x, [(0, 0), (1, 1), (1, 1), (0, 0)]), (3, 3), axis=(1, 2))
    rows = patches.transpose(0, 1, 2, 4, 5, 3).reshape(56 * 56, -1)
    return np.asarray(rows @ weights.reshape(-1, 64)).reshape(x.shape)


def main(turns: str) -> None:
    random = np.random.default_rng(0)
    x, weights = (random.uniform(-1, 1, shape).astype(np.float32) for shape in [(1, 56, 56, 64), (3, 3, 64, 64)])
    wide = x.astype(np.float64), weights.astype(np.float64)
    conv2d = find_operator("conv2d")
    attrs = fill_attributes(conv2d.signature.attributes, {"padding": "SAME"})

    def reference() -> Array:
        (bound,) = evaluate(Call(conv2d, {"x": x, "filter": weights}, attrs))
        return bound.interval.expected

    sides: list[Callable[[], Array]] = [reference, lambda: im2col(*wide)]
    with threadpool_limits(1):
        np.testing.assert_allclose(reference(), im2col(*wide), rtol=1e-6)
        times = [[timeit(side, timer=time.process_time, number=1) for side in sides] for _ in range(int(turns))]
    print(*map(median, zip(*times, strict=True)))


if __name__ == "__main__":
    main(*sys.argv[1:])
