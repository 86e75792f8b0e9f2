"""The onnxruntime backend."""

import os

# onnxruntime reports home unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

from opcert_backends.onnxruntime.backend import OnnxRuntime

__all__ = ["OnnxRuntime"]
