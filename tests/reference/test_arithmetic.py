import math
import operator
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opcert_core.dtypes import FLOATS, INTEGERS, float_format, integer_range
from opcert_core.node import Quant
from opcert_core.profile import NAMED, Allowance, Profile
from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_reference.definition.evaluation import evaluate
from opcert_reference.definition.record import Call, OutputType
from opcert_reference.definition.registry import find_operator
from opcert_reference.numerics.broadcasting import broadcast_shape
from opcert_strength.variant import honest_outputs

EXACT = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": lambda x, y: Fraction(x) / y,
    "maximum": max,
    "minimum": min,
    "floor_div": lambda x, y: math.floor(Fraction(x) / y),
    "floor_mod": lambda x, y: x - math.floor(Fraction(x) / y) * y,
    "trunc_mod": lambda x, y: x - math.trunc(Fraction(x) / y) * y,
    "squared_difference": lambda x, y: (x - y) ** 2,
}
INF, NAN = math.inf, math.nan
EXTREME = frozenset({"extreme"})
PROFILES = {**NAMED, **{name: Profile.named(name) for name in ("fast_math", "truncation")}}


def call_of(op, x, y, dtype, **fields):
    return Call(find_operator(op), {"x": np.array(x, dtype), "y": np.array(y, dtype)}, {}, **fields)


def interval(op, x, y, dtype=np.float32, **fields):
    return evaluate(call_of(op, x, y, dtype, **fields))[0].interval


def rounded(value, dtype):
    with mpmath.workprec(float_format(dtype).precision):
        return float(mpmath.fdiv(value.numerator, value.denominator))


def ordinary(dtype, seed, count=200):
    random = np.random.default_rng(seed)
    return (random.choice([-1, 1], count) * 2.0 ** random.uniform(-3, 4, count)).astype(dtype)


def moved(x, places):
    return (x.view(f"i{x.itemsize}") + places).view(x.dtype)


@given(st.lists(st.lists(st.integers(0, 3), max_size=3), max_size=3))
def test_shapes_broadcast_as_in_numpy(shapes):
    try:
        want = np.broadcast_shapes(*shapes)
    except ValueError:
        with pytest.raises(Invalid):
            broadcast_shape(*shapes)
    else:
        assert broadcast_shape(*shapes) == want


@pytest.mark.parametrize("op", EXACT)
@settings(max_examples=30)
@given(data=st.data(), dtype=st.sampled_from(INTEGERS))
def test_integers_are_exact_or_undefined(op, data, dtype):
    least, greatest = integer_range(dtype)
    x, y = data.draw(st.integers(least, greatest)), data.draw(st.integers(least, greatest).filter(bool))
    want = math.trunc(EXACT[op](x, y))
    if least <= want <= greatest and not (op.endswith("mod") and (x, y) == (least, -1)):
        result = interval(op, x, y, dtype)
        assert (result.expected.dtype, result.expected.tolist(), result.lo) == (dtype, want, None)
    else:
        with pytest.raises(Undefined):
            interval(op, x, y, dtype)


@pytest.mark.parametrize(
    ("op", "x", "y"),
    [
        ("div", 1, 0),
        ("floor_mod", 1, 0),
        ("trunc_mod", -(2**63), -1),
        ("pow", 1, -1),
        ("pow", 2, 63),
        ("pow", 2, 2**62),
    ],
)
def test_undefined_integer_arguments_are_refused(op, x, y):
    with pytest.raises(Undefined):
        interval(op, x, y, np.int64)


def test_integer_powers_keep_every_digit():
    result = interval("pow", [3, -2, -1, 0], [39, 63, 2**62 + 1, 0], np.int64)
    assert result.expected.tolist() == [4052555153018976267, -(2**63), -1, 1]


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize("op", EXACT)
def test_the_correctly_rounded_result_passes_and_a_near_one_fails(op, dtype):
    x, y = ordinary(dtype, 1), ordinary(dtype, 2)
    pairs = zip(x.astype(float).tolist(), y.astype(float).tolist(), strict=True)
    want = np.array([rounded(Fraction(EXACT[op](Fraction(a), Fraction(b))), dtype) for a, b in pairs]).astype(dtype)
    assert interval(op, x, y, dtype).accepts(want).all()
    result = interval(op, x, y, dtype, tags=EXTREME)
    assert result.accepts(want).all()

    places = {"div": 8 if dtype == np.float32 else 5, "squared_difference": 12 if dtype == np.float64 else 4}.get(op, 1)
    normal = np.abs(want.astype(float)) > 2 * float_format(dtype).tiny
    for wrong in (moved(want, places), moved(want, -places)):
        # In 16 bits, some quotients round up to an integer, or are too large for one to be exact.
        assert result.accepts(wrong)[normal].mean() <= (0.15 if op == "floor_div" and dtype.itemsize == 2 else 0.01)


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_powers_agree_with_mpmath_and_their_bound_is_tight(dtype):
    x, y = np.abs(ordinary(dtype, 3)), (ordinary(dtype, 4).astype(float) / 16).astype(dtype)
    with mpmath.workprec(120):
        want = np.array([float(mpmath.power(float(a), float(b))) for a, b in zip(x, y, strict=True)]).astype(dtype)
    result = interval("pow", x, y, dtype)
    assert result.accepts(want).all()
    assert not result.accepts(moved(want, 16 if dtype.itemsize == 2 else 80)).any()


@pytest.mark.parametrize(
    ("op", "x", "y", "passes", "fails"),
    [
        ("add", INF, 1, [INF], [3.4028235e38]),
        ("mul", 0, INF, [NAN], [0]),
        ("div", 1, -0.0, [-INF], [INF, NAN]),
        ("div", 0, 3, [0], [1e-45]),
        ("maximum", 1, NAN, [NAN], [1]),
        ("pow", -2, 3, [-8], [8, NAN]),
        ("pow", -2, 0.5, [NAN], [1.4142135]),
        ("pow", -0.0, -3, [-INF], [INF]),
        ("pow", -INF, 0.5, [INF, NAN], [-INF]),
        ("pow", NAN, 0, [1, NAN], [0]),
        ("pow", 5, 0, [1], [1.0000001]),
        ("pow", -1, INF, [1], [NAN, -1]),
        ("floor_div", 1, 0.1, [9, 10], [8, 11]),
        ("floor_div", 41, 41, [0, 1], [-1, 2]),
        ("floor_div", 41, 40, [1], [0, 2]),
        ("trunc_mod", 41, 41, [0, 41], [-1, 42]),
        ("trunc_mod", 41, 40, [1, 1.000002], [1.00001, 41]),
        ("trunc_mod", 0.1, 40, [0.1], [0.10000001]),
        ("floor_div", -1, INF, [-1, 0], [NAN]),
        ("floor_div", INF, 2, [INF, NAN], [0]),
        ("floor_div", 1, 0, [INF], [NAN]),
        ("floor_mod", -1e-30, 1, [1], [0]),
        ("floor_mod", -1, INF, [INF], [-1, NAN]),
        ("trunc_mod", 2.0**127, 0.25, [0], [NAN, 0.25]),
    ],
)
def test_special_cases(op, x, y, passes, fails):
    accepted = interval(op, x, y).accepts(np.array(passes + fails, np.float32))
    assert accepted.tolist() == [True] * len(passes) + [False] * len(fails)


def test_a_subnormal_result_may_be_flushed_except_under_its_tag():
    zero = np.zeros((), np.float32)
    assert interval("mul", 2.0**-100, 2.0**-30).accepts(zero)
    assert not interval("mul", 2.0**-100, 2.0**-30, tags=frozenset({"subnormal"})).accepts(zero)


@pytest.mark.parametrize(
    ("allowance", "op", "x", "y", "got"),
    [
        ("truncation", "add", 1, 1.5 * 2.0**-24, 1),
        ("truncation", "add", 1, 2.0**-24, 1 + 2.0**-23),
        ("fast_math", "div", 1, 3, (1 + 1.5 * 2.0**-12) / 3),
        ("fast_math", "floor_div", 4097, 4096, 0),
        ("fast_math", "pow", 3, -0.5, (1 + 1.5 * 2.0**-12) / math.sqrt(3)),
    ],
)
def test_a_shortcut_passes_under_its_own_allowance_only(allowance, op, x, y, got):
    got = np.array(got, np.float32)
    assert [one for one in Allowance if interval(op, x, y, profile=Profile.named(one)).accepts(got)] == [allowance]


@pytest.mark.parametrize(
    ("op", "x", "y", "got"),
    [
        ("floor_div", 41, 41, 0),
        ("trunc_mod", 41, 41, 41),
        ("floor_mod", 100.3, 0.7, np.float32(100.3) - 143 * np.float32(0.7)),
        ("pow", 1.001, 300, float(np.float32(1.001)) ** 300 * 2 ** (300 * 2.0**-21)),
    ],
)
def test_what_a_shader_gives_passes_unless_the_case_is_extreme(op, x, y, got):
    got = np.array(got, np.float32)
    assert [bool(interval(op, x, y, tags=tags).accepts(got)) for tags in (frozenset(), EXTREME)] == [True, False]


def test_a_remainder_whose_quotient_overflows_is_extreme():
    assert [evaluate(call_of("trunc_mod", 2.0**127, y, np.float32))[0].tags for y in (0.25, 4)] == [EXTREME, set()]


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize(("op", "whole"), [("floor_div", np.floor), ("floor_mod", np.floor), ("trunc_mod", np.trunc)])
def test_every_quotient_that_div_admits_gives_a_count_and_a_remainder_that_pass(op, whole, dtype):
    y = ordinary(dtype, 9)
    x = np.concatenate([ordinary(dtype, 10)[:100], y[100:] * np.arange(-50, 50).astype(dtype)])
    for quotient in interval("div", x, y, dtype).ends:
        assert (
            interval(op, x, y, dtype).accepts(whole(quotient) if op == "floor_div" else x - whole(quotient) * y).all()
        )


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize("op", sorted({*EXACT, "pow"} - {"maximum", "minimum"}))
@pytest.mark.parametrize("profile", PROFILES.values(), ids=PROFILES)
@pytest.mark.parametrize("subnormal", [False, True])
def test_honest_variants_pass_on_arbitrary_bits(op, dtype, profile, subnormal):
    form, count = float_format(dtype), 3000
    x, y = np.frombuffer(np.random.default_rng(5).bytes(2 * count * dtype.itemsize), dtype).reshape(2, count)
    corners = np.array([0, 1, -1, 0.5, 3, INF, -INF, NAN, form.max, -form.max, form.tiny, -form.tiny]).astype(dtype)
    x = np.concatenate([x, x, ordinary(dtype, 6, count), np.tile(corners, len(corners))])
    y = np.concatenate([y, ordinary(dtype, 7, count), ordinary(dtype, 8, count), np.repeat(corners, len(corners))])
    with np.errstate(invalid="ignore"):
        if not subnormal:
            x, y = (np.where(np.abs(one.astype(float)) < form.tiny, np.zeros_like(one), one) for one in (x, y))
    call = call_of(op, x, y, dtype, profile=profile, tags=frozenset(["nonfinite"] + ["subnormal"] * subnormal))
    result = evaluate(call)[0].interval
    for name, (got,) in honest_outputs(call):
        wrong = ~result.accepts(got)
        assert not wrong.any(), (name, x[wrong][:3], y[wrong][:3], got[wrong][:3], result.expected[wrong][:3])


def quantized_interval(op, scales, **attrs):
    every = np.arange(-128, 128, 3, dtype=np.int8)
    quants = {"x": Quant(scales[0], -9), "y": Quant(scales[1], 5)}
    output = (OutputType(quant=Quant(scales[2], 10)),)
    result = evaluate(Call(find_operator(op), {"x": every[:, None], "y": every}, attrs, quants, output))[0].interval
    a, b, c = map(Fraction, scales)
    real = [[EXACT[op]((x + 9) * a, (y - 5) * b) / c for y in every.tolist()] for x in every.tolist()]
    return result, lambda to_integer: np.clip([[to_integer(r) + 10 for r in row] for row in real], -128, 127)


@pytest.mark.parametrize(("op", "scale"), [("add", 0.0625), ("sub", 0.0625), ("mul", 0.109375)])
def test_quantized_results_must_be_rounded_to_nearest(op, scale):
    result, stored = quantized_interval(op, (0.037109375, 0.021484375, scale), requantize="any")
    assert result.accepts(stored(round)).all()
    assert result.accepts(stored(math.floor)).mean() < 0.8


def test_a_quantized_product_is_open_only_at_ties_and_not_at_all_under_a_convention():
    result, stored = quantized_interval("mul", (0.5, 0.25, 0.25), requantize="any")
    tie = stored(math.floor) != stored(math.ceil)
    assert (result.lo < result.hi)[tie].any()
    assert (result.lo == result.hi)[~tie].all()
    result, stored = quantized_interval("mul", (0.5, 0.25, 0.25), requantize="float")
    assert result.lo is None
    assert np.array_equal(result.expected, stored(round))
