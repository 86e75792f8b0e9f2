"""A backend that does with each case of one grid what a test tells it to."""

import numpy as np

import opcert
from plugins import Correct

GRID = """
    op: roll
    inputs:
      x: {dtype: $dtype, shape: [2, $width]}
      shift: {dtype: int64, value: $shift}
      axis: {dtype: int64, value: 1}
    grids:
      g: {params: {dtype: [float16, float32, int32], width: [5, 6, 7, 8], shift: [1, 2, 3, 4]}}
"""


class Scripted(Correct):
    """`script(dtype, width, shift)` names a verdict, or `slight` for one element that is off in its last bit."""

    def __init__(self, script):
        self.script = script

    def run(self, node, inputs):
        x = inputs["x"]
        behaviour = self.script(x.dtype.name, x.shape[1], int(inputs["shift"]))
        if behaviour == "unsupported":
            raise opcert.Unsupported(f"no {x.dtype} of width {x.shape[1]}")
        if behaviour == "error":
            raise ValueError(f"cannot tile {list(x.shape)}")
        if behaviour == "crash":
            raise SystemExit
        (y,) = super().run(node, inputs)
        if behaviour == "slight":
            y.view(f"u{y.itemsize}").flat[np.abs(y).argmax()] ^= 1
        return [np.zeros_like(x) if behaviour == "fail" else y]
