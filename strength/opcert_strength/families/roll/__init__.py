"""The roll family."""
