"""A builder of ONNX graphs."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, repeat
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike
from onnx import AttributeProto, GraphProto, ModelProto, ValueInfoProto, helper

import opcert
from opcert_backends.onnx_lowering.schemas import Array, DType, Parameter, Schema, element_type, find_schema
from opcert_backends.packing import packed

Operand: TypeAlias = "Value | ArrayLike | None"
Order: TypeAlias = tuple[int, ...]
"""The axes of a tensor, as a Transpose lists them."""
Quantization: TypeAlias = Literal["qlinear", "qdq"]
"""How an 8-bit convolution or product is written: as a QLinear operator, or as a float one inside a pair of
DequantizeLinear and QuantizeLinear. Other quantized operators have only the second form."""
_INT, _INTS = AttributeProto.INT, AttributeProto.INTS
OWN_CONSTANT = "constant_"
"""How the name of an initializer starts if a lowering made it up."""


@dataclass(frozen=True, eq=False)
class Value:
    """A tensor in a graph. Only operands and results of nodes have a `shape`, a `quant` and, if constant, a `value`.

    Python's operators add nodes, so that one formula serves a size that is an int and a size that is a `Value`.
    `//` is ONNX's Div, which truncates. `==` is not among them: write `g.Equal`.
    """

    builder: Builder = field(repr=False)
    name: str
    dtype: DType
    shape: tuple[int | None, ...] | None = None
    quant: opcert.Quant | None = None
    value: Array | None = None
    order: Order | None = None
    """The order in which it was computed, if that is another than its own."""

    __array_ufunc__ = None  # makes `array + value` come here

    def described(self, spec: opcert.TensorSpec) -> Value:
        """With the shape and quantization that a node knows its operand by."""
        return Value(self.builder, self.name, self.dtype, spec.shape, spec.quant, self.value, self.order)

    def __bool__(self) -> bool:
        raise TypeError("a Value has no truth value until the model runs")

    def __add__(self, other: Operand) -> Value:
        return self.builder.Add(self, other)

    def __radd__(self, other: Operand) -> Value:
        return self.builder.Add(other, self)

    def __sub__(self, other: Operand) -> Value:
        return self.builder.Sub(self, other)

    def __rsub__(self, other: Operand) -> Value:
        return self.builder.Sub(other, self)

    def __mul__(self, other: Operand) -> Value:
        return self.builder.Mul(self, other)

    def __rmul__(self, other: Operand) -> Value:
        return self.builder.Mul(other, self)

    def __floordiv__(self, other: Operand) -> Value:
        return self.builder.Div(self, other)

    def __rfloordiv__(self, other: Operand) -> Value:
        return self.builder.Div(other, self)

    def __mod__(self, other: Operand) -> Value:
        return self.builder.Mod(self, other)

    def __rmod__(self, other: Operand) -> Value:
        return self.builder.Mod(other, self)

    def __lt__(self, other: Operand) -> Value:
        return self.builder.Less(self, other)

    def __le__(self, other: Operand) -> Value:
        return self.builder.LessOrEqual(self, other)

    def __gt__(self, other: Operand) -> Value:
        return self.builder.Greater(self, other)

    def __ge__(self, other: Operand) -> Value:
        return self.builder.GreaterOrEqual(self, other)

    def __and__(self, other: Operand) -> Value:
        return self.builder.And(self, other)

    def __or__(self, other: Operand) -> Value:
        return self.builder.Or(self, other)


_TYPED = (Value, np.ndarray, np.generic)


class Builder:
    """A model under construction: its inputs, then any number of operators, then `model` with its outputs.

    Every ONNX operator is a method: `g.Clip(x, 0, 6)`, `g.ReduceMax(x, axes=[1])`.

    - A Python number or list becomes a constant of the dtype that the operator expects there. NumPy's keep theirs.
    - A keyword is an attribute or an input, whichever the opset makes it. None leaves either out.
    - An operator, keyword or dtype that the opset lacks raises `Unsupported`. All else is for the runtime to judge.

    `reserved` has the names that inputs will get. `joins_nodes` says that the model is of several of opcert's nodes,
    which are all valid, and between which the runtime should find what an exporter leaves there.
    """

    def __init__(
        self,
        opset: int,
        quantization: Quantization = "qlinear",
        *,
        reserved: Collection[str] = (),
        joins_nodes: bool = False,
    ) -> None:
        self.opset, self.quantization, self.joins_nodes = opset, quantization, joins_nodes
        self.proto = GraphProto()
        self.arrangements: dict[tuple[str, Order], Value] = {}
        """The values that the model has in another order, by their names and that order."""
        self._reserved = reserved
        self._spare: set[str] = set()
        self._constants: dict[tuple[DType, tuple[int, ...], bytes], Value] = {}

    def __getattr__(self, op: str) -> Callable[..., Value]:
        if not op[0].isupper():
            raise AttributeError(op)
        return lambda *inputs, **keywords: self.call(op, *inputs, **keywords)[0]

    def has(self, op: str) -> bool:
        """Whether the opset has this operator."""
        return find_schema(op, self.opset) is not None

    def input(self, name: str, spec: opcert.TensorSpec) -> Value:
        """Declare an input of the model or, if `spec` is constant, an initializer."""
        if spec.value is None:
            _declare(self.proto.input.add(name=name), spec.dtype, spec)
        else:
            self._initialize(name, spec.value)
        return Value(self, name, spec.dtype, spec.shape, spec.quant, spec.value)

    def constant(self, value: ArrayLike, dtype: DTypeLike | None = None) -> Value:
        try:
            array = np.asarray(value, dtype)
        except (OverflowError, ValueError) as error:
            raise opcert.Unsupported("an argument does not fit an ONNX tensor") from error
        key = array.dtype, array.shape, array.tobytes()
        if key not in self._constants:
            self._constants[key] = Value(self, self._fresh(f"{OWN_CONSTANT}{len(self._constants)}"), array.dtype)
            self._initialize(self._constants[key].name, array)
        return self._constants[key]

    def stored_as(self, x: Value, array: Array) -> Value:
        """The constant `x` in another arrangement. Equal constants stay apart, since to share them is a rewrite."""
        name = self._fresh(f"stored_{len(self.proto.initializer)}")
        self._initialize(name, array)
        return replace(self.spare(x), name=name, shape=array.shape, value=array)

    def spare(self, x: Value) -> Value:
        """Leave the node or the initializer that gives `x` out of the model, unless something reads it."""
        self._spare.add(x.name)
        return x

    def cast(self, x: Value, dtype: DTypeLike) -> Value:
        """`x` as `dtype`. No node is added if it has that type."""
        dtype = np.dtype(dtype)
        return x if x.dtype == dtype else self.Cast(x, to=element_type(dtype), result=dtype)

    def call(
        self, op: str, /, *inputs: Operand, count: int = 1, result: DTypeLike | None = None, **keywords: Any
    ) -> list[Value]:
        """Add a node with `count` outputs. `result` is their dtype, for an operator whose inputs do not settle it."""
        schema = find_schema(op, self.opset)
        if schema is None:
            raise opcert.Unsupported(f"ONNX has no {op} at this opset")
        keywords = {name: value for name, value in keywords.items() if value is not None}
        slots = _slots(op, schema, inputs, {k: v for k, v in keywords.items() if k not in schema.attributes})
        bound = {formal.variable: x.dtype for formal, x in slots if isinstance(x, _TYPED)}
        names = ["" if x is None else self._argument(op, formal, x, bound).name for formal, x in slots]

        name = f"{op}_{len(self.proto.node)}"
        outputs = [
            Value(self, self._fresh(f"{name}_{index}"), _output_dtype(op, formal, bound, result))
            for index, formal in enumerate((schema.outputs + schema.outputs[-1:] * count)[:count])
        ]
        attributes = [_attribute(k, v, schema.attributes[k]) for k, v in keywords.items() if k in schema.attributes]
        self.proto.node.add(op_type=op, name=name, input=names, output=[y.name for y in outputs], attribute=attributes)
        return outputs

    def model(self, name: str, outputs: Sequence[Value], specs: Sequence[opcert.TensorSpec] = ()) -> ModelProto:
        """Finish the model. Each output is declared with the shape in its spec, if it has one."""
        self.proto.name = name
        unclaimed = {output for step in self.proto.node for output in step.output}
        for y, spec in zip(outputs, chain(specs, repeat(None)), strict=False):
            # Not every runtime takes an input, an initializer or another output as an output.
            source = y if y.name in unclaimed else self.Identity(y)
            unclaimed.discard(y.name)
            _declare(self.proto.output.add(name=source.name), y.dtype, spec)
        if self._spare:
            self._drop_spares()
        return ModelProto(
            ir_version=_ir_version(self.opset),
            opset_import=[{"domain": "", "version": self.opset}],
            producer_name="opcert",
            graph=self.proto,
        )

    def _fresh(self, name: str) -> str:
        while name in self._reserved:
            name += "_"
        return name

    def _drop_spares(self) -> None:
        nodes, initializers, read = self.proto.node, self.proto.initializer, {y.name for y in self.proto.output}
        for index in reversed(range(len(nodes))):
            if self._spare.intersection(nodes[index].output) - read:
                del nodes[index]
            else:
                read.update(nodes[index].input)
        unread = self._spare - read
        for index in reversed(range(len(initializers))):
            if initializers[index].name in unread:
                del initializers[index]

    def _argument(self, op: str, formal: Parameter, x: Value | ArrayLike, bound: dict[str, DType]) -> Value:
        if not isinstance(x, _TYPED):
            x = self.constant(x, bound.get(formal.variable) or formal.only_dtype or _literal_dtype(x))
            bound[formal.variable] = x.dtype
        elif not isinstance(x, Value):
            x = self.constant(x)
        if x.dtype not in formal.dtypes:
            raise opcert.Unsupported(f"ONNX's {op} does not take {x.dtype}")
        return x

    def _initialize(self, name: str, array: Array) -> None:
        self.proto.initializer.add(name=name, **tensor_fields(array))


def tensor_fields(array: Array) -> dict[str, Any]:
    """Of a `TensorProto`. Older releases of onnx cannot make one from the types of ml_dtypes."""
    return {"data_type": element_type(array.dtype), "dims": array.shape, "raw_data": packed(array).tobytes()}


def _declare(end: ValueInfoProto, dtype: DType, spec: opcert.TensorSpec | None) -> None:
    tensor = end.type.tensor_type
    tensor.elem_type = element_type(dtype)
    if spec is None or spec.shape is None:
        return
    tensor.shape.SetInParent()  # a scalar has a shape too
    add = tensor.shape.dim.add
    for size, label in zip(spec.shape, spec.dim_names or repeat(None), strict=False):
        add(dim_value=size, dim_param=label if size is None else None)


@cache
def _ir_version(opset: int) -> int:
    """The oldest that has the opset: onnx's default is its newest, which older runtimes refuse."""
    return helper.find_min_ir_version_for([helper.make_opsetid("", opset)])


def _slots(
    op: str, schema: Schema, inputs: Sequence[Operand], named: Mapping[str, Operand]
) -> list[tuple[Parameter, Operand]]:
    """Each input with the parameter that it fills, in the operator's order."""
    formals = schema.inputs + schema.inputs[-1:] * (len(inputs) - len(schema.inputs) if schema.variadic else 0)
    rest = [formal.name for formal in formals[len(inputs) :]]
    for name in named:
        if name not in rest:
            raise opcert.Unsupported(f"ONNX's {op} has no {name} at this opset")
    values = [*inputs, *map(named.get, rest)]
    while values and values[-1] is None:
        values.pop()
    if len(values) > len(formals):
        raise opcert.Unsupported(f"ONNX's {op} has too few inputs at this opset")
    return list(zip(formals, values, strict=False))


def _literal_dtype(literal: ArrayLike) -> DType:
    array = np.asarray(literal)
    if array.size and array.dtype.kind in "bf":
        return np.dtype(bool if array.dtype.kind == "b" else np.float32)
    return np.dtype(np.int64)


def _output_dtype(op: str, formal: Parameter, bound: Mapping[str, DType], result: DTypeLike | None) -> DType:
    dtype = bound.get(formal.variable, formal.only_dtype) if result is None else np.dtype(result)
    if dtype is None:
        raise TypeError(f"the inputs of {op} do not settle the dtype of its output: pass `result`")
    if dtype not in formal.dtypes:
        raise opcert.Unsupported(f"ONNX's {op} does not give {dtype}")
    return dtype


def _attribute(name: str, value: Any, kind: Any) -> AttributeProto:
    try:
        if kind == _INT and type(value) is int:  # most are one of these two, which `helper` is slow to find out
            return AttributeProto(name=name, type=kind, i=value)
        if kind == _INTS and type(value) in (list, tuple) and all(type(one) is int for one in value):
            return AttributeProto(name=name, type=kind, ints=value)
        return helper.make_attribute(name, float(value) if kind == AttributeProto.FLOAT else value, attr_type=kind)
    except (OverflowError, TypeError, ValueError) as error:
        raise opcert.Unsupported(f"the value does not fit ONNX's attribute {name}") from error
