"""`sigmoid` and `softplus` spelt out. Their kernels have an absolute error, which the nodes that spell them lack."""

from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array, is_float
from opcert_reference.accuracy.propagation.functions import own_results
from opcert_reference.accuracy.propagation.values import Spelling, Value, finite, size
from opcert_reference.definition.evaluation import unrounded
from opcert_reference.definition.record import Call, Operands
from opcert_reference.definition.registry import find_operator
from opcert_reference.numerics.rounding import nearest


def admitting_fusion(call: Call, operands: Operands, result: Value) -> Value:
    """Note how far a result spells one of the two and, where it completes one, add that operator's own error."""
    if not is_float(call.dtype):
        return result
    *others, last = operands.values()
    match call.operator.name, last.spells:
        case "exp", _:
            return replace(result, spells=Spelling.EXP)
        case "add", _ if any(map(_is_one, operands.values())) and Spelling.EXP in (others[0].spells, last.spells):
            return replace(result, spells=Spelling.ONE_PLUS_EXP)
        case "reciprocal" | "div", Spelling.ONE_PLUS_EXP:
            gain = size(others[0].real) if others and others[0].spells is not Spelling.EXP else 1.0
            return _widened(result, gain * _own_error(call, "sigmoid", -np.log(last.real - 1)))
        case ("log1p", Spelling.EXP) | ("log", Spelling.ONE_PLUS_EXP):
            return _widened(result, _own_error(call, "softplus", np.log(np.expm1(result.real))))
    return result


def _is_one(value: Value) -> bool:
    return value.is_certain and bool(np.all(value.real == 1))


def _own_error(call: Call, op: str, x: Array) -> Array:
    fused = replace(call, operator=find_operator(op), inputs={"x": nearest(np.clip(x, -100, 100), call.dtype)})
    (result,) = own_results(fused, unrounded(fused))
    return result.radius


def _widened(value: Value, error: Array) -> Value:
    error, terms = finite(np.where(np.isfinite(value.real), error, 0.0)), value.polynomial
    terms = terms and replace(terms, magnitude=terms.magnitude + error, radius=terms.radius + error)
    return replace(value, lo=np.asarray(value.lo - error), hi=np.asarray(value.hi + error), polynomial=terms)
