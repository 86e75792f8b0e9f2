"""Operators that move elements by their indices."""

from functools import partial

import numpy as np

from onnx_nodes.translation import OnnxNode, Translation, Translator, direct, need


def one_hot(node: OnnxNode) -> Translation:
    """ONNX writes any two values where we write 0 and 1, and casts its indices and depth to integers."""
    indices, depth, (_, on) = node.inputs
    attrs = {"depth": int(depth.item()), "axis": node.attrs.get("axis"), "dtype": node.y.dtype.name}
    return Translation("one_hot", [indices.astype(np.int64)], [(node.y == on).astype(node.y.dtype)], attrs)


def scatter(op: str, node: OnnxNode) -> Translation:
    need(node.attrs.get("reduction", "none") in ("none", "add", "mul", "max", "min"), "our reductions")
    return direct(op)(node)


def trilu(node: OnnxNode) -> Translation:
    attrs = {"upper": node.flag("upper", True), "diagonal": node.value(1)}
    return Translation("triangular", [node.x], node.outputs, attrs)


TRANSLATORS: dict[str, Translator] = {
    "Gather": direct("gather"),
    "GatherElements": direct("gather_elements"),
    "GatherND": direct("gather_nd"),
    "OneHot": one_hot,
    "ScatterElements": partial(scatter, "scatter_elements"),
    "ScatterND": partial(scatter, "scatter_nd"),
    "Trilu": trilu,
}
