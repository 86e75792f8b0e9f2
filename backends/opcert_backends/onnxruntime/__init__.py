"""The onnxruntime backend."""

from opcert_backends.telemetry import disable_telemetry

disable_telemetry()

from opcert_backends.onnxruntime.backend import OnnxRuntime  # noqa: E402

__all__ = ["OnnxRuntime"]
