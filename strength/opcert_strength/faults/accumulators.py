"""Sums that are kept in too narrow a type, or lose terms. They serve every operator that `summed_by` does."""

import numpy as np

from opcert_core.dtypes import Array, DType, bit_width, integer_type, is_signed
from opcert_core.tags import Tag
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.terms import Terms, summed_by
from opcert_strength.honest.summation import forward, lanes
from opcert_strength.trial import Trial

CHEAPER: dict[int, DType] = {64: np.dtype(np.float32), 32: np.dtype(np.float16)}
"""By the bits of a float type."""

INT16 = (-(2**15), 2**15 - 1)


def block_sums(terms: Array, block: int) -> Array:
    return np.add.reduceat(terms, np.arange(0, terms.shape[-1], block), axis=-1)


def _in_type(t: Trial, dtype: DType) -> Outputs:
    return summed_by(t, lambda s: forward(s.products, dtype) + s.bias.astype(dtype))


def _must_sum_in_float32(t: Trial) -> bool:
    return Tag.WIDE_ACCUMULATOR in t.call.tags


@fault(Kind.ACCUMULATOR, needs="a short sum of float32 or float64 values that use every bit")
def accumulator_of_cheaper_float(t: Trial) -> Outputs:
    """Sums float64 in float32, and float32 in float16."""
    return _in_type(t, CHEAPER[bit_width(t.x.dtype)])


@fault(Kind.ACCUMULATOR, needs="many 16-bit floats of one sign, under `wide_accumulator`")
def halves_summed_in_16_bits(t: Trial) -> Outputs:
    """Keeps one running sum, in the tensor's own 16-bit type."""
    return _in_type(t, t.x.dtype) if _must_sum_in_float32(t) else None


@fault(Kind.ACCUMULATOR, needs="hundreds of 16-bit floats of one sign, under `wide_accumulator`")
def halves_summed_in_16_bit_lanes(t: Trial) -> Outputs:
    """Keeps 16 running sums in the tensor's own type, which hides the loss until each has grown."""
    return summed_by(t, lambda s: lanes(s.products, t.x.dtype, 16) + s.bias) if _must_sum_in_float32(t) else None


@fault(Kind.ACCUMULATOR, needs="hundreds of 16-bit floats that use every bit, under `wide_accumulator`")
def halves_stored_between_blocks(t: Trial) -> Outputs:
    """Sums each block of 64 terms in float32, and adds it to the 16-bit output."""
    if not _must_sum_in_float32(t):
        return None
    return summed_by(t, lambda s: forward(block_sums(s.products, 64), t.x.dtype) + s.bias)


@fault(Kind.ACCUMULATOR, needs="products of 16-bit floats that use every bit, under `wide_accumulator`")
def products_rounded_to_16_bits(t: Trial) -> Outputs:
    """Multiplies in the tensor's own type, and widens only to add."""
    if not _must_sum_in_float32(t):
        return None
    return summed_by(t, lambda s: s.products.astype(t.x.dtype).astype(np.float64).sum(axis=-1) + s.bias)


@fault(Kind.ACCUMULATOR, needs="integer sums above 2^24; if quantized, with a bias or later terms that cancel them")
def integers_summed_in_float32(t: Trial) -> Outputs:
    """Sends integers through the float32 kernel."""
    return _in_type(t, np.dtype(np.float32))


@fault(Kind.ACCUMULATOR, needs="odd integer sums above 2^53")
def integers_summed_in_float64(t: Trial) -> Outputs:
    """Sends integers through the float64 kernel."""
    return _in_type(t, np.dtype(np.float64))


@fault(Kind.ACCUMULATOR, needs="sums beyond 2^31, of 64-bit integers or of quantized 16-bit ones")
def accumulator_wraps_at_32_bits(t: Trial) -> Outputs:
    """Sums in an int32, whatever the tensor's type."""
    return _in_type(t, np.dtype(np.int32))


@fault(Kind.ACCUMULATOR, needs="integer sums beyond 2^15, with results inside the output's range")
def accumulator_wraps_at_16_bits(t: Trial) -> Outputs:
    """Sums in an int16, and widens only to add the bias."""
    return summed_by(t, lambda s: forward(s.products, np.dtype(np.int16)) + s.bias)


@fault(Kind.ACCUMULATOR, needs="more than 256 integer terms of one sign and of large magnitude")
def accumulator_widened_too_late(t: Trial) -> Outputs:
    """Sums blocks of 512 terms in an int16, which is safe for half as many bytes."""
    return summed_by(t, lambda s: block_sums(s.products, 512).astype(np.int16).sum(axis=-1, dtype=np.int64) + s.bias)


@fault(Kind.ACCUMULATOR, needs="extreme 8-bit products of one sign, side by side")
def product_pairs_saturate_at_16_bits(t: Trial) -> Outputs:
    """Multiplies unsigned by signed bytes, and adds neighbours with 16-bit saturation, as x86 does without VNNI."""
    offset = int(t.call.quants[t.names[0]].arrays()[1]) + 128 * is_signed(t.x.dtype)

    def total(s: Terms) -> Array:
        pairs = block_sums((s.left + offset) * s.right, 2)
        return np.asarray(s.products.sum(axis=-1) + s.bias + (np.clip(pairs, *INT16) - pairs).sum(axis=-1))

    return summed_by(t, total)


@fault(Kind.ACCUMULATOR, needs="two factors that both lie far from their zero points")
def products_wrap_at_16_bits(t: Trial) -> Outputs:
    """Subtracts the zero points, and keeps the low 16 bits of each product."""
    return summed_by(t, lambda s: s.products.astype(np.int16).sum(axis=-1, dtype=np.int64) + s.bias)


@fault(Kind.ACCUMULATOR, needs="a quantized bias that needs more than half of its bits")
def bias_narrowed_to_half_its_bits(t: Trial) -> Outputs:
    """Reads an int64 bias as int32, and an int32 one as int16."""
    if "bias" not in t.inputs:
        return None
    half = integer_type(bit_width(t.inputs["bias"].dtype) // 2, signed=True)
    return t.distort(lambda bias: bias.astype(half).astype(bias.dtype), "bias")


@fault(Kind.TAIL, needs="a sum of more than 16 terms, and no multiple of 16")
def terms_after_last_block_dropped(t: Trial) -> Outputs:
    """Its inner loop takes 16 terms at a time, and has no remainder loop."""

    def total(s: Terms) -> Array | None:
        count = s.left.shape[-1]
        return s.products[..., : count - count % 16].sum(axis=-1) + s.bias if count > 16 and count % 16 else None

    return summed_by(t, total)


@fault(Kind.SIZE, needs="a sum of more than 1024 terms")
def long_sum_keeps_its_last_block(t: Trial) -> Outputs:
    """Cuts a long sum into blocks of 1024 terms, each of which overwrites the one before."""
    return summed_by(t, lambda s: block_sums(s.products, 1024)[..., -1] + s.bias if s.left.shape[-1] > 1024 else None)
