"""Graphs in the plugins that trace Python: PyTorch, JAX, TensorFlow, and LiteRT through TensorFlow's converter."""

import pytest

import opcert
from harness import archive_of
from own_modules import write_module

pytestmark = pytest.mark.heavy

SWIGLU = """
    @opcert.composite(opcert.FLOATS)
    def swiglu(g, gate, up):
        return g.mul(g.mul(g.silu(gate), 0.5), up)
"""
# No two axes have one size, so a wrong order cannot go unseen.
GRAPHS = """
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 3]}
      filter: {dtype: float32, shape: [2, 2, 3, 3], const: true}
      channels: {dtype: float32, shape: [3], const: true}
      columns: {dtype: float32, shape: [5, 1]}
      counts: {dtype: int8, value: [-7, 2, 9]}
    grids:
      image:
        graph:
          padded: {op: pad, inputs: [x], attrs: {pads: [[0, 0], [1, 0], [0, 1], [0, 0]]}}
          conv: {op: conv2d, inputs: [padded, filter]}
          scaled: {op: mul, inputs: [conv, channels]}
          shifted: {op: add, inputs: [columns, scaled]}
          bent: {op: prelu, inputs: [shifted, channels]}
          joined: {op: concat, inputs: [bent, x], attrs: {axis: -1}}
          pooled: {op: max_pool2d, inputs: [joined], attrs: {window: [2, 2]}}
          y: {op: reduce_max, inputs: [pooled], attrs: {axes: [1, 2], keepdims: false}}
      two_orders:
        params: {axes: [[0], [1], [-1], [0, 2], null], keepdims: [true, false]}
        graph:
          pooled: {op: max_pool2d, inputs: [x], attrs: {window: [1, 1]}}
          shifted: {op: add, inputs: [pooled, channels]}
          cut: {op: slice, inputs: [shifted], attrs: {starts: [0, 1, 0, 0], ends: [2, 4, 5, 2], steps: [1, 1, 1, 1]}}
          y: {op: reduce_max, inputs: [cut], attrs: {axes: $axes, keepdims: $keepdims}}
          flat: {op: reshape, inputs: [shifted], attrs: {shape: [-1]}}
          rolled: {op: roll, inputs: [channels, 1, 0]}
        returns: [y, flat, rolled, channels, x, y]
      numbers:
        params: {op: [sub, div, floor_mod, less], operands: [[counts, 5], [5, counts]]}
        graph: {y: {op: $op, inputs: $operands}}
      varied:
        vary: all
        graph:
          halved: {op: mul, inputs: [0.5, x]}
          pooled: {op: avg_pool2d, inputs: [halved], attrs: {window: [2, 2]}}
          y: {op: sub, inputs: [1, pooled]}
      composite:
        graph:
          pooled: {op: max_pool2d, inputs: [x], attrs: {window: [1, 1]}}
          y: {op: my_ops.swiglu, inputs: [pooled, x]}
      quantized:
        graph:
          stored: {op: quantize, inputs: [x], outputs: [{dtype: uint8, quant: {scale: 0.0625, zero_point: 128}}]}
          pooled: {op: max_pool2d, inputs: [stored], attrs: {window: [2, 2]}}
          y: {op: dequantize, inputs: [pooled]}
"""
COMPOSITE = """
    op: my_ops.swiglu
    inputs: {gate: {dtype: float32, shape: [2, 3]}, up: {dtype: float32, shape: [2, 3]}}
    grids: {composite: {}}
"""


@pytest.fixture(scope="module")
def archives(tmp_path_factory):
    folder = tmp_path_factory.mktemp("graphs")
    operators = [write_module(folder, SWIGLU)]
    specs = {"whole": GRAPHS, "alone": COMPOSITE}
    return [archive_of(folder, text, name, operators=operators, jobs=1) for name, text in specs.items()]


@pytest.mark.parametrize(
    ("backend", "options", "declined"),
    [
        ("torch", {}, set()),
        ("torch", {"layout": "channels_last"}, set()),
        ("jax", {}, {"quantized"}),
        ("tensorflow", {}, set()),
        ("litert", {"converter": True}, {"quantized", "numbers"}),  # it has few int8 builtins
    ],
)
def test_a_plugin_takes_each_graph_whole(archives, backend, options, declined):
    cases = opcert.run(archives, backend=backend, options=options, jobs=1, timeout=300).cases
    assert [(case.id, case.detail) for case in cases if case.verdict not in ("pass", "unsupported")] == []
    assert {case.id.split("/")[1] for case in cases if case.verdict == "unsupported"} == declined
    assert not any(case.node_by_node for case in cases)
    assert all(case.composed for case in cases if "/composite/" in case.id)
