"""Matrix products."""

from dataclasses import replace

import numpy as np

import opcert
from opcert_backends.onnx_lowering.fused_activation import activate
from opcert_backends.onnx_lowering.graph import Graph, Value
from opcert_backends.onnx_lowering.layout import transposed
from opcert_backends.onnx_lowering.quantization import accept_requantize, parameters, through_floats, too_wide
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.schemas import Array


def _in_floats(node: opcert.Node) -> bool:
    return too_wide(*list(node.inputs.values())[:2], *node.outputs)


@lowering(composed=_in_floats)
def matmul(g: Graph, x: Value, y: Value, *, transpose_x: bool, transpose_y: bool, requantize: str = "any") -> Value:
    left, right = _swapped(g, x) if transpose_x else x, _swapped(g, y) if transpose_y else y
    if x.quant is None or too_wide(x, y, *g.outputs):
        accept_requantize(requantize)
        return through_floats(g, g.MatMul, left, right)
    accept_requantize(requantize, "float")
    return g.QLinearMatMul(left, *parameters(x), right, *_column_parameters(y), *parameters(g.outputs[0]))


def _bias_added_apart(node: opcert.Node) -> bool:
    """Only Gemm takes a bias, and it takes only matrices of floats."""
    x = node.inputs["x"]
    return "bias" in node.inputs and (x.quant is not None or len(x.shape or ()) != 2)


@lowering(composed=lambda node: _in_floats(node) or _bias_added_apart(node))
def fully_connected(
    g: Graph, x: Value, weights: Value, bias: Value | None = None, *, activation: str, requantize: str = "any"
) -> Value:
    output = g.outputs[0]
    gemm = len(x.shape or ()) == 2 and (x.quant is None or too_wide(x, weights, output))
    if not gemm:
        weights = transposed(g, weights, [1, 0])

    def in_floats(rows: Value, units: Value, offsets: Value | None = None) -> Value:
        sums = g.Gemm(rows, units, offsets, transB=1) if gemm else _biased(g, g.MatMul(rows, units), offsets)
        return activate(g, sums, activation)

    if x.quant is None or too_wide(x, weights, output):
        accept_requantize(requantize)
        return through_floats(g, in_floats, x, weights, *([] if bias is None else [bias]))
    accept_requantize(requantize, "float")
    (x_scale, x_zero), (scales, zeros), (y_scale, y_zero) = parameters(x), parameters(weights), parameters(output)
    if bias is None:
        return activate(g, g.QLinearMatMul(x, x_scale, x_zero, weights, scales, zeros, y_scale, y_zero), activation)
    sums = _biased(g, g.MatMulInteger(x, weights, x_zero, zeros), bias)
    steps = g.cast(sums, np.float32) * g.Div(g.Mul(x_scale, scales), y_scale)
    return activate(g, g.QuantizeLinear(steps, np.float32(1), y_zero), activation)


def _swapped(g: Graph, x: Value) -> Value:
    if x.shape is None:
        if x.quant is not None and x.quant.axis is not None:
            raise opcert.Unsupported("ONNX cannot follow an axis of scales through a tensor of unknown rank")
        return replace(g.Einsum(x, equation="...ij->...ji"), quant=x.quant)
    rank = max(len(x.shape), 2)
    return transposed(g, x, [*range(rank - 2), rank - 1, rank - 2])


def _column_parameters(y: Value) -> list[Array]:
    """QLinearMatMul wants the scales of a batch of matrices as [..., 1, N]."""
    batch = (y.shape or ())[:-2]
    if y.quant is None or y.quant.axis is None or not batch:
        return list(parameters(y))
    if None in batch:
        raise opcert.Unsupported("ONNX's QLinearMatMul needs a row of scales for each matrix of a batch")
    return [np.tile(row, [*(size or 0 for size in batch), 1, 1]) for row in parameters(y)]


def _biased(g: Graph, sums: Value, bias: Value | None) -> Value:
    if bias is None:
        return sums
    # Add alone would also take a bias of one element.
    g.require(g.Equal(g.Shape(bias), g.Gather(g.Shape(sums), -1)))
    return sums + bias
