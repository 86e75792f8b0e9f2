"""Ask the reference about an operator that has optional operands, given by name."""

from dataclasses import replace

import mpmath
import numpy as np

from opcert_core.dtypes import float_format
from opcert_core.profile import Allowance, Profile
from opcert_reference.definition.evaluation import evaluate
from opcert_reference.definition.record import Call
from opcert_reference.definition.registry import find_operator
from opcert_reference.definition.signature import fill_attributes
from opcert_reference.numerics.rounding import nearest
from opcert_strength.variant import honest_outputs

PROFILES = ["standard"] * 4 + [*Allowance, "+".join(Allowance)]


def call_of(op, inputs, tags=(), profile="standard", **attrs):
    operator = find_operator(op)
    filled = fill_attributes(operator.signature.attributes, attrs)
    return Call(operator, inputs, filled, profile=Profile.named(profile), tags=frozenset(tags))


def interval_of(op, inputs, **options):
    return evaluate(call_of(op, inputs, **options))[0].interval


def blamed_variants(call):
    (bound,) = evaluate(call)
    call = replace(call, tags=call.tags | bound.tags)
    return [name for name, (output,) in honest_outputs(call) if not bound.interval.accepts(output).all()]


def normal(values, dtype):
    """`values` rounded to `dtype`, with zeros for those that would be subnormal."""
    values = np.asarray(values, np.float64)
    return nearest(np.where(np.abs(values) < float_format(dtype).tiny, 0.0, values), dtype)


def exact(x):
    """An array of mpmath's numbers."""
    return np.vectorize(mpmath.mpf, otypes=[object])(x.astype(np.float64))


def tags_of(op, inputs, **options):
    return evaluate(call_of(op, inputs, **options))[0].tags
