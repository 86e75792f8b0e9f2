"""What a result keeps of a case's tensors and graph: their types, shapes and wiring, but no values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from opcert_core.case import Case
from opcert_core.dtypes import NAMES, Array
from opcert_core.graph import Graph, GraphNode
from opcert_core.node import TensorSpec

MOST_NODES = 200
"""A larger graph is a part of a model, which has a map of its own."""

Shape = tuple[int, ...]


@dataclass(frozen=True)
class Tensor:
    dtype: str
    shape: tuple[int | None, ...] | None
    """As the backend is told it: None for an unknown rank, and for a dynamic dimension."""
    runs: tuple[Shape, ...] = ()
    """If the shape is dynamic, what it is in each run."""
    constant: bool = False
    quantized: Literal["per_tensor", "per_channel"] | None = None

    @classmethod
    def of(cls, spec: TensorSpec, arrays: Sequence[Array] = ()) -> Self:
        is_static = spec.shape is not None and None not in spec.shape
        return cls(
            NAMES[spec.dtype],
            spec.shape,
            () if is_static else tuple(array.shape for array in arrays),
            spec.value is not None,
            None if spec.quant is None else "per_tensor" if spec.quant.axis is None else "per_channel",
        )

    @property
    def shapes(self) -> tuple[Shape, ...]:
        """Those that it really had. A dynamic value inside a graph has none that is known."""
        if self.shape is None or None in self.shape:
            return self.runs
        return (tuple(size for size in self.shape if size is not None),)

    def __str__(self) -> str:
        """Such as "float32 [?, 8] as [2, 8] then [5, 8], constant"."""
        sizes = ", ".join("?" if size is None else str(size) for size in self.shape or ())
        words = f"{self.dtype} {'of any shape' if self.shape is None else f'[{sizes}]'}"
        if self.runs:
            words += f" as {' then '.join(str(list(shape)) for shape in self.runs)}"
        if self.quantized:
            words += f", quantized {self.quantized.replace('_', ' ')}"
        return f"{words}, constant" if self.constant else words

    def plain(self) -> dict[str, Any]:
        """As JSON has it."""
        return {key: value for key, value in vars(self).items() if value or key == "shape"}


@dataclass(frozen=True)
class Step:
    """A node of a graph."""

    op: str
    attrs: Mapping[str, Any]
    sources: Mapping[str, str]
    """For each operand, the name of the value that it reads: an operand of the case, or an earlier step's result."""
    results: Mapping[str, Tensor]
    """By the names of these values. The first is the node's own name."""

    @classmethod
    def of(cls, node: GraphNode) -> Self:
        results = dict(zip(node.results, map(Tensor.of, node.outputs), strict=True))
        return cls(node.op, node.attrs, node.sources, results)

    def plain(self) -> dict[str, Any]:
        return vars(self) | {"results": {name: tensor.plain() for name, tensor in self.results.items()}}


@dataclass(frozen=True)
class Wiring:
    nodes: tuple[Step, ...]
    """Each comes after those that it reads."""
    returns: tuple[str, ...]
    """The name of the value that each result of the case is."""

    def plain(self) -> dict[str, Any]:
        return {"nodes": [node.plain() for node in self.nodes], "returns": self.returns}


def operands_of(case: Case) -> dict[str, Tensor]:
    return {name: Tensor.of(spec, [run.inputs[name] for run in case.runs]) for name, spec in case.work.inputs.items()}


def results_of(case: Case) -> tuple[Tensor, ...]:
    """An invalid case has none."""
    if case.control is not None:
        return ()
    outputs = enumerate(case.work.outputs)
    return tuple(Tensor.of(spec, [run.intervals[at].expected for run in case.runs]) for at, spec in outputs)


def wiring_of(graph: Graph) -> Wiring | None:
    return Wiring(tuple(map(Step.of, graph.nodes)), graph.returns) if len(graph.nodes) <= MOST_NODES else None
