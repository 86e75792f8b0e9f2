"""`ulps`, `exact` and `summed` are right for functions that opcert has never seen."""

import functools

import numpy as np
import pytest

import opcert
from harness import cases_of
from opcert_core.dtypes import BFLOAT16, FLOATS, NUMBERS
from opcert_core.places import Problem
from opcert_core.profile import Profile
from opcert_reference.definition.constraints import Undefined
from opcert_reference.definition.evaluation import evaluate
from opcert_reference.definition.record import Call, Operator
from own_modules import write_module


def intervals(rule, function, *operands, tags=(), profile="standard"):
    operator = Operator("mine", function, NUMBERS, rule, None, {}, (), None)
    inputs = {one.name: np.asarray(x) for one, x in zip(operator.signature.operands, operands, strict=True)}
    call = Call(operator, inputs, {}, profile=Profile.named(profile), tags=frozenset(tags))
    return [bound.interval for bound in evaluate(call)]


def interval(*arguments, **options):
    (only,) = intervals(*arguments, **options)
    return only


def ends(one):
    return [end.tolist() for end in one.ends]


@pytest.mark.parametrize(("dtype", "spacing"), [(np.float16, 2.0**-10), (BFLOAT16, 2.0**-7), (np.float32, 2.0**-23)])
def test_ulps_counts_steps_of_the_cases_type(dtype, spacing):
    found = interval(opcert.ulps(3), lambda top, bottom: top / bottom, np.array([3], dtype), np.array(2, dtype))
    assert ends(found) == [[1.5 - 3 * spacing], [1.5 + 3 * spacing]]


def test_no_ulps_means_correctly_rounded():
    found = interval(opcert.ulps(0), lambda a: 1 / a, np.float32([3, 7]))
    assert ends(found) == [(np.float32(1) / np.float32([3, 7])).tolist()] * 2


def test_ulps_demands_nan_and_infinity_where_they_are_the_answer():
    found = interval(opcert.ulps(4), lambda a: np.log(a) * 1e30, np.float16([-1, 0, 2]))
    assert found.accepts(np.float16([np.nan, -np.inf, np.inf])).all()
    assert not found.accepts(np.float16([0, -65504, 65504])).any()


@pytest.mark.parametrize("rule", [opcert.ulps(1), opcert.exact, opcert.summed], ids=["ulps", "exact", "summed"])
def test_a_subnormal_result_may_be_flushed_unless_the_case_says_not(rule):
    def passes_zero(*tags):
        return interval(rule, lambda a: a * a, np.float32([2.0**-70]), tags=tags).accepts(np.float32([0])).all()

    assert passes_zero()
    assert not passes_zero("subnormal")


def test_ulps_holds_integers_exact_and_leaves_an_overflow_undefined():
    def halfway(low, high):
        return (low + high) // 2

    assert ends(interval(opcert.ulps(4), halfway, np.int64([2**60 + 1]), np.int64([1]))) == [[2**59 + 1]] * 2
    with pytest.raises(Undefined, match="overflows"):
        interval(opcert.ulps(4), halfway, np.int8([100]), np.int8([100]))
    with pytest.raises(Problem, match="gives fractions for int8"):
        interval(opcert.ulps(4), lambda a: np.sqrt(a), np.int8([4]))


def test_ulps_bounds_each_of_several_outputs():
    fraction, whole = intervals(opcert.ulps(1), lambda a: np.modf(a), np.float16([2.75]))
    assert (ends(fraction), ends(whole)) == ([[0.75 - 2**-11], [0.75 + 2**-11]], [[2 - 2**-9], [2 + 2**-9]])


@pytest.mark.parametrize("count", [-1, float("nan"), float("inf"), "4", True])
def test_ulps_needs_a_count(count):
    with pytest.raises(ValueError, match="ulps takes"):
        opcert.ulps(count)


def test_exact_keeps_the_type_that_numpy_would_widen():
    found = interval(opcert.exact, lambda a: np.where(a > 0, a * 0.5, 0.0), np.array([-1, 3], BFLOAT16))
    assert (found.expected.dtype, ends(found)) == (BFLOAT16, [[0, 1.5]] * 2)


def dot(a, b):
    """Each product and each addition is rounded to the operands' type."""
    return functools.reduce(np.add, (a[:, k, None] * b[k] for k in range(len(b))))


POLYNOMIALS = {
    "dense": (lambda a, w, b: a @ w + b, lambda a, w, b: b + dot(a[:, ::-1], w[::-1]), [(6, 9), (9, 5), (5,)]),
    "recurrent": (lambda a, w, h, u: a @ w + h @ u, lambda a, w, h, u: dot(a, w) + dot(h, u), [(4, 7), (7, 4)] * 2),
    "chain": (lambda a, b, c: a @ b @ c, lambda a, b, c: dot(a, dot(b, c)), [(8, 3), (3, 3), (3, 8)]),
    "squares": (lambda a: (a * a).sum(0), lambda a: functools.reduce(np.add, a * a), [(9, 30)]),
    "factored": (lambda a, b, c: (a + b) * c, lambda a, b, c: a * c + b * c, [(99,)] * 3),
    "four factors": (lambda a, b: a * a * b * b, lambda a, b: (a * b) * (b * a), [(99,), ()]),
    "three addends": (lambda a, b, c: a + b + c, lambda a, b, c: a + (c + b), [(99,), (99,), ()]),
}


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize("name", POLYNOMIALS)
def test_summed_admits_another_grouping_at_any_scale(name, dtype):
    function, kernel, shapes = POLYNOMIALS[name]
    rng = np.random.default_rng(1)
    for reach in (0, 4, 13):
        sizes = [rng.uniform(1, 2, shape) * 2.0 ** rng.integers(-reach, reach + 1, shape) for shape in shapes]
        operands = [np.asarray(size * rng.choice([-1, 1], size.shape)).astype(dtype) for size in sizes]
        with np.errstate(all="ignore"):
            got = kernel(*operands)
        assert got.dtype == dtype
        assert interval(opcert.summed, function, *operands).accepts(got).all()


@pytest.mark.parametrize("name", POLYNOMIALS)
def test_summed_refuses_a_float32_result_of_float16_quality(name):
    function, kernel, shapes = POLYNOMIALS[name]
    rng = np.random.default_rng(2)
    operands = [np.float32(rng.uniform(0.5, 1, shape)) for shape in shapes]
    got = kernel(*(x.astype(np.float16) for x in operands)).astype(np.float32)
    assert interval(opcert.summed, function, *operands).accepts(got).mean() < 0.1


@pytest.mark.parametrize("dtype", [np.float32, np.int32])
@pytest.mark.parametrize("name", POLYNOMIALS)
def test_summed_is_exact_on_small_integers(name, dtype):
    function, _, shapes = POLYNOMIALS[name]
    operands = [np.asarray(np.random.default_rng(3).integers(-4, 5, shape)) for shape in shapes]
    found = interval(opcert.summed, function, *(x.astype(dtype) for x in operands))
    assert ends(found) == [function(*operands).tolist()] * 2


def test_summed_allows_for_a_product_that_leaves_the_range_on_its_way():
    a, c = np.float16([2**-8, 2**9, 2**9]), np.float16([2**12, 2**-10, 0])
    found = interval(opcert.summed, lambda a, b, c: a * b * c, a, a, c)
    assert found.expected.tolist() == [2**-4, 256, 0]
    assert found.accepts(np.float16([0, np.inf, np.nan])).all()


def test_summed_admits_cut_factors_only_under_their_allowance():
    a = np.float32([1 + 2**-11])
    passes = [
        interval(opcert.summed, lambda a: a * a, a, profile=one).accepts(a * 0 + 1) for one in ("standard", "tf32")
    ]
    assert passes == [False, True]


NOT_POLYNOMIALS = {
    "bias subtracted": (lambda a, b: a @ b - b[0], "subtracts"),
    "distance": (lambda a, b: ((a - b) ** 2).sum(), "subtracts"),
    "some subtracted": (lambda a, b: a[:25].sum() - a[25:].sum(), "subtracts"),
    "differences": (lambda a, b: np.diff(a), "subtracts"),
    "mean": (lambda a, b: a.mean(), "divides"),
    "half": (lambda a, b: 0.5 * (a * b).sum(), "scales"),
    "constant": (lambda a, b: a @ b + 1, "zero for zeros"),
    "growth": (lambda a, b: np.expm1(a).sum(), "other function"),
    "activation": (lambda a, b: np.maximum((a * b).sum(), 0), "other function"),
    "greatest": (lambda a, b: (a @ b).max(), "other function"),
    "conditional": (lambda a, b: opcert.assume(np.all(a > 0), "a is positive") or a @ b, "condition"),
    "two outputs": (lambda a, b: (a + b, a * b), "several outputs"),
}


@pytest.mark.parametrize("name", NOT_POLYNOMIALS)
def test_summed_refuses_a_function_that_it_cannot_bound(name):
    function, cause = NOT_POLYNOMIALS[name]
    with pytest.raises(Problem, match=cause):
        interval(opcert.summed, function, *np.ones((2, 40, 40), np.float32))


@pytest.mark.parametrize("dtype", ["bfloat16", "int64"])
def test_a_long_sum_of_ones_own_gets_data_on_which_it_is_exact(tmp_path, dtype):
    text = "@opcert.operator(opcert.FLOATS + opcert.INTEGERS, accuracy=opcert.summed)\ndef f(a, w, b): return a @ w + b"
    shapes = {"a": [3, 999], "w": [999, 4], "b": [4]}
    inputs = {name: {"dtype": dtype, "shape": shape} for name, shape in shapes.items()}
    spec = f"op: my_ops.f\ninputs: {inputs}\ngrids: {{g: {{}}}}"
    (case,) = cases_of(tmp_path, spec, operators=write_module(tmp_path, text))
    (run,) = case.runs
    a, w, b = (x.astype(np.int64) for x in run.inputs.values())
    assert ends(run.intervals[0]) == [(a @ w + b).tolist()] * 2
    assert (a @ w).any()
