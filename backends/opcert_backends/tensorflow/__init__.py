"""The TensorFlow backend."""

import os

# TensorFlow reads these when it is imported. Left alone, it chooses its oneDNN kernels on some processors only.
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")

from opcert_backends.tensorflow.backend import TensorFlow

__all__ = ["TensorFlow"]
