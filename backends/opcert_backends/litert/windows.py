"""The attributes that convolutions, pooling and `fully_connected` share, in LiteRT's terms."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from ai_edge_litert import schema_py_generated as schema

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor

Padding: TypeAlias = str | Sequence[Sequence[int]]

_PADDINGS = {"SAME": schema.Padding.SAME, "VALID": schema.Padding.VALID}
_ACTIVATIONS = {
    "none": schema.ActivationFunctionType.NONE,
    "relu": schema.ActivationFunctionType.RELU,
    "relu6": schema.ActivationFunctionType.RELU6,
    "relu_n1_to_1": schema.ActivationFunctionType.RELU_N1_TO_1,
}


def fused(activation: str) -> int:
    """The value of the option `fused_activation_function`."""
    if activation not in _ACTIVATIONS:
        raise opcert.Unsupported("no such fused activation")
    return int(_ACTIVATIONS[activation])


def per_axis(option: str, values: Sequence[int], axes: str = "hw") -> dict[str, Any]:
    """An option for each spatial axis: `per_axis("stride_{}", [2, 3])` is `{"stride_h": 2, "stride_w": 3}`."""
    if not isinstance(values, Sequence) or len(values) != len(axes):
        raise opcert.Unsupported("the model holds one window parameter per spatial axis")
    return {option.format(axis): value for axis, value in zip(axes, values, strict=True)}


def padded(g: Builder, x: Tensor, padding: Padding, fill: Tensor | None = None) -> tuple[Tensor, int]:
    """The input and the option `padding` for a windowed builtin, which knows only SAME and VALID.

    Explicit padding is applied first. It holds `fill`, by default the real value zero.
    """
    if isinstance(padding, str):
        if padding not in _PADDINGS:
            raise opcert.Unsupported("no such padding")
        return x, _PADDINGS[padding]
    pairs = [[0, 0], *padding, [0, 0]]
    amounts = g.constant(pairs)
    shape = None
    if x.shape is not None and len(x.shape) == len(pairs):
        shape = tuple(None if n is None else max(n + sum(pair), 0) for n, pair in zip(x.shape, pairs, strict=True))
    like = Tensor(x.dtype, shape, x.quant)
    is_zero = fill is None or fill.value == (x.quant.zero_point if x.quant else 0)  # XNNPACK takes only PAD
    x = g.op("PAD", x, amounts, like=like) if is_zero else g.op("PADV2", x, amounts, fill, like=like)
    return x, _PADDINGS["VALID"]


def zero_bias(g: Builder, x: Tensor, weights: Tensor, axis: int) -> Tensor:
    """A zero for each index of `axis` of `weights`. CONV_2D demands a bias, and XNNPACK does for depthwise too."""
    dtype, quant = x.dtype, None
    if x.quant and weights.quant:
        dtype = np.dtype(np.int64 if x.dtype == np.int16 else np.int32)
        scale = (x.quant.arrays()[0] * weights.quant.arrays()[0]).astype(np.float32).tolist()
        per_tensor = weights.quant.axis is None
        quant = opcert.Quant(scale) if per_tensor else opcert.Quant(tuple(scale), (0,) * len(scale), 0)
    if (count := weights.size(axis)) is not None:
        return g.constant(np.zeros(count), dtype, quant)
    length = g.op("GATHER", g.shape(weights), [axis])
    return g.op("FILL", length, g.constant(0, dtype), like=Tensor(dtype, (None,), quant))
