"""Kinds of fault that operators of several families can have."""
