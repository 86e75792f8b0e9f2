"""The plugin: its options, and a model and a session for each node."""

import platform
from typing import Any

import onnx
import onnxruntime

import opcert
from opcert_backends.onnx_lowering import OPSETS, composed, lower, probe_model
from opcert_backends.onnxruntime.session import CPU, Session, open_session

_SCRIPT = """
import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime


def run(model, inputs):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(str(model), options, [{provider!r}]).run(None, inputs)
"""


class OnnxRuntime(opcert.Backend):
    """onnxruntime on one thread, with its default graph optimizations.

    `opset` is 13 or later, by default the newest that both onnx and onnxruntime support. `provider` names the
    execution provider; a case that it leaves to the CPU provider is unsupported.
    """

    def __init__(self, opset: int | None = None, provider: str = CPU) -> None:
        onnxruntime.set_default_logger_severity(4)
        available = onnxruntime.get_available_providers()
        if provider not in available:
            raise opcert.OpcertError(f"provider {provider!r} is not available; there are {', '.join(available)}")
        if provider != CPU and not _starts(provider):
            raise opcert.OpcertError(f"provider {provider!r} is installed, but does not start on this machine")
        opsets = range(OPSETS[0], _newest_opset(with_kernels=False) + 1)
        if opset is not None and opset not in opsets:
            raise opcert.OpcertError(
                f"opset {opset!r} is not available; onnx {onnx.__version__} and onnxruntime {onnxruntime.__version__}"
                f" support {opsets[0]} to {opsets[-1]}"
            )
        self.opset = _newest_opset(with_kernels=True) if opset is None else int(opset)
        self.provider = provider

    def compile(self, node: opcert.Node) -> opcert.Kernel:
        return Session(lower(node, self.opset), self.provider).run

    def composed(self, node: opcert.Node) -> bool:
        return composed(node, self.opset)

    def describe(self) -> dict[str, Any]:
        return {
            "onnxruntime": onnxruntime.__version__,
            "onnx": onnx.__version__,
            "device": f"{self.provider.removesuffix('ExecutionProvider')} ({platform.machine()})",
            "opset": self.opset,
            "provider": self.provider,
        }

    def export(self, node: opcert.Node) -> bytes:
        model: bytes = lower(node, self.opset).SerializeToString()
        return model

    def standalone(self) -> tuple[str, str]:
        return ".onnx", _SCRIPT.format(provider=self.provider)


def _newest_opset(with_kernels: bool) -> int:
    """onnxruntime may load an opset before it has kernels for the operators that the opset revises."""
    for opset in reversed(OPSETS):
        try:
            open_session(probe_model(opset), CPU)
        except opcert.Rejected:
            continue
        except opcert.Unsupported:
            if with_kernels:
                continue
        return opset
    raise opcert.OpcertError(f"onnxruntime {onnxruntime.__version__} loads no opset from {OPSETS[0]} on")


def _starts(provider: str) -> bool:
    """Whether a provider finds its libraries and its device. If not, a session quietly goes without it."""
    try:
        return provider in open_session(probe_model(OPSETS[0]), provider, cpu_fallback=True).get_providers()
    except (opcert.Rejected, opcert.Unsupported):
        return False
