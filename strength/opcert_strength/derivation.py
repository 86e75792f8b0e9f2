"""Witnesses for the generic faults, found from an operator's record alone."""

from collections.abc import Iterable, Iterator

from opcert_core.acceptance import accepted
from opcert_core.dtypes import DType
from opcert_reference.definition.record import Operator
from opcert_strength.example import Example, Probe, Sample
from opcert_strength.fault import Fault, faults_of


def derived_witnesses(operator: Operator) -> Iterator[tuple[Fault, Sample]]:
    """Each generic fault in each dtype where an input is found on which it is wrong, with that input."""
    if not operator.dtypes:
        return
    example = Example(operator)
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
