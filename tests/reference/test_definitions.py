"""An operator admits its own definition, built from operators that each err as far as they may."""

import math

import numpy as np
import pytest

from elementwise import interval_of
from opcert_core.dtypes import FLOATS

SHORTER_THAN_REFERENCE = [dtype for dtype in FLOATS if dtype != np.float64]
"""The ends of a float64 interval hold the reference's error too, which a kernel does not make."""


def sigmoid(worst, k, x):
    return [y for e in worst("exp", -x) for y in worst("div", np.ones_like(x), k(1) + e)]


def gelu(worst, k, x):
    return [k(0.5) * x * (k(1) + e) for t in worst("div", x, k(math.sqrt(2))) for e in worst("erf", t)]


def tanh_gelu(worst, k, x):
    inner = k(math.sqrt(2 / math.pi)) * (x + k(0.044715) * x * x * x)
    return [k(0.5) * x * (k(1) + t) for t in worst("tanh", inner)]


def hard_swish(worst, k, x):
    by_division = worst("div", x * np.clip(x + k(3), k(0), k(6)), k(6))
    return [*by_division, *(x * gate for gate in worst("hard_sigmoid", x, alpha=1 / 6))]


DEFINITIONS = [
    ("rsqrt", {}, lambda worst, k, x: [y for root in worst("sqrt", x) for y in worst("reciprocal", root)]),
    ("sigmoid", {}, sigmoid),
    ("silu", {}, lambda worst, k, x: [x * gate for gate in worst("sigmoid", x)]),
    ("softplus", {}, lambda worst, k, x: [y for e in worst("exp", x) for y in worst("log", k(1) + e)]),
    ("elu", {}, lambda worst, k, x: [np.where(x > 0, x, e - k(1)) for e in worst("exp", x)]),
    ("gelu", {}, gelu),
    ("gelu", {"approximate": True}, tanh_gelu),
    ("hard_swish", {}, hard_swish),
]


@pytest.mark.parametrize("dtype", SHORTER_THAN_REFERENCE, ids=str)
@pytest.mark.parametrize(("op", "attrs", "definition"), DEFINITIONS, ids=[row[0] for row in DEFINITIONS])
def test_conforming_operators_do_not_compose_into_a_failure(op, attrs, definition, dtype):
    def worst(name, *operands, **more):
        return interval_of(name, *operands, dtype=dtype.name, **more).ends

    sizes = np.geomspace(2.0**-10, 9, 2000)
    x = (sizes if op == "rsqrt" else np.concatenate([sizes, -sizes])).astype(dtype)
    whole = interval_of(op, x, dtype=dtype.name, **attrs)
    for y in definition(worst, dtype.type, x):
        assert x[~whole.accepts(y.astype(dtype))].tolist() == []


def test_a_power_may_be_the_exponential_of_a_logarithm():
    x, y = np.geomspace(0.01, 100, 401)[:, None].astype(np.float32), np.linspace(-15, 15, 20).astype(np.float32)
    x = x[x[:, 0] != 1]
    for logarithm in interval_of("log", x).ends:
        for power in interval_of("exp", y * logarithm).ends:
            assert interval_of("pow", x, y).accepts(power).all()
