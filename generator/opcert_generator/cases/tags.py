"""A case's tags: those that its spec names, and those that can be seen in it."""

from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from opcert_core.dtypes import Array, DType, bit_width, float_format, integer_range, is_float, is_narrow, storage
from opcert_core.tags import FEATURES, Tag
from opcert_generator.data.operands import Operands
from opcert_reference.definition.record import Bound


def input_tags(operands: Operands) -> set[str]:
    tags = {tag.value for run in operands.runs for array in run.values() for tag in _seen_in(array)}
    if any(spec.shape is None or None in spec.shape for spec in operands.specs.values()):
        tags.add(Tag.DYNAMIC.value)
    if operands.quants:
        tags.add(Tag.QUANTIZED.value)
    return tags


def output_tags(bounds: Iterable[Bound]) -> set[str]:
    tags = set()
    for bound in bounds:
        tags |= {Tag.EMPTY, Tag.NONFINITE}.intersection(_seen_in(bound.interval.expected)) | bound.tags
        if bound.quant is not None:
            tags.add(Tag.QUANTIZED)
    return set(map(str, tags))


def final_tags(tags: set[str]) -> tuple[str, ...]:
    """For one operator, beside which the tags of graphs are only labels."""
    return tuple(sorted(tags if tags & FEATURES - {Tag.GRAPH, Tag.ESTIMATED} else tags | {Tag.CORE.value}))


def _seen_in(array: Array) -> Iterator[Tag]:
    if not array.size:
        yield Tag.EMPTY
    elif is_narrow(array.dtype):  # ordinary data takes every finite value of such a type
        if not np.isfinite(array).all():
            yield Tag.NONFINITE
    elif is_float(array.dtype):
        yield from _seen_in_floats(array.reshape(-1))
    elif bit_width(array.dtype) > 16:  # ordinary data fills a narrower type to its ends
        least, greatest = integer_range(array.dtype)
        if int(array.max()) == greatest or int(array.min()) == least < 0:
            yield Tag.EXTREME


def _seen_in_floats(flat: Array) -> Iterator[Tag]:
    """By their bits, which without the sign are in the order of their sizes. NumPy is slow with 16-bit floats."""
    word, unsigned, tiny, greatest = _bits_of_limits(flat.dtype)
    sizes = flat.view(word) & unsigned
    if (top := sizes.max()) >= greatest:
        if top > greatest:
            yield Tag.NONFINITE
        if (sizes == greatest).any():
            yield Tag.EXTREME
    if np.count_nonzero(sizes >= tiny) < np.count_nonzero(sizes):
        yield Tag.SUBNORMAL


@cache
def _bits_of_limits(dtype: DType) -> tuple[DType, Array, Array, Array]:
    word, form = storage(dtype), float_format(dtype)
    tiny, greatest = (np.array(size, dtype).view(word) for size in (form.tiny, form.max))
    return word, np.array(2 ** (bit_width(dtype) - 1) - 1, word), tiny, greatest
