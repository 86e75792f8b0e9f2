"""Gathers and scatters against plain loops, and the bounds of scattered sums and products."""

import math
import operator
from fractions import Fraction
from functools import reduce
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from composites import call_of, interval_of
from opcert_core.dtypes import FLOATS
from opcert_reference.definition.constraints import Undefined
from opcert_reference.definition.evaluation import evaluate

COMBINE = {"none": lambda _, new: new, "add": operator.add, "mul": operator.mul, "max": max, "min": min}

shapes = st.lists(st.integers(1, 4), min_size=1, max_size=3).map(tuple)
generators = st.integers(0, 2**32).map(np.random.default_rng)


def numbered(shape):
    return np.arange(1, math.prod(shape) + 1).reshape(shape)


def assert_elements(interval, shape, element):
    assert interval.lo is None
    assert interval.expected.shape == tuple(shape)
    assert interval.expected.ravel().tolist() == [element(place) for place in np.ndindex(*shape)]


def replaced(items, axis, *new):
    return (*items[:axis], *new, *items[axis + 1 :])


@given(shapes, st.sampled_from([(), (3,), (2, 3)]), generators)
def test_gather(shape, picks, rng):
    x, axis = numbered(shape), int(rng.integers(len(shape)))
    indices, end = np.asarray(rng.integers(-shape[axis], shape[axis], picks)), axis + len(picks)
    got = interval_of("gather", {"x": x, "indices": indices}, axis=axis - len(shape))
    assert_elements(got, replaced(shape, axis, *picks), lambda at: x[(*at[:axis], indices[at[axis:end]], *at[end:])])


@given(shapes, generators)
def test_gather_elements(shape, rng):
    x, axis = numbered(shape), int(rng.integers(len(shape)))
    indices = rng.integers(-shape[axis], shape[axis], replaced(shape, axis, 3))
    got = interval_of("gather_elements", {"x": x, "indices": indices}, axis=axis)
    assert_elements(got, indices.shape, lambda at: x[replaced(at, axis, indices[at])])


@given(shapes, st.sampled_from([(), (3,), (2, 3)]), generators)
def test_gather_nd(shape, tuples, rng):
    x, batch = numbered(shape), int(rng.integers(len(shape)))
    sizes = np.array(shape[batch : rng.integers(batch, len(shape)) + 1])
    indices = rng.integers(-sizes, sizes, (*shape[:batch], *tuples, len(sizes)))
    got, lead = interval_of("gather_nd", {"x": x, "indices": indices}, batch_dims=batch), indices.ndim - 1
    expected_shape = indices.shape[:-1] + shape[batch + len(sizes) :]
    assert_elements(got, expected_shape, lambda at: x[(*at[:batch], *indices[at[:lead]], *at[lead:])])


def assert_scatter(op, x, indices, updates, target, **attrs):
    want = x.copy()
    for at in np.ndindex(*updates.shape):
        want[target(at)] = COMBINE[attrs["reduction"]](want[target(at)], updates[at])
    assert_elements(interval_of(op, {"x": x, "indices": indices, "updates": updates}, **attrs), x.shape, want.item)


@given(shapes, st.sampled_from(list(COMBINE)), generators)
def test_scatter_elements(shape, reduction, rng):
    axis = int(rng.integers(len(shape)))
    indices = rng.integers(-shape[axis], shape[axis], replaced(shape, axis, 1 if reduction == "none" else 5))
    operands = numbered(shape), indices, rng.integers(-9, 9, indices.shape)
    attrs = {"axis": axis, "reduction": reduction}
    assert_scatter("scatter_elements", *operands, lambda at: replaced(at, axis, indices[at]), **attrs)


@given(shapes, st.sampled_from(list(COMBINE)), generators)
def test_scatter_nd(shape, reduction, rng):
    sizes, count = np.array(shape[: rng.integers(len(shape)) + 1]), 1 if reduction == "none" else 5
    indices = rng.integers(-sizes, sizes, (count, len(sizes)))
    operands = numbered(shape), indices, rng.integers(-9, 9, (count, *shape[len(sizes) :]))
    assert_scatter("scatter_nd", *operands, lambda at: (*indices[at[0]], *at[1:]), reduction=reduction)


@given(shapes, st.integers(-5, 5), st.booleans(), generators)
def test_one_hot_and_triangular(shape, diagonal, upper, rng):
    indices, axis = rng.integers(0, 5, shape), int(rng.integers(len(shape) + 1))
    got = interval_of("one_hot", {"indices": indices}, depth=5, axis=axis - len(shape) - 1)
    assert_elements(got, (*shape[:axis], 5, *shape[axis:]), lambda at: indices[replaced(at, axis)] == at[axis])

    x = numbered((*shape, 3))
    got = interval_of("triangular", {"x": x}, upper=upper, diagonal=diagonal)
    assert got.expected.tolist() == (np.triu if upper else np.tril)(x, diagonal).tolist()


def meeting(values, reduction, **options):
    """A call in which all of `values` meet in one place."""
    inputs = {"x": values[:1], "indices": np.zeros(len(values) - 1, np.int64), "updates": values[1:]}
    return call_of("scatter_elements", inputs, reduction=reduction, **options)


def interval_at_meeting(values, reduction, **options):
    return evaluate(meeting(values, reduction, **options))[0].interval


@given(st.sampled_from(FLOATS), st.sampled_from(["add", "mul"]), generators)
def test_every_order_of_updates_passes(dtype, reduction, rng):
    values = (rng.uniform(0.3, 3, 4) * rng.choice([-1, 1], 4)).astype(dtype)
    interval, combine = interval_at_meeting(values, reduction), COMBINE[reduction]
    results = [reduce(combine, order) for order in permutations(values)]
    results += [combine(combine(a, b), combine(c, d)) for a, b, c, d in permutations(values)]
    results.append(float(reduce(combine, (Fraction(float(value)) for value in values))))
    assert interval.accepts(np.array(results, dtype)).all()


@pytest.mark.parametrize("reduction", ["add", "mul"])
def test_three_values_leave_a_few_ulp_and_small_integers_none(reduction):
    interval = interval_at_meeting(np.float32([1.1, 1.2, 1.3]), reduction)
    assert 0 < interval.hi - interval.lo <= 4 * np.spacing(interval.expected)
    assert interval_at_meeting(np.float32([3, -5, 7, 11]), reduction).lo is None


def test_a_wide_accumulator_may_not_lose_small_updates():
    values, stuck = np.float16([2048, 1, 1, 1, 1]), np.float16([2048])
    assert interval_at_meeting(values, "add").accepts(stuck).all()
    assert not interval_at_meeting(values, "add", tags=["wide_accumulator"]).accepts(stuck).any()


@pytest.mark.parametrize(
    ("values", "reduction"),
    [
        (np.int32([1, 2, 3]), "none"),
        (np.int8([-100, 100, 100]), "add"),
        (np.int8([0, 12, 12]), "mul"),
        (np.float16([-6e4, 6e4, 6e4]), "add"),
        (np.array([True, False]), "max"),
    ],
)
def test_a_result_that_depends_on_the_order_or_the_framework_is_undefined(values, reduction):
    with pytest.raises(Undefined):
        evaluate(meeting(values, reduction))


def test_a_product_of_updates_may_underflow_on_the_way():
    (bound,) = evaluate(meeting(np.float16([2**-10, 2**-10, 2**10]), "mul"))
    passed = [bound.interval.accepts(np.float16([value])).all() for value in (0, 2**-10, -(2**-10), 1)]
    assert passed == [True, True, False, False]


@pytest.mark.parametrize(("index", "tags"), [(2, set()), (-1, {"extreme"})])
def test_a_negative_index_is_extreme(index, tags):
    (bound,) = evaluate(call_of("gather", {"x": numbered([3]), "indices": np.array(index)}))
    assert (bound.interval.expected, bound.tags) == (3, tags)
