"""Nodes as ONNX models: standard operators only, for any runtime that reads the format."""

from opcert_backends.onnx_lowering.composition import composed
from opcert_backends.onnx_lowering.graph import Quantization
from opcert_backends.onnx_lowering.model import OPSETS, check_opset, check_quantization, lower, probe_model
from opcert_backends.onnx_lowering.registry import native_since, opset_without

__all__ = [
    "OPSETS",
    "Quantization",
    "check_opset",
    "check_quantization",
    "composed",
    "lower",
    "native_since",
    "opset_without",
    "probe_model",
]
