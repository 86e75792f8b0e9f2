"""Rolling."""

import tensorflow as tf

from opcert_backends.tensorflow.registry import calls

calls({"roll": tf.roll})
