"""What is particular to the LiteRT plugin. The baselines cover each operator in full."""

from typing import Any

import numpy as np
import pytest

import opcert
from opcert import Node, Quant, TensorSpec

pytest.importorskip("ai_edge_litert")

from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter

from opcert_backends.litert import LiteRT

KERNELS = ["reference", "optimized", "xnnpack"]
FLOAT32 = np.dtype("float32")
WINDOW = {"strides": [1, 1], "dilations": [1, 1], "padding": "VALID", "activation": "none"}


def constant(value: Any, dtype: Any, quant: Quant | None = None) -> TensorSpec:
    array = np.array(value, dtype)
    return TensorSpec(array.dtype, array.shape, quant, array)


def conv(x: TensorSpec, filter: TensorSpec, output_quant: Quant | None = None, **attrs: Any) -> Node:
    output = TensorSpec(x.dtype, None, output_quant)
    return Node("conv2d", WINDOW | {"groups": 1} | attrs, {"x": x, "filter": filter}, (output,))


def box_sum(shape: Any, dtype: Any = FLOAT32, **attrs: Any) -> Node:
    """A 2x2 convolution that adds up both channels."""
    return conv(TensorSpec(np.dtype(dtype), shape), constant(np.ones((2, 2, 2, 1)), dtype), **attrs)


def dense(shape: Any) -> Node:
    operands = {"x": TensorSpec(FLOAT32, shape), "weights": constant(np.ones((1, 2)), FLOAT32)}
    return Node("fully_connected", {"activation": "none"}, operands, (TensorSpec(FLOAT32, None),))


def roll(x: TensorSpec, shift: TensorSpec, axis: TensorSpec) -> Node:
    return Node("roll", {}, {"x": x, "shift": shift, "axis": axis}, (TensorSpec(x.dtype, None),))


@pytest.mark.parametrize("kernels", KERNELS)
def test_upstream_quantized_depthwise_case(kernels: Any) -> None:
    half = Quant(0.5, 127)
    weights = np.array([1, 2, 3, 4, -9, 10, -11, 12, 5, 6, 7, 8, 13, -14, 15, -16]).reshape(1, 2, 2, 4)
    x = (np.array([1, 2, 7, 8, 3, 4, 9, 10, 5, 6, 11, 12]).reshape(1, 3, 2, 2) * 2 + 127).astype(np.uint8)
    operands = {
        "x": TensorSpec(x.dtype, x.shape, half),
        "filter": constant(weights * 2 + 127, np.uint8, half),
        "bias": constant([4, 8, 12, 16], np.int32, Quant(0.25)),
    }
    node = Node("depthwise_conv2d", WINDOW, operands, (TensorSpec(x.dtype, (1, 2, 1, 4), Quant(1.0, 127)),))
    (y,) = LiteRT(kernels).compile(node)({"x": x})
    assert y.ravel().tolist() == [198, 93, 226, 107, 218, 101, 254, 123]


@pytest.mark.parametrize("kernels", KERNELS)
@pytest.mark.parametrize("shape", [(None, None, None, 2), (None,) * 4, None])
def test_one_model_serves_every_size(kernels: Any, shape: Any) -> None:
    kernel = LiteRT(kernels).compile(box_sum(shape, padding=[[1, 0], [0, 0]]))
    for batch, width in (1, 2), (3, 5), (2, 3):
        (y,) = kernel({"x": np.ones((batch, 2, width, 2), FLOAT32)})
        assert y[..., 0].tolist() == [[[4.0] * (width - 1), [8.0] * (width - 1)]] * batch


def test_per_channel_scales_follow_a_filter_that_is_transposed_at_run_time() -> None:
    int8 = np.dtype("int8")
    filter = TensorSpec(int8, (None,) * 4, Quant((1.0, 2.0, 4.0), (0, 0, 0), 3))
    kernel = LiteRT().compile(conv(TensorSpec(int8, (1, 1, 1, 2), Quant(1.0, 1)), filter, Quant(1.0)))
    (y,) = kernel({"x": np.array([[[[2, 3]]]], int8), "filter": np.array([[[[1, 2, 3], [4, 5, 6]]]], int8)})
    assert y.ravel().tolist() == [9, 24, 60]


@pytest.mark.parametrize(
    ("kernels", "own", "want"),
    [
        ("reference", "double", [-2, -1, 0, 1, 1, 2, 2, 3]),
        ("optimized", "double_up", [-1, 0, 0, 1, 1, 2, 2, 3]),
        ("xnnpack", "float", [-2, 0, 0, 0, 0, 1, 2, 2]),
    ],
)
def test_each_kernel_set_takes_only_its_own_convention(kernels: Any, own: str, want: list[int]) -> None:
    x = np.array([-6, -2, -1, 1, 2, 5, 6, 10], np.int8).reshape(1, 1, 8, 1)
    operands = TensorSpec(x.dtype, x.shape, Quant(1.0)), constant([[[[1]]]], np.int8, Quant(0.25))
    (y,) = LiteRT(kernels).compile(conv(*operands, Quant(1.0), requantize=own))({"x": x})
    assert y.ravel().tolist() == want
    with pytest.raises(opcert.Unsupported, match="convention"):
        LiteRT(kernels).compile(conv(*operands, Quant(1.0), requantize="single"))


@pytest.mark.parametrize("const", [True, False])
@pytest.mark.parametrize("dtype", ["float32", "float64", "uint32", "bool"])
def test_huge_shifts_on_one_axis_add_without_overflow(const: bool, dtype: str) -> None:
    x = np.arange(10).reshape(2, 5).astype(dtype)
    inputs = {"x": x, "shift": np.array([2**63 - 1, 2**63 - 1, -(2**63)]), "axis": np.array([1, -1, 1])}
    lists = (TensorSpec(a.dtype, a.shape, None, a if const else None) for a in (inputs["shift"], inputs["axis"]))
    (y,) = LiteRT().compile(roll(TensorSpec(x.dtype, x.shape), *lists))(inputs)
    np.testing.assert_array_equal(y, np.roll(x, (2**63 - 2) % 5, 1), strict=True)


def test_a_fall_back_from_xnnpack_is_unsupported() -> None:
    index = TensorSpec(np.dtype("int32"), ())
    with pytest.raises(opcert.Unsupported, match="XNNPACK leaves it"):
        LiteRT("xnnpack").compile(roll(TensorSpec(FLOAT32, (3,)), index, index))


def test_a_builtin_kernels_refusal_is_not_xnnpacks() -> None:
    node = box_sum((2, 2, 2))
    with pytest.raises(opcert.Rejected, match="CONV_2D"):
        LiteRT("default").compile(node)
    with pytest.raises(opcert.Unsupported, match="in the delegate's place"):
        LiteRT("xnnpack").compile(node)


@pytest.mark.parametrize("kernels", ["xnnpack", "default"])
def test_a_type_that_xnnpack_takes_and_then_lacks_is_unsupported(kernels: Any) -> None:
    x = TensorSpec(np.dtype("uint8"), (2, 2), Quant(1.0))
    node = Node("matmul", {"transpose_x": False, "transpose_y": False}, {"x": x, "y": x}, (x,))
    with pytest.raises(opcert.Unsupported, match=r"^BATCH_MATMUL: type not supported$"):
        LiteRT(kernels).compile(node)({"x": np.ones((2, 2), x.dtype), "y": np.ones((2, 2), x.dtype)})


def test_a_missing_type_is_unsupported() -> None:
    with pytest.raises(opcert.Unsupported, match=r"^CONV_2D: type not supported$"):
        LiteRT().compile(box_sum((1, 2, 2, 2), "float64"))


@pytest.mark.parametrize(
    ("node", "cause"),
    [
        (box_sum((2, 2, 2)), "CONV_2D"),
        (box_sum((1, 2, 2, 3)), "CONV_2D"),
        (box_sum((1, 2, 2, 2), strides=[0, 1]), "stride"),
        (box_sum((1, 4, 4, 2), padding=[[-1, 0], [0, 0]]), "PAD"),
        (conv(TensorSpec(FLOAT32, (1, 2, 2, 2)), constant(np.ones((2, 2, 2)), FLOAT32)), "TRANSPOSE"),
        (dense((1, 4)), "FULLY_CONNECTED"),
    ],
)
def test_the_runtime_refuses_invalid_arguments(node: Node, cause: str) -> None:
    with pytest.raises(opcert.Rejected, match=cause):
        LiteRT().compile(node)


@pytest.mark.parametrize("attrs", [{"groups": 2}, {"strides": [1]}, {"strides": [2**40, 1]}, {"activation": "elu"}])
def test_what_a_model_cannot_say_is_unsupported(attrs: dict[str, Any]) -> None:
    with pytest.raises(opcert.Unsupported):
        LiteRT().compile(box_sum((1, 2, 2, 2), **attrs))


def test_what_a_model_cannot_say_at_the_shapes_of_a_run_is_unsupported() -> None:
    hidden = TensorSpec(FLOAT32, None)
    kernel = LiteRT().compile(Node("softmax", {"axis": 1}, {"x": hidden}, (hidden,)))
    assert kernel({"x": np.zeros((1, 2, 1), FLOAT32)})[0].ravel().tolist() == [0.5, 0.5]
    with pytest.raises(opcert.Unsupported, match="never told"):
        kernel({"x": np.zeros(2, FLOAT32)})


def test_the_default_kernels_fall_back_from_xnnpack() -> None:
    index, x = TensorSpec(np.dtype("int32"), ()), np.array([1, 2, 3], FLOAT32)
    backend = LiteRT("default", threads=2)
    kernel = backend.compile(roll(TensorSpec(FLOAT32, (3,)), index, index))
    assert kernel({"x": x, "shift": np.array(1, np.int32), "axis": np.array(0, np.int32)})[0].tolist() == [3, 1, 2]
    half = np.ones((1, 2, 2, 2), np.float16)  # which only XNNPACK convolves
    assert backend.compile(box_sum(half.shape, half.dtype))({"x": half})[0].item() == 8
    assert backend.describe()["threads"] == 2
    with pytest.raises(opcert.OpcertError, match="threads must be 1 or more"):
        LiteRT(threads=0)


def test_xnnpack_takes_a_pool_that_counts_its_padding() -> None:
    attrs = {"window": [2, 2], "strides": [1, 1], "padding": "SAME", "ceil_mode": False, "count_include_pad": True}
    image = TensorSpec(FLOAT32, (1, 1, 1, 1))
    kernel = LiteRT("xnnpack").compile(Node("avg_pool2d", attrs, {"x": image}, (image,)))
    assert kernel({"x": np.full(image.shape, 8, FLOAT32)})[0].item() == 2


INT8, INT16 = np.dtype("int8"), np.dtype("int16")
DEPTHWISE = {"x": TensorSpec(FLOAT32, (1, 3, 3, 1)), "filter": constant(np.ones((1, 2, 2, 1)), FLOAT32)}


@pytest.mark.parametrize(
    ("node", "version"),
    [
        (box_sum((1, 2, 2, 2)), 1),
        (box_sum((1, 2, 2, 4), groups=2), 6),
        (conv(TensorSpec(INT8, (1, 1, 1, 1), Quant(1.0)), constant([[[[1]]]], INT8, Quant(1.0)), Quant(1.0)), 3),
        (conv(TensorSpec(INT16, (1, 1, 1, 1), Quant(1.0)), constant([[[[1]]]], INT8, Quant(1.0)), Quant(1.0)), 3),
        (dense((3, 2)), 1),
        (dense((1, 3, 2)), 5),
        (Node("depthwise_conv2d", WINDOW, DEPTHWISE, (TensorSpec(FLOAT32, None),)), 1),
        (Node("depthwise_conv2d", WINDOW | {"dilations": [2, 1]}, DEPTHWISE, (TensorSpec(FLOAT32, None),)), 2),
    ],
)
def test_a_model_states_the_version_that_the_converter_would(node: Node, version: int) -> None:
    model = schema.Model.GetRootAs(LiteRT().export(node))
    assert [model.OperatorCodes(index).Version() for index in range(model.OperatorCodesLength())] == [version]


def test_only_what_litert_lacks_is_composed() -> None:
    x = TensorSpec(FLOAT32, (3,))
    assert LiteRT().composed(roll(x, constant(1, np.int32), constant(0, np.int32)))
    assert LiteRT().composed(Node("squeeze", {"axes": []}, {"x": x}, (x,)))  # a RESHAPE, since SQUEEZE cannot say it
    assert not LiteRT().composed(box_sum((1, 2, 2, 2), padding=[[1, 1], [1, 1]]))


def test_an_exported_model_runs_without_the_plugin() -> None:
    interpreter = Interpreter(model_content=LiteRT().export(box_sum((1, 2, 2, 2))))
    interpreter.allocate_tensors()
    (x,), (y,) = interpreter.get_input_details(), interpreter.get_output_details()
    interpreter.set_tensor(x["index"], np.arange(8, dtype=FLOAT32).reshape(1, 2, 2, 2))
    interpreter.invoke()
    assert (x["name"], interpreter.get_tensor(y["index"]).tolist()) == ("x", [[[[28.0]]]])


def test_an_unknown_kernel_set_is_named() -> None:
    with pytest.raises(ValueError, match="reference, optimized, xnnpack, default, not 'gpu'"):
        LiteRT("gpu")  # type: ignore[arg-type]
