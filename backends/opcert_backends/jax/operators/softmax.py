"""Softmax and its logarithm."""

import jax

from opcert_backends.jax.registry import calls

calls({"softmax": jax.nn.softmax, "log_softmax": jax.nn.log_softmax})
