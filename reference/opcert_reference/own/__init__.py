"""Operators of one's own: which modules hold them, and how those are loaded and checked."""
