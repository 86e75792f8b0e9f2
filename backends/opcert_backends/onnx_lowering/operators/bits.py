"""Operators on the bits of integers."""

from opcert_backends.onnx_lowering.registry import direct

direct("bitwise_and", "BitwiseAnd")
direct("bitwise_or", "BitwiseOr")
direct("bitwise_xor", "BitwiseXor")
direct("shift_left", "BitShift", direction="LEFT")
direct("shift_right", "BitShift", direction="RIGHT")
