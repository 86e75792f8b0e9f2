"""Runs the nodes around image operators with the channels first too, so that no transpose keeps them from fusing."""

from dataclasses import dataclass, replace
from typing import Any

import opcert
from opcert_backends.torch.images import IMAGE_RANKS, Order, channels_first

_ELEMENTWISE = """
    relu sigmoid tanh silu softplus hard_swish hard_sigmoid elu leaky_relu prelu gelu clamp
    add sub mul div pow maximum minimum floor_div floor_mod trunc_mod squared_difference
    bitwise_and bitwise_or bitwise_xor shift_left shift_right
    equal not_equal greater greater_equal less less_equal logical_and logical_or logical_xor logical_not select
    abs neg sign ceil floor round exp expm1 log log1p sqrt rsqrt reciprocal sin cos erf
    cast quantize dequantize requantize
"""
_WITH_AXES = """
    concat split softmax log_softmax cumsum reverse pad slice tile
    reduce_sum reduce_mean reduce_max reduce_min reduce_prod reduce_any reduce_all
"""
_CARRIERS = {*_ELEMENTWISE.split(), *_WITH_AXES.split()}
_FOR_EACH_AXIS = ("pads", "starts", "ends", "steps", "repeats")


@dataclass(frozen=True)
class Carrier:
    """A node that can run in any order of axes."""

    node: opcert.Node
    """With its attributes for `order`."""
    order: tuple[int, ...]
    result_order: Order | None

    def operand_order(self, rank: int) -> Order | None:
        missing = len(self.order) - rank
        return tuple(axis - missing if axis >= missing else None for axis in self.order) if rank else None


def carriers(graph: opcert.Graph) -> dict[str, Carrier]:
    """By their names, the nodes that are joined to an image operator, directly or through others of them."""
    images = {name for node in graph.nodes if node.op in IMAGE_RANKS for name in (node.sources["x"], *node.results)}
    waiting = {node: rank for node in graph.nodes if (rank := _rank(node)) > 2}
    found: dict[str, Carrier] = {}
    while joined := [node for node, rank in waiting.items() if images & _of_rank(node, rank)]:
        for node in joined:
            rank = waiting.pop(node)
            images |= _of_rank(node, rank)
            found[node.name] = _carrier(node, channels_first(rank))
    return found


def _rank(node: opcert.Node) -> int:
    """That of the greatest operand, or 0 if the node needs opcert's order."""
    specs = (*node.inputs.values(), *node.outputs)
    if node.op not in _CARRIERS or any(s.shape is None or (s.quant and s.quant.axis is not None) for s in specs):
        return 0
    rank = max(len(spec.shape or ()) for spec in node.inputs.values())
    return rank if all(len(node.attrs[name]) == rank for name in _FOR_EACH_AXIS if name in node.attrs) else 0


def _of_rank(node: opcert.GraphNode, rank: int) -> set[str]:
    read = [(source, node.inputs[operand]) for operand, source in node.sources.items()]
    made = zip(node.results, node.outputs, strict=True)
    return {name for name, spec in (*read, *made) if len(spec.shape or ()) == rank}


def _carrier(node: opcert.Node, order: tuple[int, ...]) -> Carrier:
    rank, old = len(order), node.attrs
    new: dict[str, Any] = {name: [old[name][axis] for axis in order] for name in _FOR_EACH_AXIS if name in old}
    if "axis" in old:
        new["axis"] = order.index(old["axis"] % rank)
    axes = order if old.get("axes") is None else [axis % rank for axis in old["axes"]]
    if "axes" in old:
        new["axes"] = [order.index(axis) for axis in axes]
    kept = [axis for axis in order if old.get("keepdims", True) or axis not in axes]
    result = None if kept == sorted(kept) else tuple(sorted(kept).index(axis) for axis in kept)
    return Carrier(replace(node, attrs={**old, **new}), order, result)
