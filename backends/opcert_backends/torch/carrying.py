"""Runs the nodes around image operators with the channels first too, so that no transpose keeps them from fusing."""

from dataclasses import dataclass, replace

import opcert
from opcert_backends.channels_first import (
    IMAGE_RANKS,
    TAKE_ANY_ORDER,
    image_order,
    moved_attrs,
    order_of_results,
    spread,
)
from opcert_backends.torch.images import Order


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
    images = [name for node in graph.nodes if node.op in IMAGE_RANKS for name in (node.sources["x"], *node.results)]
    joints = {
        node: [name for name in (*node.sources.values(), *node.results) if ranks[name] == rank]
        for node in graph.nodes
        if (rank := _rank(node, ranks)) > 2
    }
    orders = spread({name: image_order(ranks[name]) for name in images if name in ranks}, joints)
    return {node.name: _carrier(node, order) for node, order in orders.items()}


def _ranks(graph: opcert.Graph) -> dict[str, int]:
    """Those that are known. A result that follows from dynamic dimensions does not state its own."""
    ranks = {name: len(spec.shape) for name, spec in graph.inputs.items() if spec.shape is not None}
    for node in graph.nodes:
        if node.output.shape is not None:
            ranks |= dict.fromkeys(node.results, len(node.output.shape))
        elif rank := _rank(node, ranks):
            ranks |= dict.fromkeys(node.results, len(order_of_results(node, range(rank))))
        elif node.op in IMAGE_RANKS and (of_image := IMAGE_RANKS[node.op] or ranks.get(node.sources["x"])):
            ranks[node.name] = of_image
    return ranks


def _rank(node: opcert.GraphNode, ranks: dict[str, int]) -> int:
    """That of the greatest operand, or 0 if the node needs opcert's order."""
    per_channel = any(spec.quant and spec.quant.axis is not None for spec in (*node.inputs.values(), *node.outputs))
    if node.op not in TAKE_ANY_ORDER or per_channel or not ranks.keys() >= set(node.sources.values()):
        return 0
    return max(ranks[source] for source in node.sources.values())


def _carrier(node: opcert.Node, order: tuple[int, ...]) -> Carrier:
    result = order_of_results(node, order)
    return Carrier(
        replace(node, attrs=moved_attrs(node, order)), order, None if list(result) == sorted(result) else result
    )
