"""What random graphs are made of: cancelling sums, chains of layers, spelt-out functions and the like."""

import math
from collections.abc import Callable
from typing import Any, TypeAlias

from opcert_core.dtypes import BY_NAME, is_float
from opcert_generator.random_graphs.draft import Draft, is_stepped
from opcert_reference.definition.composing import Tensor

Motif: TypeAlias = Callable[[Draft, Tensor], Any]
"""Adds some nodes after a value, and gives the last one's."""


def arithmetic(d: Draft, x: Tensor) -> Any:
    for _ in range(d.pick(1, 2, 3)):
        op = d.pick("add", "add", "sub", "mul", "mul", "div", "neg")
        if op == "neg":
            x = d.g.neg(x)
        elif op == "div":
            x = d.g.div(x, d.input(d.pick((), x.shape), d.pick(True, False), True, x.dtype))
        else:
            x = getattr(d.g, op)(*d.chance.sample([x, d.other(x)], 2))
    return x


def cancellation(d: Draft, x: Tensor) -> Any:
    g, y, c = d.g, d.other(x), d.constant(x)
    return d.one_of(
        lambda: g.sub(g.add(x, y), y),
        lambda: g.sub(g.add(x, 1000), 1000),
        lambda: g.sub(g.mul(x, c), g.mul(y, c)),
        lambda: g.mul(g.add(x, y), g.sub(x, y)),
        lambda: g.squared_difference(x, y),
        lambda: g.add(g.mul(x, 1), 0),
    )


def identity(d: Draft, x: Tensor) -> Any:
    g = d.g
    positive = g.add(g.abs(x), 0.5)
    return d.one_of(
        lambda: g.log(g.exp(x)),
        lambda: g.exp(g.log(positive)),
        lambda: getattr(g, d.pick("mul", "div"))(g.exp(x), g.exp(d.other(x))),
        lambda: g.pow(positive, d.pick(2, 3, 0.5, -0.5, -1, -2, 2.5)),
        lambda: g.sqrt(g.mul(x, x)),
        lambda: g.div(d.other(x), g.sqrt(positive)),
        lambda: g.mul(g.div(1, positive), d.other(x)),
        lambda: g.mul(g.reciprocal(positive), d.other(x)),
        lambda: g.div(x, g.div(d.constant(x, positive=True), positive)),
    )


def activation(d: Draft, x: Tensor) -> Any:
    op = d.pick("relu", "relu", "sigmoid", "tanh", "silu", "gelu", "hard_swish", "elu", "leaky_relu", "softplus")
    return getattr(d.g, d.pick(op, op, op, "abs", "sin", "erf"))(x)


def limit(d: Draft, x: Tensor) -> Any:
    g = d.g
    return d.one_of(
        lambda: g.clamp(x, min=d.pick(0, -1, 0.1), max=d.pick(6, 1, 0.7)),
        lambda: g.minimum(g.maximum(x, d.pick(0, -0.3)), d.pick(6, 1.1)),
        lambda: g.mul(g.relu(g.mul(x, d.constant(x, positive=True))), d.constant(x, positive=True)),
        lambda: g.maximum(x, d.other(x)),
    )


def spelt_function(d: Draft, x: Tensor) -> Any:
    g = d.g
    return d.one_of(
        lambda: g.mul(x, g.sigmoid(x)),
        lambda: g.mul(x, g.sigmoid(g.mul(x, 1.702))),
        lambda: g.div(d.pick(1, x), g.add(1, g.exp(g.neg(x)))),
        lambda: g.log(g.add(g.exp(x), 1)),
        lambda: g.div(g.mul(x, g.clamp(g.add(x, 3), min=0, max=6)), 6),
        lambda: g.mul(x, g.hard_sigmoid(x, alpha=1 / 6)),
        lambda: g.maximum(x, g.mul(x, 0.2)),
        lambda: g.sub(g.relu(x), g.mul(d.constant(x), g.relu(g.neg(x)))),
        lambda: g.mul(g.mul(x, 0.5), g.add(g.erf(g.div(x, math.sqrt(2))), 1)),
        lambda: g.mul(
            g.mul(x, 0.5), g.add(g.tanh(g.mul(g.add(x, g.mul(g.pow(x, 3), 0.044715)), math.sqrt(2 / math.pi))), 1)
        ),
    )


def spelt_norm(d: Draft, x: Tensor) -> Any:
    g, along = d.g, {"axes": [-1], "keepdims": True}
    x = g.sub(x, g.reduce_mean(x, **along)) if d.pick(True, True, False) else x
    squares = d.one_of(lambda: g.mul(x, x), lambda: g.pow(x, 2))
    under = g.add(d.pick(g.reduce_mean, g.reduce_mean, g.reduce_sum)(squares, **along), d.pick(1e-3, 0.25))
    y = d.one_of(lambda: g.div(x, g.sqrt(under)), lambda: g.mul(x, g.rsqrt(under)))
    return g.add(g.mul(y, d.row(x)), d.row(x)) if d.pick(True, False) else y


def norm(d: Draft, x: Tensor) -> Any:
    g = d.g
    return d.one_of(
        lambda: g.layer_norm(g.add(x, d.other(x)), d.row(x), d.row(x), epsilon=1e-3),
        lambda: g.layer_norm(x),
        lambda: g.rms_norm(x, d.row(x)),
        lambda: g.group_norm(x, d.row(x), d.row(x)),
        lambda: g.batch_norm(x, d.row(x), d.row(x, True), d.row(x), d.row(x)),
    )


def softmax(d: Draft, x: Tensor) -> Any:
    g, axis = d.g, d.axis(x)
    along = {"axes": [axis], "keepdims": True}
    if d.pick(True, False):
        top = g.exp(g.sub(x, g.reduce_max(x, **along)) if d.pick(True, False) else x)
        return g.div(top, g.reduce_sum(top, **along))
    y = g.softmax(g.mul(x, 0.3) if d.pick(True, False) else x, axis=axis)
    return d.one_of(lambda: y, lambda: g.log(y), lambda: g.log_softmax(x, axis=axis))


def attention(d: Draft, x: Tensor) -> Any:
    g, (*batch, rows, depth) = d.g, x.shape
    key, value = (d.input((*batch, 3, depth), dtype=x.dtype) for _ in "kv")
    scores = g.mul(g.matmul(x, key, transpose_y=True), d.pick(0.3, 0.5))
    return g.matmul(g.softmax(g.add(scores, d.constant(x, (rows, 3))) if d.pick(True, False) else scores), value)


def _bias(d: Draft, x: Tensor, count: int) -> Tensor | None:
    return d.constant(x, (count,)) if d.pick(True, False) else None


def _layer(d: Draft, x: Tensor) -> Any:
    def weights(w: Tensor, axis: int) -> Tensor:
        """Beside a quantized input, a runtime may quantize float weights by design."""
        return d.weights(w, d.pick(axis, None)) if is_stepped(x) else w

    g, channels, wide = d.g, x.shape[-1], d.pick(*d.sizes)
    fused = d.pick("none", "none", "none", "relu", "relu6")
    if x.ndim == 4 and d.pick(True, True, False):
        size, padding = d.pick(1, 2, 3), d.pick("SAME", "VALID")
        if d.pick(True, False, False):
            w = weights(d.constant(x, (1, size, size, channels)), 3)
            return g.depthwise_conv2d(x, w, _bias(d, x, channels), padding=padding, activation=fused)
        w = weights(d.constant(x, (size, size, channels, wide)), 3)
        return g.conv2d(x, w, _bias(d, x, wide), padding=padding, activation=fused)
    if d.pick(True, False):
        return g.fully_connected(x, weights(d.constant(x, (wide, channels)), 0), _bias(d, x, wide), activation=fused)
    return g.matmul(x, weights(d.input((channels, wide), d.pick(True, True, False), dtype=x.dtype), 1))


def layer(d: Draft, x: Tensor) -> Any:
    g = d.g
    x = d.one_of(lambda: x, lambda: x, lambda: g.mul(x, d.constant(x)), lambda: g.add(x, d.constant(x)))
    y = _layer(d, x)
    return d.one_of(
        lambda: y,
        lambda: _layer(d, y),
        lambda: g.add(g.mul(y, d.constant(y)), d.constant(y)),
        lambda: g.div(y, d.row(y, True)),
        lambda: g.relu(g.batch_norm(y, d.row(y), d.row(y, True), d.row(y), d.row(y))),
        lambda: g.relu(g.add(y, d.other(y))),
    )


def pooling(d: Draft, x: Tensor) -> Any:
    x = d.g.pad(x, pads=[[0, 0], [1, 0], [0, 1], [0, 0]]) if d.pick(True, False) else x
    return d.pick(d.g.avg_pool2d, d.g.max_pool2d)(x, window=[2, 2])


def reduction(d: Draft, x: Tensor) -> Any:
    g = d.g
    op = d.pick("reduce_sum", "reduce_sum", "reduce_mean", "reduce_mean", "reduce_max", "reduce_prod", "cumsum")
    if op == "cumsum":
        return g.cumsum(x, axis=d.axis(x))
    for _ in range(d.pick(1, 1, 2)):
        x = getattr(g, op)(x, axes=[d.axis(x)], keepdims=x.ndim < 3 or d.pick(True, False))
    return x


def move(d: Draft, x: Tensor) -> Any:
    g, axis = d.g, d.axis(x)
    return d.one_of(
        lambda: g.transpose(x, perm=d.chance.sample(range(x.ndim), x.ndim)),
        lambda: g.transpose(x, perm=d.chance.sample(range(x.ndim), x.ndim)),
        lambda: g.reshape(x, shape=[-1, x.shape[-1]]),
        lambda: g.concat(x, d.input(x.shape, d.pick(True, False), dtype=x.dtype), axis=axis),
        lambda: g.slice(x, starts=[0, d.pick(0, 1, -1)], ends=[9, d.pick(9, -9)], steps=[1, d.pick(1, 2, -1)]),
        lambda: g.gather(x, d.pick([0, 1], [1, 0, 0], [1]), axis=axis),
        lambda: g.pad(x, pads=[[0, 0]] * (x.ndim - 1) + [[1, 1]], value=d.pick(0, 0.1)),
    )


def cast(d: Draft, x: Tensor) -> Any:
    between = d.pick("float16", "bfloat16", "float32", "float64", "int32", "bool")
    y = d.g.cast(x, to=between)
    return d.g.cast(arithmetic(d, y) if is_float(y.dtype) and d.pick(True, False) else y, to=x.dtype)


def step(d: Draft, x: Tensor) -> Any:
    g = d.g
    return d.one_of(
        lambda: d.pick(g.floor, g.round, g.sign)(x),
        lambda: g.select(g.greater(x, d.other(x)), x, d.other(x)),
        lambda: g.select(g.logical_not(g.less(x, 0)), x, g.mul(x, 0.1)),
        lambda: g.cast(g.argmax(d.one_of(lambda: x, lambda: g.softmax(x)), axis=-1, keepdims=True), to=x.dtype),
    )


def quantized(d: Draft, x: Tensor) -> Any:
    g, dtype = d.g, BY_NAME[d.pick("int8", "uint8")]
    x = d.stepped(x, dtype)
    y = d.one_of(
        lambda: _layer(d, x),
        lambda: _layer(d, x),
        lambda: d.pick(g.add, g.mul)(x, d.stepped(d.input(x.shape, dtype=x.dtype), dtype)),
        lambda: activation(d, x),
    )
    return d.stepped(y, dtype)


SMOOTH: tuple[Motif, ...] = (arithmetic, arithmetic, identity, activation, limit, spelt_function, spelt_norm, norm)
SMOOTH += (softmax, attention, layer, layer, layer, pooling, reduction, move, move)
MOTIFS = (*SMOOTH, cancellation, cancellation, cast, step, quantized)
