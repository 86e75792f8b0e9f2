"""The activation family."""
