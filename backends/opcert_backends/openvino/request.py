"""Compiling a model with OpenVINO, and passing tensors in and out."""

from collections.abc import Mapping
from typing import Any

import ml_dtypes
import numpy as np
import openvino
from numpy.typing import NDArray
from onnx import ModelProto

from opcert_backends.openvino.refusals import translated_refusals


class Request:
    """One compiled model, and the request that serves all its runs."""

    def __init__(self, core: openvino.Core, model: ModelProto, device: str, config: Mapping[str, str]) -> None:
        self._inputs = [tensor.name for tensor in model.graph.input]
        with translated_refusals():
            compiled = core.compile_model(core.read_model(model.SerializeToString()), device, dict(config))
            self._request = compiled.create_infer_request()

    def run(self, inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
        # By position: an input whose operator is optimized away takes the output's name.
        tensors = [_to_tensor(inputs[name]) for name in self._inputs]
        with translated_refusals():
            # Not `infer`: limited to one thread, it swallows an error, and the process dies at its next inference.
            self._request.start_async(dict(enumerate(tensors)))
            self._request.wait()
        return [_to_array(tensor) for tensor in self._request.output_tensors]


def _to_tensor(array: NDArray[Any]) -> openvino.Tensor:
    """OpenVINO shows NumPy the bits of bfloat16 as float16."""
    element_type = openvino.Type.bf16 if array.dtype == ml_dtypes.bfloat16 else openvino.Type(array.dtype)
    tensor = openvino.Tensor(element_type, array.shape)
    tensor.data.view(array.dtype)[...] = array
    return tensor


def _to_array(tensor: openvino.Tensor) -> NDArray[Any]:
    array = np.array(tensor.data)
    return array.view(ml_dtypes.bfloat16) if tensor.element_type == openvino.Type.bf16 else array
