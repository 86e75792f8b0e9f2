"""The backend that wraps an implementation of `onnx.backend.base.Backend`."""

from opcert_backends.onnx.backend import OnnxBackend

__all__ = ["OnnxBackend"]
