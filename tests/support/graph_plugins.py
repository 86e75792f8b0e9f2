"""A toy runtime that takes graphs, and the suite that shows its optimizer's fault."""

import os
import time

import numpy as np

import opcert

BLOCKS = """
    inputs:
      x: {dtype: float32, shape: [3, $n]}
      skip: {dtype: float32, shape: [3, $n]}
      gain: {dtype: float32, shape: [$n], const: true}
    grids:
      residual:
        params: {n: [4, 9]}
        graph:
          sum: {op: add, inputs: [x, skip]}
          y: {op: relu, inputs: [sum]}
      gated:
        params: {n: [4, 9], second: [relu, abs]}
        graph:
          sum: {op: add, inputs: [x, skip]}
          scaled: {op: mul, inputs: [sum, gain]}
          minus: {op: neg, inputs: [scaled]}
          active: {op: $second, inputs: [minus]}
          y: {op: add, inputs: [active, 0.5]}
"""
"""Six cases, of which `Fusing` fails the two of `gated` with `second=relu`."""

KERNELS = {
    "add": np.add,
    "mul": np.multiply,
    "neg": np.negative,
    "abs": np.abs,
    "relu": lambda x: np.maximum(x, 0),
    "reshape": lambda x, shape: x.reshape(shape),
    "split": lambda x, sizes, axis: np.split(x, np.cumsum(sizes)[:-1], axis),
}


def kernel_of(node, operands):
    if node.op not in KERNELS:
        raise opcert.Unsupported(node.op)
    results = KERNELS[node.op](*operands.values(), **node.attrs)
    return results if isinstance(results, list) else [np.asarray(results)]


class Eager(opcert.Backend):
    """It knows nothing of graphs. With a `fault`, its `neg` does that."""

    def __init__(self, fault: str = "", stage: str = "run"):
        self.fault, self.stage = fault, stage

    def compile(self, node):
        if (node.op, self.stage) == ("neg", "compile"):
            misbehave(self.fault)
        return super().compile(node)

    def run(self, node, inputs):
        if node.op not in KERNELS and node.decomposition is not None:
            return node.decomposition.apply(kernel_of, node.decomposition.constants | inputs)
        if node.op == "neg":
            misbehave(self.fault)
        return kernel_of(node, inputs)


class Fusing(Eager):
    """It takes `relu(neg(x))` for `neg(relu(x))`, if `x` has `wide` columns. `diagnosis` is a fault of `diagnose`."""

    def __init__(self, diagnosis: str = "", wide: int = 0):
        super().__init__()
        self.diagnosis, self.wide, self.damaged = diagnosis, wide, False

    def compile_graph(self, graph, optimize=True):
        if self.damaged:
            os.abort()
        negated = {node.name for node in graph.nodes if node.op == "neg"}

        def step(node, operands):
            x = next(iter(operands.values()))
            if optimize and node.op == "relu" and node.sources["x"] in negated and (x.shape or [1])[-1] >= self.wide:
                return [np.asarray(np.minimum(x, 0))]
            return kernel_of(node, operands)

        return lambda inputs: graph.apply(step, inputs)

    def diagnose(self, graph, passes):
        self.damaged = self.diagnosis == "damage"
        misbehave(self.diagnosis)
        if self.damaged or passes(self.compile_graph(graph)) or not passes(self.compile_graph(graph, optimize=False)):
            return "the optimizer is <not> the cause"
        return "it passes without the pass <SwapNeg>"


def misbehave(fault):
    if fault == "raise":
        raise KeyError("no such kernel")
    if fault == "abort":
        os.abort()
    if fault == "hang":
        time.sleep(600)
