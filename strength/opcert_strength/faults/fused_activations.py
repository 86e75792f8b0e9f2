"""The activation that a convolution or a fully connected layer applies to its sums, gone wrong."""

from collections.abc import Callable

import numpy as np

from opcert_core.dtypes import Array
from opcert_reference.numerics.fused_activation import LIMITS, activate
from opcert_reference.numerics.quantization import saturate
from opcert_reference.numerics.rounding import half_away
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.accumulators import block_sums
from opcert_strength.faults.tails import past_last_block
from opcert_strength.faults.terms import Terms, summed_by
from opcert_strength.trial import Trial


def _fused(t: Trial) -> bool:
    return bool(t.attrs["activation"] != "none")


def _unclamped(t: Trial) -> Array:
    return t.compute(activation="none")[0]


def _clamped(t: Trial, stored: Callable[[float, Array, Array], Array]) -> Array | None:
    """A quantized output whose finite limits are `stored(limit, scale, zero_point)`."""
    quant = t.call.outputs[0].quant
    if quant is None or not _fused(t):
        return None
    low, high = (stored(one, *quant.arrays()) if np.isfinite(one) else one for one in LIMITS[t.attrs["activation"]])
    return saturate(np.clip(_unclamped(t).astype(np.float64), low, high), t.y.dtype)


@fault(Kind.ATTRIBUTE, needs="a fused relu6, with sums above 6")
def fused_relu6_has_no_ceiling(t: Trial) -> Outputs:
    """Takes relu6 for relu."""
    return t.compute(activation="relu") if t.attrs["activation"] == "relu6" else None


@fault(Kind.ATTRIBUTE, needs="a fused relu, with sums above 6")
def fused_relu_has_a_ceiling(t: Trial) -> Outputs:
    """Takes relu for relu6."""
    return t.compute(activation="relu6") if t.attrs["activation"] == "relu" else None


@fault(Kind.ATTRIBUTE, needs="a fused relu_n1_to_1, with negative sums")
def fused_floor_is_always_zero(t: Trial) -> Outputs:
    """Keeps only a ceiling for each activation, and clamps from below at zero."""
    if t.attrs["activation"] != "relu_n1_to_1":
        return None
    relu = t.compute(activation="relu")[0]
    return np.where(relu > _unclamped(t), relu, t.y)


@fault(Kind.FAST_PATH, needs="a fused activation without a bias")
def activation_skipped_without_bias(t: Trial) -> Outputs:
    """Activates in the loop that adds the bias."""
    return _unclamped(t) if _fused(t) and "bias" not in t.inputs else None


@fault(Kind.TAIL, needs="a fused activation on more than 8 channels, and no multiple of 8")
def activation_skipped_in_tail(t: Trial) -> Outputs:
    """Clamps whole vectors of 8 channels, and stores the rest as they are."""
    return np.where(past_last_block(t.y, 8), _unclamped(t), t.y) if _fused(t) else None


@fault(Kind.ATTRIBUTE, needs="a fused activation with a bias")
def activation_before_bias(t: Trial) -> Outputs:
    """Clamps its float sums, and then adds the bias."""
    return t.compute({"bias": None})[0] + t.inputs["bias"] if _fused(t) and "bias" in t.inputs else None


@fault(Kind.SIZE, needs="a fused activation on a float sum of more than 256 terms of both signs")
def activation_of_partial_sums(t: Trial) -> Outputs:
    """Cuts a long sum into blocks of 256 terms, and clamps the output after each."""

    def total(s: Terms) -> Array:
        sums = s.bias
        for block in np.moveaxis(block_sums(s.products, 256), -1, 0):
            sums = activate(sums + block, t.attrs["activation"])
        return sums

    return summed_by(t, total) if _fused(t) else None


@fault(Kind.SPECIAL_VALUE, needs="a NaN under a fused activation")
def fused_activation_drops_nan(t: Trial) -> Outputs:
    """Clamps with a maximum that returns the limit for NaN."""
    floor = np.array(LIMITS[t.attrs["activation"]][0], t.y.dtype)
    return np.where(np.isnan(t.y), floor, t.y) if _fused(t) else None


@fault(Kind.ZERO_POINT, needs="a fused activation, with an output zero point that is not 0")
def activation_limits_lack_zero_point(t: Trial) -> Outputs:
    """Divides the limits by the output's scale, and forgets its zero point."""
    return _clamped(t, lambda limit, scale, _: half_away(limit / scale))


@fault(Kind.ROUNDING, needs="a fused limit that lies in the upper half between two output steps")
def activation_limits_truncated(t: Trial) -> Outputs:
    """Casts the limits to integers without rounding them."""
    return _clamped(t, lambda limit, scale, zero_point: np.trunc(limit / scale) + zero_point)


@fault(Kind.ZERO_POINT, needs="a fused limit that lies outside the output's range")
def activation_limits_wrap_around(t: Trial) -> Outputs:
    """Narrows the limits to the output's type without saturating them."""
    return _clamped(t, lambda limit, scale, zero: (half_away(limit / scale) + zero).astype(np.int64).astype(t.y.dtype))
