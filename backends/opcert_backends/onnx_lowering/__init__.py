"""Nodes as ONNX models: standard operators only, for any runtime that reads the format."""

from opcert_backends.onnx_lowering.model import OPSETS, check_opset, lower, probe_model
from opcert_backends.onnx_lowering.registry import composed

__all__ = ["OPSETS", "check_opset", "composed", "lower", "probe_model"]
