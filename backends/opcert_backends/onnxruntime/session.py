"""Loading a model into onnxruntime, and passing tensors in and out."""

import ctypes
from typing import Any

import ml_dtypes
import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto

import opcert
from opcert_backends.onnxruntime.refusals import translated_refusals

CPU = "CPUExecutionProvider"


def open_session(model: ModelProto, provider: str, cpu_fallback: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    if provider != CPU and not cpu_fallback:
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    with translated_refusals():
        # Without `enable_fallback`, the Python wrapper prints an error and tries again on the CPU.
        session = onnxruntime.InferenceSession(model.SerializeToString(), options, [provider], enable_fallback=False)
    session.disable_fallback()
    return session


class Session:
    """One loaded model."""

    def __init__(self, model: ModelProto, provider: str) -> None:
        self._session = open_session(model, provider)
        self._inputs = [tensor.name for tensor in model.graph.input]
        self._has_bfloat16 = any(
            tensor.type.tensor_type.elem_type == TensorProto.BFLOAT16
            for tensor in (*model.graph.input, *model.graph.output)
        )

    def run(self, inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
        feeds = {name: inputs[name] for name in self._inputs}
        with translated_refusals():
            if not self._has_bfloat16:
                return list(self._session.run(None, feeds))
            # An OrtValue borrows its array's memory, so the contiguous copies must outlive the run.
            feeds = {name: np.asarray(array, order="C") for name, array in feeds.items()}
            values = {name: _to_value(array) for name, array in feeds.items()}
            return [_to_array(value) for value in self._session.run_with_ort_values(None, values)]


def _to_value(array: NDArray[Any]) -> onnxruntime.OrtValue:
    if array.dtype != ml_dtypes.bfloat16:
        return onnxruntime.OrtValue.ortvalue_from_numpy(array)
    if not hasattr(onnxruntime.OrtValue, "ortvalue_from_numpy_with_onnx_type"):
        raise opcert.Unsupported("this onnxruntime takes no bfloat16 from Python")
    return onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type(array.view(np.uint16), TensorProto.BFLOAT16)


def _to_array(value: onnxruntime.OrtValue) -> NDArray[Any]:
    if value.data_type() != "tensor(bfloat16)":
        return np.array(value.numpy())
    array = np.empty(value.shape(), ml_dtypes.bfloat16)
    if array.size:
        ctypes.memmove(array.ctypes.data, value.data_ptr(), array.nbytes)
    return array
