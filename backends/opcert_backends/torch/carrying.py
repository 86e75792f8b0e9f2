"""Runs the nodes around image operators with the channels first too, so that no transpose keeps them from fusing."""

from collections.abc import Sequence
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
    ranks = _ranks(graph)
    images = {name for node in graph.nodes if node.op in IMAGE_RANKS for name in (node.sources["x"], *node.results)}
    waiting = {node: rank for node in graph.nodes if (rank := _rank(node, ranks)) > 2}
    joints = {
        node: {name for name in (*node.sources.values(), *node.results) if ranks[name] == rank}
        for node, rank in waiting.items()
    }
    found: dict[str, Carrier] = {}
    while joined := [node for node in waiting if images & joints[node]]:
        for node in joined:
            images |= joints[node]
            found[node.name] = _carrier(node, channels_first(waiting.pop(node)))
    return found


def _ranks(graph: opcert.Graph) -> dict[str, int]:
    """Those that are known. A result that follows from dynamic dimensions does not state its own."""
    ranks = {name: len(spec.shape) for name, spec in graph.inputs.items() if spec.shape is not None}
    for node in graph.nodes:
        if node.output.shape is not None:
            ranks |= dict.fromkeys(node.results, len(node.output.shape))
        elif rank := _rank(node, ranks):
            ranks |= dict.fromkeys(node.results, len(_kept(node, range(rank))))
        elif node.op in IMAGE_RANKS and (of_image := IMAGE_RANKS[node.op] or ranks.get(node.sources["x"])):
            ranks[node.name] = of_image
    return ranks


def _rank(node: opcert.GraphNode, ranks: dict[str, int]) -> int:
    """That of the greatest operand, or 0 if the node needs opcert's order."""
    per_channel = any(spec.quant and spec.quant.axis is not None for spec in (*node.inputs.values(), *node.outputs))
    if node.op not in _CARRIERS or per_channel or not ranks.keys() >= set(node.sources.values()):
        return 0
    rank = max(ranks[source] for source in node.sources.values())
    return rank if all(len(node.attrs[name]) == rank for name in _FOR_EACH_AXIS if name in node.attrs) else 0


def _carrier(node: opcert.Node, order: tuple[int, ...]) -> Carrier:
    old = node.attrs
    new: dict[str, Any] = {name: [old[name][axis] for axis in order] for name in _FOR_EACH_AXIS if name in old}
    if "axis" in old:
        new["axis"] = order.index(old["axis"] % len(order))
    if old.get("axes"):
        new["axes"] = [order.index(axis % len(order)) for axis in old["axes"]]
    kept = _kept(node, order)
    result = None if kept == sorted(kept) else tuple(sorted(kept).index(axis) for axis in kept)
    return Carrier(replace(node, attrs={**old, **new}), order, result)


def _kept(node: opcert.Node, order: Sequence[int]) -> list[int]:
    """The axes that the result has."""
    if node.attrs.get("keepdims", True):
        return list(order)
    reduced = order if node.attrs["axes"] is None else [axis % len(order) for axis in node.attrs["axes"]]
    return [axis for axis in order if axis not in reduced]
