"""Nodes as ONNX models: standard operators only, for any runtime that reads the format."""

from opcert_backends.onnx_lowering.model import OPSETS, composed, lower, probe_model

__all__ = ["OPSETS", "composed", "lower", "probe_model"]
