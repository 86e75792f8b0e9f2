"""Reduce a failing case to a minimal one that keeps its verdict."""
