"""Chains of `dequantize`, a float operator and `quantize`, and the integer kernels that take their place."""

from dataclasses import replace

import numpy as np

from opcert_core.dtypes import bit_width, integer_range
from opcert_core.node import Quant
from opcert_reference.numerics.quantization import bias_quant, dequantize
from opcert_strength.graphs.rewrite import INNER, Match, need, rewrite
from opcert_strength.graphs.rewrites.selection import limits_of
from opcert_strength.graphs.terms import Term


def _quant(term: Term) -> Quant:
    assert term.quant is not None
    return term.quant


def _per_tensor(*terms: Term) -> None:
    need(all(_quant(term).axis is None for term in terms) and len({term.dtype for term in terms}) == 1)


def _first(m: Match, term: Term, guard: str) -> Term:
    """Without the guard, a tensor that is quantized per channel is read with the parameters of the first."""
    quant = _quant(term)
    if quant.axis is None or m.heeds(guard):
        return term
    return replace(term, quant=Quant(float(np.ravel(quant.scale)[0]), int(np.ravel(quant.zero_point)[0])))


def _alike(m: Match, x: Term, y: Term) -> None:
    _per_tensor(x, y)
    m.guard("equal_scales", _quant(x).scale == _quant(y).scale)
    m.guard("equal_zero_points", _quant(x).zero_point == _quant(y).zero_point)


_ALIKE = {"equal_scales": "an output of another scale", "equal_zero_points": "an output of another zero point alone"}
_OPERANDS = "LAYER(dequantize(x), dequantize(w))"


@rewrite(
    f"quantize(layer := {_OPERANDS}) | quantize(limit := relu(layer := {_OPERANDS}))",
    *INNER,
    bias_scale="a bias whose scale is not the product of the other two",
    channel_scales="weights that are quantized per channel",
    weights_zero_point="weights whose zero point is not 0",
    relu_kept="a relu before an output whose range reaches below zero",
)
def integer_layer(m: Match, layer: Term, limit: Term | None, x: Term, w: Term) -> Term:
    """A layer between `dequantize` and `quantize` becomes an integer kernel."""
    _per_tensor(x, m.root)
    need(bit_width(w.dtype) == 8 and (layer.attrs.get("activation", "none") == "none" or not limit))
    w = _first(m, w, "channel_scales")
    if not m.heeds("weights_zero_point"):
        w = replace(w, quant=replace(_quant(w), zero_point=(0,) * np.size(_quant(w).scale) if _quant(w).axis else 0))
    operands = [x, w]
    if bias := layer.operands.get("bias"):
        product, wide = bias_quant(_quant(x), _quant(w)), np.dtype(np.int64 if x.dtype == np.int16 else np.int32)
        steps = np.rint(bias.value.astype(np.float64) / np.array(product.scale))
        # The bias is rounded to the accumulator's steps, which must be far finer than the output's.
        need(np.abs(steps).max() < 2**30 and np.max(product.scale) * 4 < np.min(_quant(m.root).scale))
        if bias.op == "dequantize" and not m.heeds("bias_scale"):
            steps = bias.args[0].value
        operands.append(replace(x.literal(steps, wide), quant=product))
    made = x.then(layer.op, *operands[1:], output=m.root, **layer.attrs)
    if limit and m.heeds("relu_kept"):
        return replace(
            made.literal(np.maximum(made.value, _quant(made).zero_point)), quant=made.quant, is_constant=False
        )
    return made


@rewrite(
    "quantize(inner := ADD(dequantize(x), dequantize(y)) | dequantize(x) * dequantize(y))",
    *INNER,
    own_parameters="operands whose scales differ",
)
def integer_arithmetic(m: Match, inner: Term, x: Term, y: Term) -> Term:
    """A sum or a product between `dequantize` and `quantize` becomes an integer kernel."""
    _per_tensor(x, y, m.root)
    return x.then(inner.op, y if m.heeds("own_parameters") else replace(y, quant=x.quant), output=m.root)


_MOVES = " | ".join(f"{op}(dequantize(x))" for op in ("RESHAPE", "transpose", "slice", "gather", "max_pool2d", "pad"))


@rewrite(f"quantize(inner := {_MOVES})", **_ALIKE, padded_with_zero_point="a pad of a tensor whose zero point is not 0")
def integer_move(m: Match, inner: Term, x: Term) -> Term:
    """A move or a max pool between `dequantize` and `quantize` works on the stored integers."""
    _alike(m, x, m.root)
    filling = {}
    if inner.op == "pad":
        need(inner.attrs["value"] == 0)
        filling = {"value": _quant(x).zero_point if m.heeds("padded_with_zero_point") else 0}
    return replace(inner.but(replace(x, quant=None), **filling), quant=m.root.quant, op="", operands={})


@rewrite("quantize(inner := concat(dequantize(x), dequantize(y)))", equal_scales="a second operand of another scale")
def integer_concat(m: Match, inner: Term, x: Term, y: Term) -> Term:
    """A concat between `dequantize` and `quantize` joins the stored integers."""
    need(len(inner.args) == 2)
    _per_tensor(x, y, m.root)
    m.guard("equal_scales", x.quant == y.quant == m.root.quant)
    return replace(inner.but(replace(x, quant=None), replace(y, quant=None)), quant=m.root.quant, op="", operands={})


@rewrite("quantize(dequantize(x))", **_ALIKE)
def pair_dropped(m: Match, x: Term) -> Term:
    """`quantize` after `dequantize` is dropped."""
    _alike(m, x, m.root)
    return replace(x, quant=m.root.quant)


@rewrite("quantize(dequantize(x))")
def pair_as_requantize(m: Match, x: Term) -> Term:
    """`quantize` after `dequantize` becomes `requantize`."""
    _per_tensor(x, m.root)
    return x.then("requantize", output=m.root)


@rewrite("dequantize(quantize(x))", lossless="floats that do not lie on the steps")
def round_trip_dropped(m: Match, x: Term) -> Term:
    """`dequantize` after `quantize` is dropped, where `x` has come from the same steps."""
    need(x.dtype == m.root.dtype)
    inner = m.root.args[0]
    m.guard("lossless", x.op == "dequantize" and (x.args[0].quant, x.args[0].dtype) == (inner.quant, inner.dtype))
    return x


@rewrite(
    "quantize(limit := LIMIT(x))",
    lower_end="a quantized range that reaches below the lower limit",
    upper_end="a quantized range that reaches above the upper limit",
)
def clamp_before_quantize(m: Match, limit: Term, x: Term) -> Term:
    """A relu or a clamp before `quantize` is dropped, since that saturates."""
    _per_tensor(m.root)
    need(x.shape == limit.shape)
    low, high = limits_of(m, limit, x)
    least, greatest = dequantize(np.array(integer_range(m.root.dtype)), _quant(m.root))
    m.guard("lower_end", low <= least)
    m.guard("upper_end", high >= greatest)
    return m.root.but(x)


@rewrite(
    "x @ (real := dequantize(w))",
    per_column="square weights with a scale for each step of the contraction",
    zero_point_kept="weights whose zero point is not 0",
)
def weights_stay_packed(m: Match, x: Term, real: Term, w: Term) -> Term:
    """A product with dequantized weights is taken with their integers, and scaled afterwards."""
    quant = _quant(w)
    need(w.rank == 2 and bit_width(w.dtype) == 8 and bit_width(real.dtype) > 16)
    m.guard("per_column", quant.axis in (None, 0 if m.root.attrs["transpose_y"] else 1))
    steps = w.value.astype(np.int64) - quant.arrays(2)[1] * m.heeds("zero_point_kept")
    return m.root.but(x, x.literal(steps)) * np.array(quant.scale)


@rewrite(
    "quantize(outer := UNARY(inner := UNARY(dequantize(x)))) | quantize(outer := UNARY(dequantize(x)))",
    per_tensor="an input that is quantized per channel",
    signed_index="negative stored values",
)
def chain_as_table(m: Match, outer: Term, inner: Term | None, x: Term) -> Term:
    """Elementwise functions between `dequantize` and `quantize` become a table of 256 entries."""
    x = _first(m, x, "per_tensor")
    need(bit_width(x.dtype) == 8 and _quant(x).axis is None and _quant(m.root).axis is None)
    least, greatest = integer_range(x.dtype)
    steps = replace(x.literal(np.arange(least, greatest + 1)), quant=x.quant)
    real = steps.then("dequantize", output=(inner or outer).args[0])
    table = m.root.but(outer.but(inner.but(real) if inner else real))
    places = x.value.astype(np.int64) - least if m.heeds("signed_index") else x.value.view(np.uint8)
    return replace(table.literal(table.value[places]), quant=m.root.quant, is_constant=False)
