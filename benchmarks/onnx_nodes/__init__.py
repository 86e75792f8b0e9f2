"""The node tests of the installed `onnx` package, as calls of our operators."""

from onnx_nodes.cases import MappedCase, mapped_cases, undefined_cases

__all__ = ["MappedCase", "mapped_cases", "undefined_cases"]
