"""Faults of a softmax in fixed point."""

from dataclasses import replace

import numpy as np

from opcert_core.dtypes import integer_range
from opcert_generator.strength.exponentials import row_maximum, row_sum
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.softmax import logits_of, overwritten, softmax_by
from opcert_generator.strength.trial import Trial


@fault(Kind.INTEGER, needs="logits more than half the type's range apart, at a fine scale")
def softmax_difference_saturates(t: Trial) -> Outputs:
    """Subtracts the maximum in a signed type of the input's width."""
    least = -(2.0 ** (8 * t.x.itemsize - 1)) * t.call.quants["x"].arrays()[0]
    return softmax_by(t, shift=lambda shifted: np.maximum(shifted, least))


@fault(Kind.INTEGER, needs="a probability that rounds to 1")
def certainty_wraps_around(t: Trial) -> Outputs:
    """Narrows a probability of 1, which is one step beyond the output's range, without saturating it."""
    rows = logits_of(t)
    certain = (rows == row_maximum(rows)) & (row_sum(np.exp(rows - row_maximum(rows))) < 1 + 0.5 / 256**t.y.itemsize)
    return overwritten(t, certain, integer_range(t.y.dtype)[0])


@fault(Kind.ACCUMULATOR, needs="a quantized row whose exponentials sum to more than 512")
def softmax_fixed_point_sum_wraps(t: Trial) -> Outputs:
    """Has 9 integer bits for the sum of the exponentials."""
    return softmax_by(t, total=lambda terms: row_sum(terms) % 512)


@fault(Kind.ROUNDING, needs="many logits between 6 and 8 below the maximum")
def softmax_table_ends_early(t: Trial) -> Outputs:
    """Drops every term below exp(-6), since it would round to less than a step of 8 bits."""
    return softmax_by(t, shift=lambda shifted: np.where(shifted < -6, -np.inf, shifted))


@fault(Kind.INTEGER, needs="an input scale above 1, and logits a step or two apart")
def softmax_input_scale_capped(t: Trial) -> Outputs:
    """Holds the input's scale as a fixed-point fraction, which saturates at 1."""
    quant = t.call.quants["x"]
    return t.compute(quants={"x": replace(quant, scale=1.0)}) if quant.arrays()[0] > 1 else None
