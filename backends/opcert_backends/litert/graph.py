"""A LiteRT model under construction."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

import opcert

Shape: TypeAlias = tuple[int, ...]
KernelSet: TypeAlias = Literal["reference", "optimized", "xnnpack", "default"]
Target: TypeAlias = KernelSet | Literal["delegate"]
"""What is to run a graph: kernels of LiteRT's own, or an external delegate."""


@dataclass(frozen=True, eq=False)
class Tensor(opcert.TensorSpec):
    """A value in the graph. Most results have no `shape`, since the runtime infers it."""

    @property
    def rank(self) -> int | None:
        return None if self.shape is None else len(self.shape)

    @property
    def static_shape(self) -> tuple[int, ...] | None:
        """The shape, if all of it is known."""
        if self.shape is None or None in self.shape:
            return None
        return tuple(size or 0 for size in self.shape)

    def size(self, axis: int) -> int | None:
        """The length of `axis`, or None if that is unknown or there is no such axis."""
        return self.shape[axis] if self.shape is not None and -len(self.shape) <= axis < len(self.shape) else None


Operand: TypeAlias = Tensor | int | Sequence[int] | Sequence[Sequence[int]] | None
"""Plain integers and lists of them stand for int32 constants, and None for an optional operand that is left out."""


@dataclass(frozen=True)
class Operation:
    builtin: str
    operands: tuple[Tensor | None, ...]
    results: tuple[Tensor, ...]
    options: Mapping[str, Any]


@dataclass
class Graph:
    """The operations that compute `node`, in the order in which they run."""

    node: opcert.Node
    kernels: Target
    inputs: dict[str, Tensor] = field(default_factory=dict)
    """The operands that are fed at run time."""
    operations: list[Operation] = field(default_factory=list)
    outputs: tuple[Tensor, ...] = ()
    provisos: list[Callable[[Mapping[str, Shape]], None]] = field(default_factory=list)
    """Each raises `Unsupported` if, at these shapes of the operands, the model does not mean what the node does."""
    _integers: dict[str, Tensor] = field(default_factory=dict, repr=False)

    @property
    def result(self) -> opcert.TensorSpec:
        """The type of the node's first output, for `like=`."""
        return self.node.outputs[0]

    @property
    def delegated(self) -> bool:
        return self.kernels in ("xnnpack", "default", "delegate")

    @property
    def delegate_alone(self) -> bool:
        """Whether a delegate is judged without the builtin kernels, so that nothing they do earns a verdict."""
        return self.kernels in ("xnnpack", "delegate")

    def op(
        self,
        builtin: str,
        *operands: Operand,
        like: opcert.TensorSpec | None = None,
        dtype: DTypeLike | None = None,
        **options: Any,
    ) -> Tensor:
        """Append a builtin operator. Its name and its `options` are spelled as in LiteRT's `schema.fbs`,
        and a NumPy type stands for a `TensorType`.

        The result has the type, quantization and shape of `like`; or else is a plain `dtype`; or else has the type and
        quantization of the first operand.
        """
        tensors = [self._tensor(operand) for operand in operands]
        if like is None:
            first = tensors[0]
            assert first is not None
            like = Tensor(first.dtype, None, first.quant) if dtype is None else Tensor(np.dtype(dtype), None)
        return self.multi_op(builtin, *tensors, like=[like], **options)[0]

    def multi_op(
        self, builtin: str, *operands: Operand, like: Sequence[opcert.TensorSpec], **options: Any
    ) -> tuple[Tensor, ...]:
        """Append a builtin operator that has a result for each of `like`."""
        results = tuple(Tensor(spec.dtype, spec.shape, spec.quant) for spec in like)
        self.operations.append(Operation(builtin, tuple(map(self._tensor, operands)), results, options))
        return results

    def constant(self, value: ArrayLike, dtype: DTypeLike = np.int32, quant: opcert.Quant | None = None) -> Tensor:
        try:
            array = np.asarray(value).astype(dtype)
        except (OverflowError, TypeError, ValueError):
            raise opcert.Unsupported("an attribute does not fit in a tensor") from None
        if array.dtype.kind in "iu" and not np.array_equal(array, value):
            raise opcert.Unsupported("an attribute does not fit in a tensor")
        return Tensor(array.dtype, array.shape, quant, array)

    def cast(self, x: Tensor, dtype: DTypeLike) -> Tensor:
        return x if x.dtype == dtype else self.op("CAST", x, like=Tensor(np.dtype(dtype), x.shape))

    def reshape(self, x: Tensor, shape: Operand) -> Tensor:
        return self.op("RESHAPE", x, shape)

    def transpose(self, x: Tensor, perm: Sequence[int]) -> Tensor:
        """Change the layout of `x` to the one that a builtin wants. A constant is stored in the new layout."""
        quant = x.quant
        if quant is not None and quant.axis in perm:
            quant = replace(quant, axis=perm.index(quant.axis))
        if x.shape is None or len(x.shape) != len(perm):
            return self.op("TRANSPOSE", x, perm, like=Tensor(x.dtype, (None,) * len(perm), quant))
        moved = Tensor(x.dtype, tuple(x.shape[axis] for axis in perm), quant)
        if x.value is None:
            return self.op("TRANSPOSE", x, perm, like=moved)
        return replace(moved, value=x.value.transpose(perm))

    def shape(self, x: Tensor) -> Tensor:
        """The shape of `x` as an int32 vector, which is a constant where it can be."""
        if x.static_shape is not None:
            return self.constant(x.static_shape)
        return self.op("SHAPE", x, like=Tensor(np.dtype(np.int32), (x.rank,)), out_type=np.int32)

    def rank(self, x: Tensor) -> Tensor:
        """The rank of `x` as an int32 scalar, which is a constant where it can be."""
        return self.op("RANK", x, dtype=np.int32) if x.rank is None else self.constant(x.rank)

    def _tensor(self, operand: Operand) -> Tensor | None:
        if operand is None or isinstance(operand, Tensor):
            return operand
        key = repr(operand)
        if key not in self._integers:
            self._integers[key] = self.constant(operand)
        return self._integers[key]
