"""Witnesses for the generic faults, found by trying variations of an operator's example."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from opcert_core.acceptance import accepted
from opcert_core.case import Case
from opcert_core.dtypes import DType
from opcert_reference.definition.record import Operator
from opcert_strength.example import Example, Probe, Sample
from opcert_strength.fault import Fault, faults_of

Arguments: TypeAlias = Mapping[str, Any]
"""The shapes of operands and the values of attributes, in the form of a record's `example`."""


def examples_from(operator: Operator, cases: Iterable[Case]) -> list[Arguments]:
    """The arguments of the plainest of some valid cases: first with its axes shortened, then as they are."""
    case = min(cases, key=_awkwardness, default=None)
    if case is None:
        return []
    shapes = {operator.signature.operand(name).name: array.shape for name, array in case.runs[0].inputs.items()}
    sizes = sorted({size for shape in shapes.values() for size in shape if size > 1})
    shorter = {size: 2 + place for place, size in enumerate(sizes)}  # so equal sizes stay equal, and others differ
    short = {name: tuple(shorter.get(size, size) for size in shape) for name, shape in shapes.items()}
    return [{**case.attrs, **short}, {**case.attrs, **shapes}]


def _awkwardness(case: Case) -> tuple[bool, int]:
    """A scalar, or an axis of 0 or 1, shows too little of how the operands' shapes are tied."""
    arrays = case.runs[0].inputs.values()
    return any(min(array.shape, default=0) < 2 for array in arrays), sum(array.size for array in arrays)


def derived_witnesses(operator: Operator, fallbacks: Sequence[Arguments] = ()) -> Iterator[tuple[Fault, Sample]]:
    """Each generic fault in each dtype where an input is found on which it is wrong, with that input.

    The search starts from the operator's own example or, if it refuses that, from the first fallback that it takes.
    """
    examples = (Example(replace(operator, example=arguments)) for arguments in (operator.example, *fallbacks))
    example = next((one for one in examples if one.trial(one.plain)), None)
    if example is None:
        return
    for fault in faults_of(operator).values():
        if fault.probes is None:
            continue
        probes = list(fault.probes(example))
        for dtype in operator.dtypes if fault.every_dtype else [example.main_dtype]:
            if witness := _witness(fault, example, probes, dtype):
                yield fault, witness


def _witness(fault: Fault, example: Example, probes: Iterable[Probe], dtype: DType) -> Sample | None:
    for probe in probes:
        for sample in example.samples(probe, dtype):
            outputs = fault.outputs(sample.trial)
            if outputs is None:  # other data would leave it dormant too
                break
            if not accepted(sample.intervals, outputs):
                return sample
    return None
