"""Loading a model into onnxruntime, and passing tensors in and out."""

import ctypes
import os
import tempfile
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import NDArray
from onnx import ModelProto

import opcert
from opcert_backends.onnx_lowering.composition import has_operator
from opcert_backends.onnx_lowering.schemas import ELEMENT_TYPES
from opcert_backends.onnxruntime.refusals import translated_refusals
from opcert_backends.packing import is_foreign, packed, packed_size, unpacked

CPU = "CPUExecutionProvider"
OPTIMIZATIONS = {
    "none": "ORT_DISABLE_ALL",
    "basic": "ORT_ENABLE_BASIC",
    "extended": "ORT_ENABLE_EXTENDED",
    "all": "ORT_ENABLE_ALL",
}
_FOREIGN = {code: dtype for dtype, code in ELEMENT_TYPES.items() if is_foreign(dtype)}


@dataclass(frozen=True)
class Settings:
    provider: str = CPU
    threads: int = 1
    optimization: str = "all"
    config: Mapping[str, str] = field(default_factory=dict)


def open_session(
    model: ModelProto,
    settings: Settings,
    *,
    cpu_fallback: bool = False,
    save_to: Path | None = None,
    without: Collection[str] = (),
) -> onnxruntime.InferenceSession:
    """`without` names passes of the optimizer. Those that the release lacks are ignored."""
    provider, options = settings.provider, onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = settings.threads, 1
    options.graph_optimization_level = getattr(onnxruntime.GraphOptimizationLevel, OPTIMIZATIONS[settings.optimization])
    options.log_severity_level = 4
    if save_to is not None:
        options.optimized_model_filepath = str(save_to)
    if provider != CPU and not cpu_fallback:
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    with translated_refusals():
        for key, value in settings.config.items():
            options.add_session_config_entry(key, value)
        # Without `enable_fallback`, the Python wrapper prints an error and tries again on the CPU.
        session = onnxruntime.InferenceSession(
            model.SerializeToString(), options, [provider], enable_fallback=False, disabled_optimizers=set(without)
        )
    session.disable_fallback()
    return session


def optimized(model: ModelProto, settings: Settings) -> ModelProto:
    """The model as the optimizer leaves it."""
    descriptor, name = tempfile.mkstemp(".onnx", "opcert-")  # a folder would cost as much as the rest
    os.close(descriptor)
    path = Path(name)
    try:
        open_session(model, settings, save_to=path)
        return onnx.load_model_from_string(path.read_bytes())
    finally:
        path.unlink(missing_ok=True)


def fuses(model: ModelProto, settings: Settings) -> bool:
    """Whether the optimizer leaves no DequantizeLinear, so that the model is not run in floats."""
    try:
        return not has_operator(optimized(model, settings), "DequantizeLinear")
    except (opcert.Rejected, opcert.Unsupported):  # nothing runs, or a provider has compiled the nodes into one
        return True


class Session:
    """One loaded model."""

    def __init__(self, model: ModelProto, settings: Settings, without: Collection[str] = ()) -> None:
        self._session = open_session(model, settings, without=without)
        self._inputs = [tensor.name for tensor in model.graph.input]
        self._has_foreign_type = any(
            tensor.type.tensor_type.elem_type in _FOREIGN for tensor in (*model.graph.input, *model.graph.output)
        )

    def run(self, inputs: dict[str, NDArray[Any]]) -> list[NDArray[Any]]:
        feeds = {name: inputs[name] for name in self._inputs}
        with translated_refusals():
            if not self._has_foreign_type:
                return list(self._session.run(None, feeds))
            # An OrtValue borrows its array's memory, so the contiguous copies must outlive the run.
            feeds = {name: np.asarray(array, order="C") for name, array in feeds.items()}
            values = {name: _to_value(array) for name, array in feeds.items()}
            return [_to_array(value) for value in self._session.run_with_ort_values(None, values)]


def _to_value(array: NDArray[Any]) -> onnxruntime.OrtValue:
    if not is_foreign(array.dtype):
        return onnxruntime.OrtValue.ortvalue_from_numpy(array)
    if not hasattr(onnxruntime.OrtValue, "ortvalue_from_numpy_with_onnx_type"):
        raise opcert.Unsupported(f"this onnxruntime takes no {array.dtype} from Python")
    value = onnxruntime.OrtValue.ortvalue_from_shape_and_type(list(array.shape), ELEMENT_TYPES[array.dtype])
    if array.size:
        data = packed(array)
        ctypes.memmove(value.data_ptr(), data.ctypes.data, data.size)
    return value


def _to_array(value: onnxruntime.OrtValue) -> NDArray[Any]:
    dtype, shape = _FOREIGN.get(value.element_type()), tuple(value.shape())
    if dtype is None:
        return np.array(value.numpy())
    size = packed_size(dtype, shape)
    return unpacked(ctypes.string_at(value.data_ptr(), size) if size else b"", dtype, shape)
