"""Measure a suite by the planted faults that it catches, and the correct kernels that it blames."""
