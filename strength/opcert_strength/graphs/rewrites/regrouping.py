"""Other ways to the same real sum or product. They hold for any floats in range, so they have no guard to leave out."""

from dataclasses import replace

import numpy as np

from opcert_core.dtypes import is_float
from opcert_strength.graphs.rewrite import Match, need, rewrite
from opcert_strength.graphs.terms import Term


@rewrite("ADD(p := a * b, c) | ADD(c, p := a * b)")
def multiply_add_contracted(m: Match, p: Term, a: Term, b: Term) -> Term:
    """The product in `a * b + c` is not rounded."""
    need(is_float(p.dtype))
    exact = a.value.astype(np.float64).astype(np.longdouble) * b.value.astype(np.float64)
    x, y = (exact if one is p else one.value.astype(np.float64) for one in m.root.args)
    total = np.asarray(x + y if m.root.op == "add" else x - y, np.float64)
    return replace(p.literal(total), is_constant=m.root.is_constant)


@rewrite("(a + b) + c")
def sum_regrouped(m: Match, a: Term, b: Term, c: Term) -> Term:
    """`(a + b) + c` becomes `a + (b + c)`."""
    need(is_float(a.dtype))
    return a + (b + c)


@rewrite("(inner := ADD(a, b)) - c")
def difference_regrouped(m: Match, inner: Term, a: Term, b: Term, c: Term) -> Term:
    """`(a + b) - c` becomes `(a - c) + b`."""
    need(is_float(a.dtype))
    return inner.but(a - c, b)


@rewrite("(a * b) * c")
def product_regrouped(m: Match, a: Term, b: Term, c: Term) -> Term:
    """`(a * b) * c` becomes `a * (b * c)`."""
    need(is_float(a.dtype))
    return a * (b * c)


@rewrite("MUL(inner := ADD(a, b), c)")
def distributed(m: Match, inner: Term, a: Term, b: Term, c: Term) -> Term:
    """`(a + b) * c` becomes `a * c + b * c`."""
    need(is_float(a.dtype))
    return inner.but(m.root.but(a, c), m.root.but(b, c))


@rewrite("ADD(a * c, b * c)")
def factored(m: Match, a: Term, b: Term, c: Term) -> Term:
    """`a * c + b * c` becomes `(a + b) * c`."""
    need(is_float(a.dtype))
    return m.root.but(a, b) * c


@rewrite("reduce_sum(inner := ADD(a, b)) | reduce_mean(inner := ADD(a, b))")
def sum_distributed(m: Match, inner: Term, a: Term, b: Term) -> Term:
    """The sum of `a + b` becomes the sum of `a` plus that of `b`."""
    need(is_float(a.dtype) and a.shape == b.shape)
    return inner.but(m.root.but(a), m.root.but(b))


@rewrite("reduce_mean(x)")
def mean_as_scaled_sum(m: Match, x: Term) -> Term:
    """A mean becomes a sum, times one over the count."""
    need(is_float(x.dtype))
    return x.then("reduce_sum", **m.root.attrs) * (m.root.value.size / x.value.size)


@rewrite("(inner := x @ a) @ b")
def matmuls_regrouped(m: Match, inner: Term, x: Term, a: Term, b: Term) -> Term:
    """`(x @ a) @ b` becomes `x @ (a @ b)`, where the second product folds to a constant."""
    need(is_float(x.dtype) and a.is_constant and b.is_constant)
    need(not any([*inner.attrs.values(), *m.root.attrs.values()]))
    return x.then("matmul", a.then("matmul", b))


@rewrite("batch_norm(x, mean, variance)")
def batch_norm_as_multiply_add(m: Match, x: Term, mean: Term, variance: Term) -> Term:
    """A batch norm becomes `x * gain + offset`."""
    need(mean.dtype == x.dtype)
    given = m.root.operands
    gain: Term = (variance + m.root.attrs["epsilon"]).then("rsqrt") * given.get("scale", 1)
    return x * gain + (x.literal(given.get("bias", 0)) - mean * gain)
