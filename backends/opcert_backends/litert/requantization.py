"""Which rounding convention each kernel set is meant to follow when it rescales an accumulator."""

import opcert
from opcert_backends.litert.builder import Builder


def demand_convention(
    g: Builder, node: opcert.Node, requantize: str, *, optimized: str | None, reference: str | None = "double"
) -> None:
    """Decline `requantize` unless it is `any` or the kernel's own convention.

    `optimized` and `reference` are those of this operator's builtin kernels, or None where no single one fits.
    """
    if requantize != "any" and g.kernels in ("default", "delegate"):
        raise opcert.Unsupported("no requantization convention is promised where a delegate may take the node")
    own = {"reference": reference, "optimized": optimized, "xnnpack": "float"}.get(g.kernels)
    # The kernels for 16-bit activations shorten the multiplier to 16 bits, which is none of the named conventions.
    if requantize != "any" and (requantize != own or node.output.dtype.itemsize > 1):
        raise opcert.Unsupported("the kernel follows another requantization convention")
