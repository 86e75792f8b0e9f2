import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as hnp

from one_operand import ends, interval, intervals
from opcert_core.dtypes import NUMBERS, integer_range, is_float
from opcert_reference.definition.constraints import Invalid, Undefined


@st.composite
def tensors(draw, small=False):
    """A tensor of few distinct values, the ends of its type among them, and one of its axes."""
    dtype = draw(st.sampled_from(NUMBERS))
    least, greatest = (-np.inf, np.inf) if is_float(dtype) else integer_range(dtype)
    pool = np.array([0, 1, 2, 5] if small else [least, greatest, greatest - 1, 0, 1], dtype)
    shape = draw(hnp.array_shapes(max_dims=3, max_side=4))
    x = pool[draw(hnp.arrays(np.int8, shape, elements=st.integers(0, len(pool) - 1)))]
    return x, draw(st.integers(-x.ndim, x.ndim - 1))


def lines(x, axis):
    return np.moveaxis(x, axis, -1).reshape(-1, x.shape[axis]).tolist()


@given(tensors(), st.sampled_from([("argmax", max), ("argmin", min)]))
def test_a_search_finds_the_first_of_a_tie(tensor, search):
    (x, axis), (op, best) = tensor, search
    kept = interval(op, x, axis=axis, keepdims=True).expected
    assert kept.dtype == np.int64
    assert lines(kept, axis) == [[line.index(best(line))] for line in lines(x, axis)]
    assert interval(op, x, axis=axis).expected.tolist() == kept.squeeze(axis).tolist()


@given(tensors(), st.booleans(), st.data())
def test_top_k_sorts_by_value_and_then_by_index(tensor, largest, data):
    x, axis = tensor
    k = data.draw(st.integers(1, x.shape[axis]))
    values, indices = (one.expected for one in intervals("top_k", x, k=k, axis=axis, largest=largest))
    ranked = [sorted((-v if largest else v, i, v) for i, v in enumerate(line))[:k] for line in lines(x, axis)]
    assert (values.dtype, indices.dtype) == (x.dtype, np.int64)
    assert lines(indices, axis) == [[i for _, i, _ in line] for line in ranked]
    assert lines(values, axis) == [[v for _, _, v in line] for line in ranked]


def test_the_two_zeros_tie():
    x = np.array([-0.0, 0.0, -0.0], np.float32)
    assert ends("argmax", x) == ends("argmin", -x) == (0, 0)
    assert intervals("top_k", x, k=3)[1].expected.tolist() == [0, 1, 2]


@given(tensors(small=True), st.booleans(), st.booleans())
def test_cumsum_adds_what_lies_on_one_side(tensor, exclusive, reverse):
    x, axis = tensor
    got = interval("cumsum", x, axis=axis, exclusive=exclusive, reverse=reverse)
    sums = [
        [sum(line[i + exclusive :] if reverse else line[: i + 1 - exclusive]) for i in range(len(line))]
        for line in lines(x, axis)
    ]
    assert got.lo is None
    assert got.expected.dtype == x.dtype
    assert lines(got.expected, axis) == sums


def test_an_exclusive_sum_is_not_the_inclusive_one_less_the_element():
    x = np.array([1.1, 1e9, np.inf], np.float32)
    with np.errstate(invalid="ignore"):
        subtracted = np.cumsum(x) - x
    assert interval("cumsum", x, exclusive=True).accepts(subtracted).tolist() == [True, False, False]


@pytest.mark.parametrize(
    ("op", "x", "attrs", "refusal"),
    [
        ("argmax", np.zeros((2, 0)), {"axis": 1}, Invalid),
        ("argmin", np.zeros(()), {}, Invalid),
        ("top_k", np.zeros(3), {"k": 4}, Invalid),
        ("top_k", np.zeros(3), {"k": -1}, Invalid),
        ("top_k", np.array([1, np.nan]), {"k": 1}, Undefined),
        ("argmax", np.array([1, np.nan]), {}, Undefined),
        ("cumsum", np.array([100, 100], np.int8), {}, Undefined),
    ],
)
def test_bad_arguments_are_refused(op, x, attrs, refusal):
    with pytest.raises(refusal):
        intervals(op, x, **attrs)
