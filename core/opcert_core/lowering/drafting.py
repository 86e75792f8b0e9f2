"""Write a graph from the types of a node's operands alone, in the few operators that decompositions need."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from opcert_core.dtypes import NAMES, DType
from opcert_core.graph import Graph, GraphNode
from opcert_core.node import Node, TensorSpec

Shape: TypeAlias = tuple[int | None, ...] | None

BOOL = np.dtype(bool)


class Unknown(ValueError):
    """A rank or a size is needed that the node does not give."""


@dataclass(frozen=True)
class Term:
    """A value in the graph that is being written."""

    name: str
    spec: TensorSpec

    @property
    def dtype(self) -> DType:
        return self.spec.dtype

    @property
    def shape(self) -> tuple[int | None, ...]:
        if self.spec.shape is None:
            raise Unknown
        return self.spec.shape

    def size(self, axis: int) -> int:
        if (size := self.shape[axis]) is None:
            raise Unknown
        return size


class Draft:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._inputs = dict(node.inputs)
        self._nodes: list[GraphNode] = []

    def graph(self, result: Term) -> Graph:
        return Graph(self._inputs, tuple(self._nodes), (result.name,), self._node.outputs)

    def constant(self, values: ArrayLike, dtype: DType) -> Term:
        array, name = np.array(values, dtype), f"constant.{len(self._inputs)}"
        array.flags.writeable = False
        self._inputs[name] = TensorSpec(array.dtype, array.shape, value=array)
        return Term(name, self._inputs[name])

    def add_node(self, op: str, operands: dict[str, Term], dtype: DType, shape: Shape, /, **attrs: Any) -> Term:
        """`attrs` are all that the operator has."""
        inputs = {operand: term.spec for operand, term in operands.items()}
        sources = {operand: term.name for operand, term in operands.items()}
        spec, name = TensorSpec(dtype, shape), f"{op}#{len(self._nodes)}"
        is_dynamic = any(one.shape is None or None in one.shape for one in inputs.values())
        output = replace(spec, shape=None) if is_dynamic else spec
        self._nodes.append(GraphNode(op, attrs, inputs, (output,), name=name, sources=sources))
        return Term(name, spec)

    def unary(self, op: str, x: Term, **attrs: Any) -> Term:
        return self.add_node(op, {"x": x}, x.dtype, x.spec.shape, **attrs)

    def binary(self, op: str, x: Term | float, y: Term | float, result: DType | None = None) -> Term:
        """A number takes the dtype of the other operand."""
        dtype = next(one.dtype for one in (x, y) if isinstance(one, Term))
        x, y = (one if isinstance(one, Term) else self.constant(one, dtype) for one in (x, y))
        return self.add_node(op, {"x": x, "y": y}, result or dtype, _broadcast(x.spec.shape, y.spec.shape))

    def select(self, condition: Term, x: Term, y: Term) -> Term:
        shape = _broadcast(condition.spec.shape, _broadcast(x.spec.shape, y.spec.shape))
        return self.add_node("select", {"condition": condition, "x": x, "y": y}, x.dtype, shape)

    def cast(self, x: Term, dtype: DType) -> Term:
        return x if x.dtype == dtype else self.add_node("cast", {"x": x}, dtype, x.spec.shape, to=NAMES[dtype])

    def reduce(self, op: str, x: Term, axes: Sequence[int]) -> Term:
        """The axes are kept."""
        reduced = {axis % len(x.shape) for axis in axes} if x.spec.shape else set()
        shape = x.spec.shape and tuple(1 if axis in reduced else size for axis, size in enumerate(x.shape))
        return self.add_node(op, {"x": x}, x.dtype, shape, axes=list(axes), keepdims=True)

    def reshape(self, x: Term, shape: Sequence[int | None]) -> Term:
        if shape.count(None) > 1 or (None in shape and 0 in shape):
            raise Unknown
        sizes = [-1 if size is None else size for size in shape]
        return self.add_node("reshape", {"x": x}, x.dtype, tuple(shape), shape=sizes)

    def gather(self, x: Term, indices: Term, axis: int) -> Term:
        shape = None if indices.spec.shape is None else (*x.shape[:axis], *indices.shape, *x.shape[axis + 1 :])
        return self.add_node("gather", {"x": x, "indices": indices}, x.dtype, shape, axis=axis)

    def matmul(self, x: Term, y: Term, *, transpose_y: bool = False) -> Term:
        """For operands with the same leading axes."""
        shape = (*x.shape[:-1], y.shape[-2 if transpose_y else -1])
        return self.add_node("matmul", {"x": x, "y": y}, x.dtype, shape, transpose_x=False, transpose_y=transpose_y)


def _broadcast(one: Shape, other: Shape) -> Shape:
    if one is None or other is None:
        return None
    pairs = zip_longest(reversed(one), reversed(other), fillvalue=1)
    return tuple(a if b == 1 or (b is None and a != 1) else b for a, b in pairs)[::-1]
