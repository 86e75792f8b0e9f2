"""Comparisons and logic."""

import tensorflow as tf

from opcert_backends.tensorflow.registry import calls

_SAME_NAMES = "equal not_equal greater greater_equal less less_equal logical_and logical_or logical_xor logical_not"

calls({"select": tf.where} | {op: getattr(tf.math, op) for op in _SAME_NAMES.split()})
