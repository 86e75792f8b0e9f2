"""Quantization parameters, mishandled."""

from dataclasses import replace

import numpy as np

from opcert_core.dtypes import integer_range
from opcert_core.node import Quant
from opcert_reference.numerics.quantization import bias_quant
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.trial import Trial, right_outputs


def _centred(quant: Quant) -> Quant:
    return replace(quant, zero_point=0 if quant.axis is None else (0,) * np.size(quant.scale))


@fault(Kind.ZERO_POINT, needs="an input whose zero point is not 0")
def input_zero_point_ignored(t: Trial) -> Outputs:
    """Takes its input to be symmetric."""
    return t.compute(quants={t.names[0]: _centred(t.call.quants[t.names[0]])})


@fault(Kind.ZERO_POINT, needs="a second operand whose zero point is not 0")
def second_zero_point_ignored(t: Trial) -> Outputs:
    """Takes its second operand to be symmetric."""
    return t.compute(quants={t.names[1]: _centred(t.call.quants[t.names[1]])})


@fault(Kind.ZERO_POINT, needs="an output whose zero point is not 0")
def output_zero_point_ignored(t: Trial) -> Outputs:
    """Forgets to add the output's zero point."""
    outputs = (replace(t.call.outputs[0], quant=_centred(t.output_quant)),)
    return right_outputs(replace(t.call, outputs=outputs))


@fault(Kind.ZERO_POINT, needs="an int8 input whose zero point is -128")
def least_zero_point_negated_in_8_bits(t: Trial) -> Outputs:
    """Stores the negated zero point in an int8, where 128 does not fit and is saturated to 127."""
    quant = t.call.quants[t.names[0]]
    return t.compute(quants={t.names[0]: replace(quant, zero_point=-127)}) if quant.zero_point == -128 else None


@fault(Kind.ZERO_POINT, needs="results at the low end of the output's range")
def output_clamped_symmetrically(t: Trial) -> Outputs:
    """Clamps to one above the type's least value, as if the output were weights."""
    return np.asarray(np.maximum(t.y, np.array(integer_range(t.y.dtype)[0] + 1, t.y.dtype)))


@fault(Kind.ZERO_POINT, needs="results far beyond the output's range")
def overflow_wraps_around(t: Trial) -> Outputs:
    """Narrows its result without saturating it."""
    quant, (least, greatest) = t.output_quant, integer_range(t.y.dtype)
    scale, zero_point = quant.arrays(t.y.ndim)
    coarse = replace(quant, scale=tuple(scale.ravel() * 16) if quant.axis is not None else float(scale * 16))
    (steps,) = right_outputs(replace(t.call, outputs=(replace(t.call.outputs[0], quant=coarse),)))
    wide = (steps - zero_point) * 16 + zero_point
    return np.where((wide < least - 32) | (wide > greatest + 32), wide.astype(t.y.dtype), t.y)


@fault(Kind.ZERO_POINT, needs="per-channel scales that differ")
def first_scale_for_every_channel(t: Trial) -> Outputs:
    """Treats per-channel parameters as per-tensor ones."""
    channelled = {name: quant for name, quant in t.call.quants.items() if isinstance(quant.scale, tuple)}
    flat = {name: replace(q, scale=(float(np.ravel(q.scale)[0]),) * np.size(q.scale)) for name, q in channelled.items()}
    return t.compute(quants=flat) if flat else None


@fault(Kind.ZERO_POINT, needs="a bias with a scale of its own")
def bias_scale_ignored(t: Trial) -> Outputs:
    """Adds the stored bias to the accumulator, as if the two had one scale."""
    return t.compute(quants={"bias": bias_quant(*(t.call.quants[name] for name in t.names[:2]))})


@fault(Kind.ZERO_POINT, needs="a bias with scales of its own, one for each channel")
def bias_has_its_first_scale(t: Trial) -> Outputs:
    """Rescales the whole bias by one factor, that of its first channel."""
    return t.compute(quants={"bias": Quant(float(np.ravel(t.call.quants["bias"].scale)[0]))})
