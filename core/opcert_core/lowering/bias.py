"""The scale of a quantized layer's bias, which is usually that of the accumulator."""

import numpy as np

from opcert_core.node import Node, Quant


def has_own_bias_scale(node: Node) -> bool:
    """Whether the operand `bias` is quantized with another scale than the product of the first two operands' scales."""
    bias = node.inputs.get("bias")
    if bias is None or bias.quant is None or bias.shape == ():  # a scalar is an invalid bias, whatever its scale
        return False
    x, weights, *_ = (spec.quant for spec in node.inputs.values())
    return x is not None and weights is not None and not is_product(bias.quant, x, weights)


def is_product(bias: Quant, x: Quant, weights: Quant) -> bool:
    """Give or take float32's rounding. An invalid bias may have more channels than the weights, or fewer."""
    product = np.ravel(x.scale)[0] * np.ravel(weights.scale)
    if bias.axis is not None:
        product = np.resize(product, np.size(bias.scale))
    return bool(np.allclose(bias.scale, product, rtol=1e-6, atol=0))
