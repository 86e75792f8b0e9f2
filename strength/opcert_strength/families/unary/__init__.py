"""The unary family."""
