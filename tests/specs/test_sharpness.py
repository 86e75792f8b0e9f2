"""A pass means something: no standard case on ordinary values passes a plainly wrong output."""

import numpy as np
import pytest

import opcert
from opcert_core.acceptance import accepted
from project import FAMILIES


def scaled(expected, spec, gain):
    if not np.issubdtype(expected.dtype, np.integer):
        return (expected.astype(np.float64) * gain).astype(expected.dtype)
    zero = spec.quant.arrays(expected.ndim)[1] if spec.quant else 0
    limits = np.iinfo(expected.dtype)
    return np.clip(np.rint((expected - np.float64(zero)) * gain) + zero, limits.min, limits.max).astype(expected.dtype)


@pytest.mark.slow
@pytest.mark.parametrize("family", [*FAMILIES, pytest.param("drawn", marks=pytest.mark.thorough)])
def test_no_case_passes_zeros_a_negation_or_a_tenth_too_much(family, standard_archives):
    blunt, tried = [], 0
    for case in opcert.load(standard_archives(family)):
        if {"invalid", "empty", "nonfinite", "subnormal", "extreme"} & set(case.tags):
            continue
        tried += 1
        if all(interval.lo is None for run in case.runs for interval in run.intervals):
            continue
        for gain in (0, -1, 1.1):
            with np.errstate(over="ignore"):
                wrong = [
                    [scaled(*pair, gain) for pair in zip(run.expected, case.work.outputs, strict=True)]
                    for run in case.runs
                ]
            pairs = list(zip(case.runs, wrong, strict=True))
            is_the_answer = all(
                np.array_equal(*pair) for run, ys in pairs for pair in zip(run.expected, ys, strict=True)
            )
            if not is_the_answer and all(accepted(run.intervals, ys) for run, ys in pairs):
                blunt.append((case.id, gain))
    assert (blunt, tried > 0) == ([], True)
