"""What each key of a spec does."""

import itertools

import numpy as np
import pytest

import opcert
from harness import cases_of

HEAD = """
    op: roll
    inputs:
      x: {dtype: int32, shape: $shape}
      shift: {dtype: int64, value: $shift}
      axis: {dtype: int64, value: 0}
    let: {shape: [5], shift: 1}
"""


def grid(tmp_path, body):
    return cases_of(tmp_path, f"{HEAD}    grids:\n      g: {body}\n")


def test_a_grid_replaces_the_files_entries_name_by_name(tmp_path):
    spec = (
        HEAD.replace("shift: 1}", "}")
        + """
    params: {shift: [1, 2]}
    tags: [smoke]
    grids:
      shared: {}
      own: {params: {shift: [3]}, tags: [extreme]}
      fixed: {let: {shift: 4}, inputs: {x: {dtype: uint8, value: [1, 2]}}}
    """
    )
    assert [(case.id, case.dtype, case.tags) for case in cases_of(tmp_path, spec)] == [
        ("demo/shared/shift=1", "int32", ("core", "smoke")),
        ("demo/shared/shift=2", "int32", ("core", "smoke")),
        ("demo/own/shift=3", "int32", ("extreme", "smoke")),
        ("demo/fixed/", "uint8", ("core", "smoke")),
    ]


def test_rows_cross_with_params_and_a_name_stands_for_its_row(tmp_path):
    cases = grid(tmp_path, "{params: {shift: [1, -1]}, rows: [{name: wide, shape: [2, 9]}, {shape: [3]}]}")
    assert [case.id.removeprefix("demo/g/") for case in cases] == [
        "name=wide,shift=1",
        "name=wide,shift=-1",
        "shape=3x,shift=1",
        "shape=3x,shift=-1",
    ]
    assert cases[0].params == {"name": "wide", "shape": [2, 9], "shift": 1}


def test_expressions_give_native_values_at_any_depth_and_in_any_order(tmp_path):
    body = """{params: {n: "{{ range(2, 4) }}"}, let: {shape: [$n, "{{ twice + 1 }}"], twice: "{{ 2 * n }}"}}"""
    assert [(case.id, case.node.inputs["x"].shape) for case in grid(tmp_path, body)] == [
        ("demo/g/n=2", (2, 5)),
        ("demo/g/n=3", (3, 7)),
    ]


@pytest.mark.parametrize("where", ["shift < shape[0]", '"{{ shift < shape[0] }}"'])
def test_where_leaves_points_out(tmp_path, where):
    body = f"\n        params: {{shift: [1, 2, 3], shape: [[2], [3]]}}\n        where: {where}"
    assert [list(case.params.values()) for case in grid(tmp_path, body)] == [[[2], 1], [[3], 1], [[3], 2]]


def test_pairwise_covers_every_allowed_pair_with_few_points(tmp_path):
    body = """
        combine: pairwise
        let: {shape: [$a, $b, $c, $d]}
        params: {a: [1, 2, 3], b: [1, 2, 3], c: [1, 2, 3], d: [1, 2, 3, 4], shift: [1, 2]}
        where: a + b + c != 4"""
    chosen = [tuple(case.params.values()) for case in grid(tmp_path, body)]
    allowed = [p for p in itertools.product(*[(1, 2, 3)] * 3, (1, 2, 3, 4), (1, 2)) if sum(p[:3]) != 4]

    def pairs(points):
        return {pair for point in points for pair in itertools.combinations(enumerate(point), 2)}

    assert set(chosen) <= set(allowed)
    assert pairs(chosen) == pairs(allowed)
    assert len(chosen) <= 18


def test_a_case_keeps_its_id_and_data_when_points_are_added(tmp_path):
    (alone,) = grid(tmp_path, "{params: {shift: [2]}}")
    among = {case.id: case for case in grid(tmp_path, "{params: {shift: [7, 2, 9]}}")}
    assert among[alone.id].runs[0].inputs["x"].tolist() == alone.runs[0].inputs["x"].tolist()
    assert among["demo/g/shift=7"].runs[0].inputs["x"].tolist() != alone.runs[0].inputs["x"].tolist()


def test_named_dimensions_are_dynamic(tmp_path):
    (case,) = grid(tmp_path, "{let: {shape: [B, M, 4]}, sizes: [{B: 4, M: 3}, {B: 1, M: 9}]}")
    assert (case.node.inputs["x"].shape, case.node.outputs[0].shape, case.tags) == ((None, None, 4), None, ("dynamic",))
    assert [run.expected[0].shape for run in case.runs] == [(4, 3, 4), (1, 9, 4)]


def test_null_is_one_shared_dimension(tmp_path):
    (case,) = grid(tmp_path, "{let: {shape: [null, 2, null]}}")
    assert [run.inputs["x"].shape for run in case.runs] == [(4, 2, 4), (1, 2, 1), (7, 2, 7)]


@pytest.mark.parametrize(("hide", "shape"), [("dims", (None, None)), ("rank", None)])
def test_hidden_shapes(tmp_path, hide, shape):
    (case,) = grid(tmp_path, f"{{inputs: {{x: {{dtype: int32, shape: [2, 3], hide: {hide}}}}}}}")
    assert (case.node.inputs["x"].shape, case.runs[0].inputs["x"].shape, case.tags) == (shape, (2, 3), ("dynamic",))


def test_runs_draw_new_data_except_for_constants(tmp_path):
    (case,) = grid(tmp_path, "{runs: 3, inputs: {shift: {dtype: int64, shape: [], const: true}}}")
    assert len({run.inputs["x"].tobytes() for run in case.runs}) == 3
    assert {int(run.inputs["shift"]) for run in case.runs} == {int(case.node.inputs["shift"].value)}
    assert case.node.inputs["x"].value is None


@pytest.mark.parametrize(
    ("x", "tags"),
    [
        ("{dtype: float32, value: [1, 0]}", ("core",)),
        ("{dtype: float32, shape: [0, 2]}", ("empty",)),
        ("{dtype: bfloat16, value: [nan, 1]}", ("nonfinite",)),
        ("{dtype: float16, value: [1e-6, -inf]}", ("nonfinite", "subnormal")),
        ("{dtype: float64, value: [-max]}", ("extreme",)),
        ("{dtype: int64, value: [9223372036854775807]}", ("extreme",)),
    ],
)
def test_tags_that_the_generator_sees(tmp_path, x, tags):
    assert grid(tmp_path, f"{{inputs: {{x: {x}}}}}")[0].tags == tags


CONV = """
    op: conv2d
    inputs:
      x: {dtype: uint8, shape: [1, 1, 4, 1], real: [0.25, -0.25, 1, 900], quant: {min: -63.5, max: 64}}
      filter: {dtype: int8, shape: [1, 1, 1, 2], value: [1, 2], quant: {scale: [0.5, 0.25], axis: -1}}
      bias: {dtype: int32, real: [1, 1]}
    outputs: [{quant: {scale: 0.25, zero_point: 3}}]
    grids:
      biased: {expect: [[8, 8, 6, 6, 9, 9, 135, 135]]}
      unbiased: {inputs: {bias: null}, expect: [{real: [0.2, 0.2, -0.2, -0.2, 0.5, 0.5, 32, 32], within: 0.06}]}
"""


def test_quantized_tensors_and_absent_operands(tmp_path):
    biased, unbiased = cases_of(tmp_path, CONV)
    assert biased.node.inputs["x"].quant == opcert.Quant(0.5, 127)
    assert biased.node.inputs["bias"].quant == opcert.Quant((0.25, 0.125), (0, 0), axis=0)
    assert biased.runs[0].inputs["x"].ravel().tolist() == [128, 126, 129, 255]
    assert biased.runs[0].inputs["bias"].tolist() == [4, 8]
    assert biased.node.attrs == {
        "strides": [1, 1],
        "dilations": [1, 1],
        "padding": "VALID",
        "groups": 1,
        "activation": "none",
        "requantize": "any",
    }
    assert (list(unbiased.node.inputs), unbiased.tags) == (["x", "filter"], ("quantized",))


def test_an_invalid_case_carries_the_nearest_valid_control(tmp_path):
    spec = """
        op: conv2d
        inputs:
          x: {dtype: float16, shape: [2, 7, 7, 5], hide: rank}
          filter: {dtype: float16, shape: [3, 3, 5, 1], const: true}
        grids:
          g: {reject: true, attrs: {strides: [0, 1], padding: SAME}}
    """
    (case,) = cases_of(tmp_path, spec)
    control = case.control
    assert case.tags == ("dynamic", "invalid")
    assert (case.node.outputs[0].dtype, case.node.outputs[0].shape) == (np.float16, None)
    assert case.runs[0].check([np.zeros(1)]) is not None
    assert (control.node.attrs["strides"], control.node.attrs["padding"]) == ([1, 1], "SAME")
    assert (control.node.inputs["x"].shape, control.node.inputs["filter"].value.shape) == (None, (3, 3, 5, 1))
    assert control.runs[0].expected[0].shape == (2, 7, 7, 1)


def test_a_choice_in_any_case_gives_the_same_id(tmp_path):
    spec = CONV.split("      biased")[0] + "      g: {params: {p: [same]}, attrs: {padding: $p}}"
    assert [(case.id, case.attrs["padding"]) for case in cases_of(tmp_path, spec)] == [("demo/g/p=SAME", "SAME")]


def test_a_list_of_inputs_is_spread_and_an_error_in_it_keeps_its_place(tmp_path):
    spec = """
        op: concat
        attrs: {axis: 0}
        inputs:
          x:
          - {dtype: int8, value: [1]}
          - {dtype: int8, value: [2]}
        grids: {g: }
    """
    (case,) = cases_of(tmp_path, spec)
    assert (list(case.node.inputs), case.runs[0].expected[0].tolist()) == (["x0", "x1"], [1, 2])
    with pytest.raises(opcert.OpcertError, match=r"demo.yaml:6: inputs.x\[1\].value: int8 cannot hold 200"):
        cases_of(tmp_path, spec.replace("[2]", "[200]"))


@pytest.mark.parametrize("spelling", ["f32", "float32"])
def test_an_expression_knows_a_dtype_by_its_usual_name_and_by_the_one_written(tmp_path, spelling):
    body = f"""{{params: {{d: [f32, i32]}}, inputs: {{x: {{dtype: $d, shape: [3]}}}}, where: "d != '{spelling}'"}}"""
    assert [case.id for case in grid(tmp_path, body)] == ["demo/g/d=int32"]


def test_a_control_has_the_same_dynamic_dimensions(tmp_path):
    spec = """
        op: add
        inputs: {x: {dtype: f32, shape: [B, 5]}, y: {dtype: f32, shape: [B, 4]}}
        grids: {g: {reject: true, sizes: [{B: 6}]}}
    """
    (case,) = cases_of(tmp_path, spec)
    assert [spec.shape for spec in case.control.node.inputs.values()] == [(None, 3), (None, 3)]


def test_a_control_is_found_among_many_operands(tmp_path):
    inputs = """{x: "{{ [{'dtype': 'int8', 'shape': [2, 2, 2]}] * 20 + [{'dtype': 'int8', 'shape': [2]}] * 9 }}"}"""
    (case,) = cases_of(tmp_path, f"op: concat\nattrs: {{axis: 0}}\ninputs: {inputs}\ngrids: {{g: {{reject: true}}}}")
    assert len(case.control.node.inputs) == 29


@pytest.mark.parametrize("bias", ["[1, 1, 1]", "1", "[[1, 1]]"])
def test_a_per_channel_bias_of_the_wrong_shape_is_an_invalid_case(tmp_path, bias):
    (case,) = cases_of(
        tmp_path, CONV.replace("real: [1, 1]", f"real: {bias}").split("      biased")[0] + "      g: {reject: true}"
    )
    assert case.violation == "bias must have one entry for each output channel"


def test_an_overhang_beside_counted_padding_is_a_convention(tmp_path):
    spec = """
        op: avg_pool2d
        inputs: {x: {dtype: float32, shape: [1, 1, $width, 1]}}
        attrs: {window: [1, 2], strides: [1, 2], ceil_mode: true, count_include_pad: $counted}
        grids: {g: {params: {width: [4, 5], counted: [true, false]}}}
    """
    tagged = [case.id for case in cases_of(tmp_path, spec) if case.tags != ("core",)]
    assert tagged == ["demo/g/counted=true,width=5"]


def test_an_integer_power_beyond_float64_is_extreme(tmp_path):
    spec = """
        op: pow
        inputs: {x: {dtype: int64, value: [2]}, y: {dtype: int64, value: [$y]}}
        grids: {g: {params: {y: [53, 54]}}}
    """
    assert [case.tags for case in cases_of(tmp_path, spec)] == [("core",), ("extreme",)]
