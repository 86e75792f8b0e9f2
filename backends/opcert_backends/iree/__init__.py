"""The IREE backend."""

from opcert_backends.iree.backend import Iree

__all__ = ["Iree"]
