"""What a backend is asked to compute."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import TYPE_CHECKING, Any

import numpy as np

from opcert_core.dtypes import Array, DType

if TYPE_CHECKING:
    from opcert_core.graph import Graph


@dataclass(frozen=True)
class Quant:
    """How stored integers stand for real numbers: `real = scale * (stored - zero_point)`.

    Per tensor, `scale` and `zero_point` are numbers and `axis` is None. Per channel, both are tuples with one entry
    for each index of `axis`, which is never negative. Every scale is a float32 value.
    """

    scale: float | tuple[float, ...]
    zero_point: int | tuple[int, ...] = 0
    axis: int | None = None

    def arrays(self, rank: int = 0) -> tuple[Array, Array]:
        """The scale (float64) and zero point (int64), shaped to broadcast against a tensor of `rank` dimensions."""
        shape = () if self.axis is None else (-1,) + (1,) * (rank - self.axis - 1)
        return np.array(self.scale, np.float64).reshape(shape), np.array(self.zero_point, np.int64).reshape(shape)


@dataclass(frozen=True, eq=False)
class TensorSpec:
    """What is known of an operand or an output at compile time."""

    dtype: DType
    shape: tuple[int | None, ...] | None
    """None for an unknown rank; a dynamic dimension is None."""
    quant: Quant | None = None
    value: Array | None = None
    """The read-only value of a constant operand."""
    dim_names: tuple[str | None, ...] | None = None
    """In a graph, the name of each dynamic dimension that has one. Dimensions of one name have one size in a run."""


@dataclass(frozen=True, eq=False)
class Node:
    """One application of an operator."""

    op: str
    attrs: Mapping[str, Any]
    """Every attribute, with defaults filled in."""
    inputs: Mapping[str, TensorSpec]
    """The operands that are present, in the operator's order."""
    outputs: tuple[TensorSpec, ...]
    stored_decomposition: Graph | None = None
    """That which the operator's record gives, and the archive holds."""

    @cached_property
    def decomposition(self) -> Graph | None:
        """The same in other operators. Its inputs are the operands, under their names, and then any constants."""
        from opcert_core.lowering.decompositions import decompose  # which makes nodes

        return self.stored_decomposition or decompose(self)

    @property
    def output(self) -> TensorSpec:
        """The first output, which most operators have alone."""
        return self.outputs[0]

    @property
    def quantized(self) -> bool:
        """Whether any operand or output has a scale and a zero point."""
        return any(spec.quant for spec in (*self.inputs.values(), *self.outputs))


def as_lists(value: Any) -> Any:
    """An attribute as a node holds it, with a list for each tuple."""
    return list(map(as_lists, value)) if isinstance(value, (list, tuple)) else value


def type_words(spec: TensorSpec) -> str:
    pairs = zip(spec.shape or (), spec.dim_names or repeat(None), strict=False)
    sizes = ", ".join(name or "?" if size is None else str(size) for size, name in pairs)
    return f"{spec.dtype} {'of any shape' if spec.shape is None else f'[{sizes}]'}"
