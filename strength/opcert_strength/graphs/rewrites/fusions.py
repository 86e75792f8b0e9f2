"""Functions, norms and attention that are spelt out, and the kernels that take their place."""

import math

import numpy as np

from opcert_core.dtypes import is_float
from opcert_reference.numerics.axes import reduced_axes
from opcert_strength.graphs.rewrite import INNER, Match, need, rewrite
from opcert_strength.graphs.rewrites.selection import limits_of
from opcert_strength.graphs.terms import Term, places, upstream

_OTHER_INPUT = "another tensor in the place of one use of `x`"


@rewrite(
    "y * sigmoid(scaled := x * beta) | y * sigmoid(x)",
    *INNER,
    "shape",
    same_input="a gate that is computed from another tensor",
    beta_kept="a factor inside the sigmoid",
    uniform="a factor that differs between elements",
)
def silu_fused(m: Match, x: Term, y: Term, scaled: Term | None, beta: Term | None) -> Term:
    """`x * sigmoid(beta * x)` becomes a swish."""
    need(is_float(x.dtype))
    m.guard("same_input", x is y)
    gain = m.gain(scaled, beta)
    need(gain)
    return (x * gain).then("silu") / gain if gain != 1 and m.heeds("beta_kept") else x.then("silu")


_DECAY = "exp(neg(x) | (scaled := x * k))"


@rewrite(
    f"top / (one + {_DECAY}) | reciprocal(one + {_DECAY})",
    *INNER,
    "shape",
    numerator="a numerator other than 1",
    addend="an addend other than 1",
)
def sigmoid_fused(m: Match, top: Term | None, one: Term, x: Term, scaled: Term | None, k: Term | None) -> Term:
    """`1 / (1 + exp(-x))` becomes a sigmoid, and `x / (1 + exp(-x))` a silu."""
    need(scaled is None or m.gain(scaled, k) == -1)
    m.expect("addend", m.number(one), 1)
    if top is x:
        return x.then("silu")
    m.expect("numerator", m.number(top) if top else 1, 1)
    return x.then("sigmoid")


@rewrite("log(exp(x) + one) | log1p(exp(x))", "shape", addend="an addend other than 1")
def softplus_fused(m: Match, x: Term, one: Term | None) -> Term:
    """`log(exp(x) + 1)` becomes a softplus."""
    m.expect("addend", m.number(one) if one else 1, 1)
    return x.then("softplus")


_RAMP = "(upper := LIMIT(lower := LIMIT(shifted := x + three)) | LIMIT(shifted := x + three))"


@rewrite(
    f"(scaled := MUL(y * {_RAMP}, six)) | y * (scaled := MUL({_RAMP}, six)) | (scaled := MUL(y, six)) * {_RAMP}",
    *INNER,
    "shape",
    same_input=_OTHER_INPUT,
    shift="a shift other than 3",
    limits="limits other than 0 and 6",
    divisor="a divisor other than 6",
)
def hard_swish_fused(
    m: Match, x: Term, y: Term, shifted: Term, three: Term, lower: Term | None, upper: Term, scaled: Term, six: Term
) -> Term:
    """`x * clamp(x + 3, 0, 6) / 6` becomes a hard swish."""
    ranges = [limits_of(m, upper, lower or shifted), *([limits_of(m, lower, shifted)] if lower else [])]
    m.guard("limits", (max(low for low, _ in ranges), min(high for _, high in ranges)) == (0, 6))
    m.expect("shift", m.number(three), 3)
    m.expect("divisor", m.gain(scaled, six), 1 / 6)
    m.guard("same_input", x is y)
    return x.then("hard_swish")


@rewrite("y * (gate := hard_sigmoid(x))", slope="a hard sigmoid whose alpha is not 1/6")
def hard_sigmoid_gate_fused(m: Match, x: Term, y: Term, gate: Term) -> Term:
    """`x * hard_sigmoid(x)` becomes a hard swish."""
    need(x is y and gate.attrs["beta"] == 0.5)
    m.expect("slope", gate.attrs["alpha"], 1 / 6)
    return x.then("hard_swish")


@rewrite(
    "maximum(y, x * slope)",
    *INNER,
    "shape",
    at_most_one="a slope above 1",
    uniform="a slope for each channel",
    same_input=_OTHER_INPUT,
)
def leaky_relu_fused(m: Match, x: Term, y: Term, slope: Term) -> Term:
    """`maximum(x, slope * x)` becomes a leaky relu."""
    need(is_float(x.dtype) and x.dtype != np.float64)  # the attribute is a float32
    m.guard("at_most_one", m.number(slope) <= 1)
    m.guard("same_input", x is y)
    return x.then("leaky_relu", alpha=m.number(slope))


@rewrite(
    "ADD(relu(x), slope * relu(neg(x))) | select(greater(x, zero) | greater_equal(x, zero), x, x * slope)",
    "shape",
    sign="a second relu that is added",
    threshold="a comparison with another number than 0",
)
def prelu_fused(m: Match, x: Term, slope: Term, zero: Term | None) -> Term:
    """`relu(x) - slope * relu(-x)`, or the same as a select, becomes a prelu."""
    need(is_float(x.dtype))
    m.guard("threshold", zero is None or m.number(zero) == 0)
    return x.then("prelu", -slope if m.root.op == "add" and m.heeds("sign") else slope)


_GELU_GUARDS = {
    "same_input": _OTHER_INPUT,
    "half": "an outer factor other than 0.5",
    "addend": "an addend other than 1",
    "inner_scale": "another scale inside the function",
}


@rewrite(
    "product(y, half, one + erf(scaled := MUL(x, k)))",
    *INNER,
    "shape",
    "constant",
    **_GELU_GUARDS,
    exact_form="float32 values of about 2, where the tanh form is furthest off",
)
def gelu_fused(m: Match, x: Term, y: Term, half: Term, one: Term, scaled: Term, k: Term) -> Term:
    """`0.5 * x * (1 + erf(x / sqrt(2)))` becomes a gelu."""
    m.expect("half", m.number(half), 0.5)
    m.expect("addend", m.number(one), 1)
    m.expect("inner_scale", m.gain(scaled, k), math.sqrt(0.5))
    m.guard("same_input", x is y)
    return x.then("gelu", approximate=not m.heeds("exact_form"))


@rewrite(
    "product(y, half, one + tanh(k * (x + (cubic * (x ** power | x * x * x) | product(cubic, x, x * x)))))",
    *INNER,
    "shape",
    **_GELU_GUARDS,
    cubic="another coefficient than 0.044715",
    exponent="an exponent other than 3",
)
def tanh_gelu_fused(
    m: Match, x: Term, y: Term, half: Term, one: Term, k: Term, cubic: Term, power: Term | None
) -> Term:
    """The tanh form of the gelu becomes one node."""
    m.expect("half", m.number(half), 0.5)
    m.expect("addend", m.number(one), 1)
    m.expect("inner_scale", m.number(k), math.sqrt(2 / math.pi))
    m.expect("cubic", m.number(cubic), 0.044715)
    m.expect("exponent", m.number(power) if power else 3, 3)
    m.guard("same_input", x is y)
    return x.then("gelu", approximate=True)


def _axes(reduction: Term) -> list[int]:
    return sorted(reduced_axes(reduction.attrs["axes"], reduction.args[0].rank))


def _normalized(top: str, variance: str) -> str:
    """The ways to write `top / sqrt(variance + epsilon)`, and the near miss that adds epsilon to the root."""
    under = f"({variance} + epsilon)"
    root = f"(sqrt({under}) | {under} ** 0.5 | (outside := sqrt({variance}) + epsilon))"
    return f"({top} / {root} | {top} * (rsqrt({under}) | {under} ** -0.5 | reciprocal({root}) | 1 / {root}))"


def _norm(m: Match, op: str, x: Term, last: Term, epsilon: Term, power: Term | None, outside: Term | None) -> Term:
    """`last` is the reduction under the root."""
    need(is_float(x.dtype) and (axes := _axes(last)) and x.shape == m.root.shape)
    m.guard("exponent", power is None or m.number(power) == 2)
    m.guard("under_root", outside is None)
    m.guard("trailing_axes", axes == list(range(x.rank - len(axes), x.rank)))
    m.guard("keepdims", last.attrs["keepdims"])
    small = m.number(epsilon)
    need(small > 0)
    return x.then(op, axis=-len(axes), epsilon=small if m.heeds("epsilon_kept") else 1e-5)


_NORM_GUARDS = {
    "exponent": "an exponent other than 2",
    "under_root": "an epsilon that is added to the root",
    "trailing_axes": "statistics over an axis that is not the last",
    "epsilon_kept": "an epsilon that is large beside the variance",
    "same_input": _OTHER_INPUT,
}
_CENTRED = "(x - (mean := reduce_mean(y)))"
_SQUARES = f"{_CENTRED} ** power | {_CENTRED} * {_CENTRED} | squared_difference(x, mean)"


@rewrite(
    _normalized(_CENTRED, f"(variance := reduce_mean({_SQUARES}))"),
    *INNER,
    "constant",
    **_NORM_GUARDS,
    same_axes="a mean and a variance over different axes",
    keepdims="a square input whose statistics drop their axis",
)
def layer_norm_fused(
    m: Match, x: Term, y: Term, mean: Term, variance: Term, epsilon: Term, power: Term | None, outside: Term | None
) -> Term:
    """`(x - mean) / sqrt(variance + epsilon)` becomes a layer norm."""
    m.guard("same_input", x is y)
    m.guard("same_axes", _axes(mean) == _axes(variance))
    m.guard("keepdims", mean.attrs["keepdims"])
    return _norm(m, "layer_norm", x, variance, epsilon, power, outside)


@rewrite(_normalized("y", "(mean := reduce_mean(x ** power | x * x))"), *INNER, **_NORM_GUARDS)
def rms_norm_fused(
    m: Match, x: Term, y: Term, mean: Term, epsilon: Term, power: Term | None, outside: Term | None
) -> Term:
    """`x / sqrt(mean(x * x) + epsilon)` becomes an RMS norm."""
    m.guard("same_input", x is y)
    return _norm(m, "rms_norm", x, mean, epsilon, power, outside)


_TOTAL = "(total := reduce_sum(x ** power | x * x))"


@rewrite(
    f"{_normalized('x', _TOTAL)} | x * rsqrt(floor := maximum({_TOTAL}, epsilon)) | x / sqrt({_TOTAL})",
    exponent=_NORM_GUARDS["exponent"],
    last_axis="a norm along an axis that is not the last",
    epsilon_kept="an epsilon that is large beside the sum of squares",
)
def l2_norm_fused(
    m: Match, x: Term, total: Term, epsilon: Term | None, power: Term | None, outside: Term | None, floor: Term | None
) -> Term:
    """`x / sqrt(sum(x * x) + epsilon)` becomes a kernel for the last axis."""
    need(is_float(x.dtype) and total.attrs["keepdims"] and outside is None and x.shape == m.root.shape)
    m.guard("exponent", power is None or m.number(power) == 2)
    m.guard("last_axis", _axes(total) == [x.rank - 1])
    squares = (x * x).then("reduce_sum", axes=[-1], keepdims=True)
    if epsilon and m.heeds("epsilon_kept"):
        squares = squares.then("maximum" if floor else "add", epsilon)
    return x * squares.then("rsqrt")


def _is_normalized(term: Term) -> bool:
    """Whether it is a norm, as one node or spelt out."""
    spelt = any(one.op == "reduce_mean" for one in upstream([term])) and term.op in ("div", "mul")
    return term.op in ("layer_norm", "rms_norm") or (spelt and not any(one.is_constant for one in term.args))


@rewrite("normalized * c | normalized + c | normalized * scale + c", along_the_row="a scale or a bias along a column")
def affine_into_norm(m: Match, normalized: Term, scale: Term | None, c: Term) -> Term:
    """A scale or a bias after a norm becomes its operand."""
    need(c.is_constant and normalized.rank and normalized.shape == m.root.shape and _is_normalized(normalized))
    need(c.value.size == normalized.shape[-1] > 1)
    m.guard("along_the_row", c.shape[-1] == c.value.size)
    name = "scale" if m.root.op == "mul" else "bias"
    is_free = normalized.op == "layer_norm" and not {name, "bias"} & normalized.operands.keys() and scale is None
    if is_free and all(one.dtype == c.dtype for one in normalized.args):
        return normalized.but(**{name: c.reshaped([-1])})
    return m.root.but(normalized * scale if scale else normalized, c.reshaped([-1]))


@rewrite(
    "NORM(inner := x + skip)",
    *INNER,
    equal_shapes="a residual that is broadcast along an inner axis",
    last_axis="a norm over several axes",
    epsilon_kept=_NORM_GUARDS["epsilon_kept"],
)
def residual_into_norm(m: Match, inner: Term, x: Term, skip: Term) -> Term:
    """A sum and the norm after it become one kernel, which walks rows."""
    need(x.shape == inner.shape)
    m.guard("equal_shapes", skip.shape == x.shape)
    m.guard("last_axis", m.root.attrs["axis"] % x.rank == x.rank - 1)
    total = x + (skip if skip.shape == x.shape else np.resize(skip.value, x.shape))
    rows = {name: one.literal(one.value.ravel()[: x.shape[-1]]) for name, one in list(m.root.operands.items())[1:]}
    return m.root.but(total, **rows, axis=-1, epsilon=m.root.attrs["epsilon"] if m.heeds("epsilon_kept") else 1e-5)


_SHIFTED = "exp(x - (peak := reduce_max(x))) | exp(x)"


@rewrite(
    f"(top := {_SHIFTED}) / (total := reduce_sum(bottom))",
    *INNER,
    same_input="a sum of other exponentials than those that it divides",
    keepdims="a square input whose sum drops its axis",
    one_axis="a sum over two axes",
    axis_kept="a sum over an axis that is not the last",
    same_axis="a maximum and a sum over different axes",
)
def softmax_fused(m: Match, x: Term, top: Term, bottom: Term, total: Term, peak: Term | None) -> Term:
    """`exp(x) / sum(exp(x))` becomes a softmax."""
    need(bottom.op == "exp" and _axes(total) and x.shape == m.root.shape)
    m.guard("same_input", top is bottom)
    m.guard("keepdims", total.attrs["keepdims"] and (peak is None or peak.attrs["keepdims"]))
    m.guard("one_axis", len(_axes(total)) == 1)
    m.guard("same_axis", peak is None or _axes(peak) == _axes(total))
    return x.then("softmax", axis=_axes(total)[-1] if m.heeds("axis_kept") else -1)


@rewrite("log(inner := softmax(x))", *INNER, axis_kept="a softmax along an axis that is not the last")
def log_softmax_fused(m: Match, inner: Term, x: Term) -> Term:
    """The logarithm of a softmax becomes one node."""
    return x.then("log_softmax", axis=inner.attrs["axis"] if m.heeds("axis_kept") else -1)


@rewrite(
    "softmax(inner := MUL(x, c))",
    positive="a negative scale on logits that lie far apart",
    uniform="a scale that differs along the axis",
)
def scale_leaves_softmax_maximum(m: Match, inner: Term, x: Term, c: Term) -> Term:
    """A softmax subtracts the maximum before it applies the scale."""
    need(is_float(x.dtype) and x.shape == inner.shape)
    scalar, axes = m.number(c), [m.root.attrs["axis"]]
    m.guard("positive", scalar > 0)
    weights = inner.but(x - x.then("reduce_max", axes=axes, keepdims=True), scalar).then("exp")
    return weights / weights.then("reduce_sum", axes=axes, keepdims=True)


_SCORES = "(scores := (early := MUL(q, c)) @ k | q @ k)"
_SCALED = f"((late := MUL({_SCORES}, c)) | {_SCORES})"
_MASKED = f"{_SCALED} + mask | select(allowed, {_SCALED}, fill) | (after := MUL({_SCORES} + mask, c)) | {_SCALED}"


@rewrite(
    f"(weights := softmax({_MASKED})) @ v",
    *INNER,
    last_axis="a softmax over the queries",
    scale_kept="another scale than one over the root of the depth",
    uniform="a scale for each head or key",
    keys_transposed="square keys that are not transposed, or are permuted in another way",
    mask_unscaled="a mask that is added before the scale",
    mask_rows="a mask that differs between the queries",
    mask_values="a mask with finite offsets of ordinary size",
    truly_causal="a mask that is nearly the causal one",
)
def attention_fused(
    m: Match,
    weights: Term,
    scores: Term,
    q: Term,
    k: Term,
    v: Term,
    c: Term | None,
    early: Term | None,
    late: Term | None,
    after: Term | None,
    mask: Term | None,
    allowed: Term | None,
    fill: Term | None,
) -> Term:
    """`softmax(scale * q @ k^T + mask) @ v` becomes one node."""
    need(is_float(q.dtype) and q.rank <= 4 and q.shape[:-2] == k.shape[:-2] == v.shape[:-2])
    need(weights.shape == scores.shape and not scores.attrs["transpose_x"] and not any(m.root.attrs.values()))
    need(c or q.op not in ("mul", "div"))
    m.guard("last_axis", weights.attrs["axis"] % q.rank == q.rank - 1)
    scale = m.gain(early or late or after, c) if m.heeds("scale_kept") else q.shape[-1] ** -0.5
    if not scores.attrs["transpose_y"]:
        swap = [*range(k.rank - 2), k.rank - 1, k.rank - 2]
        is_swapped = k.op == "transpose" and [axis % k.rank for axis in k.attrs["perm"]] == swap
        source = k.args[0] if k.op == "transpose" else k
        k = k.then("transpose", perm=swap) if is_swapped or m.heeds("keys_transposed") else source
    if allowed and fill:
        need(m.number(fill) <= -1e4 and allowed.value.any(axis=-1).all())
        mask = allowed
    if mask:
        mask = _mask(m, mask * scale if after and m.heeds("mask_unscaled") else mask)
    q, k, v = (one.reshaped((1,) * (4 - one.rank) + one.shape) for one in (q, k, v))
    return q.then("attention", k, v, mask, scale=scale).reshaped(m.root.shape)


def _mask(m: Match, mask: Term) -> Term:
    """Each guard here keeps the kernel from a shorter form of the mask."""
    attends = mask.value > -1e3 if is_float(mask.dtype) else mask.value
    if mask.rank >= 2 and not m.heeds("mask_rows"):
        return mask.literal(mask.value[..., :1, :])
    if is_float(mask.dtype) and not m.heeds("mask_values"):
        return mask.literal(attends, attends.dtype)
    is_upper_masked = mask.rank >= 2 and mask.is_constant and not attends[..., 0, -1].any()
    if is_upper_masked and not m.heeds("truly_causal"):
        return mask.literal(np.tri(mask.shape[-2], mask.shape[-1]), attends.dtype)
    return mask


def _repeated(name: str) -> str:
    return f"reshape(broadcast_to(RESHAPE({name})) | tile(RESHAPE({name}))) | tile({name}) | concat({name}, {name})"


@rewrite(f"attention(q, keys := {_repeated('k')}, values := {_repeated('v')})", order="heads that are tiled")
def head_repeat_absorbed(m: Match, q: Term, keys: Term, values: Term, k: Term, v: Term) -> Term:
    """Attention reads the shared heads in the place of their copies."""
    for copies, shared in (keys, k), (values, v):
        need(shared.rank == 4 and shared.shape[::2] == copies.shape[::2] and shared.shape[3] == copies.shape[3])
        repeated = places(shared, shared).repeat(copies.shape[1] // shared.shape[1], axis=1)
        m.guard("order", np.array_equal(places(copies, shared), repeated))
    return m.root.but(q, k, v)


_HALVES = "neg(a := slice(x) | split(x)), b := slice(x) | split(x)"


def _start(part: Term) -> int:
    """Where a slice or a result of a split starts along the last axis."""
    x = part.args[0]
    need(part.shape[:-1] == x.shape[:-1] and 2 * part.shape[-1] == x.shape[-1])
    columns = places(part, x) % x.shape[-1]
    need(columns.size and (columns - columns.flat[0] == np.arange(part.shape[-1])).all())
    return int(columns.flat[0])


@rewrite(
    f"ADD(x * cos, (turned := concat({_HALVES}) | (late := concat(b := split(x) | slice(x), neg(a)))) * sin)",
    sign="a rotation the other way",
    pairing="halves that are not exchanged",
)
def rotary_fused(m: Match, x: Term, cos: Term, sin: Term, turned: Term, late: Term | None, a: Term, b: Term) -> Term:
    """`x * cos + concat(-second, first) * sin` becomes a rotary embedding."""
    need(is_float(x.dtype) and turned.shape == x.shape and a.op in ("slice", "split") and a.args[0] is x)
    half = x.shape[-1] // 2
    m.guard("sign", late is None and m.root.op == "add")
    m.guard("pairing", [_start(one) for one in ((b, a) if late else (a, b))] == [half, 0])
    first = x.then("split", sizes=[half, half], axis=-1)
    second = x.machine.results(first)[1]
    return x * cos + (-second).then("concat", first, axis=-1) * sin


@rewrite(
    "(gate := silu(a := split(x) | slice(x)) | gelu(a := split(x) | slice(x))) * (b := split(x) | slice(x))",
    which_half="a gate on the second half",
    function_kept="a gelu as the gate",
)
def gated_activation_fused(m: Match, x: Term, gate: Term, a: Term, b: Term) -> Term:
    """An activation of one half of a tensor, times the other half, becomes one kernel."""
    need({_start(a), _start(b)} == {0, x.shape[-1] // 2})
    a, b = (b, a) if _start(a) and not m.heeds("which_half") else (a, b)
    return (gate.but(a) if m.heeds("function_kept") else a.then("silu")) * b
