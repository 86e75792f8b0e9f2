"""Ask the reference, and the honest variants, about a sum of products."""

import numpy as np

from opcert_core.profile import Profile
from opcert_reference.definition.evaluation import evaluate
from opcert_reference.definition.record import Call, OutputType
from opcert_reference.definition.registry import find_operator
from opcert_reference.definition.signature import fill_attributes
from opcert_strength.variant import honest_outputs


def call_of(op, *operands, quants=(), output=None, tags=(), profile="standard", **attrs):
    """`quants` go with the operands in order, and `output` is the `Quant` of an output of the first one's dtype."""
    operator = find_operator(op)
    names = [operand.name for operand in operator.signature.operands]
    known = operator.signature.attributes + (operator.quantized_attributes if quants else ())
    return Call(
        operator,
        dict(zip(names, map(np.asarray, operands), strict=False)),
        fill_attributes(known, attrs),
        dict(zip(names, quants, strict=False)),
        (OutputType(operands[0].dtype, output),) if output else (),
        Profile.named(profile),
        frozenset(tags),
    )


def interval_of(op, *operands, **options):
    (bound,) = evaluate(call_of(op, *operands, **options))
    return bound.interval


def variants_of(op, *operands, **options):
    return {name: output for name, (output,) in honest_outputs(call_of(op, *operands, **options))}


def integers(rng, *shape):
    """Small, so that every sum is exact."""
    return rng.integers(-4, 5, shape).astype(np.float32)
