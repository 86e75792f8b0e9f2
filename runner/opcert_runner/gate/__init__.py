"""Baselines, and the gate that tells old failures from new ones."""
