"""An operator's record, its accuracy rules, and one call of it as a rule sees it. Each refers to the others."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from opcert_core.dtypes import Array, DType, bit_width, float_format, is_float
from opcert_core.interval import Interval
from opcert_core.node import Quant, TensorSpec
from opcert_core.profile import STANDARD, Allowance, Profile
from opcert_core.tags import IMPORTED, Tag
from opcert_reference.accuracy.propagation.values import Value
from opcert_reference.definition.annotations import Role
from opcert_reference.definition.signature import Attribute, Signature, read_signature
from opcert_reference.definition.sizes import Attrs, Shape, Shapes, Size, Terms, elementwise, no_terms

_RECORDS = "__opcert_operators__"


@dataclass(frozen=True)
class OutputType:
    """What a spec says of an output. The operator settles whatever is None."""

    dtype: DType | None = None
    quant: Quant | None = None


@dataclass(frozen=True)
class Bound:
    """The values of its dtype that one output may have. A rule gives this for exact, integer and quantized results."""

    interval: Interval
    quant: Quant | None = None
    blunt: bool = False
    """The interval is so wide that a dropped term of typical size would pass."""
    tags: frozenset[Tag] = frozenset()
    """Features of the call that only its operator can see."""


@dataclass(frozen=True, eq=False)
class RealBound:
    """What a rule makes of a float output, in float64 and not yet rounded to the output's type.

    A kernel's result lies from `lo` to `hi`, or is the value of `dtype` nearest to `real`. Where an end is NaN, only
    that nearest value passes on its side. The flushing of a subnormal result is left to the rounding.
    """

    real: Array
    lo: Array
    hi: Array
    dtype: DType
    then_rounded: bool = False
    """The ends hold for a wider result, whose last rounding, to `dtype`, is still to come."""
    nan_ok: Array | None = None
    """Where NaN passes as well. Like the ends, it broadcasts to the shape of `real`."""
    narrowed_to: DType | None = None
    """Under `rounded_once`, `dtype` is float32, and the output is that result rounded to this type."""
    blunt: bool = False
    tags: frozenset[Tag] = frozenset()


AnyBound: TypeAlias = Bound | RealBound


@dataclass(frozen=True)
class Call:
    operator: Operator
    inputs: Mapping[str, Array]
    """As stored, in the operator's order."""
    attrs: Mapping[str, Any]
    quants: Mapping[str, Quant] = field(default_factory=dict)
    outputs: tuple[OutputType, ...] = ()
    profile: Profile = STANDARD
    tags: frozenset[str] = frozenset()
    """Some change the bound: `wide_accumulator`, `rounded_once`, `subnormal` and `extreme`."""
    stored: DType | None = None
    """In the float32 call that stands for a `rounded_once` one: the 16-bit type of its tensors."""
    data_names: list[str] = field(init=False, repr=False, compare=False)
    first: str = field(init=False, repr=False, compare=False)
    """The name of the first data operand or, where there is none, of the first operand."""
    dtype: DType = field(init=False, repr=False, compare=False)
    """That of `first`. Nothing reads it of a call with no operands."""

    def __post_init__(self) -> None:
        operand = self.operator.signature.operand
        names = [name for name in self.inputs if operand(name).types is None]
        first = names[0] if names else next(iter(self.inputs), "")
        vars(self).update(data_names=names, first=first, dtype=self.inputs[first].dtype if first else None)

    def name_of(self, role: Role) -> str | None:
        """The operand that has the role, if the operator has one and this call gives it."""
        name = self.operator.signature.roles.get(role)
        return name if name in self.inputs else None

    def wide_of(self, role: Role, absent: float) -> Array:
        """The widened operand that has the role, or else a scalar that stands in for it."""
        name = self.name_of(role)
        return np.array(absent) if name is None else self.wide[name]

    @property
    def activation(self) -> str:
        name = self.operator.signature.roles.get(Role.ACTIVATION)
        return "none" if name is None else str(self.attrs[name])

    @property
    def second(self) -> str:
        return self.data_names[1]

    @property
    def has_float32_parameters(self) -> bool:
        """Whether the data operands after the first are wider than it, as `Rule.float32_parameters` lets them be."""
        return self.operator.accuracy.float32_parameters and self.inputs[self.data_names[-1]].dtype != self.dtype

    @property
    def accumulator(self) -> DType:
        """The type in which floats are summed."""
        wide = self.tags & {Tag.WIDE_ACCUMULATOR, Tag.ROUNDED_ONCE} and bit_width(self.dtype) < 32
        return np.dtype(np.float32) if wide else self.dtype

    @property
    def may_reach_ends(self) -> bool:
        """Whether a value in a graph may lie at an end of its type's range, as a mask of the least float does."""
        return Tag.EXTREME in self.tags or IMPORTED in self.tags

    def allows(self, allowance: Allowance) -> bool:
        return allowance in self.profile.allowances

    def unit(self, dtype: DType) -> float:
        """The worst relative error of one operation in `dtype`, which `truncation` doubles."""
        return float_format(dtype).unit * (2 if self.allows(Allowance.TRUNCATION) else 1)

    def underflow(self, dtype: DType) -> float:
        """The worst absolute error of one result below the normal range, which may be flushed unless `subnormal`."""
        form = float_format(dtype)
        return form.subnormal if Tag.SUBNORMAL in self.tags else form.tiny

    @cached_property
    def wide(self) -> dict[str, Array]:
        """The inputs, with every float widened to float64."""
        return {name: x.astype(np.float64, order="C") if is_float(x.dtype) else x for name, x in self.inputs.items()}

    def apply(self, inputs: Mapping[str, Array] | None = None, **attrs: Any) -> Any:
        """Call the operator's function on `inputs` (by default the widened ones), with some attributes replaced."""
        signature = self.operator.signature
        values = {one.name: attrs.get(one.name, self.attrs[one.name]) for one in signature.attributes}
        result = self.operator.function(*signature.arguments(self.wide if inputs is None else inputs), **values)
        return tuple(map(np.asarray, result)) if isinstance(result, tuple | list) else np.asarray(result)

    def results(self, inputs: Mapping[str, Array] | None = None) -> tuple[Array, ...]:
        """`apply`, for a function with any number of outputs."""
        result = self.apply(inputs)
        return result if isinstance(result, tuple) else (result,)

    def unactivated(self, operands: Mapping[str, Array]) -> Array:
        """The result before any fused activation, with some of the widened operands replaced."""
        name = self.operator.signature.roles.get(Role.ACTIVATION)
        return np.asarray(self.apply({**self.wide, **operands}, **({name: "none"} if name else {})))


@dataclass(frozen=True)
class Rule:
    """How exact an operator must be."""

    text: str
    """A sentence for the operator's documentation."""
    bound: Callable[[Call], AnyBound | tuple[AnyBound, ...]]
    attributes: Mapping[str, tuple[Any, Any]] = field(default_factory=dict)
    """Attributes that the rule adds to the node, each with its annotation and default."""
    version: int = 1
    """Raise it when the default intervals change. That moves the fingerprints of the suites that use the rule."""
    allowance_version: int = 1
    """Likewise for a change that shows only under some allowance."""
    sharper_data: Callable[[Call], Iterable[Mapping[str, Mapping[str, Any]]]] = lambda call: ()
    """Data to try in turn if the default data leaves the interval too wide: for each operand, as a spec's `data`."""
    copies: int = 24
    """How many float64 copies of the largest tensor that is made are alive at once. No rule has needed more."""
    operand_copies: int = 0
    """The same of each operand, for a rule that takes more of them than it took to draw the operand."""
    converts: bool = False
    """The output has a type of its own, and the rule states every rounding on the way, even under `rounded_once`."""
    float32_parameters: bool = False
    """Beside a first operand of 16 bits, the other data operands may all be float32."""


Operands: TypeAlias = Mapping[str, Value]
Results: TypeAlias = tuple[Value, ...]


@dataclass(frozen=True)
class Propagation:
    """How an operator in a graph hands on what is uncertain in its operands."""

    text: str
    """A sentence for the operator's documentation."""
    apply: Callable[[Call, Operands, Results], Results]
    """From the call on the operands' nearest stored values, the operands, and what the rule makes of that call."""
    spells_out_floats: bool = False
    """For floats, `apply` has no need of what the rule makes."""


@dataclass(frozen=True)
class Operator:
    name: str
    function: Callable[..., Any]
    dtypes: tuple[DType, ...]
    accuracy: Rule
    quantized: Rule | None
    example: Mapping[str, Any]
    axis_names: tuple[str, ...]
    output_count: Callable[[Mapping[str, Any]], int] | None
    size: Size = elementwise
    copies: int | None = None
    """In place of the accuracy rule's, for a function that needs another figure."""
    aliases: tuple[str, ...] = ()
    """Its names in other frameworks, but for those that differ only as `names.spelling` allows."""
    propagation: Propagation | None = None
    """Without it, no rounding may reach its operands in a graph."""
    terms: Terms = no_terms
    decomposition: Callable[..., Any] | None = None
    """The operator in other operators: a function of a builder, the operands and the attributes."""
    data_dependent: bool = False
    """The shapes of its results follow from the elements of its operands, so every case is `dynamic`."""
    usual_tags: tuple[Tag, ...] = ()
    """The features that it exists for, of which its `core` cases tell nothing."""

    def hides_shapes(self, operands: Mapping[str, TensorSpec]) -> bool:
        """Whether the shapes of the results are unknown at compile time, even if those of the operands are known."""
        return self.data_dependent or any(operands[name].value is None for name in self.signature.shaping(operands))

    def made(self, shapes: Shapes, attrs: Attrs, values: Mapping[str, Any]) -> list[Shape]:
        """What `size` gives. Of `values`, it reads only the operands that decide the shape."""
        shaping = {name: np.ravel(values[name]).tolist() for name in self.signature.shaping(values)}
        return self.size(shapes, {**attrs, **shaping} if shaping else attrs)

    @property
    def family(self) -> str:
        return self.name.rpartition(".")[0] or self.function.__module__.rpartition(".")[2]

    @cached_property
    def signature(self) -> Signature:
        return read_signature(self.function)

    @cached_property
    def quantized_attributes(self) -> tuple[Attribute, ...]:
        """The attributes that only a quantized node has."""
        added = self.quantized.attributes if self.quantized else {}
        return tuple(Attribute(name, annotation, default) for name, (annotation, default) in added.items())


def defined_in(namespace: dict[str, Any]) -> list[Operator]:
    """The list, in a module's globals, to which the decorator adds each record. So importing one registers nothing."""
    records: list[Operator] = namespace.setdefault(_RECORDS, [])
    return records


def record_of(value: object) -> Operator | None:
    """None unless `value` is a function that was decorated."""
    namespace = getattr(inspect.unwrap(value), "__globals__", {}) if callable(value) else {}
    return next(
        (record for record in namespace.get(_RECORDS, ()) if value in (record.function, record.decomposition)), None
    )
