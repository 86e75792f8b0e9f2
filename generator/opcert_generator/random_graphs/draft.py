"""A graph that grows by one motif at a time, and the values that a motif may draw."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

import numpy as np

from opcert_core.dtypes import BY_NAME, Array, DType
from opcert_core.node import Quant, TensorSpec
from opcert_generator.data.stream import Shape, Stream
from opcert_reference.accuracy.propagation.values import Value
from opcert_reference.definition.composing import Builder, Tensor
from opcert_reference.definition.record import OutputType
from opcert_reference.definition.registry import find_operator
from opcert_reference.definition.tracing import Trace
from opcert_reference.numerics.quantization import quant_from_range
from opcert_reference.numerics.rounding import nearest

T = TypeVar("T")

DTYPES = ("float32", "float32", "float64", "float16", "bfloat16")
DATA = ("plain", "plain", "mixed", "whole")


def is_stepped(x: Tensor) -> bool:
    return x.name.startswith("dequantize#")


class Draft:
    def __init__(self, key: str, sizes: Sequence[int], dtype: str | None, data: str | None) -> None:
        self.chance, self._stream = Random(key), Stream(key)
        self.sizes = sizes
        """For a motif to choose a new axis from."""
        self._dtype, self._data = BY_NAME[dtype or self.pick(*DTYPES)], data or self.pick(*DATA)
        self.trace = Trace({}, ["graph"])
        self.g = Builder(self.trace)
        self.specs: dict[str, TensorSpec] = {}
        self.inputs: dict[str, Array] = {}
        self.made: list[Tensor] = []
        """The first input, and the result of each motif."""

    def pick(self, *choices: T) -> T:
        return self.chance.choice(choices)

    def one_of(self, *ways: Callable[[], Any]) -> Any:
        return self.pick(*ways)()

    def axis(self, x: Tensor) -> int:
        return self.chance.randrange(-x.ndim, x.ndim)

    def input(self, shape: Shape, constant: bool = False, positive: bool = False, dtype: DType | None = None) -> Tensor:
        name, x = f"in{len(self.specs)}", nearest(self._drawn(shape, positive), dtype or self._dtype)
        self.specs[name], self.inputs[name] = TensorSpec(x.dtype, x.shape, value=x if constant else None), x
        self.trace.values[name] = Value.of(x)
        return self.g.tensor(name)

    def constant(self, x: Tensor, shape: Shape | None = None, positive: bool = False) -> Tensor:
        """Of the type of `x`. By default it is a scalar or a row."""
        shapes: tuple[Shape, ...] = ((), x.shape[-1:]) if shape is None else (shape,)
        return self.input(self.pick(*shapes), True, positive, x.dtype)

    def row(self, x: Tensor, positive: bool = False) -> Tensor:
        return self.constant(x, x.shape[-1:], positive)

    def other(self, x: Tensor) -> Tensor:
        """An earlier value, a constant or an input, that broadcasts against `x`."""
        earlier = [one for one in self.made if (one.shape, one.dtype) == (x.shape, x.dtype)]
        kind = self.pick("earlier", "constant", "constant", "input")
        if kind == "earlier" and earlier:
            return self.pick(*earlier)
        return self.constant(x) if kind == "constant" else self.input(x.shape, dtype=x.dtype)

    def stepped(self, x: Tensor, dtype: DType) -> Tensor:
        """Quantized to `dtype` over its own range, and dequantized.

        One that has just been so is left alone, since runtimes merge two round trips by design.
        """
        if is_stepped(x):
            return x
        real = self.trace.values[x.name].real
        margin = (float(np.abs(real).max()) or 1.0) / 16
        quant = quant_from_range(min(real.min(), 0) - margin, max(real.max(), 0) + margin, dtype)
        return self._round_trip(x, dtype, quant)

    def weights(self, x: Tensor, axis: int | None) -> Tensor:
        """Likewise, to 7 bits of an int8. With 8, x86 without VNNI saturates a pair of products."""
        scale = np.float32((float(np.abs(self.trace.values[x.name].real).max()) or 1.0) / 63)
        if axis is None:
            return self._round_trip(x, BY_NAME["int8"], Quant(float(scale)))
        scales = scale * self._uniform(1, 2, (x.shape[axis],)).astype(np.float32)
        return self._round_trip(x, BY_NAME["int8"], Quant(tuple(scales.tolist()), (0,) * len(scales), axis))

    def _round_trip(self, x: Tensor, dtype: DType, quant: Quant) -> Tensor:
        return self._converted("dequantize", self._converted("quantize", x, dtype, quant), x.dtype)

    def _converted(self, op: str, x: Tensor, dtype: DType, quant: Quant | None = None) -> Tensor:
        name = f"{op}#{len(self.trace.steps)}"
        self.trace.add(name, find_operator(op), {"x": x.name}, {}, lambda _: [OutputType(dtype, quant)])
        return self.g.tensor(name)

    def _uniform(self, low: float, high: float, shape: Shape) -> Array:
        return np.asarray(low + (high - low) * self._stream.unit(shape))

    def _drawn(self, shape: Shape, positive: bool) -> Array:
        if self._data == "whole":
            return np.asarray(np.floor(self._uniform(1 if positive else -4, 5, shape)))
        x = self._uniform(0.3 if positive else -2, 2, shape)
        if self._data == "mixed":
            x = x * self.pick(1, 1e-2, 5, 30) + (0 if positive else self.pick(0, 0, 0, 0, -8, 50, -50))
        return np.asarray(x)
