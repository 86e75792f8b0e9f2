"""The weights family."""
