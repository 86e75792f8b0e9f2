"""How much memory it will take to generate a call, from shapes and attributes alone."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_reference.definition.record import Call
from opcert_reference.numerics.broadcasting import broadcast_shape
from opcert_reference.numerics.windows import span_padding, spans

Shape: TypeAlias = Sequence[int]
Shapes: TypeAlias = Mapping[str, Shape]
Attrs: TypeAlias = Mapping[str, Any]

ELEMENT_BYTES = 8
"""Whatever the dtype: the reference works in float64 and int64."""
MOST_PARTS = 64
"""Windows are never all in memory at once. This share of them counts nonetheless, since they all take time."""
RUN_BYTES = 8192
"""What a run takes besides its elements."""
OPERAND_COPIES = 5.5
"""Alive at once while an operand is drawn, widened or stored."""
_FACTOR_COPIES = 8
"""The same for the factors of a sum, which are searched for a common power of two."""
_SUMS_OF_PRODUCTS = frozenset({"contraction", "convolution"})
_WINDOWS_DISCOUNT = 4
"""Windows are copied far less often than the output whose bounds they give."""
_MOST_COPIES = 25
"""For a family that has not been measured."""
_COPIES = {
    # Of the largest tensor that is made, by operator or else by family. Measured, and held by test_footprint.py.
    **dict.fromkeys(["bits", "data_formats", "layout", "logic", "weights"], 4),
    **dict.fromkeys(["conversion", "indexing", "roll", "search"], 7),
    **dict.fromkeys(["activation", "pooling", "unary"], 13),
    **dict.fromkeys(["attention", "convolution", "resize", "softmax"], 17),
    **dict.fromkeys(["reduction", "scatter_elements", "scatter_nd"], 20),
    **dict.fromkeys(["arithmetic", "contraction", "cumsum", "normalization"], 24),
}
_KEEP_EMPTY = frozenset({"activation", "arithmetic", "bits", "conversion", "layout", "logic", "unary"})


def footprint(call: Call) -> int:
    """In bytes, the most that is in memory at once between drawing a run's operands and writing its bounds."""
    operator = call.operator
    copies = _COPIES.get(operator.name) or _COPIES.get(operator.family, _MOST_COPIES)
    each = _FACTOR_COPIES if operator.family in _SUMS_OF_PRODUCTS else OPERAND_COPIES
    operands = sum(operand_bytes(array.shape, each) for array in call.inputs.values())
    return RUN_BYTES + operands + copies * ELEMENT_BYTES * largest_made(call)


def operand_bytes(shape: Shape, copies: float = OPERAND_COPIES) -> int:
    return math.ceil(copies * ELEMENT_BYTES) * held(shape)


def largest_made(call: Call) -> int:
    """The elements of the largest intermediate or output."""
    shapes = {name: array.shape for name, array in call.inputs.items()}
    grown = _GROWTH.get(call.operator.name) or _GROWTH.get(call.operator.family)
    try:
        tensors = grown(shapes, call.attrs) if grown else list(shapes.values())
    except (Invalid, Undefined, ValueError, IndexError):  # the reference refuses these before it makes anything
        return 0
    if any(size < 0 for shape in tensors for size in shape):  # and these
        return 0
    if call.operator.family in _KEEP_EMPTY and call.operator.name != "pad":
        return max(map(held, tensors))
    return max(map(extent, [*tensors, *(shape for shape in shapes.values() if 0 in shape)]))


def held(shape: Shape) -> int:
    """The elements or, if there are none, the longest axis, which may still be counted along."""
    return max(math.prod(shape), *shape, 1)


def extent(shape: Shape) -> int:
    """An empty axis counts as one element, since reducing or padding it brings the other axes to life."""
    return math.prod(filter(None, shape))


def _elementwise(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    return [broadcast_shape(*shapes.values())]


def _matmul(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    x, y = shapes["x"], shapes["y"]
    rows, columns = x[-1 if attrs["transpose_x"] else -2], y[-2 if attrs["transpose_y"] else -1]
    return [(*broadcast_shape(x[:-2], y[:-2]), rows, columns)]


def _attention(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    (batch, heads, queries, depth), (_, _, keys, width) = shapes["query"], shapes["value"]
    return [(batch, heads, *ends) for ends in ((queries, keys), (queries, width), (keys, width), (keys, depth))]


def _windows(x: Shape, window: Shape, outputs: int, attrs: Attrs, parts: int | None = None) -> list[Shape]:
    """The padded input, one of so many `parts` of its windows, and the output. By default a part is an output row."""
    batch, *sizes, channels = x
    strides, reach = attrs["strides"], spans(window, attrs.get("dilations", (1, 1)))
    pads = span_padding(sizes, reach, strides, attrs["padding"])
    padded = [size + sum(pair) for size, pair in zip(sizes, pads, strict=True)]
    steps = [max(size - span, 0) // stride + 1 for size, span, stride in zip(padded, reach, strides, strict=True)]
    steps = [count + attrs.get("ceil_mode", False) for count in steps]
    taps = extent((batch, *steps, *map(min, window, padded), channels))
    held = taps // min(parts or steps[0], MOST_PARTS)
    return [(batch, *padded, channels), (held // _WINDOWS_DISCOUNT,), (batch, *steps, outputs)]


def _depthwise(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    _, *window, outputs = shapes["filter"]
    return _windows(shapes["x"], window, outputs, attrs, MOST_PARTS)


def _transposed(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    (batch, *sizes, _), (*window, _, outputs) = shapes["x"], shapes["filter"]
    axes = zip(sizes, attrs["strides"], spans(window, attrs["dilations"]), strict=True)
    return [(batch, *(size * stride + span for size, stride, span in axes), outputs)]


def _resize(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    (batch, _, width, channels), (rows, columns) = shapes["x"], attrs["size"]
    return [(batch, rows, max(width, columns), channels)]


def _gather(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    kept = list(shapes["x"])
    del kept[attrs["axis"]]
    return [(*kept, *shapes["indices"])]


def _gather_nd(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    *tuples, length = shapes["indices"]
    return [(*tuples, *shapes["x"][attrs["batch_dims"] + length :])]


def _pad(shapes: Shapes, attrs: Attrs) -> list[Shape]:
    return [[size + sum(pair) for size, pair in zip(shapes["x"], attrs["pads"], strict=True)]]


_GROWTH: Mapping[str, Callable[[Shapes, Attrs], list[Shape]]] = {
    # By operator or else by family. The others make nothing larger than an operand.
    **dict.fromkeys(["arithmetic", "bits", "logic", "prelu"], _elementwise),
    "attention": _attention,
    "broadcast_to": lambda shapes, attrs: [broadcast_shape(shapes["x"], attrs["shape"])],
    "concat": lambda shapes, attrs: [[sum(map(extent, shapes.values()))]],
    "convolution": lambda shapes, attrs: _windows(shapes["x"], shapes["filter"][:-2], shapes["filter"][-1], attrs),
    "depthwise_conv2d": _depthwise,
    "fully_connected": lambda shapes, attrs: [(*shapes["x"][:-1], shapes["weights"][0])],
    "gather": _gather,
    "gather_nd": _gather_nd,
    "matmul": _matmul,
    "one_hot": lambda shapes, attrs: [(*shapes["indices"], attrs["depth"])],
    "pad": _pad,
    "pooling": lambda shapes, attrs: _windows(shapes["x"], attrs["window"], 1, attrs, attrs["window"][-1]),
    "resize": _resize,
    "tile": lambda shapes, attrs: [(*shapes["x"], *attrs["repeats"])],
    "transpose_conv2d": _transposed,
}
