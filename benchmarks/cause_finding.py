"""Whether one fault that depends on sizes or dtypes is reported as one likely cause.

    python benchmarks/cause_finding.py ARCHIVES_OR_THEIR_FOLDER...

Each fault is planted in another operator of onnxruntime, whose own faults remain as noise.
"""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import opcert
from opcert_backends.onnxruntime import OnnxRuntime
from opcert_core.backend import Kernel
from opcert_core.dtypes import Array
from opcert_runner.results.causes import likely_causes
from opcert_runner.results.results import Results

MARK = "the planted fault struck"

Inputs = Mapping[str, Array]


def _last_element_lost(kernel: Kernel, node: opcert.Node, inputs: Inputs) -> list[Array]:
    first, *others = map(np.array, kernel(dict(inputs)))
    first.reshape(-1)[-1:] = 0
    return [first, *others]


def _last_column_unread(kernel: Kernel, node: opcert.Node, inputs: Inputs) -> list[Array]:
    x = inputs["x"].copy()
    (x.swapaxes(-1, -2) if node.attrs.get("transpose_x") and x.ndim > 1 else x)[..., -1:] = 0
    return list(kernel({**inputs, "x": x}))


@dataclass(frozen=True)
class Fault:
    words: str
    strikes: Callable[[opcert.Node, Array, Inputs], bool]
    """From the node, its first operand, and all of them."""
    run: Callable[[Kernel, opcert.Node, Inputs], list[Array]] = _last_element_lost


def _terms(node: opcert.Node, x: Array) -> int:
    return int(x.shape[-2 if node.attrs["transpose_x"] and x.ndim > 1 else -1])


TUNED_ON = {
    "matmul": Fault("K > 64", lambda node, x, _: _terms(node, x) > 64, _last_column_unread),
    "fully_connected": Fault("K % 8 != 0", lambda _, x, __: x.shape[-1] % 8 != 0, _last_column_unread),
    "exp": Fault("the last axis is odd", lambda _, x, __: x.shape[-1] % 2 == 1),
    "conv2d": Fault("channels % 4 != 0", lambda _, x, __: x.shape[3] % 4 != 0, _last_column_unread),
    "transpose": Fault("rank >= 5", lambda _, x, __: x.ndim >= 5),
    "abs": Fault("more than 4096 elements", lambda _, x, __: x.size > 4096),
    "softmax": Fault("rows longer than 100", lambda node, x, _: x.shape[node.attrs["axis"]] > 100),
    "reduce_sum": Fault("float16, over 256 elements", lambda _, x, __: x.dtype == np.float16 and x.size > 256),
    "add": Fault("broadcasting at rank >= 3", lambda _, x, inputs: x.ndim >= 3 and x.shape != inputs["y"].shape),
    "max_pool2d": Fault("a batch above 1", lambda _, x, __: len(x) > 1),
    "layer_norm": Fault("a last axis below 8", lambda _, x, __: x.shape[-1] < 8),
    "gather": Fault("int32 indices", lambda _, __, inputs: inputs["indices"].dtype == np.int32),
}
HELD_BACK = {
    "depthwise_conv2d": Fault("an odd width", lambda _, x, __: x.shape[2] % 2 == 1, _last_column_unread),
    "mul": Fault("a constant y of over 16 elements", lambda node, *_: np.size(node.inputs["y"].value) > 16),
    "cumsum": Fault("rows a multiple of 16 long", lambda node, x, _: x.shape[node.attrs["axis"]] % 16 == 0),
    "avg_pool2d": Fault("int8, over 16 channels", lambda _, x, __: x.dtype == np.int8 and x.shape[3] > 16),
    "tanh": Fault("float32, elements % 4 != 0", lambda _, x, __: x.dtype == np.float32 and x.size % 4 != 0),
    "argmax": Fault("rows longer than 32", lambda node, x, _: x.shape[node.attrs["axis"]] > 32),
    "sub": Fault("a scalar y", lambda _, __, inputs: inputs["y"].ndim == 0),
    "top_k": Fault("a last axis of 50 to 500", lambda _, x, __: 50 <= x.shape[-1] <= 500),
    "rms_norm": Fault("more than 10 rows", lambda _, x, __: x.size > 10 * x.shape[-1]),
    "concat": Fault("a second operand whose first axis is 1", lambda _, __, inputs: len(inputs["x1"]) == 1),
}
FAULTS = TUNED_ON | HELD_BACK


class Planted(opcert.Backend):
    def __init__(self) -> None:
        self._runtime = OnnxRuntime()

    def composed(self, node: opcert.Node) -> bool:
        return self._runtime.composed(node)

    def compile(self, node: opcert.Node) -> Kernel:
        kernel, fault = self._runtime.compile(node), FAULTS.get(node.op)

        def run(inputs: dict[str, Array]) -> list[Array]:
            if fault is None or not _strikes(fault, node, inputs):
                return list(kernel(inputs))
            print(MARK, flush=True)
            return fault.run(kernel, node, inputs)

        return run


def _strikes(fault: Fault, node: opcert.Node, inputs: Inputs) -> bool:
    try:
        return fault.strikes(node, next(iter(inputs.values())), inputs)
    except (LookupError, TypeError):  # the case lacks that axis or operand
        return False


def show(results: Results, faults: Mapping[str, Fault]) -> None:
    """A cause is a fault's if most of its cases are."""
    struck = {case.id: case.op for case in results.cases if case.verdict == "fail" and MARK in case.stderr}
    causes = likely_causes(results)
    for op, fault in faults.items():
        own = {one for one, its_op in struck.items() if its_op == op}
        found = [cause for cause in causes if 2 * len(own.intersection(cause.ids)) > len(cause.ids)]
        most = max((len(own.intersection(cause.ids)) for cause in found), default=0)
        print(f"{op}, {fault.words}: {len(found)} causes; the largest has {most} of its {len(own)} failures")
        for cause in found:
            print(f"    {cause.text}")


if __name__ == "__main__":
    backend = f"{Path(__file__).resolve()}:Planted"
    show(opcert.run(sys.argv[1:], backend=backend, ops=list(FAULTS), skip_tags=["graph"], jobs=1), FAULTS)
