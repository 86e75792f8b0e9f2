"""Quantized `add`, `sub` and `mul`, which bring three sets of parameters together."""

from dataclasses import replace

import numpy as np

from opcert_core.dtypes import Array, bit_width, integer_range
from opcert_reference.numerics.quantization import centred, dequantize, saturate
from opcert_reference.numerics.rounding import half_away
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.trial import Trial


def _stored(t: Trial, steps: Array) -> Array:
    return saturate(half_away(steps) + t.output_quant.arrays()[1], t.y.dtype)


def _centred(t: Trial) -> dict[str, Array]:
    return {name: centred(x, t.call.quants[name]) for name, x in t.inputs.items()}


def _rescaled(t: Trial) -> dict[str, Array]:
    """Each term of a sum, in steps of the output."""
    return {name: dequantize(x, t.call.quants[name]) / t.output_quant.scale for name, x in t.inputs.items()}


def _steps(t: Trial) -> Array:
    real = t.call.apply({name: dequantize(x, t.call.quants[name]) for name, x in t.inputs.items()})
    return np.asarray(real / t.output_quant.scale)


def _multipliers(t: Trial) -> dict[str, float]:
    """What each operand's scale contributes. A product has one multiplier."""
    x, y, output = (float(quant.arrays()[0]) for quant in (t.call.quants["x"], t.call.quants["y"], t.output_quant))
    return {"x": x * y / output} if t.call.operator.name == "mul" else {"x": x / output, "y": y / output}


def _with_multipliers(t: Trial, wrong: dict[str, float]) -> list[Array]:
    quants, right = t.call.quants, _multipliers(t)
    scales = {name: float(quants[name].arrays()[0]) * wrong[name] / right[name] for name in right}
    return t.compute(quants={name: replace(quants[name], scale=scale) for name, scale in scales.items()})


@fault(Kind.ZERO_POINT, needs="operands with different scales")
def second_operand_takes_the_first_scale(t: Trial) -> Outputs:
    """Takes its operands to share a scale."""
    return t.compute(quants={"y": replace(t.call.quants["y"], scale=t.call.quants["x"].scale)})


@fault(Kind.FAST_PATH, needs="a broadcast first operand, with other parameters than the second")
def operands_swapped_without_their_parameters(t: Trial) -> Outputs:
    """Swaps its operands so that the broadcast one comes second, and leaves the parameters where they were."""
    swapped = {"x": t.call.quants["y"], "y": t.call.quants["x"]}
    return t.compute(quants=swapped) if t.inputs["x"].size < t.inputs["y"].size else None


@fault(Kind.FAST_PATH, needs="a scalar second operand whose zero point is not 0")
def scalar_operand_keeps_its_zero_point(t: Trial) -> Outputs:
    """Folds a scalar operand into the bias as it is stored."""
    return t.compute(quants={"y": replace(t.call.quants["y"], zero_point=0)}) if t.inputs["y"].size == 1 else None


@fault(Kind.FAST_PATH, needs="operands of one scale and different zero points")
def equal_scales_taken_for_equal_parameters(t: Trial) -> Outputs:
    """Has a path for operands with the same parameters, and compares only their scales."""
    x, y = t.call.quants["x"], t.call.quants["y"]
    return t.compute(quants={"y": x}) if x.scale == y.scale else None


@fault(Kind.ROUNDING, needs="results with every fraction of a step")
def elementwise_rescale_truncates(t: Trial) -> Outputs:
    """Shifts its result down with no rounding."""
    return _stored(t, np.floor(_steps(t)))


@fault(Kind.ROUNDING, needs="scales that leave both terms with fractions of a step")
def terms_rounded_before_the_sum(t: Trial) -> Outputs:
    """Requantizes each operand to the output's scale, and then adds."""
    return _stored(t, t.call.apply({name: half_away(x) for name, x in _rescaled(t).items()}))


@fault(Kind.CANCELLATION, needs="terms beyond the output's range that cancel")
def terms_saturated_before_the_sum(t: Trial) -> Outputs:
    """Clamps each rescaled operand to the span of the type, and then adds."""
    least, greatest = integer_range(t.y.dtype)
    terms = {name: np.clip(x, least - greatest, greatest - least) for name, x in _rescaled(t).items()}
    return _stored(t, t.call.apply(terms))


@fault(Kind.ROUNDING, needs="multipliers that use every bit, and results far from the zero point")
def elementwise_multiplier_too_short(t: Trial) -> Outputs:
    """Keeps two bits fewer of each multiplier than the type has."""
    bits = bit_width(t.y.dtype) - 2
    parts = {name: np.frexp(one) for name, one in _multipliers(t).items()}
    return _with_multipliers(t, {name: np.ldexp(np.floor(m * 2**bits), e - bits) for name, (m, e) in parts.items()})


@fault(Kind.CORNER, needs="a multiplier above 1, with results inside the range")
def elementwise_multiplier_never_shifts_left(t: Trial) -> Outputs:
    """Keeps only the fraction of a multiplier above 1."""
    return _with_multipliers(t, {name: np.frexp(m)[0] if m > 1 else m for name, m in _multipliers(t).items()})


@fault(Kind.CORNER, needs="operand scales that differ by a factor of 64 or more")
def finer_operand_shifted_out(t: Trial) -> Outputs:
    """Gives both multipliers one shift and too few bits, so that a much smaller one becomes zero."""
    multipliers = _multipliers(t)
    lost = min(multipliers, key=multipliers.__getitem__)
    if max(multipliers.values()) < 64 * multipliers[lost]:
        return None
    return _stored(t, t.call.apply({name: x * (name != lost) for name, x in _rescaled(t).items()}))


@fault(Kind.ACCUMULATOR, needs="values more than 127 steps from their zero point")
def zero_point_subtracted_in_8_bits(t: Trial) -> Outputs:
    """Subtracts the zero points before it widens, with saturation."""
    centres = {name: t.call.quants[name].arrays()[1] for name in t.inputs}
    near = {name: np.clip(x, -128, 127) + centres[name] for name, x in _centred(t).items()}
    return t.compute({name: x.astype(t.x.dtype) for name, x in near.items()})


@fault(Kind.ACCUMULATOR, needs="both factors far from their zero points, with the product inside the range")
def centred_product_of_16_bits(t: Trial) -> Outputs:
    """Holds the product of the centred operands in an int16, with saturation."""
    return _stored(t, np.clip(t.call.apply(_centred(t)), -(2**15), 2**15 - 1) * _multipliers(t)["x"])


@fault(Kind.ACCUMULATOR, needs="the least int16 in both factors, with the product inside the range")
def doubled_product_of_least_values_wraps(t: Trial) -> Outputs:
    """Doubles the product in 32 bits, where the square of -32768 changes sign."""
    return np.where(t.call.apply(_centred(t)) == 2**30, _stored(t, -_steps(t)), t.y)
