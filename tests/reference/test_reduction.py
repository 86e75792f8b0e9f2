import itertools
import math
from fractions import Fraction
from functools import reduce

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as hnp

from one_operand import ends, interval
from opcert_core.dtypes import BFLOAT16, FLOATS, float_format
from opcert_core.node import Quant
from opcert_reference.definition.constraints import Invalid, Undefined

BY_HAND = {
    "reduce_sum": sum,
    "reduce_mean": lambda values: math.trunc(Fraction(sum(values), len(values))),
    "reduce_max": max,
    "reduce_min": min,
    "reduce_prod": math.prod,
    "reduce_any": any,
    "reduce_all": all,
}


def floats(low=0.25, high=4.0):
    sizes = st.floats(low, high)
    return st.lists(sizes | sizes.map(lambda size: -size), min_size=2, max_size=5)


@given(st.sampled_from(sorted(BY_HAND)), st.data(), st.booleans())
def test_each_output_gathers_the_elements_that_share_its_other_indices(op, data, keepdims):
    shape = data.draw(hnp.array_shapes(min_dims=0, max_dims=3, max_side=3))
    dtype = bool if op in ("reduce_any", "reduce_all") else np.int64
    x = data.draw(hnp.arrays(np.int64, shape, elements=st.integers(-4, 4))).astype(dtype)
    axes = [axis for axis in data.draw(st.permutations(range(x.ndim))) if data.draw(st.booleans())]
    groups = {}
    for index in np.ndindex(shape):
        groups.setdefault(tuple(i for axis, i in enumerate(index) if axis not in axes), []).append(x[index].item())

    got = interval(op, x, axes=[axis - x.ndim * (axis % 2) for axis in axes], keepdims=keepdims)
    assert got.lo is None
    assert got.expected.dtype == dtype
    assert got.expected.shape == tuple(1 if a in axes else n for a, n in enumerate(shape) if keepdims or a not in axes)
    assert got.expected.ravel().tolist() == [BY_HAND[op](groups[key]) for key in sorted(groups)]


@pytest.mark.parametrize(
    ("op", "dtype", "identity"),
    [
        ("reduce_sum", "float32", 0),
        ("reduce_prod", "int8", 1),
        ("reduce_prod", "float16", 1),
        ("reduce_max", BFLOAT16, -math.inf),
        ("reduce_max", "int64", -(2**63)),
        ("reduce_min", "uint64", 2**64 - 1),
        ("reduce_any", "bool", False),
        ("reduce_all", "bool", True),
    ],
)
def test_an_empty_axis_gives_the_identity(op, dtype, identity):
    assert ends(op, np.zeros(0, dtype)) == (identity, identity)


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize("op", ["reduce_sum", "reduce_mean", "reduce_max", "reduce_min", "reduce_prod"])
def test_nan_propagates_from_every_position(op, dtype):
    x = np.where(np.eye(5, dtype=bool), np.nan, 1).astype(dtype)
    assert np.isnan(interval(op, x, axes=[1]).expected).all()


def test_integers_never_pass_through_floats():
    assert ends("reduce_sum", np.array([2**63, 2**53 + 1], np.uint64))[0] == 2**63 + 2**53 + 1
    assert ends("reduce_mean", np.array([-(2**61) - 1, -(2**61) - 2]))[0] == -(2**61) - 1
    assert ends("reduce_prod", np.array([3] * 39))[0] == 3**39
    assert ends("reduce_prod", np.array([-2, 64], np.int8))[0] == -128


@pytest.mark.parametrize(
    ("op", "x", "axes"),
    [
        ("reduce_sum", np.array([100, -100, 100], np.int8), None),
        ("reduce_mean", np.array([100, 100], np.int8), None),
        ("reduce_prod", np.array([0, 16, 16], np.int8), None),
        ("reduce_prod", np.array([-1, -2, -64], np.int8), None),
        ("reduce_prod", np.array([1e200, 1e200, 1e-200]), None),
        ("reduce_mean", np.zeros(0, np.float32), None),
        ("reduce_max", np.ones(2), [0, -1]),
    ],
)
def test_arguments_on_which_correct_kernels_differ_are_undefined(op, x, axes):
    with pytest.raises(Undefined):
        interval(op, x, axes=axes)


def test_an_axis_out_of_range_is_invalid():
    with pytest.raises(Invalid):
        interval("reduce_sum", np.ones(2), axes=[1])


@given(st.sampled_from(FLOATS), floats())
def test_every_order_of_a_mean_or_a_product_passes(dtype, values):
    x = np.array(values).astype(dtype)
    orders = np.array(list(itertools.permutations(x)), dtype).T
    count = np.array(len(x), dtype)
    reciprocal = np.array(1, dtype) / count
    total = reduce(np.add, orders)
    means = [total / count, total * reciprocal, reduce(np.add, orders * reciprocal), reduce(np.add, orders / count)]
    assert interval("reduce_mean", x).accepts(np.array(means)).all()
    assert interval("reduce_prod", x).accepts(reduce(np.multiply, orders)).all()


@given(st.sampled_from(FLOATS), floats())
def test_a_mean_and_a_product_are_within_a_rounding_per_step_of_the_truth(dtype, values):
    x = np.array(values).astype(dtype)
    terms = [Fraction(float(value)) for value in x]
    form = float_format(dtype)
    unit = Fraction(form.unit + 2.0**-53) * Fraction(11, 10) * (2 if dtype == np.float64 else 1)
    reach = {
        "reduce_mean": (len(x) + 1) * unit * sum(map(abs, terms)) / len(x) + len(x) * Fraction(form.tiny),
        "reduce_prod": (len(x) - 1) * unit * abs(math.prod(terms)),
    }
    for op, truth in (("reduce_mean", sum(terms) / len(x)), ("reduce_prod", math.prod(terms))):
        assert all(abs(Fraction(float(end)) - truth) <= reach[op] for end in ends(op, x))


def test_a_mean_is_not_exact_even_where_its_sum_is():
    lo, hi = ends("reduce_mean", np.array([1, 2, 3], np.float32))
    assert 2 - 1e-6 < lo < 2 < hi < 2 + 1e-6


def test_a_long_sparse_mean_tells_its_count_from_the_next():
    x = np.zeros(65537, np.float32)
    x[::2000] = 3
    assert not interval("reduce_mean", x).accepts(np.array(x.sum() / 65536, np.float32))


def test_a_wide_accumulator_neither_stalls_nor_overflows():
    lo, hi = ends("reduce_mean", np.full(65536, 2.0**-6, np.float16), tags=["wide_accumulator"])
    assert 0.995 < lo * 64 <= hi * 64 < 1.005
    large = np.full(4, 60000, np.float16)
    assert ends("reduce_mean", large)[1] == math.inf
    assert ends("reduce_mean", large, tags=["wide_accumulator"]) == (60000, 60000)


def test_a_product_is_exact_where_its_odd_parts_fit():
    assert ends("reduce_prod", np.array([3, -0.5, 1280, 7], np.float16)) == (-13440, -13440)


def test_a_product_may_overflow_or_underflow_on_the_way():
    assert ends("reduce_prod", np.array([512, 512, 2.0**-8], np.float16)) == (1024, math.inf)
    assert ends("reduce_prod", np.array([-256, 2.0**-9, 2.0**-9], np.float16))[1] == 0
    nan = np.array(np.nan, np.float16)
    assert interval("reduce_prod", np.array([512, 512, 0], np.float16)).accepts(nan)
    assert not interval("reduce_prod", np.array([5, 512, 0], np.float16)).accepts(nan)


def test_a_quantized_mean_is_within_one_step():
    # The reals 0.5, 1 and 2.5 have the mean 4/3, which is 5.33 steps of 0.25.
    x = np.array([11, 12, 15], np.uint8)
    assert ends("reduce_mean", x, quant=Quant(0.5, 10), output=("uint8", Quant(0.25, 100))) == (105, 106)
