"""Roll, which ONNX lacks."""

import numpy as np

from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.shapes import column, flatten, rank_of

_END = np.iinfo(np.int64).max


@lowering(composed=True)
def roll(g: Builder, x: Value, shift: Value, axis: Value) -> Value:
    # An empty axis counts as one element long: it is a divisor.
    sizes = g.Max(g.Shape(x), 1)
    axes = flatten(g, g.cast(axis, np.int64))
    # Shifts are reduced before they are added, so that they cannot overflow.
    shifts = flatten(g, g.cast(shift, np.int64)) % g.Gather(sizes, axes)
    if axis.value is None:
        return _gather_rolled(g, x, sizes, shifts, axes)
    for index, along in enumerate(axis.value.ravel().tolist()):
        cut = g.Neg(g.Gather(shifts, [index]))
        x = g.Concat(g.Slice(x, cut, [_END], [along]), g.Slice(x, [0], cut, [along]), axis=along)
    return x


def _gather_rolled(g: Builder, x: Value, sizes: Value, shifts: Value, axes: Value) -> Value:
    """Roll along axes that come at run time, which Concat cannot take, by finding each element's flat source."""
    # A shift of 0 keeps the lists from being empty: older runtimes cannot sum nothing.
    shifts, axes = g.Concat([0], shifts, axis=0), g.Concat([0], axes, axis=0)
    rank = rank_of(g, x)
    every_axis = g.Range(0, rank, 1)
    is_rolled = g.Equal(column(g, every_axis), g.Where(axes < 0, axes + rank, axes))
    totals = g.ReduceSum(g.Where(is_rolled, shifts, 0), axes=[1], keepdims=0)
    strides = g.ReduceProd(g.Where(column(g, every_axis) < every_axis, sizes, 1), axes=[1], keepdims=0)

    positions = column(g, g.Range(0, g.ReduceProd(sizes, keepdims=0), 1))
    sources = g.ReduceSum((positions // strides - totals) % sizes * strides, axes=[1], keepdims=0)
    # Slice empties the empty axes again; optimizers drop an Expand from 1 to 0.
    return g.Gather(flatten(g, x), g.Slice(g.Reshape(sources, sizes), sizes * 0, g.Shape(x)))
