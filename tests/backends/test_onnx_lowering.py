"""The graph builder, and that its models are ONNX which needs no particular runtime."""

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator

import opcert
from opcert_backends.onnx_lowering import OPSETS, composed, lower
from opcert_backends.onnx_lowering.graph import Graph

FLOAT = np.dtype("float32")
CONV = {"strides": [2, 2], "dilations": [1, 1], "padding": "SAME", "activation": "none"}


def depthwise(shape, filter_shape=(1, 2, 2, 2), **attrs):
    inputs = {"x": opcert.TensorSpec(FLOAT, shape), "filter": opcert.TensorSpec(FLOAT, filter_shape)}
    return opcert.Node("depthwise_conv2d", CONV | attrs, inputs, (opcert.TensorSpec(FLOAT, (1, 2, 2, 2)),))


def graph_with_input(opset, dtype="float32"):
    g = Graph(opset, [])
    return g, g.operand("x", opcert.TensorSpec(np.dtype(dtype), (2, 3)))


@pytest.mark.parametrize("opset", [13, 18, OPSETS[-1]])
@pytest.mark.parametrize("shape", [(1, 3, 3, 1), (None, None, None, None)])
def test_a_model_is_standard_onnx_that_another_runtime_computes(opset, shape):
    model = lower(depthwise(shape), opset)
    onnx.checker.check_model(model, full_check=True)
    assert {node.domain for node in model.graph.node} == {""}
    x, filter = np.arange(9, dtype=FLOAT).reshape(1, 3, 3, 1), np.tile(np.array([1, -1], FLOAT), (1, 2, 2, 1))
    [y] = ReferenceEvaluator(model).run(None, {"x": x, "filter": filter})
    assert y.tolist() == [[[[8, -8], [7, -7]], [[13, -13], [8, -8]]]]


def test_a_depthwise_convolution_is_composed_only_when_its_channels_are_hidden():
    assert not composed(depthwise((None, None, None, 1)), 13)
    assert composed(depthwise((1, 3, 3, None)), 13)


def test_an_invalid_stride_is_left_for_the_runtime_to_refuse():
    [conv] = [node for node in lower(depthwise(None, strides=[0, 2]), 13).graph.node if node.op_type == "Conv"]
    assert onnx.helper.get_node_attr_value(conv, "strides") == [0, 2]


@pytest.mark.parametrize(("opset", "inputs", "attributes"), [(13, 1, 1), (18, 2, 0)])
def test_a_keyword_is_an_attribute_or_an_input_as_the_opset_has_it(opset, inputs, attributes):
    g, x = graph_with_input(opset)
    g.ReduceMax(x, axes=[1])
    assert (len(g.proto.node[0].input), len(g.proto.node[0].attribute)) == (inputs, attributes)


def test_a_literal_takes_the_dtype_of_its_neighbours_and_keeps_every_bit():
    g, x = graph_with_input(13, "uint64")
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
        build(*graph_with_input(13))


def test_a_composed_normalization_squares_float16_in_float32():
    spec = opcert.TensorSpec(np.dtype("float16"), (2,))
    model = lower(opcert.Node("rms_norm", {"axis": -1, "epsilon": 0.0}, {"x": spec}, (spec,)), 18)
    (y,) = ReferenceEvaluator(model).run(None, {"x": np.float16([300, -300])})
    assert y.tolist() == [1, -1]
