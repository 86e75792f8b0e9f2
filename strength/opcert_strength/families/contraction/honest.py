"""Correct matrix products."""

import math

import numpy as np

from opcert_reference.definition.record import Call
from opcert_strength.honest.products import Factors, bias_apart, register_kernel, register_kernels, strassen


def _matrices(call: Call) -> Factors:
    x, y = (np.swapaxes(a, -1, -2) if call.attrs[f"transpose_{name}"] else a for name, a in call.inputs.items())
    return Factors(x, y, (*np.broadcast_shapes(x.shape[:-2], y.shape[:-2]), x.shape[-2], y.shape[-1]))


def _flattened(call: Call) -> Factors:
    x, weights = call.inputs["x"], call.inputs["weights"]
    rows = x.reshape(math.prod(x.shape[:-1]), x.shape[-1])
    return Factors(rows, weights.T, (*x.shape[:-1], len(weights)), call.inputs.get("bias"))


register_kernels(_matrices, "matmul", quantized=True)
register_kernels(_flattened, "fully_connected", quantized=True)
register_kernel(bias_apart, "fully_connected")
register_kernel(strassen, "matmul", "fully_connected")
