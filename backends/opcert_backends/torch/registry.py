"""Which function lowers each operator.

A lowering is called with each operand that is present and each attribute, as keywords. It returns the output, or a
sequence of them. Images are NCHW here (see `images`). Quantized nodes have a table of their own, whose lowerings are
first given the output's `TensorSpec`.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias

import torch

import opcert
from opcert_backends.lowerings import Lowerings, is_quantized

Function: TypeAlias = Callable[[Mapping[str, Any]], list[torch.Tensor]]

_PLAIN, _QUANTIZED = Lowerings("opcert_backends.torch.operators"), Lowerings("opcert_backends.torch.operators")
lowering, calls, quantized = _PLAIN.register, _PLAIN.calls, _QUANTIZED.register


def lower(node: opcert.Node) -> Function:
    attrs = dict(node.attrs)
    if attrs.pop("requantize", "any") != "any":
        raise opcert.Unsupported("PyTorch promises no requantization convention")
    build = partial(_QUANTIZED.find(node.op), node.outputs[0]) if is_quantized(node) else _PLAIN.find(node.op)

    def function(operands: Mapping[str, Any]) -> list[torch.Tensor]:
        outputs = build(**operands, **attrs)
        return list(outputs) if isinstance(outputs, list | tuple) else [outputs]

    return function


def composed(node: opcert.Node) -> bool:
    return (_QUANTIZED if is_quantized(node) else _PLAIN).composed(node)
