"""Ask the reference about an operator of one operand, which may be quantized or give a quantized output."""

import numpy as np

from opcert_core.profile import Profile
from opcert_reference.definition.evaluation import evaluate
from opcert_reference.definition.record import Call, OutputType
from opcert_reference.definition.registry import find_operator
from opcert_reference.definition.signature import fill_attributes


def intervals(op, x, *, quant=None, output=(None, None), tags=(), profile="standard", **attrs):
    """`output` is the dtype and the `Quant` that a spec would declare."""
    operator = find_operator(op)
    known = operator.signature.attributes + (operator.quantized_attributes if quant else ())
    outputs = (OutputType(output[0] and np.dtype(output[0]), output[1]),) if any(output) else ()
    quants = {"x": quant} if quant else {}
    values = fill_attributes(known, attrs)
    call = Call(operator, {"x": np.asarray(x)}, values, quants, outputs, Profile.named(profile), frozenset(tags))
    return [bound.interval for bound in evaluate(call)]


def interval(op, x, **options):
    (only,) = intervals(op, x, **options)
    return only


def ends(op, x, **options):
    """The least and the greatest results that pass, as Python numbers."""
    return tuple(end.tolist() for end in interval(op, x, **options).ends)
