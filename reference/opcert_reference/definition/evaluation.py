"""Evaluate a call: check its types, and apply the rule that fits them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from opcert_core.dtypes import NAMES, Array, DType, bit_width, is_float
from opcert_core.node import Node
from opcert_core.places import Problem, under
from opcert_core.profile import STANDARD, Profile
from opcert_core.tags import Tag
from opcert_reference.accuracy.enclosure import rounded
from opcert_reference.accuracy.rounded_once import FLOAT32, in_float32, is_rounded_once, narrowed
from opcert_reference.definition.annotations import Role
from opcert_reference.definition.record import AnyBound, Bound, Call, Operator, OutputType, RealBound, Rule
from opcert_reference.definition.registry import find_operator
from opcert_reference.definition.signature import fill_attributes
from opcert_reference.own.choice import is_own

QUANTIZED: tuple[DType, ...] = (np.dtype("uint8"), np.dtype("int8"), np.dtype("int16"))


def call_for(node: Node, inputs: Mapping[str, Array], tags: Iterable[str] = (), profile: Profile = STANDARD) -> Call:
    """The call that one run of a stored case makes."""
    quants = {name: spec.quant for name, spec in node.inputs.items() if spec.quant is not None}
    outputs = tuple(OutputType(spec.dtype, spec.quant) for spec in node.outputs)
    return Call(find_operator(node.op), inputs, node.attrs, quants, outputs, profile, frozenset(tags))


def filled_attributes(operator: Operator, given: Mapping[str, Any], *, is_quantized: bool) -> dict[str, Any]:
    """A node's attributes, from those that a spec gives."""
    added = operator.quantized_attributes
    if not (given or added or operator.signature.attributes):
        return {}
    with under("attrs"):
        for one in added:
            if not is_quantized and given.get(one.name) is not None:
                raise Problem("only a quantized node has this attribute", one.name)
        return fill_attributes(operator.signature.attributes + (added if is_quantized else ()), given)


def evaluate(call: Call) -> tuple[Bound, ...]:
    """The bounds of a call whose results are a case's outputs. Only here are real bounds rounded to a dtype.

    Raises `Invalid` or `Undefined` for the arguments' values, and `Problem` for types that the operator lacks.
    """
    with np.errstate(all="ignore"):
        bounds = tuple(rounded(call, one) if isinstance(one, RealBound) else one for one in unrounded(call))
    check_outputs(call, [OutputType(bound.interval.expected.dtype, bound.quant) for bound in bounds])
    return bounds


def unrounded(call: Call) -> tuple[AnyBound, ...]:
    """What the call's rule makes of each result."""
    check_types(call)
    with np.errstate(all="ignore"):
        if is_rounded_once(call):
            bounds = tuple(narrowed(call, bound) for bound in _bounds(in_float32(call)))
        else:
            bounds = _bounds(call)
    if call.has_float32_parameters:
        return tuple(replace(bound, tags=bound.tags | {Tag.EXTENSION}) for bound in bounds)
    return bounds


def rule_for(call: Call) -> Rule:
    return (call.operator.quantized if call.quants else None) or call.operator.accuracy


def revisions(call: Call) -> int:
    """How often the intervals of such a call have changed. It is part of the fingerprint of a suite that has one."""
    return _revisions(rule_for(call), call.profile)


def revisions_of(op: str, profile: Profile, *, is_quantized: bool) -> int:
    operator = find_operator(op)
    return _revisions((operator.quantized if is_quantized else None) or operator.accuracy, profile)


def _revisions(rule: Rule, profile: Profile) -> int:
    return rule.version - 1 + (rule.allowance_version - 1 if profile.allowances else 0)


def _bounds(call: Call) -> tuple[AnyBound, ...]:
    result = rule_for(call).bound(call)
    return result if isinstance(result, tuple) else (result,)


def check_types(call: Call) -> None:
    operator = call.operator
    if call.quants and operator.quantized is None:
        raise Problem(f"{operator.name} takes no quantized tensors", "inputs", next(iter(call.quants)), "quant")
    for name, array in call.inputs.items():
        types = operator.signature.operand(name).types
        if (name in call.quants) != (types is None and bool(call.quants)):
            raise Problem(_why_mixed(call, name), "inputs", name)
        if types is not None:
            allowed = types.dtypes + ((call.dtype,) if types.or_data else ())
        elif call.quants:
            allowed = (_bias_dtype(call),) if name == call.name_of(Role.BIAS) else QUANTIZED
        else:
            allowed = operator.dtypes if name == call.first else _parameter_dtypes(call, name)
        if array.dtype not in allowed:
            names = ", ".join(NAMES[dtype] for dtype in allowed) or "quantized"
            cause = (
                f"{operator.name} needs {name} to be {'one of ' if len(allowed) > 1 else ''}{names}, not {array.dtype}"
            )
            if operator.quantized and not call.quants and name == call.first and array.dtype in QUANTIZED:
                cause += "; for a quantized tensor, add `quant: {scale: 0.1, zero_point: 0}`"
            if is_own(operator.name) and types is None and name != call.first and not is_float(array.dtype):
                cause += f"; for indices write `{name}: opcert.Index` in its function, and for booleans `opcert.Mask`"
            raise Problem(cause, "inputs", name, "dtype")


def _parameter_dtypes(call: Call, name: str) -> tuple[DType, ...]:
    """For a data operand after the first. The second decides for those that follow it."""
    if name != call.second:
        return (call.inputs[call.second].dtype,)
    may_be_wider = call.operator.accuracy.float32_parameters and bit_width(call.dtype) == 16
    return (call.dtype, FLOAT32) if may_be_wider else (call.dtype,)


def _bias_dtype(call: Call) -> DType:
    return np.dtype("int64" if call.dtype == np.int16 else "int32")


def _why_mixed(call: Call, name: str) -> str:
    """For an operand that is quantized where it must not be, or is not where it must."""
    if name in call.quants:
        return f"{name} is never quantized; leave its `quant` out"
    if name == call.name_of(Role.BIAS):
        return (
            f"the bias of a quantized layer holds integers, not {call.inputs[name].dtype}; write "
            f"`dtype: {_bias_dtype(call)}`, with any real values under `real`, and its scale is derived"
        )
    return (
        f"{next(iter(call.quants))} is quantized, so {name} must be too; "
        "give it an integer dtype and a `quant`, or give `quant` to no operand"
    )


def check_outputs(call: Call, found: Sequence[OutputType]) -> None:
    """Hold what the call declares of its outputs to what they are."""
    name = call.operator.name
    if call.outputs and len(call.outputs) != len(found):
        raise Problem(f"{len(call.outputs)} outputs are listed, but {name} gives {len(found)}", "outputs")
    for index, (declared, result) in enumerate(zip(call.outputs, found, strict=False)):
        if declared.dtype is not None and declared.dtype != result.dtype:
            raise Problem(f"{name} gives {result.dtype} here, not {declared.dtype}", "outputs", index, "dtype")
        if declared.quant is not None and declared.quant != result.quant:
            raise Problem(f"this output of {name} cannot have that `quant`", "outputs", index, "quant")
