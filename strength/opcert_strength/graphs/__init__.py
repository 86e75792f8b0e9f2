"""Strength for graphs. A rewrite is written once: with all its guards it is honest, and without one it is a fault."""
