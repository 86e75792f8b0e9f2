"""A conformance suite for tensor operators. The names in `__all__` are the whole Python API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from opcert_core.backend import Backend, Rejected, Unsupported
    from opcert_core.case import Case, Run
    from opcert_core.errors import OpcertError
    from opcert_core.node import Node, Quant, TensorSpec

__all__ = ["Backend", "Case", "Node", "OpcertError", "Quant", "Rejected", "Run", "TensorSpec", "Unsupported"]

# Each name is imported on first use, so that `import opcert` and `opcert --help` do not load even NumPy.
_HOMES = {
    "opcert_core.backend": ("Backend", "Rejected", "Unsupported"),
    "opcert_core.case": ("Case", "Run"),
    "opcert_core.errors": ("OpcertError",),
    "opcert_core.node": ("Node", "Quant", "TensorSpec"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _HOMES.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(module), name))
        raise AttributeError(f"module 'opcert' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
