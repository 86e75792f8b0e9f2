"""Compositions for the attributes that only XLA's kernels take, or only TensorFlow's own."""
