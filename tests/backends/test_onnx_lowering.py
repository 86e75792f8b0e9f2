"""The builder, and that its models are ONNX which needs no particular runtime."""

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

import opcert
from harness import cases_of
from opcert_backends.onnx_lowering import OPSETS, composed, model_of, opset_without
from opcert_backends.onnx_lowering.builder import Builder

FLOAT = np.dtype("float32")
CONV = {"strides": [2, 2], "dilations": [1, 1], "padding": "SAME", "activation": "none"}


def depthwise(shape, filter_shape=(1, 2, 2, 2), **attrs):
    inputs = {"x": opcert.TensorSpec(FLOAT, shape), "filter": opcert.TensorSpec(FLOAT, filter_shape)}
    return opcert.Node("depthwise_conv2d", CONV | attrs, inputs, (opcert.TensorSpec(FLOAT, (1, 2, 2, 2)),))


def builder_with_input(opset, dtype="float32"):
    g = Builder(opset)
    return g, g.input("x", opcert.TensorSpec(np.dtype(dtype), (2, 3)))


@pytest.mark.parametrize("opset", [13, 18, OPSETS[-1]])
@pytest.mark.parametrize("shape", [(1, 3, 3, 1), (None, None, None, None)])
def test_a_model_is_standard_onnx_that_another_runtime_computes(opset, shape):
    model = model_of(depthwise(shape), opset)
    onnx.checker.check_model(model, full_check=True)
    assert {node.domain for node in model.graph.node} == {""}
    x, filter = np.arange(9, dtype=FLOAT).reshape(1, 3, 3, 1), np.tile(np.array([1, -1], FLOAT), (1, 2, 2, 1))
    [y] = ReferenceEvaluator(model).run(None, {"x": x, "filter": filter})
    assert y.tolist() == [[[[8, -8], [7, -7]], [[13, -13], [8, -8]]]]


def test_an_operator_that_the_runtime_lacks_is_kept_out_of_decompositions_too(tmp_path):
    spec = """
        op: glu
        grids:
          gated:
            inputs:
              gate: {dtype: float32, shape: [8]}
              up: {dtype: float32, shape: [8]}
    """
    [case] = cases_of(tmp_path, spec)

    def operators(*lacking):
        model = model_of(case.node, opset_without(lacking, case.node, OPSETS[-1]))
        return {node.op_type for node in model.graph.node}

    assert operators("glu") == {"Swish", "Mul"}
    assert operators("glu", "silu") == {"Sigmoid", "Mul"}


def test_a_depthwise_convolution_is_composed_only_when_its_channels_are_hidden():
    assert not composed(depthwise((None, None, None, 1)), 13)
    assert composed(depthwise((1, 3, 3, None)), 13)


def test_an_invalid_stride_is_left_for_the_runtime_to_refuse():
    [conv] = [node for node in model_of(depthwise(None, strides=[0, 2]), 13).graph.node if node.op_type == "Conv"]
    assert onnx.helper.get_node_attr_value(conv, "strides") == [0, 2]


@pytest.mark.parametrize(("opset", "inputs", "attributes"), [(13, 1, 1), (18, 2, 0)])
def test_a_keyword_is_an_attribute_or_an_input_as_the_opset_has_it(opset, inputs, attributes):
    g, x = builder_with_input(opset)
    g.ReduceMax(x, axes=[1])
    assert (len(g.proto.node[0].input), len(g.proto.node[0].attribute)) == (inputs, attributes)


def test_a_literal_takes_the_dtype_of_its_neighbours_and_keeps_every_bit():
    g, x = builder_with_input(13, "uint64")
    assert (x + (2**64 - 1)).dtype == np.uint64
    assert onnx.numpy_helper.to_array(g.proto.initializer[0]).item() == 2**64 - 1


@pytest.mark.parametrize(
    ("build", "reason"),
    [
        (lambda g, x: g.Gelu(x), "no Gelu at this opset"),
        (lambda g, x: g.Reshape(x, [6], allowzero=1), "no allowzero at this opset"),
        (lambda g, x: g.Not(x), "does not take float32"),
        (lambda g, x: g.Softmax(x, axis=2**70), "does not fit"),
    ],
)
def test_what_onnx_cannot_say_is_unsupported(build, reason):
    with pytest.raises(opcert.Unsupported, match=reason):
        build(*builder_with_input(13))


def op_types(model):
    return [node.op_type for node in model.graph.node if node.op_type != "Transpose"]


@pytest.mark.parametrize(
    ("quantization", "requantize", "ops"),
    [
        ("qlinear", "any", ["QLinearConv"]),
        ("qdq", "any", ["DequantizeLinear", "DequantizeLinear", "Conv", "QuantizeLinear"]),
        ("qdq", "float", ["QLinearConv"]),
    ],
)
def test_a_quantized_convolution_has_two_forms(quantization, requantize, ops):
    int8, per_channel = np.dtype("int8"), opcert.Quant((1.0, 2.0), (0, 0), 3)
    inputs = {
        "x": opcert.TensorSpec(int8, (1, 1, 1, 2), quant=opcert.Quant(1.0, 1)),
        "filter": opcert.TensorSpec(int8, (1, 1, 2, 2), quant=per_channel),
    }
    output = opcert.TensorSpec(int8, (1, 1, 1, 2), quant=opcert.Quant(1.0, -3))
    node = opcert.Node("conv2d", CONV | {"groups": 1, "requantize": requantize}, inputs, (output,))
    model = model_of(node, 21, quantization)
    feeds = {"x": np.int8([[[[3, 2]]]]), "filter": np.int8([[[[1, 2], [3, 4]]]])}
    [y] = ReferenceEvaluator(model).run(None, feeds)
    assert (op_types(model), y.ravel().tolist(), composed(node, 21, quantization)) == (ops, [2, 13], False)


@pytest.mark.parametrize(
    ("dtype", "scale", "ops"),
    [
        ("int8", 0.25, ["DequantizeLinear"]),
        ("int8", 0.037, ["DequantizeLinear", "Cast"]),
        ("int16", 0.25, ["DequantizeLinear", "Cast"]),
    ],
)
def test_dequantizing_multiplies_in_float16_only_if_that_holds_both_factors(dtype, scale, ops):
    x = opcert.TensorSpec(np.dtype(dtype), (1,), quant=opcert.Quant(scale, 0))
    node = opcert.Node("dequantize", {}, {"x": x}, (opcert.TensorSpec(np.dtype("float16"), (1,)),))
    assert (op_types(model_of(node, 23)), composed(node, 23)) == (ops, len(ops) > 1)


def test_an_absent_limit_is_absent_from_clip():
    x = opcert.TensorSpec(FLOAT, (1,))
    [clip] = model_of(opcert.Node("clamp", {"min": 0, "max": None}, {"x": x}, (x,)), 13).graph.node
    assert len(clip.input) == 2


def test_a_layer_of_any_rank_adds_its_bias_inside_gemm():
    shapes = {"x": (1, 2, 2), "weights": (1, 2), "bias": (1,)}
    inputs = {name: opcert.TensorSpec(FLOAT, shape) for name, shape in shapes.items()}
    node = opcert.Node("fully_connected", {"activation": "none"}, inputs, (opcert.TensorSpec(FLOAT, (1, 2, 1)),))
    model = model_of(node, 18)
    feeds = {"x": np.float32([[[1, 2], [3, 4]]]), "weights": np.float32([[1, 10]]), "bias": np.float32([100])}
    assert ReferenceEvaluator(model).run(None, feeds)[0].tolist() == [[[121], [143]]]
    assert "Add" not in op_types(model) and not composed(node, 18)


@pytest.mark.parametrize(("shape", "fits"), [((), True), ((2, 1), True), ((2, 2), False), ((2,), False)])
def test_the_runtime_computes_whether_weights_broadcast(shape, fits):
    inputs = {"weights": opcert.TensorSpec(FLOAT, shape), "values": opcert.TensorSpec(FLOAT, (2, 3))}
    model = model_of(opcert.Node("assert_broadcastable", {}, inputs, (opcert.TensorSpec(np.dtype(bool), ()),)), 18)
    [y] = ReferenceEvaluator(model).run(None, {name: np.ones(spec.shape, FLOAT) for name, spec in inputs.items()})
    assert y == fits


def test_a_composed_normalization_squares_float16_in_float32():
    spec = opcert.TensorSpec(np.dtype("float16"), (2,))
    model = model_of(opcert.Node("rms_norm", {"axis": -1, "epsilon": 0.0}, {"x": spec}, (spec,)), 18)
    (y,) = ReferenceEvaluator(model).run(None, {"x": np.float16([300, -300])})
    assert y.tolist() == [1, -1]
