"""Which nodes of a graph work in ONNX's order of axes, so that no Transpose parts an image operator from them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import opcert
from opcert_backends.channels_first import (
    FILTER_ORDERS,
    IMAGE_RANKS,
    TAKE_ANY_ORDER,
    image_order,
    inverse,
    moved_attrs,
    order_of_results,
    spread,
)
from opcert_backends.onnx_lowering.builder import Builder, Order, Value
from opcert_backends.onnx_lowering.layout import arranged, moved_quant, restored
from opcert_backends.onnx_lowering.registry import lower


def carried_orders(graph: opcert.Graph) -> dict[opcert.GraphNode, Order]:
    """The order of an image or a filter spreads through the nodes that take any, up the graph and down."""
    orders = {name: order for node in graph.nodes for name, order in _wanted(node) if name not in graph.inputs}
    if not orders:
        return {}
    takers = (node for node in graph.nodes if node.op in TAKE_ANY_ORDER and _rank(node))
    joints = {node: [name for name in _of_full_rank(node) if name not in graph.inputs] for node in takers}
    carried = spread(orders, joints)
    orders = {name: order for node, order in carried.items() for name in joints[node]} | orders
    return carried | dict(_changes_of_order(graph, orders))


def lower_in_order(g: Builder, node: opcert.Node, operands: Mapping[str, Value], order: Order) -> list[Value]:
    """As `lower`, but ONNX's operators see the axes in this order."""
    values = {name: operands[name].described(spec) for name, spec in node.inputs.items()}
    if node.op == "transpose":
        return [arranged(g, values["x"], order) if _perm(node) == order else restored(g, values["x"], order)]
    values = {name: _aligned(g, x, order) for name, x in values.items()}
    inputs = {name: opcert.TensorSpec(x.dtype, x.shape, x.quant, x.value) for name, x in values.items()}
    result_order = order_of_results(node, order)
    outputs = tuple(
        opcert.TensorSpec(spec.dtype, _moved(spec.shape, result_order), moved_quant(spec.quant, result_order))
        for spec in node.outputs
    )
    results = lower(g, opcert.Node(node.op, moved_attrs(node, order), inputs, outputs), values)
    return results if list(result_order) == sorted(result_order) else [restored(g, y, result_order) for y in results]


def _wanted(node: opcert.GraphNode) -> Iterator[tuple[str, Order]]:
    """The values that the lowering of a node takes or gives in another order than ours."""
    rank = len(node.inputs["x"].shape or ()) if "x" in node.inputs else 0
    if node.op in IMAGE_RANKS and rank > 2:
        yield node.sources["x"], image_order(rank)
        yield node.name, image_order(rank)
    if node.op in FILTER_ORDERS:
        yield node.sources["filter"], FILTER_ORDERS[node.op]
    if node.op == "fully_connected" and rank > 2:
        yield node.sources["weights"], (1, 0)


def _changes_of_order(graph: opcert.Graph, orders: Mapping[str, Order]) -> Iterator[tuple[opcert.GraphNode, Order]]:
    """A graph that is written channels-first has transposes around its images. Those are none in ONNX."""
    for node in graph.nodes:
        if node.op == "transpose":
            if orders.get(node.sources["x"]) == _perm(node):
                yield node, _perm(node)
            elif orders.get(node.name) == inverse(_perm(node)):
                yield node, orders[node.name]


def _perm(node: opcert.Node) -> Order:
    perm = node.attrs["perm"]
    return tuple(axis + len(perm) if axis < 0 else axis for axis in perm)


def _rank(node: opcert.Node) -> int:
    """That of the widest operand, or 0 if any is hidden."""
    shapes = [spec.shape for spec in node.inputs.values()]
    return 0 if None in shapes else max(len(shape or ()) for shape in shapes)


def _of_full_rank(node: opcert.GraphNode) -> list[str]:
    sources = [node.sources[name] for name, spec in node.inputs.items() if len(spec.shape or ()) == _rank(node)]
    keeps_rank = len(order_of_results(node, range(_rank(node)))) == _rank(node)
    return [*sources, *node.results] if keeps_rank else sources


def _moved(shape: Sequence[int | None] | None, order: Order) -> tuple[int | None, ...] | None:
    return None if shape is None else tuple(shape[axis] for axis in order)


def _aligned(g: Builder, x: Value, order: Order) -> Value:
    """An operand that broadcasts as it did before the others took this order. One for each channel is [C, 1, 1]."""
    shape, lacking = x.shape or (), len(order) - len(x.shape or ())
    if lacking and all(size == 1 for size in shape):
        return x
    # Its own axes in their new order, from the first of them on, with a negative number for each that it lacks.
    axes = [axis - lacking for axis in order]
    axes = axes[min(map(axes.index, range(len(shape)))) :]
    own = tuple(axis for axis in axes if axis >= 0)
    added = [place for place, axis in enumerate(axes) if axis < 0]
    sizes = tuple(1 if axis < 0 else shape[axis] for axis in axes)
    if x.value is not None:
        y = g.stored_as(x, x.value.transpose(own).reshape([size or 0 for size in sizes]))
    else:
        y = x if own == tuple(sorted(own)) else arranged(g, x, own)
        y = g.Unsqueeze(y, added) if added else y
    return replace(y, shape=sizes, quant=moved_quant(x.quant, axes))
