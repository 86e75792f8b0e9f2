"""The conversion family."""
