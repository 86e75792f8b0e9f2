"""The resize family."""
