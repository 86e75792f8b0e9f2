"""The arithmetic family."""
