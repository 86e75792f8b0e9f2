"""The broadcasting of weights that TensorFlow's losses and metrics use."""

import tensorflow as tf
from tensorflow.python.ops import weights_broadcast_ops

from opcert_backends.tensorflow.registry import lowering

lowering("broadcast_weights")(weights_broadcast_ops.broadcast_weights)


@lowering()
def assert_broadcastable(weights: tf.Tensor, values: tf.Tensor) -> tf.Tensor:
    with tf.control_dependencies([weights_broadcast_ops.assert_broadcastable(weights, values)]):
        return tf.identity(True)
