"""Comparisons, boolean operators and selection."""

from opcert_backends.onnx_lowering.registry import direct

direct("equal", "Equal")
direct("greater", "Greater")
direct("greater_equal", "GreaterOrEqual")
direct("less", "Less")
direct("less_equal", "LessOrEqual")
direct("logical_and", "And")
direct("logical_or", "Or")
direct("logical_xor", "Xor")
direct("logical_not", "Not")
direct("select", "Where")
