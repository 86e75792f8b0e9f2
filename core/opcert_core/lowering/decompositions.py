"""The standard operators that many runtimes lack, written once in others.

They follow from the node, and so are not stored: an archive of any release has them. 16-bit floats are computed in
float32 and rounded once. A test holds each to the operator's own intervals.
"""

import math
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import numpy as np

from opcert_core.dtypes import bit_width, is_float
from opcert_core.graph import Graph
from opcert_core.lowering.drafting import BOOL, Draft, Term, Unknown
from opcert_core.node import Node

Body = Callable[..., Term]

FLOAT32 = np.dtype(np.float32)
BODIES: dict[str, Body] = {}


def decompose(node: Node) -> Graph | None:
    """None if the operator has no decomposition, or if that needs a size or a rank which is hidden."""
    if node.op not in BODIES or node.quantized:
        return None
    g = Draft(node)
    try:
        return g.graph(BODIES[node.op](g, **{name: Term(name, x) for name, x in node.inputs.items()}, **node.attrs))
    except (ValueError, IndexError, ZeroDivisionError):  # `Unknown`, or arguments that are invalid
        return None


def _decomposition(body: Body) -> Body:
    BODIES[body.__name__] = body
    return body


def _in_float32(body: Body) -> Body:
    @wraps(body)
    def between_casts(g: Draft, **arguments: Any) -> Term:
        terms = {name: one for name, one in arguments.items() if isinstance(one, Term)}
        short = {name: x for name, x in terms.items() if is_float(x.dtype) and bit_width(x.dtype) == 16}
        result = body(g, **arguments | {name: g.cast(x, FLOAT32) for name, x in short.items()})
        return g.cast(result, next(iter(terms.values())).dtype)

    return between_casts


@_decomposition
def not_equal(g: Draft, x: Term, y: Term) -> Term:
    return g.unary("logical_not", g.binary("equal", x, y, BOOL))


@_decomposition
def reciprocal(g: Draft, x: Term) -> Term:
    return g.binary("div", 1, x)


@_decomposition
@_in_float32
def rsqrt(g: Draft, x: Term) -> Term:
    return g.unary("reciprocal", g.unary("sqrt", x))


@_decomposition
@_in_float32
def squared_difference(g: Draft, x: Term, y: Term) -> Term:
    if x.dtype == np.uint8:  # some runtimes saturate a difference of bytes, where wider ones wrap around
        x, y = g.binary("maximum", x, y), g.binary("minimum", x, y)
    difference = g.binary("sub", x, y)
    return g.binary("mul", difference, difference)


@_decomposition
@_in_float32
def silu(g: Draft, x: Term) -> Term:
    return g.binary("mul", x, g.unary("sigmoid", x))


@_decomposition
@_in_float32
def softplus(g: Draft, x: Term) -> Term:
    decay = g.unary("exp", g.unary("neg", g.unary("abs", x)))
    return g.binary("add", g.unary("relu", x), g.unary("log", g.binary("add", decay, 1)))


@_decomposition
@_in_float32
def hard_swish(g: Draft, x: Term) -> Term:
    return g.binary("div", g.binary("mul", x, g.unary("clamp", g.binary("add", x, 3), min=0, max=6)), 6)


@_decomposition
@_in_float32
def hard_sigmoid(g: Draft, x: Term, alpha: float, beta: float) -> Term:
    return g.unary("clamp", g.binary("add", g.binary("mul", x, alpha), beta), min=0, max=1)


@_decomposition
def prelu(g: Draft, x: Term, slope: Term) -> Term:
    return g.select(g.binary("less", x, 0, BOOL), g.binary("mul", x, slope), x)


@_decomposition
def data_format_dim_map(g: Draft, x: Term, src_format: str, dst_format: str) -> Term:
    """The table stands twice, so that no index is negative."""
    places = g.constant([dst_format.index(letter) for letter in src_format] * 2, x.dtype)
    return g.gather(places, g.binary("add", x, len(src_format)), axis=0)


@_decomposition
@_in_float32
def layer_norm(
    g: Draft, x: Term, scale: Term | None = None, bias: Term | None = None, *, axis: int, epsilon: float
) -> Term:
    return _affine(g, _standardized(g, x, _axes_from(x, axis), epsilon), scale, bias)


@_decomposition
@_in_float32
def rms_norm(g: Draft, x: Term, scale: Term | None = None, *, axis: int, epsilon: float) -> Term:
    return _affine(g, _over_rms(g, x, _axes_from(x, axis), epsilon), scale, None)


@_decomposition
@_in_float32
def group_norm(
    g: Draft, x: Term, scale: Term | None = None, bias: Term | None = None, *, groups: int, epsilon: float
) -> Term:
    batch, *positions, _ = x.shape
    count = None if None in positions else math.prod(filter(None, positions)) * (0 not in positions)
    grouped = g.reshape(x, [batch, count, groups, x.size(-1) // groups])
    return _affine(g, g.reshape(_standardized(g, grouped, [1, 3], epsilon), x.shape), scale, bias)


@_decomposition
@_in_float32
def batch_norm(
    g: Draft,
    x: Term,
    mean: Term,
    variance: Term,
    scale: Term | None = None,
    bias: Term | None = None,
    *,
    epsilon: float,
) -> Term:
    return _affine(g, _over_root(g, g.binary("sub", x, mean), variance, epsilon), scale, bias)


@_decomposition
@_in_float32
def attention(
    g: Draft, query: Term, key: Term, value: Term, mask: Term | None = None, *, scale: float | None, causal: bool
) -> Term:
    heads, groups = query.size(1), key.size(1)
    if heads != groups:
        shared = g.constant(np.arange(heads) // (heads // groups), np.dtype(np.int32))
        key, value = g.gather(key, shared, axis=1), g.gather(value, shared, axis=1)
    scores = g.matmul(query, key, transpose_y=True)
    scores = g.binary("mul", scores, 1 / math.sqrt(query.size(3)) if scale is None else scale)
    if mask is not None and mask.dtype == BOOL:
        scores = g.select(mask, scores, g.constant(-math.inf, scores.dtype))
    elif mask is not None:
        scores = g.binary("add", scores, mask)
    if causal:
        scores = g.select(_causal_mask(g, scores), scores, g.constant(-math.inf, scores.dtype))
    weights = g.unary("softmax", scores, axis=-1)
    if mask is not None:
        attends_to_none = g.binary("equal", g.reduce("reduce_max", scores, [-1]), -math.inf, BOOL)
        weights = g.select(attends_to_none, g.constant(0, weights.dtype), weights)
    return g.matmul(weights, value)


def _causal_mask(g: Draft, scores: Term) -> Term:
    if None not in scores.shape[2:]:
        return g.constant(np.tri(scores.size(2), scores.size(3)), BOOL)
    # Trues in the shape of the scores, which is not known yet.
    ones = g.binary("logical_or", g.binary("equal", scores, scores, BOOL), True)
    return g.unary("triangular", ones, upper=False, diagonal=0)


def _axes_from(x: Term, axis: int) -> range:
    """From the end, as exporters write them."""
    if axis >= 0 and axis >= len(x.shape):
        raise Unknown
    return range(axis if axis < 0 else axis - len(x.shape), 0)


def _mean(g: Draft, x: Term, axes: Sequence[int]) -> Term:
    """An empty tensor has no mean, and needs none."""
    return x if 0 in (x.spec.shape or ()) else g.reduce("reduce_mean", x, axes)


def _standardized(g: Draft, x: Term, axes: Sequence[int], epsilon: float) -> Term:
    return _over_rms(g, g.binary("sub", x, _mean(g, x, axes)), axes, epsilon)


def _over_rms(g: Draft, x: Term, axes: Sequence[int], epsilon: float) -> Term:
    return _over_root(g, x, _mean(g, g.binary("mul", x, x), axes), epsilon)


def _over_root(g: Draft, x: Term, variance: Term, epsilon: float) -> Term:
    return g.binary("div", x, g.unary("sqrt", g.binary("add", variance, epsilon)))


def _affine(g: Draft, x: Term, scale: Term | None, bias: Term | None) -> Term:
    scaled = x if scale is None else g.binary("mul", x, scale)
    return scaled if bias is None else g.binary("add", scaled, bias)
