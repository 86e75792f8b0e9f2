"""The pooling that the CPU kernels have and XLA lacks."""

from opcert_backends.tensorflow.operators.pooling import max_of_padded
from opcert_backends.tensorflow.registry import with_xla

with_xla("max_pool2d", composed=lambda node: not isinstance(node.attrs["padding"], str))(max_of_padded)
