"""Smaller shapes. Nothing here knows an operator: sizes that may be linked are cut together, in every combination,
and the reference says which results are valid."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, combinations, islice
from typing import Any

import numpy as np

from opcert_core.node import Quant
from opcert_generator.shrinking.sketch import Sketch

MOST_GROUPS = 64


@dataclass(frozen=True)
class Extent:
    """An axis of an operand, an integer attribute (`index` None), or an entry of a list attribute."""

    name: str
    index: int | None
    size: int
    step: str | None = None
    """Whose attribute it is."""

    @property
    def is_axis(self) -> bool:
        return self.step is None


def cuts(sketch: Sketch) -> Iterator[Sketch]:
    """The boldest first. To drop a power of two keeps the remainder on which a tail depends."""
    extents = list(_extents(sketch))
    lengths = {extent.size for extent in extents if extent.is_axis and extent.size > 1}
    # An attribute may split an axis, and so hold a size that no operand has.
    factors = {one.size for one in extents if one.size > 1 and any(length % one.size == 0 for length in lengths)}
    for sizes in (lengths, factors - lengths):
        yield from _cuts_of(sketch, extents, sorted(sizes, reverse=True))


def _cuts_of(sketch: Sketch, extents: list[Extent], sizes: list[int]) -> Iterator[Sketch]:
    plans = [(size, size - 1) for size in sizes]
    plans += sorted(
        ((size, 2**power) for size in sizes for power in range((size - 2).bit_length())),
        key=lambda plan: -plan[1] / plan[0],
    )
    for size, dropped in plans:
        for group in islice(_groups(extents, size), MOST_GROUPS):
            for start in (0, dropped):
                yield _cut(sketch, group, size, start, size - dropped)


def squeezes(sketch: Sketch) -> Iterator[Sketch]:
    """Drop an axis of size 1, from every operand that has it or from one."""
    names = [name for name, one in sketch.operands.items() if one.quant is None or one.quant.axis is None]
    for axis in (0, -1, 1):
        able = [name for name in names if sketch.operands[name].array.shape[axis:][:1] == (1,)]
        for group in dict.fromkeys([tuple(able), *((name,) for name in able)]):
            smaller = sketch
            for name in group:
                operand = sketch.operands[name]
                dims = tuple(one for place, one in enumerate(operand.dims) if place != axis % operand.array.ndim)
                smaller = smaller.with_operand(name, array=operand.array.squeeze(axis), dims=dims)
            yield smaller


def _extents(sketch: Sketch) -> Iterator[Extent]:
    for name, operand in sketch.operands.items():
        yield from (Extent(name, axis, size) for axis, size in enumerate(operand.array.shape))
    for node, step in sketch.steps.items():
        for name, value in step.attrs.items():
            entries: Any = enumerate(value) if isinstance(value, list) else [(None, value)]
            yield from (Extent(name, index, size, node) for index, size in entries if type(size) is int)


def _groups(extents: list[Extent], size: int) -> Iterator[tuple[Extent, ...]]:
    """Extents of this size, then also its multiples, which shrink in proportion."""
    equal = [extent for extent in extents if extent.size == size]
    multiples = [extent for extent in extents if extent.size > size and extent.size % size == 0]
    with_one_multiple = (
        (*equal, *(extent for extent in multiples if extent.size == multiple))
        for multiple in sorted({extent.size for extent in multiples})
    )
    subsets = (combinations(pool, count) for pool in (equal, equal + multiples) for count in (len(pool), 1, 2, 3, 4))
    seen = set()
    for group in chain([tuple(equal)], with_one_multiple, *subsets):
        if group not in seen and any(one.is_axis for one in group) and any(one.size == size for one in group):
            seen.add(group)
            yield group


def _cut(sketch: Sketch, group: tuple[Extent, ...], size: int, start: int, length: int) -> Sketch:
    for extent in group:
        factor = extent.size // size
        kept = slice(start * factor, (start + length) * factor)
        if extent.step is None:
            operand = sketch.operands[extent.name]
            array = operand.array[(*[np.s_[:]] * (extent.index or 0), kept)]
            sketch = sketch.with_operand(extent.name, array=array, quant=_sliced(operand.quant, extent, kept))
            for name, step in sketch.steps.items():
                if outputs := tuple(replace(spec, quant=_sliced(spec.quant, extent, kept)) for spec in step.outputs):
                    sketch = sketch.with_step(name, outputs=outputs)
        elif extent.index is None:
            sketch = sketch.with_attr(extent.step, extent.name, length * factor)
        else:
            entries = list(sketch.steps[extent.step].attrs[extent.name])
            entries[extent.index] = length * factor
            sketch = sketch.with_attr(extent.step, extent.name, entries)
    return sketch


def _sliced(quant: Quant | None, extent: Extent, kept: slice) -> Quant | None:
    if quant is None or not isinstance(quant.scale, tuple) or not isinstance(quant.zero_point, tuple):
        return quant
    along = (quant.axis, len(quant.scale)) == (extent.index, extent.size)
    return Quant(quant.scale[kept], quant.zero_point[kept], quant.axis) if along else quant
