"""Hold the reference to the outputs that a spec's `expect` already knows."""

from typing import Any

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.forms import validated
from opcert_core.places import Problem, under
from opcert_generator.data.literals import FLOAT64, literal
from opcert_generator.language.declaration import NearForm
from opcert_reference.definition.record import Bound
from opcert_reference.numerics.quantization import dequantize


def check_expectations(expect: list[Any], bounds: tuple[Bound, ...]) -> None:
    if len(expect) != len(bounds):
        cause = f"expected one entry for each of the {len(bounds)} outputs, got {len(expect)}"
        raise Problem(f"{cause}; the values of a single output go in a list of their own", "expect")
    for index, (known, bound) in enumerate(zip(expect, bounds, strict=True)):
        with under("expect", index):
            if isinstance(known, dict):
                _check_near(validated(NearForm.model_validate, known), bound)
            elif known is not None:
                expected = bound.interval.expected
                values = literal(known, expected.dtype, expected.shape)
                _report(bound.interval.accepts(values), values, expected, "outside the reference's interval")


def _check_near(near: NearForm, bound: Bound) -> None:
    expected = bound.interval.expected
    got = expected.astype(np.float64) if bound.quant is None else dequantize(expected, bound.quant)
    with under("real"), np.errstate(invalid="ignore"):
        real = literal(near.real, FLOAT64, expected.shape)
        close = np.isclose(got, real, rtol=0, atol=near.within, equal_nan=True)
        _report(close, real, got, f"more than {near.within} from the reference's result")


def _report(agrees: Array, known: Array, computed: Array, fault: str) -> None:
    if not np.all(agrees):
        index = tuple(np.argwhere(~np.asarray(agrees))[0].tolist())
        raise Problem(
            f"{np.size(agrees) - np.count_nonzero(agrees)} of {np.size(agrees)} values are {fault}; "
            f"at {list(index)} the spec has {known[index]!s} and the reference {computed[index]!s}"
        )
