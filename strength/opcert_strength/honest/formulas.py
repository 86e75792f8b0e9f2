"""Turns an elementwise formula into honest variants, one for each way in which kernels hold their numbers."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from opcert_core.dtypes import Array, DType, float_format
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.rounded_once import is_rounded_once
from opcert_reference.definition.record import Call
from opcert_strength.variant import honest

Formula: TypeAlias = Callable[..., Any]
"""Takes the working type's constructor for its constants, and then the operands and attributes by name."""

FLOAT32 = np.dtype(np.float32)


def formulas(op: str, **named: Formula) -> None:
    """Register formulas that hold in every float type: 16-bit floats in their own type, and in float32."""
    for name, formula in named.items():
        honest(op, name=name)(partial(_in_own_type, formula))
    float32_formulas(op, **{f"{name}_in_float32_flushed": formula for name, formula in named.items()})


def float32_formulas(op: str, **named: Formula) -> None:
    """Register formulas that are computed in float32, with subnormal results flushed where that is allowed."""
    for name, formula in named.items():
        honest(op, name=name)(partial(_in_float32, formula, name.startswith(Allowance.FAST_MATH)))


def float32_constants_formulas(op: str, **named: Formula) -> None:
    """Register formulas that are computed in float64, with constants that were written down as float32."""
    for name, formula in named.items():
        honest(op, name=f"{name}_with_float32_constants")(partial(_with_float32_constants, formula))


def horner(x: Array, *coefficients: float) -> Array:
    """The highest power comes first."""
    total = np.zeros_like(x)
    for coefficient in coefficients:
        total = total * x + x.dtype.type(coefficient)
    return total


def estimate(x: Array) -> Array:
    """A float32 value cut to 13 bits, which errs about as a processor's estimate instructions do."""
    return np.where(np.isfinite(x), (x.view(np.uint32) & np.uint32(0xFFFFF800)).view(np.float32), x)


def _in_own_type(formula: Formula, call: Call) -> Array | None:
    return None if call.quants or is_rounded_once(call) else _evaluate(formula, call, call.dtype)


def _in_float32(formula: Formula, is_shortcut: bool, call: Call) -> Array | None:
    if call.quants or call.dtype == np.float64 or (is_shortcut and not call.allows(Allowance.FAST_MATH)):
        return None
    y = _evaluate(formula, call, FLOAT32)
    if Tag.SUBNORMAL not in call.tags:
        y = np.where(np.abs(y) < float_format(call.dtype).tiny, np.float32(0), y)
    return y.astype(call.dtype)


def _with_float32_constants(formula: Formula, call: Call) -> Array | None:
    if call.dtype != np.float64 or Tag.CONVENTION in call.tags:
        return None
    return np.asarray(formula(lambda constant: np.float64(np.float32(constant)), **call.inputs, **call.attrs))


def _evaluate(formula: Formula, call: Call, dtype: DType) -> Array:
    arrays = np.broadcast_arrays(*call.inputs.values())
    operands = {name: x.astype(dtype).ravel() for name, x in zip(call.inputs, arrays, strict=True)}
    y: Array = formula(dtype.type, **operands, **call.attrs)
    assert y.dtype == dtype, "the formula left its working precision"
    return y.reshape(arrays[0].shape)
