"""A certificate as text for people."""
