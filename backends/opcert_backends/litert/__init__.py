"""LiteRT (formerly TensorFlow Lite), driven through its interpreter on models that are built without TensorFlow."""

from opcert_backends.litert.backend import LiteRT

__all__ = ["LiteRT"]
