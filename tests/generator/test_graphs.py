"""Specs of graphs: what a backend is told of them, their variations, and the slips that are refused."""

import re

import numpy as np
import pytest

import opcert
from harness import archive_of, cases_of, manifest_of, write_spec
from own_modules import write_module

RESIDUAL = """
    inputs:
      x:     {dtype: float32, shape: [2, $n]}
      skip:  {dtype: float32, shape: [2, $n]}
      scale: {dtype: float32, shape: [$n], const: true}
    graph:
      sum: {op: add, inputs: [x, skip]}
      y:   {op: layer_norm, inputs: {x: sum, scale: scale}, attrs: {epsilon: 1e-5}}
    returns: $returns
    grids:
      residual:
        params: {n: [8, 33], returns: [[y], [y, sum]]}
"""
INPUTS = "inputs: {x: {dtype: float32, shape: [2, 3]}, w: {dtype: float32, shape: [3, 3], const: true}}\n"


def graph_text(*nodes, more="", grid=""):
    """The first node stands on line 3."""
    return INPUTS + "graph:\n" + "".join(f"  {node}\n" for node in nodes) + f"{more}\ngrids: {{g: {{{grid}}}}}\n"


def test_a_graph_case_has_its_nodes_and_the_right_outputs(tmp_path):
    cases = cases_of(tmp_path, RESIDUAL)
    assert [len(case.graph.outputs) for case in cases] == [1, 2, 1, 2]
    case = cases[1]
    assert (case.node, case.op, case.ops, case.tags) == (None, "demo", ("add", "layer_norm"), ("graph",))
    assert [(node.op, dict(node.sources)) for node in case.graph.nodes] == [
        ("add", {"x": "x", "y": "skip"}),
        ("layer_norm", {"x": "sum", "scale": "scale"}),
    ]
    (run,) = case.runs
    np.testing.assert_array_equal(case.graph.nodes[1].inputs["scale"].value, run.inputs["scale"])
    total = run.inputs["x"] + run.inputs["skip"]
    y = (total - total.mean(1, keepdims=True)) / np.sqrt(total.var(1, keepdims=True) + np.float32(1e-5))
    assert run.check([y * run.inputs["scale"], total]) is None
    assert run.check([y * run.inputs["scale"] * np.float32(1.001), total]) is not None


def test_only_an_archive_with_a_graph_has_the_new_format(tmp_path):
    plain = "{op: relu, inputs: {x: {dtype: float32, shape: [9]}}, grids: {g: {}}}"
    assert manifest_of(archive_of(tmp_path, plain, "plain"))["format"] == 1
    assert manifest_of(archive_of(tmp_path, RESIDUAL))["format"] == 2


def test_nodes_may_be_written_in_any_order_and_read_any_result(tmp_path):
    nodes = "y: {op: sub, inputs: [top.1, 1]}", "top: {op: top_k, inputs: [x], attrs: {k: 2}}"
    (case,) = cases_of(tmp_path, graph_text(*nodes, more="returns: [y, top.0, x]"))
    x = case.runs[0].inputs["x"]
    assert [node.name for node in case.graph.nodes] == ["top", "y"]
    assert list(case.graph.inputs) == ["x", "y.y"]
    assert case.runs[0].check([np.argsort(-x)[:, :2] - 1, -np.sort(-x)[:, :2], x]) is None


def test_named_dimensions_keep_their_names_through_the_graph(tmp_path):
    text = graph_text("t: {op: transpose, inputs: [x], attrs: {perm: [1, 0]}}", "y: {op: matmul, inputs: [w, t]}")
    (case,) = cases_of(tmp_path, text.replace("[2, 3]", "[B, 3]").replace("{g: {}}", "{g: {sizes: [{B: 2}, {B: 5}]}}"))
    assert "dynamic" in case.tags
    specs = case.graph.inputs["x"], case.graph.nodes[1].inputs["y"], case.graph.outputs[0]
    assert [(one.shape, one.dim_names) for one in specs] == [((None, 3), ("B", None)), *[((3, None), (None, "B"))] * 2]
    assert [run.expected[0].shape for run in case.runs] == [(3, 2), (3, 5)]


def test_a_grid_may_have_an_operator_in_a_file_of_graphs(tmp_path):
    text = graph_text("y: {op: relu, inputs: [x]}", more="returns: y\nvary: [second_run]")
    graph, plain = cases_of(tmp_path, text.replace("{g: {}}", "{g: {}, h: {op: neg, inputs: {w: null}}}"))
    assert (graph.ops, len(graph.runs), plain.graph, plain.node.op) == (("relu",), 2, None, "neg")


def test_each_variation_breaks_its_guard(tmp_path):
    text = graph_text("p: {op: matmul, inputs: [x, w]}", "y: {op: relu, inputs: [p]}", more="vary: all")
    found = {
        case.params["vary"]: (case.graph.returns, sorted(case.graph.constants), len(case.runs), case.tags)
        for case in cases_of(tmp_path, text)
    }
    tags = ("graph",)
    assert found == {
        "as_written": (("y",), ["w"], 1, tags),
        "inner_returned": (("y", "p"), ["w"], 1, tags),
        "all_returned": (("y", "p"), ["w"], 1, tags),
        "read_twice": (("y", "again"), ["w"], 1, tags),
        "input_returned": (("y", "x"), ["w"], 1, tags),
        "all_constant": (("y",), ["w", "x"], 1, tags),
        "none_constant": (("y",), [], 2, tags),
        "rank_added": (("y",), ["w"], 1, tags),
        "second_run": (("y",), ["w"], 2, tags),
        "hidden_dims": (("y",), ["w"], 1, ("dynamic", "graph")),
    }


def varied(tmp_path, vary, *nodes):
    (case,) = cases_of(tmp_path, graph_text(*nodes, more=f"vary: [{vary}]"))
    return case


@pytest.mark.parametrize(
    ("node", "name", "values"),
    [
        ("y: {op: pow, inputs: [x, 2]}", "y_y", [2, 4]),
        ("y: {op: gather, inputs: [x, [0, 1]]}", "y_indices", [[0, 1], [1, 0]]),
        ("y: {op: gather, inputs: [x, -1]}", "y_indices", [-1, -1]),  # -3 would be out of range
    ],
)
def test_a_written_constant_is_fed_and_changes_if_it_can(tmp_path, node, name, values):
    case = varied(tmp_path, "none_constant", node)
    assert (case.graph.constants, [run.inputs[name].tolist() for run in case.runs]) == ({}, values)


def test_a_rank_is_added_by_a_constant_that_may_have_it(tmp_path):
    nodes = "n: {op: layer_norm, inputs: [x, [1, 2, 3]]}", "y: {op: mul, inputs: [n, 0.5]}"
    shapes = {name: spec.shape for name, spec in varied(tmp_path, "rank_added", *nodes).graph.inputs.items()}
    assert shapes == {"x": (2, 3), "n_scale": (3,), "y_y": (1, 1, 1)}
    assert varied(tmp_path, "rank_added", nodes[0]).graph.inputs["x"].shape == (1, 2, 3)


RELU = "y: {op: relu, inputs: [x]}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            graph_text("a: {op: neg, inputs: [b]}", "b: {op: add, inputs: [a, x]}"),
            ":3: graph.a: the nodes form a cycle: a reads b reads a",
        ),
        (graph_text("y: {op: concat, inputs: [[x, x]]}"), ":3: graph.y.inputs[0]: a list is one constant"),
        (graph_text("a: {op: neg, inputs: [a]}"), ":3: graph.a: the nodes form a cycle: a reads a"),
        (graph_text(RELU, "z: {op: add, inputs: [y, ww]}"), ":4: graph.z.inputs[1]: unknown value 'ww'; did you mean"),
        (graph_text(RELU, "z: {op: neg, inputs: [y.1]}"), ":4: graph.z.inputs[0]: y has no such result as y.1"),
        (graph_text(RELU, "z: {op: neg, inputs: [x]}"), ":3: graph.y: nothing reads or returns this node"),
        (
            graph_text(RELU, "z: {op: matmul, inputs: [y, x]}"),
            ":4: graph.z: the contracted dimensions must be equal; matmul is given y: float32 [2, 3] and x: float32",
        ),
        (
            graph_text("i: {op: argmax, inputs: [x]}", "z: {op: add, inputs: {x: x, y: i}}"),
            ":4: graph.z.inputs.y: add needs y to be float32, not int64",
        ),
        (graph_text("y: {op: relu, inputs: [x, x]}"), ":3: graph.y.inputs: 2 operands are given, but there"),
        (graph_text("y: {op: add, inputs: [x]}"), ":3: graph.y.inputs: the operand 'y' is missing"),
        (graph_text("y: {op: Relu, inputs: [x]}"), ":3: graph.y.op: unknown operator 'Relu'"),
        (graph_text("y: {op: elu, inputs: [x], attrs: {alfa: 1}}"), ":3: graph.y.attrs.alfa: unknown attribute"),
        (graph_text("x: {op: relu, inputs: [w]}"), ":3: graph.x: an input has this name too"),
        (graph_text(RELU, more="returns: [z]"), ":4: returns[0]: unknown value 'z'"),
        (graph_text(RELU, more="returns: [y, y.1]"), ":4: returns[1]: unknown value 'y.1'"),
        (graph_text(RELU, more="op: relu"), ":4: op: give `op` or `graph`, not both"),
        (graph_text(RELU, more="attrs: {axis: 0}"), ":4: attrs: in a graph, each node has its own `attrs`"),
        (graph_text(RELU, grid="reject: true"), "reject: a graph is always valid"),
        (graph_text(RELU, more="vary: [twice]"), ":4: vary"),
        (graph_text("y: null"), ":2: graph: a graph needs a node"),
        (
            graph_text("t: {op: tanh, inputs: [x]}", "d: {op: sub, inputs: [t, t]}", "y: {op: div, inputs: [x, d]}"),
            ":5: graph.y: no interval can be given unless the operands stay in the function's domain",
        ),
        (
            graph_text(
                "t: {op: tanh, inputs: [x]}", "a: {op: add, inputs: [t, 3e7]}", "y: {op: sub, inputs: [a, 3e7]}"
            ),
            ":5: graph.y: the interval of y is so wide that an output of zeros would pass",
        ),
    ],
    ids=lambda value: "" if "\n" in value else value[:40],
)
def test_a_slip_gets_its_file_line_and_cause(tmp_path, text, message):
    with pytest.raises(opcert.OpcertError, match=r"demo\.yaml.*" + re.escape(message)):
        archive_of(tmp_path, text)


def test_a_long_chain_is_built_up_to_the_limit_on_nodes(tmp_path):
    nodes = (f"n{i + 1}: {{op: neg, inputs: [n{i}]}}" for i in reversed(range(1200)))
    spec = write_spec(tmp_path, graph_text(*nodes, "n0: {op: neg, inputs: [x]}", more="returns: n1200"))
    with pytest.raises(opcert.OpcertError, match="1,201 nodes are over the limit of 1,200"):
        opcert.generate(spec, tmp_path, limits={"nodes": 1200})
    (case,) = opcert.load(opcert.generate(spec, tmp_path))
    assert case.runs[0].check([-case.runs[0].inputs["x"]]) is None


def test_a_graph_whose_values_outgrow_the_memory_is_refused_before_they_are_made(tmp_path):
    text = graph_text("y: {op: tile, inputs: [x], attrs: {repeats: [1000000, 1000000]}}")
    with pytest.raises(opcert.OpcertError, match=r":3: graph.y: the tensors to compute are too large"):
        archive_of(tmp_path, text)


def layers(count):
    nodes = []
    for n in range(count):
        nodes.append(f"p{n}: {{op: matmul, inputs: [{f'n{n - 1}' if n else 'x'}, w]}}")
        nodes.append(f"n{n}: {{op: layer_norm, inputs: [p{n}]}}")
    return graph_text(*nodes).replace(", 3]", ", 32]").replace("[3,", "[32,")


def test_a_graph_too_deep_for_a_proof_gets_an_estimate_that_is_still_sharp(tmp_path):
    assert cases_of(tmp_path, layers(1))[0].tags == ("graph",)
    (case,) = cases_of(tmp_path, layers(12))
    assert case.tags == ("estimated", "graph")
    (run,) = case.runs
    y = run.inputs["x"]
    for _ in range(12):
        y = y @ run.inputs["w"]
        y = (y - y.mean(1, keepdims=True)) / np.sqrt(y.var(1, keepdims=True) + np.float32(1e-5))
    assert run.check([y]) is None
    assert run.check([y * np.float32(1.01)]) is not None


@pytest.mark.parametrize("depth", range(2, 6))
def test_a_vague_proof_gives_way_to_a_sharp_estimate(tmp_path, depth):
    (run,) = cases_of(tmp_path, layers(depth))[0].runs
    lo, hi = run.intervals[0].ends
    assert np.median(hi - lo) < 0.02  # the norm's result has a mean square of 1


@pytest.mark.parametrize("first", ["shape: [0, 32]", "shape: [1, 32], data: {source: constant, value: 1e-40}"])
def test_an_empty_or_tiny_input_excuses_no_meaningless_interval(tmp_path, first):
    text = f"""
        inputs:
          past: {{dtype: bfloat16, {first}}}
          x: {{dtype: bfloat16, shape: [2, 32]}}
          w: {{dtype: bfloat16, shape: [32, 32], const: true}}
        graph:
          all: {{op: concat, inputs: [past, x], attrs: {{axis: 0}}}}
          hidden: {{op: matmul, inputs: [all, w]}}
          bent: {{op: gelu, inputs: [hidden]}}
          y: {{op: matmul, inputs: [bent, w]}}
        grids: {{g: {{}}}}
    """
    with pytest.raises(opcert.OpcertError, match="the interval of y is so wide that"):
        cases_of(tmp_path, text)


@pytest.mark.parametrize("dtype", ["float16", "float32"])
def test_a_mask_may_be_the_least_float(tmp_path, dtype):
    text = graph_text("masked: {op: add, inputs: [x, w]}", "y: {op: softmax, inputs: [masked]}")
    (case,) = cases_of(tmp_path, text.replace("float32", dtype).replace("shape: [3, 3]", "value: [0, 0, min]"))
    (run,) = case.runs
    powers = np.exp(run.inputs["x"].astype(np.float64))
    masked, unmasked = ((x / x.sum(1, keepdims=True)).astype(dtype) for x in (powers * [1, 1, 0], powers))
    assert case.tags == ("extreme", "graph")
    assert run.check([masked]) is None
    assert run.check([unmasked]) is not None


def test_an_integer_kernel_may_round_a_float_bias_to_the_scale_of_its_sums(tmp_path):
    text = """
        inputs:
          x: {dtype: int8, value: [[1]], quant: {scale: 0.5}}
          w: {dtype: int8, value: [[1]], quant: {scale: 0.5}, const: true}
        graph:
          left: {op: dequantize, inputs: [x]}
          right: {op: dequantize, inputs: [w]}
          product: {op: matmul, inputs: [left, right]}
          sum: {op: add, inputs: [product, 0.12]}
          y: {op: quantize, inputs: [sum], outputs: [{dtype: int8, quant: {scale: 0.01}}]}
        grids: {g: {tags: [extreme]}}
    """
    (run,) = cases_of(tmp_path, text)[0].runs
    assert [run.check([np.int8([[steps]])]) is None for steps in (23, 25, 37, 51)] == [False, True, True, False]


def test_an_operator_with_no_class_is_proved_on_exact_operands_and_else_estimated(tmp_path):
    def tags(source):
        nodes = f"a: {{op: {source}, inputs: [x]}}", "y: {op: my_ops.softsign, inputs: [a]}"
        return cases_of(tmp_path, graph_text(*nodes), operators=write_module(tmp_path))[0].tags

    assert (tags("neg"), tags("exp")) == (("graph",), ("estimated", "graph"))
