"""Shrink a large convolution on a backend that drops the input channels after its last vector of 8.

python benchmarks/shrink_time.py
"""

import tempfile
import time
from pathlib import Path

import numpy as np

import opcert
from opcert.self_check import Reference
from opcert_core.dtypes import Array

SPEC = """
op: conv2d
inputs:
  x: {dtype: float32, shape: [2, 56, 56, 67], data: small_int}
  filter: {dtype: float32, shape: [3, 3, 67, 64], data: small_int}
  bias: {dtype: float32, shape: [64], data: small_int}
attrs: {padding: SAME}
grids: {large: {}}
"""


class DropsChannelTail(Reference):
    def run(self, node: opcert.Node, inputs: dict[str, Array]) -> list[Array]:
        channels = inputs["x"].shape[-1]
        kept = np.arange(channels) < (channels // 8 * 8 or channels)
        return super().run(node, inputs | {"x": inputs["x"] * kept})


def elements(case: opcert.Case) -> int:
    return sum(array.size for array in case.runs[0].inputs.values())


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "tail.yaml").write_text(SPEC)
        archives = opcert.generate(folder, folder)
        (case,) = opcert.load(archives)
        started = time.perf_counter()
        shrunk = opcert.shrink(case.id, archives, backend=DropsChannelTail, out=folder)
    print(f"{elements(case):,} input elements to {elements(shrunk.case)} in {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
