"""Matrix products."""

from dataclasses import replace

import numpy as np

import opcert
from opcert_backends.onnx_lowering.builder import Builder, Value
from opcert_backends.onnx_lowering.fused_activation import activate
from opcert_backends.onnx_lowering.layout import arranged, transposed
from opcert_backends.onnx_lowering.quantization import is_qlinear, parameters, through_floats, too_wide
from opcert_backends.onnx_lowering.registry import lowering
from opcert_backends.onnx_lowering.schemas import Array
from opcert_backends.onnx_lowering.shapes import dim, reshape, vector


def _in_floats(node: opcert.Node) -> bool:
    return too_wide(*list(node.inputs.values())[:2], *node.outputs)


@lowering(composed=_in_floats)
def matmul(
    g: Builder, node: opcert.Node, x: Value, y: Value, *, transpose_x: bool, transpose_y: bool, requantize: str = "any"
) -> Value:
    left, right = _swapped(g, x) if transpose_x else x, _swapped(g, y) if transpose_y else y
    if not is_qlinear(g, node, requantize, x, y):
        return through_floats(g, node, g.MatMul, left, right)
    return g.QLinearMatMul(left, *parameters(x), right, *_column_parameters(y), *parameters(node.output))


@lowering(composed=_in_floats)
def fully_connected(
    g: Builder,
    node: opcert.Node,
    x: Value,
    weights: Value,
    bias: Value | None = None,
    *,
    activation: str,
    requantize: str = "any",
) -> Value:
    if is_qlinear(g, node, requantize, x, weights):
        return activate(g, node, _integer_layer(g, node, x, arranged(g, weights, (1, 0)), bias), activation)

    def gemm(rows: Value, units: Value, offsets: Value | None) -> Value:
        return activate(g, node, g.Gemm(rows, units, offsets, transB=1), activation)

    def matmul(rows: Value, units: Value, offsets: Value | None) -> Value:
        products = g.MatMul(rows, units)
        return activate(g, node, products if offsets is None else products + offsets, activation)

    if len(x.shape or ()) == 2:
        return through_floats(g, node, gemm, x, weights, bias)
    # Exporters write MatMul and Add, which rounds a second time. That matters in 16 bits, and when quantized.
    if bias is None or (g.joins_nodes and x.dtype in (np.float32, np.float64)):
        return through_floats(g, node, matmul, x, arranged(g, weights, (1, 0)), bias)
    # Only Gemm takes a bias, and it takes only matrices.
    y = through_floats(g, node, gemm, replace(g.Flatten(x, axis=-1), quant=x.quant), weights, bias)
    shape = g.Concat(g.Slice(g.Shape(x), [0], [-1]), vector(g, [dim(g, weights, 0)]), axis=0)
    return reshape(g, y, shape, node.output)


def _integer_layer(g: Builder, node: opcert.Node, x: Value, weights: Value, bias: Value | None) -> Value:
    (x_scale, x_zero), (scales, zeros), (y_scale, y_zero) = parameters(x), parameters(weights), parameters(node.output)
    if bias is None:
        return g.QLinearMatMul(x, x_scale, x_zero, weights, scales, zeros, y_scale, y_zero)
    steps = g.cast(g.MatMulInteger(x, weights, x_zero, zeros) + bias, np.float32) * g.Div(
        g.Mul(x_scale, scales), y_scale
    )
    return g.QuantizeLinear(steps, np.float32(1), y_zero)


def _swapped(g: Builder, x: Value) -> Value:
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
