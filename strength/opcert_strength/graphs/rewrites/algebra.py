"""Identities of elementwise arithmetic, and of conversions."""

import math

import numpy as np

from opcert_core.dtypes import NAMES, bit_width, integer_range, is_bool, is_float, is_integer, is_signed
from opcert_strength.graphs.rewrite import INNER, Match, need, rewrite
from opcert_strength.graphs.terms import Term


@rewrite(
    "ADD(x, c) | MUL(x, c) | c - x | c / x",
    "shape",
    "constant",
    on_the_right="`0 - x` or `1 / x`",
    uniform="a constant whose first element alone is neutral",
    exactly="a constant near to 0 or 1, but not equal to it",
)
def neutral_operand_dropped(m: Match, x: Term, c: Term) -> Term:
    """`x + 0`, `x - 0`, `x * 1` and `x / 1` become `x`."""
    need(not x.quant)
    distance = abs(m.number(c) - (m.root.op in ("mul", "div")))
    need(distance < 2e-3)
    m.guard("exactly", not distance)
    m.guard("on_the_right", m.root.op in ("add", "mul") or c is m.root.args[1])
    return x


@rewrite("(x + y) - x | (y - x) + x", "shape", finite="an infinity or NaN in the operand that cancels")
def operand_cancelled(m: Match, x: Term, y: Term) -> Term:
    """`(x + y) - x` becomes `y`."""
    need(not x.quant)
    m.guard("finite", np.isfinite(x.value).all())
    return y


@rewrite("x - x | x * 0", finite="an infinity or NaN in `x`")
def known_to_be_zero(m: Match, x: Term) -> Term:
    """`x - x` and `x * 0` become zeros."""
    need(not x.quant)
    m.guard("finite", np.isfinite(x.value).all())
    return x.literal(np.zeros(m.root.shape))


@rewrite(
    "ADD(inner := ADD(x, a), b) | ADD(between := LIMIT(inner := ADD(x, a)), b) | ADD(inner := a - x, b)",
    *INNER,
    "constant",
    adjacent="an activation between the two additions",
    signs="a constant that is subtracted",
    on_the_right="`(a - x) + b`",
)
def constants_added_first(m: Match, inner: Term, between: Term | None, x: Term, a: Term, b: Term) -> Term:
    """`(x + a) + b` becomes `x + (a + b)`."""
    need(is_float(x.dtype) or is_signed(x.dtype))
    need(not x.quant and not x.is_constant)
    a, b = m.constant(a), m.constant(b)
    m.guard("adjacent", between is None)
    m.guard("on_the_right", inner.op == "add" or x is inner.args[0])
    a, b = (-c if term.op == "sub" and m.heeds("signs") else c for term, c in ((inner, a), (m.root, b)))
    return x + (a + b) if between is None else between.but(x + (a + b))


@rewrite(
    "MUL(inner := MUL(x, a), b)",
    *INNER,
    floats="integers that are divided and then multiplied, or the other way round",
    inverted="one multiplication and one division",
)
def constants_multiplied_first(m: Match, inner: Term, x: Term, a: Term, b: Term) -> Term:
    """`(x * a) * b` becomes `x * (a * b)`, and `(x * a) / b` becomes `x * (a / b)`."""
    need(not x.quant)
    a, b = m.constant(a), m.constant(b)
    m.guard("floats", is_float(x.dtype))
    if inner.op == m.root.op or not m.heeds("inverted"):
        return inner.but(x, a * b)
    return x * (a / b if inner.op == "mul" else b / a)


@rewrite("x / c", "constant", floats="integers")
def division_by_constant(m: Match, x: Term, c: Term) -> Term:
    """`x / c` becomes `x * (1 / c)`."""
    m.guard("floats", is_float(x.dtype))
    return x * (x.literal(1) / m.constant(c))


@rewrite("x / y")
def divisor_inverted_once(m: Match, x: Term, y: Term) -> Term:
    """A divisor that is broadcast is inverted first."""
    need(is_float(x.dtype) and y.value.size < x.value.size)
    return x * y.then("reciprocal")


@rewrite("(one / x) * y | reciprocal(x) * y", *INNER, "shape", floats="integers", numerator="a numerator other than 1")
def reciprocal_absorbed(m: Match, one: Term | None, x: Term, y: Term) -> Term:
    """`(1 / x) * y` becomes `y / x`."""
    m.guard("numerator", one is None or m.number(one) == 1)
    m.guard("floats", is_float(x.dtype))
    return y / x


@rewrite("a / (inner := b / c) | (a / b) / c", floats="integers in `a / (b / c)`", side="`a / (b / c)`")
def divisions_regrouped(m: Match, inner: Term | None, a: Term, b: Term, c: Term) -> Term:
    """`(a / b) / c` becomes `a / (b * c)`, and `a / (b / c)` becomes `(a * c) / b`."""
    m.guard("floats", is_float(a.dtype))
    return a * c / b if inner and m.heeds("side") else a / (b * c)


@rewrite("x / sqrt(y)", *INNER, numerator="a numerator other than 1")
def root_inverted(m: Match, x: Term, y: Term) -> Term:
    """`x / sqrt(y)` becomes `x * rsqrt(y)`."""
    return y.then("rsqrt") * x if m.heeds("numerator") else y.then("rsqrt")


@rewrite(
    "x ** c",
    "shape",
    "constant",
    uniform="exponents of which only the first is special",
    whole="an exponent such as 2.5",
    sign="a negative exponent",
)
def power_specialized(m: Match, x: Term, c: Term) -> Term:
    """The powers 1, 2, 3 and 0.5, and their inverses, become products and roots."""
    need(is_float(x.dtype))
    power = m.number(c)
    need(abs(power) == 0.5 or 1 <= abs(power) < 4)
    m.guard("whole", abs(power) in (0.5, 1, 2, 3))
    made = x.then("sqrt") if abs(power) == 0.5 else math.prod([x] * (int(abs(power)) - 1), start=x)
    return made.then("reciprocal") if power < 0 and m.heeds("sign") else made


@rewrite("sqrt(x * x | x ** 2) | (x * x | x ** 2) ** 0.5", sign="a negative base")
def root_of_square(m: Match, x: Term) -> Term:
    """The root of a square becomes `abs(x)`."""
    need(is_float(x.dtype) and x.shape == m.root.shape)
    return x.then("abs") if m.heeds("sign") else x


@rewrite("log(exp(x)) | exp(log(x)) | neg(neg(x)) | reciprocal(reciprocal(x))", *INNER)
def inverses_cancelled(m: Match, x: Term) -> Term:
    """A function of its inverse becomes `x`."""
    return x


@rewrite("MUL(exp(a), exp(b))", inverted="a quotient of exponentials")
def exponentials_merged(m: Match, a: Term, b: Term) -> Term:
    """`exp(a) * exp(b)` becomes `exp(a + b)`."""
    return (a - b if m.root.op == "div" and m.heeds("inverted") else a + b).then("exp")


@rewrite(
    "x / c | floor_mod(x, c) | trunc_mod(x, c)",
    power_of_two="an even divisor that is no power of two",
    quotient_corrected="a negative dividend of a division",
    remainder_corrected="a negative dividend of `trunc_mod`",
)
def division_as_shift(m: Match, x: Term, c: Term) -> Term:
    """An integer division by a power of two becomes a shift, and the remainder a mask."""
    need(is_integer(x.dtype))
    divisor = int(m.number(c))
    need(1 < divisor < 2**31 and divisor % 2 == 0 and x.shape == m.root.shape)
    m.guard("power_of_two", divisor.bit_count() == 1)
    correction = "quotient_corrected" if m.root.op == "div" else "remainder_corrected"
    is_corrected = m.root.op != "floor_mod" and m.heeds(correction)
    bias = x.literal((x.value < 0) * (divisor - 1) * is_corrected)
    if m.root.op == "div":
        return (x + bias).then("shift_right", divisor.bit_length() - 1)
    return (x + bias).then("bitwise_and", divisor - 1) - bias


@rewrite("ADD(x, neg(y)) | neg(x) - y | neg(inner := x - y)", *INNER, side="a negation on the left of a subtraction")
def negation_absorbed(m: Match, inner: Term | None, x: Term, y: Term) -> Term:
    """`x + -y` becomes `x - y`, `x - -y` becomes `x + y`, and `-(x - y)` becomes `y - x`."""
    if inner or m.root.op == "add":
        return y - x if inner else x - y
    return -(x + y) if m.root.args[1] is y and m.heeds("side") else x + y


@rewrite(
    "cast(inner := cast(x))",
    *INNER,
    fractions="fractions that pass through an integer type",
    truth="values other than 0 and 1 that pass through bool",
)
def casts_collapsed(m: Match, inner: Term, x: Term) -> Term:
    """Two casts become one."""
    m.guard("truth", is_bool(x.dtype) or not is_bool(inner.dtype))
    m.guard("fractions", not (is_float(x.dtype) and is_integer(inner.dtype)))
    if is_float(inner.dtype) and not is_float(m.root.dtype):
        need(np.can_cast(x.dtype, inner.dtype) and bit_width(x.dtype) < bit_width(inner.dtype))
    return m.root.but(x)


@rewrite("cast(outer := BINARY(inner := ADD(cast(a), cast(b)) | cast(a) * cast(b), c))", wraps="an average of bytes")
def widening_dropped(m: Match, outer: Term, inner: Term, a: Term, b: Term, c: Term) -> Term:
    """Integers that are widened, combined and narrowed again are combined in the narrow type."""
    need(a.dtype == b.dtype == m.root.dtype and is_integer(a.dtype) and is_integer(inner.dtype))
    m.guard("wraps", outer.op in ("add", "sub", "mul"))
    return outer.but(inner.but(a, b), a.literal(m.constant(c).value))


@rewrite("COMPARE(cast(x), c)", holds_constant="a cast integer that is compared with a fraction")
def comparison_before_cast(m: Match, x: Term, c: Term) -> Term:
    """The comparison of a widened integer with a constant is made in the integer's type."""
    need(is_integer(x.dtype) and not is_bool(c.dtype) and bit_width(x.dtype) <= bit_width(c.dtype))
    values, (least, greatest) = m.constant(c).value.astype(np.float64), integer_range(x.dtype)
    need(((least <= values) & (values <= greatest)).all() and np.abs(x.value.astype(np.float64)).max(initial=0) < 256)
    m.guard("holds_constant", (values == np.trunc(values)).all())
    return m.root.but(x, x.literal(values))


@rewrite("not_equal(inner := cast(x), 0) | greater(inner := cast(x), 0)", from_bool="a source that is not bool")
def comparison_of_cast(m: Match, inner: Term, x: Term) -> Term:
    """`cast(x) != 0` and `cast(x) > 0` become `x` as bool."""
    need(inner.shape == m.root.shape)
    m.guard("from_bool", is_bool(x.dtype))
    return x.then("cast", to=NAMES[m.root.dtype])
