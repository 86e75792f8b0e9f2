"""Nodes as ONNX models: standard operators only, for any runtime that reads the format."""

from opcert_backends.onnx_lowering.model import OPSETS, lower, probe_model
from opcert_backends.onnx_lowering.registry import composed

__all__ = ["OPSETS", "composed", "lower", "probe_model"]
