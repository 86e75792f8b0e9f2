"""The OpenVINO backend."""

from opcert_backends.telemetry import disable_telemetry

disable_telemetry()

from opcert_backends.openvino.backend import OpenVino  # noqa: E402

__all__ = ["OpenVino"]
