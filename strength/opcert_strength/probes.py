"""Where to look for a generic fault: ways to vary any operator's example.

A probe is only a guess. The operator may refuse it, and the fault may not show on it.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, Literal, TypeAlias, get_args, get_origin

from opcert_core.dtypes import Array
from opcert_reference.definition.signature import REQUIRED, Attribute
from opcert_strength.example import Dimension, Example, Probe, Shape
from opcert_strength.trial import Trial

Probes: TypeAlias = Callable[[Example], Iterable[Probe]]
Tensor: TypeAlias = Callable[[Trial], Array]


def first_input(trial: Trial) -> Array:
    return trial.x


def first_output(trial: Trial) -> Array:
    return trial.y


def row_of(width: int, tensor: Tensor = first_output) -> Probes:
    """The last axis of `tensor` is `width` long. If the operator refuses that, `width` times the example's length."""

    def probes(example: Example) -> Iterator[Probe]:
        for plain in _arrangements(example):
            for dimension in _moving(example, plain, lambda trial: tensor(trial).shape[-1:]):
                for size in (width, width * plain.size_of(dimension)):
                    yield plain.resized({dimension: size})

    return probes


def long_row(example: Example) -> Iterable[Probe]:
    """The input's last axis has thousands of elements, unless it holds the channels of an image."""
    is_image = any(len(shape) >= 4 for shape in example.plain.shapes.values())
    return () if is_image else row_of(4200, first_input)(example)


def more_than(count: int) -> Probes:
    """The output has more than `count` elements. Its axes grow alike, which keeps the work small, and to odd sizes."""

    def probes(example: Example) -> Iterator[Probe]:
        for plain in _arrangements(example):
            growing = _moving(example, plain, lambda trial: trial.y.size)
            if growing and (trial := example.trial(plain)):
                sizes = {dimension: plain.size_of(dimension) for dimension in growing}
                side = (count / trial.y.size * math.prod(sizes.values())) ** (1 / len(sizes))
                for spare in (1.0, 1.2):  # a window leaves the output shorter than the input
                    length = math.floor(side * spare + 1)
                    yield plain.resized(dict.fromkeys(sizes, length | 1))
                    yield plain.resized({one: size * (math.ceil(length / size) | 1) for one, size in sizes.items()})

    return probes


def several_batches(example: Example) -> Iterator[Probe]:
    firsts = [one for one in example.dimensions if (example.drawn[0], 0) in one]
    yield example.plain.resized({one: 5 * example.plain.size_of(one) for one in firsts})


def of_rank(rank: int, **attrs: Any) -> Probes:
    """Axes are put before those of the first operand, or of all that have its rank."""

    def probes(example: Example) -> Iterator[Probe]:
        shapes = example.plain.shapes
        for first in example.drawn[:1]:
            alike = [name for name in example.drawn if len(shapes[name]) == len(shapes[first])]
            for names in (alike, [first]):
                raised = {name: (2,) * (rank - len(shapes[name])) + shapes[name] for name in names}
                yield example.plain.with_shapes(raised).with_attrs(attrs)

    return probes


def broadcast(first: Shape, others: Shape, *, before: Shape | None = None) -> Probes:
    """The operands of an operator that broadcasts have these shapes. In an earlier run the others had `before`."""

    def probes(example: Example) -> Iterator[Probe]:
        if example.broadcasts:
            previous = None if before is None else example.broadcasting(first, before)
            yield replace(example.broadcasting(first, others), previous=previous)

    return probes


def constant(position: int) -> Probes:
    """One data operand of an operator that broadcasts is a constant."""

    def probes(example: Example) -> Iterator[Probe]:
        if example.broadcasts:
            name = list(filter(example.is_data, example.drawn))[position]
            yield replace(example.broadcasting((41,), (41,)), constants=frozenset([name]))

    return probes


def run_twice(example: Example) -> Iterator[Probe]:
    yield replace(example.plain, previous=example.plain)


def growing(example: Example) -> Iterator[Probe]:
    """The output is larger than in the run before."""
    for plain in _arrangements(example):
        for dimension in _moving(example, plain, lambda trial: trial.y.size):
            yield replace(plain.resized({dimension: 5 * plain.size_of(dimension)}), previous=plain)


def starting_with(value: float) -> Probes:
    """The first operand begins with a special value."""
    return lambda example: [replace(example.plain, first_value=value)]


def with_operand(name: str) -> Probes:
    """An optional operand has the example's shape or, like a bias, that of the output's last axis."""

    def probes(example: Example) -> Iterator[Probe]:
        probe = example.with_operands(name)
        yield probe
        if trial := example.trial(example.plain):
            yield probe.with_shapes({name: trial.y.shape[-1:]})

    return probes


def with_another(attribute: Attribute) -> Probes:
    """The attribute has the example's value, another of its choices, or a value near its default."""

    def probes(example: Example) -> Iterator[Probe]:
        plain, attributes = example.plain, example.operator.signature.attributes
        given = [plain.attrs[attribute.name]] if attribute.name in plain.attrs else []
        defaults = {one.name: one.parse_default() for one in attributes if one.default is not REQUIRED}
        for base in (plain, plain.with_attrs(defaults)):  # another of the example's attributes may hide this one
            for value in (*given, *_choices(attribute.annotation), *_near(attribute.default)):
                yield base.with_attrs({attribute.name: value})

    return probes


def _arrangements(example: Example) -> Iterator[Probe]:
    """The example and, since by default a reduction leaves no axis to stretch, the example along one axis."""
    plain = example.plain
    yield plain
    if any(one.name == "axes" and one.default is None for one in example.operator.signature.attributes):
        yield plain.with_attrs({"axes": [0]})


def _moving(example: Example, plain: Probe, measure: Callable[[Trial], object]) -> list[Dimension]:
    """The dimensions on which `measure` depends."""
    before = example.trial(plain)
    after = {one: example.trial(plain.resized({one: 3 * plain.size_of(one)})) for one in example.dimensions}
    return [one for one, trial in after.items() if before and trial and measure(trial) != measure(before)]


def _choices(annotation: Any) -> list[Any]:
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [choice for part in get_args(annotation) for choice in _choices(part)]


def _near(default: Any) -> list[Any]:
    if default is None:  # of no known type
        return [1.5, 1, 0, [1], True]
    if isinstance(default, bool):
        return [not default]
    if isinstance(default, int):
        return [default + 1, default - 1, 2 * default]
    if isinstance(default, float):
        return [default + 1, default / 2, 2 * default, 0.5]
    if isinstance(default, tuple | list):
        return [list(values) for values in zip(*map(_near, default), strict=False)]
    return []
