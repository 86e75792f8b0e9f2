"""Keeping runtimes from reporting home."""

import os
import sys


def disable_telemetry() -> None:
    """Call this before onnxruntime or OpenVINO is imported, since both report the import itself."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    # None makes an import fail, and OpenVINO then uses a stub of its own.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
