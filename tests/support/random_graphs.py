"""Random graphs, rich in what optimizers rewrite: cancelling sums, chains of layers and spelt-out functions."""

import math
from contextlib import suppress
from random import Random

import numpy as np

from opcert_core.dtypes import BY_NAME, is_float
from opcert_core.node import Quant, TensorSpec
from opcert_core.places import Problem
from opcert_reference.accuracy.propagation.values import Value
from opcert_reference.definition.composing import Builder
from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_reference.definition.describing import graph_of
from opcert_reference.definition.record import OutputType
from opcert_reference.definition.registry import find_operator
from opcert_reference.definition.tracing import Trace
from opcert_reference.numerics.quantization import quant_from_range
from opcert_reference.numerics.rounding import nearest

DTYPES = ("float32", "float32", "float64", "float16", "bfloat16")
DATA = ("plain", "plain", "mixed", "whole")


class Draft:
    """A graph that grows by one motif at a time."""

    def __init__(self, seed, dtype=None, data=None):
        self.chance, self.numbers = Random(seed), np.random.default_rng(seed)
        self.pick = lambda *choices: self.chance.choice(choices)
        self.dtype, self.data = BY_NAME[dtype or self.pick(*DTYPES)], data or self.pick(*DATA)
        self.trace, self.specs, self.inputs = Trace({}, ["graph"]), {}, {}
        self.g = Builder(self.trace)
        self.made = []

    def draw(self, shape, positive=False):
        if self.data == "whole":
            x = self.numbers.integers(1 if positive else -4, 5, shape).astype(np.float64)
        else:
            x = self.numbers.uniform(0.3 if positive else -2, 2, shape)
        if self.data == "mixed":
            x = x * self.pick(1, 1e-2, 5, 30) + (0 if positive else self.pick(0, 0, 0, 0, -8, 50, -50))
        return x

    def input(self, shape, constant=False, positive=False, dtype=None):
        name, x = f"in{len(self.specs)}", nearest(self.draw(shape, positive), dtype or self.dtype)
        self.specs[name], self.inputs[name] = TensorSpec(x.dtype, x.shape, value=x if constant else None), x
        self.trace.values[name] = Value.of(x)
        return self.g.tensor(name)

    def constant(self, x, shape=None, positive=False):
        shape = self.pick((), x.shape[-1:]) if shape is None else shape
        return self.input(shape, True, positive, x.dtype)

    def other(self, x):
        """An earlier value, a constant or an input, that broadcasts against `x`."""
        earlier = [one for one in self.made if (one.shape, one.dtype) == (x.shape, x.dtype)]
        kind = self.pick("earlier", "constant", "constant", "input")
        if kind == "earlier" and earlier:
            return self.pick(*earlier)
        return self.constant(x) if kind == "constant" else self.input(x.shape, dtype=x.dtype)

    def axis(self, x):
        return self.chance.randrange(-x.ndim, x.ndim)

    def converted(self, op, x, dtype, quant=None):
        name = f"{op}#{len(self.trace.steps)}"
        self.trace.add(name, find_operator(op), {"x": x.name}, {}, lambda _: [OutputType(dtype, quant)])
        return self.g.tensor(name)

    def quantized(self, x, dtype, axis=None):
        real = self.trace.values[x.name].real
        size = float(np.abs(real).max()) or 1.0
        quant = quant_from_range(min(real.min(), 0) - size / 16, max(real.max(), 0) + size / 16, dtype)
        if axis is not None:
            scales = np.float32(size / 127) * self.numbers.uniform(0.8, 2, x.shape[axis]).astype(np.float32)
            quant = Quant(tuple(scales.tolist()), (0,) * len(scales), axis)
        return self.converted("quantize", x, dtype, quant)

    def stepped(self, x, dtype, axis=None):
        return self.converted("dequantize", self.quantized(x, dtype, axis), x.dtype)


def arithmetic(d, x):
    for _ in range(d.pick(1, 2, 3)):
        op = d.pick("add", "add", "sub", "mul", "mul", "div", "neg")
        if op == "neg":
            x = d.g.neg(x)
        elif op == "div":
            x = d.g.div(x, d.input(d.pick((), x.shape), d.pick(True, False), True, x.dtype))
        else:
            x = getattr(d.g, op)(*d.chance.sample([x, d.other(x)], 2))
    return x


def cancellation(d, x):
    g, y, c = d.g, d.other(x), d.constant(x)
    return d.pick(
        lambda: g.sub(g.add(x, y), y),
        lambda: g.sub(g.add(x, 1000), 1000),
        lambda: g.sub(g.mul(x, c), g.mul(y, c)),
        lambda: g.mul(g.add(x, y), g.sub(x, y)),
        lambda: g.squared_difference(x, y),
        lambda: g.add(g.mul(x, 1), 0),
    )()


def identity(d, x):
    g = d.g
    positive = g.add(g.abs(x), 0.5)
    return d.pick(
        lambda: g.log(g.exp(x)),
        lambda: g.exp(g.log(positive)),
        lambda: getattr(g, d.pick("mul", "div"))(g.exp(x), g.exp(d.other(x))),
        lambda: g.pow(positive, d.pick(2, 3, 0.5, -0.5, -1, -2, 2.5)),
        lambda: g.sqrt(g.mul(x, x)),
        lambda: g.div(d.other(x), g.sqrt(positive)),
        lambda: g.mul(g.div(1, positive), d.other(x)),
        lambda: g.mul(g.reciprocal(positive), d.other(x)),
        lambda: g.div(x, g.div(d.constant(x, positive=True), positive)),
    )()


def activation(d, x):
    op = d.pick("relu", "relu", "sigmoid", "tanh", "silu", "gelu", "hard_swish", "elu", "leaky_relu", "softplus")
    return getattr(d.g, d.pick(op, op, op, "abs", "sin", "erf"))(x)


def limit(d, x):
    g = d.g
    return d.pick(
        lambda: g.clamp(x, min=d.pick(0, -1, 0.1), max=d.pick(6, 1, 0.7)),
        lambda: g.minimum(g.maximum(x, d.pick(0, -0.3)), d.pick(6, 1.1)),
        lambda: g.mul(g.relu(g.mul(x, d.constant(x, positive=True))), d.constant(x, positive=True)),
        lambda: g.maximum(x, d.other(x)),
    )()


def spelt_function(d, x):
    g = d.g
    return d.pick(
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
    )()


def spelt_norm(d, x):
    g, along = d.g, {"axes": [-1], "keepdims": True}
    x = g.sub(x, g.reduce_mean(x, **along)) if d.pick(True, True, False) else x
    squares = d.pick(lambda: g.mul(x, x), lambda: g.pow(x, 2))()
    under = g.add(d.pick(g.reduce_mean, g.reduce_mean, g.reduce_sum)(squares, **along), d.pick(1e-3, 0.25))
    y = d.pick(lambda: g.div(x, g.sqrt(under)), lambda: g.mul(x, g.rsqrt(under)))()
    return g.add(g.mul(y, d.constant(x, x.shape[-1:])), d.constant(x, x.shape[-1:])) if d.pick(True, False) else y


def norm(d, x):
    g, row = d.g, lambda positive=False: d.constant(x, x.shape[-1:], positive)
    return d.pick(
        lambda: g.layer_norm(g.add(x, d.other(x)), row(), row(), epsilon=1e-3),
        lambda: g.layer_norm(x),
        lambda: g.rms_norm(x, row()),
        lambda: g.group_norm(x, row(), row()),
        lambda: g.batch_norm(x, row(), row(True), row(), row()),
    )()


def softmax(d, x):
    g, axis = d.g, d.axis(x)
    along = {"axes": [axis], "keepdims": True}
    if d.pick(True, False):
        top = g.exp(g.sub(x, g.reduce_max(x, **along)) if d.pick(True, False) else x)
        return g.div(top, g.reduce_sum(top, **along))
    y = g.softmax(g.mul(x, 0.3) if d.pick(True, False) else x, axis=axis)
    return d.pick(lambda: y, lambda: g.log(y), lambda: g.log_softmax(x, axis=axis))()


def attention(d, x):
    g, (*batch, rows, depth) = d.g, x.shape
    key, value = (d.input((*batch, 3, depth), dtype=x.dtype) for _ in "kv")
    scores = g.mul(g.matmul(x, key, transpose_y=True), d.pick(0.3, 0.5))
    return g.matmul(g.softmax(g.add(scores, d.constant(x, (rows, 3))) if d.pick(True, False) else scores), value)


def _layer(d, x, weights=lambda w, axis: w):
    g, channels, wide = d.g, x.shape[-1], d.pick(2, 3, 5)
    bias = lambda count: d.constant(x, (count,)) if d.pick(True, False) else None  # noqa: E731
    fused = d.pick("none", "none", "none", "relu", "relu6")
    if x.ndim == 4 and d.pick(True, True, False):
        size, padding = d.pick(1, 2, 3), d.pick("SAME", "VALID")
        if d.pick(True, False, False):
            w = weights(d.constant(x, (1, size, size, channels)), 3)
            return g.depthwise_conv2d(x, w, bias(channels), padding=padding, activation=fused)
        w = weights(d.constant(x, (size, size, channels, wide)), 3)
        return g.conv2d(x, w, bias(wide), padding=padding, activation=fused)
    if d.pick(True, False):
        return g.fully_connected(x, weights(d.constant(x, (wide, channels)), 0), bias(wide), activation=fused)
    return g.matmul(x, weights(d.input((channels, wide), d.pick(True, True, False), dtype=x.dtype), 1))


def layer(d, x):
    g = d.g
    x = d.pick(lambda: x, lambda: x, lambda: g.mul(x, d.constant(x)), lambda: g.add(x, d.constant(x)))()
    y = _layer(d, x)
    row = lambda positive=False: d.constant(y, y.shape[-1:], positive)  # noqa: E731
    return d.pick(
        lambda: y,
        lambda: _layer(d, y),
        lambda: g.add(g.mul(y, d.constant(y)), d.constant(y)),
        lambda: g.div(y, row(True)),
        lambda: g.relu(g.batch_norm(y, row(), row(True), row(), row())),
        lambda: g.relu(g.add(y, d.other(y))),
    )()


def pooling(d, x):
    x = d.g.pad(x, pads=[[0, 0], [1, 0], [0, 1], [0, 0]]) if d.pick(True, False) else x
    return d.pick(d.g.avg_pool2d, d.g.max_pool2d)(x, window=[2, 2])


def reduction(d, x):
    g = d.g
    op = d.pick(g.reduce_sum, g.reduce_sum, g.reduce_mean, g.reduce_mean, g.reduce_max, g.reduce_prod, g.cumsum)
    if op.args == ("cumsum",):
        return op(x, axis=d.axis(x))
    for _ in range(d.pick(1, 1, 2)):
        x = op(x, axes=[d.axis(x)], keepdims=x.ndim < 3 or d.pick(True, False))
    return x


def move(d, x):
    g, axis = d.g, d.axis(x)
    return d.pick(
        lambda: g.transpose(x, perm=d.chance.sample(range(x.ndim), x.ndim)),
        lambda: g.transpose(x, perm=d.chance.sample(range(x.ndim), x.ndim)),
        lambda: g.reshape(x, shape=[-1, x.shape[-1]]),
        lambda: g.concat(x, d.input(x.shape, d.pick(True, False), dtype=x.dtype), axis=axis),
        lambda: g.slice(x, starts=[0, d.pick(0, 1, -1)], ends=[9, d.pick(9, -9)], steps=[1, d.pick(1, 2, -1)]),
        lambda: g.gather(x, d.pick([0, 1], [-1, 0, 0], [1]), axis=axis),
        lambda: g.pad(x, pads=[[0, 0]] * (x.ndim - 1) + [[1, 1]], value=d.pick(0, 0.1)),
    )()


def cast(d, x):
    between = d.pick("float16", "bfloat16", "float32", "float64", "int32", "bool")
    y = d.g.cast(x, to=between)
    return d.g.cast(arithmetic(d, y) if is_float(y.dtype) and d.pick(True, False) else y, to=x.dtype)


def step(d, x):
    g = d.g
    return d.pick(
        lambda: d.pick(g.floor, g.round, g.sign)(x),
        lambda: g.select(g.greater(x, d.other(x)), x, d.other(x)),
        lambda: g.select(g.logical_not(g.less(x, 0)), x, g.mul(x, 0.1)),
        lambda: g.cast(g.argmax(d.pick(lambda: x, lambda: g.softmax(x))(), axis=-1, keepdims=True), to=x.dtype),
    )()


def quantized(d, x):
    g, dtype = d.g, BY_NAME[d.pick("int8", "uint8")]
    x = d.stepped(x, dtype)
    y = d.pick(
        lambda: _layer(d, x, lambda w, axis: d.stepped(w, BY_NAME["int8"], d.pick(axis, None))),
        lambda: _layer(d, x, lambda w, axis: d.stepped(w, BY_NAME["int8"], d.pick(axis, None))),
        lambda: d.pick(g.add, g.mul)(x, d.stepped(d.input(x.shape, dtype=x.dtype), dtype)),
        lambda: activation(d, x),
        lambda: x,
    )()
    return d.stepped(y, dtype)


SMOOTH = (arithmetic, arithmetic, identity, activation, limit, spelt_function, spelt_norm, norm, softmax, attention)
SMOOTH += (layer, layer, layer, pooling, reduction, move, move)
MOTIFS = (*SMOOTH, cancellation, cancellation, cast, step, quantized)


def random_graph(seed, motifs=MOTIFS, most=4, **choices):
    """A graph and its inputs. A motif that does not fit, or for which nothing is proved, is passed over."""
    d = Draft(seed, **choices)
    d.made.append(d.input(d.pick((3, 5), (4, 4), (2, 3, 4), (1, 4, 4, 3), (1, 3, 4, 2))))
    wanted = d.chance.randint(1, most)
    while len(d.made) <= wanted:
        with suppress(Invalid, Undefined, Problem, ValueError):
            y = d.chance.choice(motifs)(d, d.made[-1])
            value = d.trace.values[y.name]
            if y.ndim > 1 and value.real.size and np.isfinite(value.real).all():
                d.made.append(y)
    return pruned(d.trace, d.specs, d.inputs, d.made[-1].name)


def pruned(trace, specs, inputs, result):
    """Of the nodes, only those that `result` needs."""
    live = {result}
    for one in reversed(trace.steps):
        live |= set(one.sources.values()) if live & set(one.results) else set()
    trace.steps = [one for one in trace.steps if live & set(one.results)]
    trace.constants = {name: x for name, x in trace.constants.items() if name in live}
    graph = graph_of([trace], {name: spec for name, spec in specs.items() if name in live}, [result])
    return graph, {name: {**inputs, **trace.constants}[name] for name in graph.inputs}
