"""Conversions between data formats."""

import tensorflow as tf

from opcert_backends.tensorflow.registry import lowering

lowering("data_format_dim_map")(tf.raw_ops.DataFormatDimMap)
lowering("data_format_vec_permute")(tf.raw_ops.DataFormatVecPermute)
