"""What is folded into a convolution, a matrix product or a pooling."""

import numpy as np

from opcert_core.dtypes import is_float
from opcert_reference.numerics.fused_activation import LIMITS
from opcert_reference.numerics.windows import explicit_padding
from opcert_strength.graphs.rewrite import INNER, Match, need, rewrite
from opcert_strength.graphs.rewrites.selection import limits_of
from opcert_strength.graphs.terms import Term

_ACTIVATED = "a layer that has an activation of its own"
_OTHER_AXIS = "a constant along another axis that is as long as the channels"


def _per_channel(m: Match, c: Term, of: Term) -> Term:
    """A constant as one value for each channel. Without the guard, only its number of elements is looked at."""
    c, channels = m.constant(c), of.shape[-1]
    need(is_float(c.dtype) and c.dtype == of.dtype and c.value.size in (1, channels))
    m.guard("per_channel", c.value.size == 1 or c.shape[-1] == channels)
    return c.literal(np.broadcast_to(c.value.ravel(), channels))


def _activation(layer: Term) -> str:
    return str(layer.attrs.get("activation", "none"))


def _scaled(m: Match, layer: Term, gain: Term) -> Term:
    """The weights, with each output channel scaled."""
    weights = layer.args[1]
    need(weights.dtype == gain.dtype)
    is_first = layer.op == "fully_connected" or layer.attrs.get("transpose_y")
    scaled = m.constant(weights) * (gain.reshaped([-1, 1]) if is_first and m.heeds("weights_axis") else gain)
    if not m.heeds("own_weights"):
        m.overwritten[weights] = scaled
    return scaled


def _with_bias(layer: Term, weights: Term, bias: Term) -> Term:
    if layer.op != "matmul":
        return layer.but(layer.args[0], weights, bias=bias)
    need(weights.rank == 2 and not layer.attrs["transpose_x"])
    rows = weights if layer.attrs["transpose_y"] else weights.then("transpose", perm=[1, 0])
    return layer.args[0].then("fully_connected", rows, bias)


@rewrite(
    "ADD(layer := LAYER(x, w), c) | c - (layer := LAYER(x, w))",
    *INNER,
    "constant",
    "shape",
    per_channel=_OTHER_AXIS,
    unactivated=_ACTIVATED,
    bias_kept="a layer that has a bias already",
    sign="a constant that is subtracted",
    on_the_right="a layer that is subtracted from a constant",
)
def addition_as_bias(m: Match, layer: Term, w: Term, c: Term) -> Term:
    """A constant that is added to a layer's result becomes its bias."""
    need(w.dtype == layer.dtype)
    bias = _per_channel(m, c, layer)
    m.guard("unactivated", _activation(layer) == "none")
    m.guard("on_the_right", m.root.op == "add" or layer is m.root.args[0])
    bias = -bias if m.root.op == "sub" and m.heeds("sign") else bias
    if "bias" in layer.operands and m.heeds("bias_kept"):
        bias = bias + layer.operands["bias"]
    return _with_bias(layer, w, bias)


@rewrite(
    "MUL(layer := LAYER(x), c)",
    *INNER,
    "constant",
    "shape",
    per_channel=_OTHER_AXIS,
    bias_scaled="a layer that has a bias",
    positive="a negative scale after a layer that has a relu of its own",
    unbounded="a layer that has a relu6 of its own",
    weights_axis="square weights whose first axis is the output channel",
    own_weights="weights that a second layer shares",
)
def scale_into_weights(m: Match, layer: Term, x: Term, c: Term) -> Term:
    """A constant that scales a layer's result is folded into its weights."""
    gain = _per_channel(m, c, layer)
    gain = gain.then("reciprocal") if m.root.op == "div" else gain
    m.guard("unbounded", _activation(layer) in ("none", "relu"))
    m.guard("positive", _activation(layer) == "none" or (gain.value > 0).all())
    bias = layer.operands.get("bias")
    return layer.but(x, _scaled(m, layer, gain), **({"bias": bias * gain} if bias and m.heeds("bias_scaled") else {}))


@rewrite(
    "batch_norm(layer := LAYER(x), mean, variance)",
    *INNER,
    "constant",
    epsilon_kept="an epsilon that is large beside the variance",
    bias_scaled="a layer that has a bias",
    unactivated=_ACTIVATED,
    own_weights="weights that a second layer shares",
)
def batch_norm_folded(m: Match, layer: Term, mean: Term, variance: Term) -> Term:
    """A batch norm is folded into the weights and the bias of the layer before it."""
    need(mean.dtype == layer.dtype)
    m.guard("unactivated", _activation(layer) == "none")
    given, epsilon = m.root.operands, m.root.attrs["epsilon"] if m.heeds("epsilon_kept") else 1e-5
    gain = mean.literal(given.get("scale", 1)) / (m.constant(variance) + epsilon).then("sqrt")
    offset = mean.literal(given.get("bias", 0)) - m.constant(mean) * gain
    if bias := layer.operands.get("bias"):
        offset = offset + (bias * gain if m.heeds("bias_scaled") else bias)
    return _with_bias(layer, _scaled(m, layer, gain), offset)


def _along_inputs(layer: Term, values: Term) -> Term:
    """One value for each input channel, shaped like the weights."""
    need(layer.attrs.get("groups", 1) == 1 and not layer.attrs.get("transpose_x"))
    need(layer.args[1].dtype == values.dtype)
    if layer.op == "depthwise_conv2d":
        return values.literal(np.repeat(values.value, layer.shape[-1] // values.value.size))
    return values if layer.op == "fully_connected" or layer.attrs.get("transpose_y") else values.reshaped([-1, 1])


@rewrite("LAYER(inner := x * c, w)", *INNER, per_channel=_OTHER_AXIS)
def preceding_scale_into_weights(m: Match, inner: Term, x: Term, c: Term, w: Term) -> Term:
    """A constant that scales a layer's input is folded into its weights."""
    need(x.shape == inner.shape)
    return m.root.but(x, m.constant(w) * _along_inputs(m.root, _per_channel(m, c, x)))


def _padding(layer: Term) -> list[list[int]]:
    x, attrs = layer.args[0], layer.attrs
    window = attrs.get("window") or layer.args[1].shape[layer.op == "depthwise_conv2d" :][:2]
    pads = explicit_padding(x.shape[1:3], window, attrs["strides"], attrs.get("dilations", (1, 1)), attrs["padding"])
    return [list(pair) for pair in pads]


@rewrite("CONV(inner := x + c, w) | fully_connected(inner := x + c, w)", unpadded="a convolution that pads")
def preceding_shift_into_bias(m: Match, inner: Term, x: Term, c: Term, w: Term) -> Term:
    """A constant that is added to a layer's input is folded into its bias."""
    need(x.shape == inner.shape and w.dtype == x.dtype)
    shift, layer = _per_channel(m, c, x), m.root
    if layer.op == "fully_connected":
        return layer.but(x, bias=layer.but(shift, activation="none"))
    m.guard("unpadded", not np.any(_padding(layer)))
    window = w.shape[layer.op == "depthwise_conv2d" :][:2]
    patch = shift.then("broadcast_to", shape=[1, *window, x.shape[-1]])
    bias = layer.but(patch, m.constant(w), padding="VALID", dilations=[1, 1], activation="none")
    return layer.but(x, bias=bias.reshaped([-1]))


@rewrite(
    "LIMIT(layer := LAYER(x))",
    *INNER,
    composed="a layer that has a tighter activation of its own",
    upper_limit="a clamp from 0 to another limit than 6",
)
def activation_into_layer(m: Match, layer: Term) -> Term:
    """A relu or a clamp becomes the activation of the layer before it."""
    need("activation" in layer.attrs and is_float(layer.dtype) and layer.shape == m.root.shape)
    low, high = limits_of(m, m.root, layer)
    if m.heeds("composed"):
        low, high = np.clip(LIMITS[_activation(layer)], low, high)
    if low == 0 and high < np.inf and not m.heeds("upper_limit"):
        high = 6.0
    names = [name for name, limits in LIMITS.items() if limits == (low, high)]
    need(names)
    return layer.but(activation=names[0])


@rewrite(
    "(layer := CONV(x)) + residual | relu((layer := CONV(x)) + residual)",
    unactivated=_ACTIVATED,
    equal_shapes="a residual that is broadcast",
    residual_dead="a residual that is read or returned afterwards",
)
def residual_into_convolution(m: Match, layer: Term, residual: Term) -> Term:
    """A convolution accumulates into the buffer of its residual, and then applies the relu."""
    need(is_float(layer.dtype) and not residual.is_constant and layer.shape == m.root.shape)
    m.guard("unactivated", _activation(layer) == "none")
    m.guard("equal_shapes", residual.shape == layer.shape)
    start = residual if residual.shape == layer.shape else residual.literal(np.resize(residual.value, layer.shape))
    total = start + layer.but(activation="none")
    low, high = LIMITS[_activation(layer)]
    made = total.then("clamp", min=low, max=high)
    made = made.then("relu") if m.root.op == "relu" else made
    if not m.heeds("residual_dead"):
        m.overwritten[residual] = m.overwritten_outputs[residual] = made
    return made


def _merged_padding(m: Match, pad: Term) -> list[list[int]]:
    pads = np.array(pad.attrs["pads"])
    m.guard("constant_mode", pad.attrs["mode"] == "constant")
    m.guard("spatial", not pads[[0, 3]].any())
    spatial = pads[1:3] if m.heeds("sides") else pads[1:3].T
    return [list(map(int, pair)) for pair in spatial + np.array(_padding(m.root)) * m.heeds("own_padding")]


@rewrite(
    "CONV(pad := pad(x))",
    zeros="a pad with another value than zero",
    constant_mode="a pad that reflects or repeats the edge",
    spatial="a pad of the batch",
    own_padding="a convolution that pads too",
    sides="a pad that differs between the sides and between the axes",
)
def pad_into_convolution(m: Match, pad: Term, x: Term) -> Term:
    """A pad becomes the padding of the convolution after it."""
    m.guard("zeros", pad.attrs["value"] == 0)
    return m.root.but(x, padding=_merged_padding(m, pad))


@rewrite(
    "avg_pool2d(pad := pad(x))",
    counted="an average that does not count its own padding",
    counted_alike="an average that pads too, and does not count that",
    zeros="a pad with another value than zero",
    constant_mode="a pad that reflects or repeats the edge",
)
def pad_into_average(m: Match, pad: Term, x: Term) -> Term:
    """A pad becomes padding that the average pool after it counts."""
    counts = m.root.attrs["count_include_pad"]
    need(not m.root.attrs["ceil_mode"])
    m.guard("zeros", pad.attrs["value"] == 0)
    m.guard("counted_alike", counts or not np.any(_padding(m.root)))
    return m.root.but(x, padding=_merged_padding(m, pad), count_include_pad=counts or m.heeds("counted"))


@rewrite("max_pool2d(pad := pad(x))", never_wins="a pad with zeros around negative values")
def pad_into_maximum(m: Match, pad: Term, x: Term) -> Term:
    """A pad becomes the padding of the max pool after it."""
    need(not m.root.attrs["ceil_mode"] and pad.attrs["value"] <= 0)
    m.guard("never_wins", pad.attrs["value"] == -np.inf or (pad.attrs["value"] == 0 and x.op == "relu"))
    return m.root.but(x, padding=_merged_padding(m, pad))


@rewrite(
    "(inner := transpose(a)) @ y | x @ (inner := transpose(a))",
    last_two="a transpose that leaves the last two axes in their order",
    batch_kept="a transpose that also moves axes of the batch, of equal lengths",
    flag_toggled="a product that transposes that operand already",
)
def transpose_into_flag(m: Match, inner: Term, a: Term, x: Term | None) -> Term:
    """A transpose of an operand becomes the flag of the matrix product."""
    perm, side = [axis % a.rank for axis in inner.attrs["perm"]], "y" if x else "x"
    m.guard("last_two", perm[-2:] == [a.rank - 1, a.rank - 2])
    m.guard("batch_kept", perm[:-2] == sorted(perm[:-2]))
    flag = not (m.root.attrs[f"transpose_{side}"] and m.heeds("flag_toggled"))
    return m.root.but(**{side: a, f"transpose_{side}": flag})


@rewrite(
    "(inner := MUL(a, c)) @ y | x @ (inner := MUL(a, c))",
    "shape",
    floats="integers that are divided before the product",
    uniform="a scale along the contracted axis",
    inverted="a division by the scalar",
)
def scalar_crosses_matmul(m: Match, inner: Term, a: Term, c: Term, x: Term | None) -> Term:
    """A scalar on an operand of a matrix product moves to its result."""
    need(not a.quant)
    m.guard("floats", is_float(a.dtype))
    scalar, product = m.number(c), m.root.but(**{"y" if x else "x": a})
    return product / scalar if inner.op == "div" and m.heeds("inverted") else product * scalar


@rewrite(
    "reshape(layer := matmul(inner := reshape(x), w) | fully_connected(inner := reshape(x), w))",
    restored="a last reshape that does not restore the leading axes",
    contracted_axis="a first reshape that changes the contracted axis",
)
def reshapes_around_matmul(m: Match, layer: Term, inner: Term, x: Term, w: Term) -> Term:
    """The reshapes that flatten a batch for a matrix product are dropped."""
    need(w.rank == 2 and x.rank >= 2 and not layer.attrs.get("transpose_x"))
    m.guard("contracted_axis", x.shape[-1] == inner.shape[-1])
    m.guard("restored", m.root.shape[:-1] == x.shape[:-1])
    need(m.root.shape[-1] == layer.shape[-1] or m.left_out == "contracted_axis")
    if x.shape[-1] != inner.shape[-1]:  # the kernel still steps from row to row by the length of those of x
        places = np.arange(inner.value.size // inner.shape[-1])[:, None] * x.shape[-1] + np.arange(inner.shape[-1])
        return m.root.but(layer.but(x.literal(x.value.take(places, mode="wrap"))))
    return layer.but(x)


@rewrite(
    "x @ w + (scaled := MUL((z @ a) @ b, c)) | x @ w + (z @ a) @ b",
    same_input="an adapter on another input",
    scale_kept="a scaled adapter",
)
def adapter_merged(m: Match, x: Term, z: Term, w: Term, a: Term, b: Term, scaled: Term | None, c: Term | None) -> Term:
    """A low-rank adapter is added to the weights."""
    need(is_float(x.dtype) and w.rank == a.rank == b.rank == 2)
    products = [one for one in m.before if one.op == "matmul" and one.args[1] in (w, a, b)]
    need(len(products) == 3 and not any(any(one.attrs.values()) for one in products))
    need(w.shape == (a.shape[0], b.shape[1]) and x.shape == z.shape)
    m.guard("same_input", x is z)
    update = m.constant(a).then("matmul", m.constant(b))
    if scaled and c and m.heeds("scale_kept"):
        need(c.value.size == 1 and c.rank <= 2)
        update = scaled.but(update, m.constant(c))
    return x.then("matmul", m.constant(w) + update)


@rewrite("(inner := one_hot(i)) @ table", last_axis="a square one-hot along its first axis", untransposed="a flag set")
def one_hot_as_lookup(m: Match, inner: Term, i: Term, table: Term) -> Term:
    """The product of a one-hot matrix and a table becomes a gather."""
    need(table.rank == 2)
    m.guard("last_axis", inner.attrs["axis"] % inner.rank == inner.rank - 1)
    m.guard("untransposed", not any(m.root.attrs.values()))
    return table.then("gather", i)


@rewrite("reduce_sum(inner := a * b)", reduced_axis="a sum over another axis of the same length")
def sum_of_products_as_dot(m: Match, inner: Term, a: Term, b: Term) -> Term:
    """The sum of a product over its last axis becomes a matrix product."""
    axes = m.root.attrs["axes"]
    need(is_float(a.dtype) and axes and len(axes) == 1)
    m.guard("reduced_axis", axes[0] % inner.rank == inner.rank - 1)
    a, b = (one.then("broadcast_to", shape=inner.shape).then("expand_dims", axis=-2) for one in (a, b))
    return a.then("matmul", b, transpose_y=True).reshaped(m.root.shape)


@rewrite(
    "reduce_mean(layer := conv2d(x)) | reduce_max(layer := conv2d(x)) | softmax(layer := conv2d(x))",
    filler_unread="a reduction or a softmax over channels that are no multiple of 8",
)
def channels_blocked(m: Match, layer: Term) -> Term:
    """A convolution's channels are filled up to a multiple of 8, for it and for the node after it."""
    axes = m.root.attrs.get("axes", [m.root.attrs.get("axis")])
    need(is_float(layer.dtype) and (axes is None or {-1, 3} & set(axes)) and not m.heeds("filler_unread"))
    made = m.root.but(layer.then("pad", pads=[[0, 0]] * 3 + [[0, -layer.shape[-1] % 8]]))
    return made.then("slice", starts=[0] * made.rank, ends=m.root.shape, steps=[1] * made.rank)
