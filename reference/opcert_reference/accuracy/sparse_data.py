"""Data that keeps a long sum, mean or product sharp, for specs that leave the data to opcert.

The bound grows with the terms that are not zero, and vanishes where no partial sum rounds. So each function works out
how many such terms an output can have, and spreads them at random: other outputs then have theirs in other places.
`terms` is the length of the longest sum or product.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from opcert_core.dtypes import BFLOAT16, bit_width, float_format
from opcert_reference.definition.record import Call

Source: TypeAlias = dict[str, Any]
Sources: TypeAlias = Iterator[dict[str, Source]]

THINNINGS = (1, 6, 36, 216)
"""The first serves, unless another run has longer sums or the spec gives the data of some operand."""
FILL = 1.25
"""With both signs, magnitudes may add up to this many times what the accumulator holds exactly: half are of each."""
COVER = 32
"""How many outputs should have a term in each place, before any room is spent on larger values."""


def for_sums(call: Call, terms: int) -> Sources:
    """Integers of both signs, whose sums are exact."""
    size = max(call.inputs[name].size for name in call.data_names)
    within_range = float_format(call.dtype).max / (8 * math.sqrt(terms))
    high = max(int(min(_affordable(call, terms, size, _room(call)), within_range)), 1)
    density = _room(call) / (terms * (high + 1) / 2)
    for thinning in THINNINGS:
        yield dict.fromkeys(call.data_names, _sparse(-high, high, density, thinning))


def for_dot_products(
    call: Call, terms: int, factors: Sequence[str], most_weights: float, *, sum_bits: int, factor_bits: int | None
) -> Sources:
    """Signs and zeros in the larger factor, and a few sizes in the other operands. The sums are exact.

    The second factor holds the weights. The results are scaled to about 2, where a fused activation bends.
    `sum_bits` and `factor_bits` are the significant bits that a partial sum and a factor are sure to keep.
    """
    room = FILL * 2.0**sum_bits
    by_size = sorted(factors, key=lambda name: -call.inputs[name].size)
    for sparse in factors[::-1] if terms > most_weights else by_size:
        high = _affordable(call, terms, call.inputs[sparse].size, room)
        high = high if factor_bits is None else min(high, 2**factor_bits - 1)
        sizes = range(high, 0, -math.ceil(high / 8))
        count = min(terms, room / float(np.mean(sizes)), most_weights)
        scale = max(2.0 ** -round(math.log2(high * math.sqrt(count) / 3)), float_format(call.dtype).tiny)
        dense = {"source": "choice", "values": [sign * size * scale for size in sizes for sign in (1, -1)]}
        for thinning in THINNINGS:
            yield dict.fromkeys(call.data_names, dense) | {sparse: _sparse(-1, 1, count / terms, thinning)}


def for_polynomials(call: Call, terms: int) -> Sources:
    """Signs, whose products are exact however long. The largest operand has zeros too or, failing that, all do."""
    largest = max(call.data_names, key=lambda name: call.inputs[name].size)
    signs: dict[str, Source] = {name: {"source": "choice", "values": [1, -1]} for name in call.data_names}
    for thinning in THINNINGS:
        sparse = _sparse(-1, 1, _room(call) / terms, thinning)
        yield signs | {largest: sparse}
        yield dict.fromkeys(call.data_names, sparse)


def for_means(call: Call, terms: int) -> Sources:
    """Scaled terms round, so n of them err by about n * n * u of one, or by half that if they have both signs."""
    form = float_format(call.accumulator)
    if bit_width(call.accumulator) > 16:
        count, low, high = 0.9 / math.sqrt(form.unit), -127, 127
    else:  # One sign keeps so few terms from cancelling. They must neither underflow when scaled, nor overflow.
        count = 0.6 / math.sqrt(form.unit)
        low = math.ceil(min(4 * count * terms * form.tiny, form.max / (6 * count)))
        high = 3 * low
    for thinning in THINNINGS:
        yield {call.first: _sparse(low, high, count / terms, thinning)}


def for_products(call: Call, terms: int) -> Sources:
    """Random signs, so that any run of factors may turn the result, and a few factors that round."""
    count = 8 if bit_width(call.accumulator) == 16 else 32
    for thinning in THINNINGS:
        values = [1.5, -0.75] + [1, -1] * math.ceil(terms * thinning / count)
        yield {name: {"source": "choice", "values": values} for name in call.data_names}


def _room(call: Call) -> float:
    return FILL * 2.0 ** float_format(call.accumulator).precision


def _affordable(call: Call, terms: int, size: int, room: float) -> int:
    """The largest integer to draw. At best, it is too long for TF32, or makes sums that 16 bits would not hold."""
    if bit_width(call.accumulator) == 16:
        wanted = 1 if call.dtype == BFLOAT16 else 3
    else:
        wanted = 127 if bit_width(call.dtype) == 16 else 4095
    density = min(1, COVER * terms / max(size, 1))
    return max(1, min(wanted, int(room / (terms * density))))


def _sparse(low: int, high: int, density: float, thinning: int) -> Source:
    """The first and the last term are never zero, so that a dropped tail shows even in a lone output."""
    share = min(density, 1) / thinning
    return {"source": "small_int", "low": low, "high": high, "density": share, "plant": high, "at": [0, -1]}
