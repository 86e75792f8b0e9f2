"""Evaluate a graph node by node, with what is known of each value."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Self, TypeAlias, TypeVar

import numpy as np

from opcert_core.dtypes import Array, DType, float_format, is_float, is_signed
from opcert_core.graph import Graph, GraphNode, Work, result_names
from opcert_core.interval import Interval
from opcert_core.limits import in_force
from opcert_core.places import Problem
from opcert_core.profile import STANDARD, Profile
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import rounded
from opcert_reference.accuracy.propagation.estimation import Trials
from opcert_reference.accuracy.propagation.functions import IN_DOMAIN, exact_operands, moves, own_results, plain_results
from opcert_reference.accuracy.propagation.spellings import admitting_fusion
from opcert_reference.accuracy.propagation.values import Dequantized, Value, origin_of
from opcert_reference.definition.annotations import Role
from opcert_reference.definition.columns import parts_of
from opcert_reference.definition.constraints import assume
from opcert_reference.definition.evaluation import (
    call_for,
    check_outputs,
    check_types,
    evaluate,
    filled_attributes,
    unrounded,
)
from opcert_reference.definition.footprint import ELEMENT_BYTES, footprint
from opcert_reference.definition.record import AnyBound, Bound, Call, Operands, Operator, OutputType, RealBound, Results
from opcert_reference.definition.registry import find_operator
from opcert_reference.numerics.quantization import bias_quant
from opcert_reference.numerics.rounding import nearest

Source: TypeAlias = str | Callable[[DType], Array]
"""The name of a value, or a literal that takes the dtype which its place calls for."""
T = TypeVar("T", bound="Trace")

ARRAYS_OF_A_VALUE = 7


@dataclass(frozen=True)
class Step:
    """A node as one run has met it. Its call has the nearest stored values of its operands."""

    name: str
    call: Call
    sources: Mapping[str, str]
    results: tuple[str, ...]


class Trace:
    """One run of a graph, so far."""

    def __init__(self, inputs: Mapping[str, Value], tags: Iterable[str] = (), profile: Profile = STANDARD) -> None:
        self.values = dict(inputs)
        self.steps: list[Step] = []
        self.constants: dict[str, Array] = {}
        """The literals among the nodes' operands."""
        self.found: set[Tag] = set()
        """The features of the inner values, and those that the rules have seen."""
        self._tags, self._profile = frozenset(tags), profile
        self._held = 0
        self._is_valid = False
        """The nodes are known to meet their operators' constraints."""

    def add(
        self,
        name: str,
        operator: Operator,
        sources: Mapping[str, Source],
        attrs: Mapping[str, Any],
        outputs: Callable[[Call], Iterable[OutputType]] = lambda call: (),
    ) -> Step:
        """`sources` are in the operator's order. Raises as `evaluate` does, and `Undefined` if nothing is proved."""
        named = {operand: self._named(name, operator, operand, sources) for operand in sources}
        if Role.BIAS in operator.signature.roles:
            self._derive_bias_scale(operator, named)
        operands = {operand: self.values[source] for operand, source in named.items()}
        quants = {operand: value.quant for operand, value in operands.items() if value.quant is not None}
        inputs = {operand: value.stored for operand, value in operands.items()}
        filled = filled_attributes(operator, attrs, is_quantized=bool(quants))
        call = Call(operator, inputs, filled, quants, (), self._profile, self._tags)
        if declared := tuple(outputs(call)):
            call = replace(call, outputs=declared)
        parts, axis = parts_of(call)
        if parts and all(operands[operand].is_certain for operand in parts[0]):
            return self._add_in_parts(Step(name, call, named, (name,)), parts, axis)
        needed = footprint(call, with_operands=operator.propagation is not moves)
        if cause := in_force().excess("bytes", self._held + needed, or_more=True):
            raise Problem(f"the tensors to compute are too large: {cause}")

        with np.errstate(all="ignore"):
            results = self._results(call, operands, name, named)
            check_outputs(call, [OutputType(value.dtype, value.quant) for value in results])
            step = Step(name, call, named, result_names(name, len(results)))
            for result, value in zip(step.results, results, strict=True):
                origin = origin_of([*operands.values(), *([value] if value.origin else [])])
                self._keep(call, result, replace(value, origin=origin) if origin else value)
        vars(call).pop("wide", None)  # which a step would keep in memory
        self.steps.append(step)
        return step

    def _add_in_parts(self, step: Step, parts: Sequence[Mapping[str, Array]], axis: int) -> Step:
        results, before = {}, len(self.steps)
        for number, part in enumerate(parts):
            names = {operand: f"{step.name} part {number} {operand}" for operand in part}
            self.values |= {names[operand]: Value.of(x) for operand, x in part.items()}
            results[f"x{number}"] = f"{step.name} part {number}"
            self.add(results[f"x{number}"], step.call.operator, {**step.sources, **names}, step.call.attrs)
            self.forget(names.values())
        self.add(step.name, find_operator("concat"), results, {"axis": axis})
        self.forget(results.values())
        self.steps[before:] = [step]
        return step

    def replay(self, node: GraphNode) -> None:
        """Add a node of a stored graph. Of the steps, only this one is kept."""
        types = [OutputType(spec.dtype, spec.quant) for spec in node.outputs]
        self.steps.clear()
        self._is_valid = True
        self.add(node.name, find_operator(node.op), node.sources, node.attrs, lambda _: types)

    def fork(self) -> Self:
        """A copy, to which nodes can be added while this one stays as it is."""
        other = copy(self)
        other.values, other.steps, other.found = dict(self.values), list(self.steps), set(self.found)
        return other

    def forget(self, names: Iterable[str]) -> None:
        """Let go of values that nothing more will read."""
        for name in names:
            self._held = max(self._held - ARRAYS_OF_A_VALUE * ELEMENT_BYTES * math.prod(self.values.pop(name).shape), 0)

    def unrounded(self, name: str) -> AnyBound:
        """The bound on a value that is returned."""
        value, tags = self._returned(name), frozenset(self.found)
        if is_float(value.dtype):
            return RealBound(value.real, value.lo, value.hi, value.dtype, then_rounded=True, tags=tags)
        interval = Interval(value.real) if value.is_certain else Interval(value.real, value.lo, value.hi)
        return Bound(interval, value.quant, tags=tags)

    def bounds(self, names: Sequence[str]) -> tuple[Bound, ...]:
        with np.errstate(all="ignore"):
            bounds = map(self.unrounded, names)
            return tuple(rounded(self.steps[0].call, one) if isinstance(one, RealBound) else one for one in bounds)

    def _returned(self, name: str) -> Value:
        return self.values[name]

    def _results(self, call: Call, operands: Operands, name: str, sources: Mapping[str, str]) -> Results:
        propagation = call.operator.propagation or exact_operands
        is_needless = self._is_valid and propagation.spells_out_floats and is_float(call.dtype)
        results = propagation.apply(call, operands, () if is_needless else self._own_results(call))
        return tuple(admitting_fusion(call, operands, value) for value in results)

    def _own_results(self, call: Call) -> Results:
        bounds = unrounded(call)
        self.found.update(*(bound.tags for bound in bounds))
        return own_results(call, bounds)

    def _named(self, node: str, operator: Operator, operand: str, sources: Mapping[str, Source]) -> str:
        source = sources[operand]
        if isinstance(source, str):
            return source
        types = operator.signature.operand(operand).types
        data = [one for name, one in sources.items() if operator.signature.operand(name).types is None]
        dtypes = [self.values[one].dtype for one in data if isinstance(one, str)]
        if types is not None and not types.or_data:
            dtypes = [types.dtypes[-1]]
        if not dtypes:
            raise Problem("no other operand gives this literal a dtype; make it a constant input", "inputs", operand)
        name = f"{node}.{operand}"
        try:
            self.constants[name] = source(dtypes[0])
        except Problem as problem:
            raise problem.under("inputs", operand) from problem
        self.constants[name].flags.writeable = False
        self.values[name] = Value.of(self.constants[name])
        return name

    def _derive_bias_scale(self, operator: Operator, sources: Mapping[str, str]) -> None:
        bias = sources.get(operator.signature.roles[Role.BIAS])
        factors = [quant for source in sources.values() if (quant := self.values[source].quant) is not None]
        if bias and self.values[bias].quant is None and len(factors) == 2 and is_signed(self.values[bias].dtype):
            self.values[bias] = replace(self.values[bias], quant=bias_quant(*factors))

    def _keep(self, call: Call, name: str, value: Value) -> None:
        if is_float(value.dtype) and value.is_given:
            if not np.isfinite(value.stored).all():
                self.found.add(Tag.NONFINITE)
        elif is_float(value.dtype):
            finite, most = np.isfinite(value.real), float_format(value.dtype).max
            in_range = np.maximum(-value.lo, value.hi) <= most
            if call.may_reach_ends and not in_range.all():
                # A mask of the least float stays finite as written. A rewrite that overflows there is under test.
                in_range = np.isfinite(value.stored)
                lo, hi = (np.where(finite, np.clip(end, -most, most), end) for end in (value.lo, value.hi))
                value = replace(value, real=np.where(finite, np.clip(value.real, lo, hi), value.real), lo=lo, hi=hi)
            assume(np.where(finite, in_range, ~(value.lo < value.hi)).all(), IN_DOMAIN)
            if not finite.all():
                self.found.add(Tag.NONFINITE)
        if not math.prod(value.shape):
            self.found.add(Tag.EMPTY)
        if value.quant is not None:
            self.found.add(Tag.QUANTIZED)
        self.values[name] = value
        self._held += ARRAYS_OF_A_VALUE * ELEMENT_BYTES * math.prod(value.shape)


class Outline(Trace):
    """A run that gives each value as the graph is written, with no interval. It proves nothing, and so is quick."""

    def _results(self, call: Call, operands: Operands, name: str, sources: Mapping[str, str]) -> Results:
        check_types(call)
        results = None if call.outputs else plain_results(call, {})
        if results is None:
            return tuple(Value.of(bound.interval.expected, bound.quant) for bound in evaluate(call))
        if call.operator.name != "cast":
            results = tuple(nearest(x, call.dtype) if x.dtype == np.float64 else x for x in results)
        return tuple(map(Value.of, results))

    def _keep(self, call: Call, name: str, value: Value) -> None:
        self.values[name] = value


class Estimate(Trace):
    """A run as the graph is written, beside trials in which every node errs."""

    def __init__(self, inputs: Mapping[str, Value], tags: Iterable[str] = (), profile: Profile = STANDARD) -> None:
        super().__init__(inputs, tags, profile)
        self._trials = Trials()

    def forget(self, names: Iterable[str]) -> None:
        for name in names:
            super().forget([name])
            self._trials.forget(name)

    def _returned(self, name: str) -> Value:
        return self._trials.estimate(name, self.values[name])

    def _results(self, call: Call, operands: Operands, name: str, sources: Mapping[str, str]) -> Results:
        def admit(other: Call) -> Results:
            return _with_rewrites(other, origin, own_results(other, unrounded(other)))

        origin = origin_of(operands.values())
        own = _with_rewrites(call, origin, self._own_results(call))
        self._trials.step(call, list(sources.values()), own, result_names(name, len(own)), admit)
        return tuple(Value.of(value.stored, value.quant) for value in own)


def _with_rewrites(call: Call, origin: Dequantized | None, own: Results) -> Results:
    """Two things are known to an operator's class, and not to its rule.

    `quantize` may be a part of an integer kernel, and a float64 sum or product that equals the reference's is rounded.
    """
    propagation = call.operator.propagation or exact_operands
    is_requantized = origin is not None and call.operator.name == "quantize"
    is_rounded = propagation.spells_out_floats and call.dtype == np.float64 and own[0].is_certain
    if not (is_requantized or is_rounded):
        return own
    operands = {name: replace(Value.of(x), origin=origin) for name, x in call.inputs.items()}
    return propagation.apply(call, operands, own)


def bounds_of(
    work: Work,
    inputs: Mapping[str, Array],
    tags: Collection[str] = (),
    profile: Profile = STANDARD,
    on_node: Callable[[], None] = lambda: None,
) -> tuple[Bound, ...]:
    """The bounds of one run of a stored case."""
    if not isinstance(work, Graph):
        return evaluate(call_for(work, inputs, tags, profile))
    kind = Estimate if Tag.ESTIMATED in tags else Trace
    return replayed(kind, work, inputs, tags, profile, on_node).bounds(work.returns)


def replayed(
    kind: type[T],
    graph: Graph,
    inputs: Mapping[str, Array],
    tags: Collection[str],
    profile: Profile,
    on_node: Callable[[], None] = lambda: None,
) -> T:
    """One run of a stored graph. It keeps only the values that are returned."""
    trace = kind({name: Value.of(inputs[name], spec.quant) for name, spec in graph.inputs.items()}, tags, profile)
    for node, done in graph.last_reads():
        trace.replay(node)
        trace.forget(done)
        on_node()
    return trace
