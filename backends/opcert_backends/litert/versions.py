"""The version that LiteRT's converter writes for an operation. A delegate declines a node by that number."""

from collections.abc import Iterator, Mapping

from opcert_backends.litert.model import Operation

_INT8 = {"int8": 2}
_QUANTIZED = {"int8": 2, "int16": 3}

# The version that brought each feature. A bare dtype is that of the first data operand.
_SINCE: Mapping[str, Mapping[str, int]] = {
    **dict.fromkeys(["DEPTH_TO_SPACE", "GREATER", "LESS_EQUAL", "LOG_SOFTMAX", "SPACE_TO_DEPTH", "SPLIT_V"], _INT8),
    **dict.fromkeys(["SQUARED_DIFFERENCE", "SUM"], _INT8),
    **dict.fromkeys(
        ["AVERAGE_POOL_2D", "BATCH_MATMUL", "GREATER_EQUAL", "LESS", "LOGISTIC", "MAX_POOL_2D"], _QUANTIZED
    ),
    **dict.fromkeys(["MEAN", "MIRROR_PAD", "REDUCE_MAX", "REDUCE_MIN", "RELU6", "RSQRT", "SOFTMAX"], _QUANTIZED),
    **dict.fromkeys(["TANH", "TOPK_V2"], _QUANTIZED),
    **{name: {"int8": 2, "int16": 2} for name in ("EXP", "FLOOR_MOD", "LOG", "REDUCE_PROD", "SQRT")},
    **{name: {"int8": 2, "bool": 3} for name in ("ARG_MAX", "ARG_MIN")},
    **{name: _QUANTIZED | {"uint32": 4} for name in ("CONCATENATION", "PACK")},
    **{name: {"int8": 2, "broadcast above rank 4": 3, "int16": 4} for name in ("MAXIMUM", "MINIMUM")},
    **{name: _QUANTIZED | {"above rank 4": 4, "bool": 5} for name in ("PAD", "PADV2")},
    **{name: {"int8": 2, "centred": 3, "int16": 4} for name in ("RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR")},
    "ABS": {"int8": 2, "uint8": 2, "int16": 3, "plain int16": 4, "int32": 5},
    "ADD": _QUANTIZED | {"int64": 4, "plain int16": 5, "float16": 6},
    "BROADCAST_TO": {"any": 2, "int8": 3, "int16": 3},
    "CAST": {"uint32": 2, "int8": 3, "uint16": 4, "float16": 5, "float64": 5, "bfloat16": 7},
    "CONV_2D": {"int8": 3, "grouped": 6},
    "DEPTHWISE_CONV_2D": {"dilated": 2, "int8": 3},
    "DEQUANTIZE": _QUANTIZED | {"float16": 3, "per-channel int8": 5},
    "DIV": {"broadcast above rank 4": 2},
    "EQUAL": {"int8": 2, "int16": 5},
    "FILL": {"bool": 2, "int8": 3, "int16": 3, "float16": 4},
    "FLOOR_DIV": {"float32": 2, "int8": 3, "int16": 3},
    "FULLY_CONNECTED": {"int8": 4, "keep_num_dims": 5},
    "GATHER": {"int8": 2, "bool": 3, "int16": 4},
    "GATHER_ND": {"int16": 3, "bool": 5},
    "GELU": {"int8": 2, "uint8": 2},
    "LEAKY_RELU": {"int16": 2},
    "MUL": {"int8": 2, "gain": 3, "int16": 4, "int64": 5, "plain int16": 7, "uint32": 7, "float16": 8},
    "NOT_EQUAL": {"int8": 2, "int16": 4},
    "QUANTIZE": {"to int16": 2, "to per-channel": 3},
    "RANGE": {"int64": 2},
    "RELU": _QUANTIZED | {"uint8": 2},
    "REVERSE_V2": {"bool": 2, "int8": 3},
    "SELECT_V2": {"uint32": 2},
    "SIGN": {"int32": 2},
    "SLICE": {"int8": 2, "int16": 4, "above rank 4": 5, "uint32": 6},
    "SPLIT": {"int8": 2, "int32": 3, "int16": 4},
    "STRIDED_SLICE": {"int8": 2, "bool": 3, "above rank 4": 4, "uint32": 7},
    "SUB": {"int8": 2, "broadcast above rank 4": 3, "int64": 4, "int16": 5},
    "TILE": {"int8": 3},
    "TRANSPOSE": {
        "int8": 2,
        "bool": 3,
        "above rank 4": 4,
        "int16": 5,
        "above rank 5": 6,
        "above rank 6": 8,
        "bfloat16": 8,
    },
    "TRANSPOSE_CONV": {"int8": 2, "biased": 3},
}
_DATA_COMES_SECOND = ("FILL", "SPLIT", "TRANSPOSE_CONV")


def version_of(operation: Operation) -> int:
    since = _SINCE.get(operation.builtin)
    return max(since.get(feature, 1) for feature in _features(operation)) if since else 1


def _features(operation: Operation) -> Iterator[str]:
    builtin, options, result = operation.builtin, operation.options, operation.results[0]
    operands = [tensor for tensor in operation.operands if tensor is not None]
    x = operands[builtin in _DATA_COMES_SECOND]
    yield from ("any", x.dtype.name, f"to {result.dtype.name}")
    yield from (f"above rank {rank}" for rank in range(x.rank or 0))
    if x.quant is None:
        yield f"plain {x.dtype.name}"
    elif x.quant.axis is not None:
        yield f"per-channel {x.dtype.name}"
    elif x.dtype.name == "int16":
        yield "int8"  # 16-bit activations never have a lower version than 8-bit ones
    if result.quant and result.quant.axis is not None:
        yield "to per-channel"
    if max(tensor.rank or 0 for tensor in operands) > 4 and len({tensor.shape for tensor in operands}) > 1:
        yield "broadcast above rank 4"
    if options.get("keep_num_dims"):
        yield "keep_num_dims"
    if options.get("half_pixel_centers") or (options.get("align_corners") and builtin != "RESIZE_BILINEAR"):
        yield "centred"
    if any(value != 1 for name, value in options.items() if name.startswith("dilation")):
        yield "dilated"
    if builtin == "CAST":
        yield result.dtype.name
    if builtin == "TRANSPOSE_CONV" and len(operands) == 4:
        yield "biased"
    if builtin == "CONV_2D" and None not in (channels := {x.size(3), operands[1].size(3)}) and len(channels) > 1:
        yield "grouped"
    scales = [tensor.quant.arrays()[0].max() for tensor in (*operands, result) if tensor.quant]
    if builtin == "MUL" and len(scales) == 3 and scales[0] * scales[1] >= scales[2]:
        yield "gain"
