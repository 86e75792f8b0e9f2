"""Limits, choices and searches."""

import numpy as np

from opcert_core.dtypes import is_float
from opcert_strength.graphs.rewrite import INNER, Match, need, rewrite
from opcert_strength.graphs.terms import Term

_OPPOSITE = {"less": "greater_equal", "less_equal": "greater", "greater": "less_equal", "greater_equal": "less"}
_MIRRORED = {"reduce_max": "reduce_min", "reduce_min": "reduce_max", "argmax": "argmin", "argmin": "argmax"}


def limits_of(m: Match, limit: Term, x: Term) -> tuple[float, float]:
    """The range to which a relu, a clamp, or a maximum or minimum with a constant, confines `x`."""
    if limit.op == "relu":
        return 0.0, np.inf
    if limit.op == "clamp":
        low, high = (
            default if limit.attrs[end] is None else x.literal(limit.attrs[end]).value.item()
            for end, default in (("min", -np.inf), ("max", np.inf))
        )
        need(low <= high)
        return low, high
    bound = m.number(limit.args[limit.args[0] is x])
    return (bound, np.inf) if limit.op == "maximum" else (-np.inf, bound)


def clamped(x: Term, low: float, high: float) -> Term:
    low, high = (end if is_float(x.dtype) or np.isinf(end) else int(end) for end in (low, high))
    return x.then("clamp", min=None if low == -np.inf else low, max=None if high == np.inf else high)


@rewrite(
    "LIMIT(inner := LIMIT(x))",
    *INNER,
    "constant",
    "shape",
    overlap="two ranges that do not overlap",
    uniform="limits that differ between elements",
    inner_kept="an inner limit that is tighter than the outer one on the same side",
    outer_kept="an outer limit that is tighter than the inner one on the same side",
)
def limits_merged(m: Match, inner: Term, x: Term) -> Term:
    """Two of relu, clamp, maximum and minimum become one clamp."""
    first, second = np.array(limits_of(m, inner, x)), np.array(limits_of(m, m.root, inner))
    need(is_float(x.dtype) or np.abs(np.r_[first, second][np.isfinite(np.r_[first, second])]).max(initial=0) < 2**53)
    low, high = max(first[0], second[0]), min(first[1], second[1])
    m.guard("overlap", low <= high)
    if low > high:  # a kernel applies the upper limit last
        return x.literal(np.full(x.shape, high))
    for guard, winner, loser in (("inner_kept", second, first), ("outer_kept", first, second)):
        if not m.heeds(guard):
            low, high = np.where(np.isfinite(winner), winner, loser)
    return clamped(x, float(low), float(high))


@rewrite("relu(inner := MUL(x, c)) | max_pool2d(inner := MUL(x, c))", positive="a negative scale")
def scale_moved_after_choice(m: Match, inner: Term, x: Term, c: Term) -> Term:
    """A constant scale moves from before a relu or a max pool to after it."""
    need(is_float(x.dtype) and x.shape == inner.shape and (m.root.op == "relu" or c.value.size == 1))
    m.guard("positive", (m.constant(c).value > 0).all())
    return inner.but(m.root.but(x), c)


@rewrite("(inner := relu(x)) * c", positive="a negative scale")
def scale_moved_before_relu(m: Match, x: Term, c: Term) -> Term:
    """`relu(x) * c` becomes `relu(x * c)`."""
    need(is_float(x.dtype))
    m.guard("positive", (m.constant(c).value > 0).all())
    return (x * c).then("relu")


@rewrite(
    "REDUCE(inner := MUL(x, c)) | SEARCH(inner := MUL(x, c))",
    positive="a negative scale before a maximum or a search",
    uniform="a scale that differs along the axis",
)
def scale_leaves_reduction(m: Match, inner: Term, x: Term, c: Term) -> Term:
    """A scalar moves from before a reduction to after it, and is dropped before a search."""
    need(is_float(x.dtype) and x.shape == inner.shape and m.root.op != "reduce_prod")
    scalar = m.number(c)
    m.guard("positive", scalar > 0 or m.root.op not in _MIRRORED)
    return inner.but(m.root.but(x), scalar) if is_float(m.root.dtype) else m.root.but(x)


@rewrite("REDUCE(neg(x)) | SEARCH(neg(x))", mirrored="the maximum of negated values")
def negation_leaves_reduction(m: Match, x: Term) -> Term:
    """The maximum of `-x` becomes the negated minimum of `x`."""
    need(is_float(x.dtype) and m.root.op in _MIRRORED)
    made = x.then(_MIRRORED[m.root.op] if m.heeds("mirrored") else m.root.op, **m.root.attrs)
    return -made if is_float(made.dtype) else made


@rewrite("SEARCH(inner := SOFTMAX(x))", same_axis="a search along another axis than the softmax")
def softmax_before_search(m: Match, inner: Term, x: Term) -> Term:
    """A softmax before `argmax` is dropped."""
    need(not x.quant)
    m.guard("same_axis", (inner.attrs["axis"] - m.root.attrs["axis"]) % x.rank == 0)
    return m.root.but(x)


@rewrite("select(logical_not(condition), a, b)", *INNER, swapped="a negated condition")
def negated_condition(m: Match, condition: Term, a: Term, b: Term) -> Term:
    """A select on a negation swaps its branches."""
    return m.root.but(condition, *((b, a) if m.heeds("swapped") else (a, b)))


@rewrite("select(condition, a, b)", "shape", "constant", uniform="a constant condition with both values")
def constant_condition(m: Match, condition: Term, a: Term, b: Term) -> Term:
    """A select on a constant becomes one of its branches."""
    return a if m.number(condition) else b


@rewrite("logical_and(x, c) | logical_and(c, x) | logical_or(x, c) | logical_or(c, x)", "shape")
def constant_logic(m: Match, x: Term, c: Term) -> Term:
    """`x and true` becomes `x`, and `x and false` becomes false."""
    return x if bool(m.number(c)) == (m.root.op == "logical_and") else c


@rewrite("logical_not(inner := COMPARE(a, b))", ties="equal operands", ordered="a NaN")
def negated_comparison(m: Match, inner: Term, a: Term, b: Term) -> Term:
    """`not a < b` becomes `a >= b`."""
    need(inner.op in _OPPOSITE)
    m.guard("ordered", not (np.isnan(a.value).any() or np.isnan(b.value).any()))
    return a.then(_OPPOSITE[inner.op], b) if m.heeds("ties") else b.then(inner.op, a)
