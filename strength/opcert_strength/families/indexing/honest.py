"""Gathers and scatters as kernels do them: through offsets into the flattened tensor."""

import math
from functools import partial

import numpy as np

from opcert_core.dtypes import Array, DType, bit_width, is_float
from opcert_reference.definition.record import Call
from opcert_strength.variant import honest

SCATTERS = ("scatter_nd", "scatter_elements")

_COMBINE: dict[str, np.ufunc] = {"add": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


def _offsets(call: Call) -> Array:
    """The row-major offset in `x` of each element that is read or written."""
    shape, indices = call.inputs["x"].shape, call.inputs["indices"].astype(np.int64)
    strides = [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]

    def block(sizes: tuple[int, ...], step: int = 1) -> Array:
        return step * np.arange(math.prod(sizes)).reshape(sizes)

    if call.operator.name.endswith("_nd"):
        first = call.attrs.get("batch_dims", 0)
        last = first + indices.shape[-1]
        batches = block(shape[:first] + (1,) * (indices.ndim - 1 - first), math.prod(shape[first:]))
        starts = batches + (indices % shape[first:last]) @ np.array(strides[first:last])
        return np.asarray(np.add.outer(starts, block(shape[last:])))
    axis = call.attrs["axis"] % len(shape)
    along = indices % shape[axis] * strides[axis]
    outer, inner = block(shape[:axis], shape[axis] * strides[axis]), block(shape[axis + 1 :])
    if call.operator.name == "gather":
        return np.asarray(np.add.outer(np.add.outer(outer, along), inner))
    return np.asarray(np.expand_dims(np.add.outer(outer, inner), axis) + along)


@honest("gather", "gather_elements", "gather_nd")
def by_offset(call: Call) -> Array:
    return np.asarray(call.inputs["x"].ravel()[_offsets(call)])


def _in_turn(call: Call, dtype: DType, direction: int) -> Array:
    result, offsets = call.inputs["x"].astype(dtype).ravel(), _offsets(call).ravel()[::direction]
    updates = call.inputs["updates"].astype(dtype).ravel()[::direction]
    if call.attrs["reduction"] == "none":
        result[offsets] = updates
    else:
        _COMBINE[call.attrs["reduction"]].at(result, offsets, updates)
    return result.reshape(call.inputs["x"].shape).astype(call.dtype)


def _in_place(direction: int, call: Call) -> Array:
    return _in_turn(call, call.accumulator, direction)


honest(*SCATTERS, name="forward")(partial(_in_place, 1))
honest(*SCATTERS, name="backward")(partial(_in_place, -1))


@honest(*SCATTERS)
def widened(call: Call) -> Array | None:
    return _in_turn(call, np.dtype(np.float32), 1) if is_float(call.dtype) and bit_width(call.dtype) == 16 else None


@honest(*SCATTERS)
def updates_first(call: Call) -> Array | None:
    """A segment reduction of the updates, which is then combined with `x`."""
    if call.attrs["reduction"] not in ("add", "mul"):
        return None
    combine, x = _COMBINE[call.attrs["reduction"]], call.inputs["x"].astype(call.accumulator)
    segments = np.full(x.size, combine.identity, x.dtype)
    combine.at(segments, _offsets(call).ravel(), call.inputs["updates"].astype(x.dtype).ravel())
    return np.asarray(combine(x, segments.reshape(x.shape)), call.dtype)
