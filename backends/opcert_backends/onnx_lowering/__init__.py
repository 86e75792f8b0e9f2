"""Nodes as ONNX models: standard operators only, for any runtime that reads the format."""

from opcert_backends.onnx_lowering.builder import Quantization
from opcert_backends.onnx_lowering.composition import composed
from opcert_backends.onnx_lowering.model import OPSETS, check_opset, check_quantization, node_model, probe_model
from opcert_backends.onnx_lowering.registry import native_since, opset_without

__all__ = [
    "OPSETS",
    "Quantization",
    "check_opset",
    "check_quantization",
    "composed",
    "native_since",
    "node_model",
    "opset_without",
    "probe_model",
]
