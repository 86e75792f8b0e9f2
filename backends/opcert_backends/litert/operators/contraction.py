"""Matrix products."""

import opcert
from opcert_backends.litert.builder import Builder
from opcert_backends.litert.model import Tensor
from opcert_backends.litert.registry import lowering
from opcert_backends.litert.requantization import demand_convention
from opcert_backends.litert.windows import fused


@lowering()
def matmul(
    g: Builder,
    node: opcert.Node,
    x: Tensor,
    y: Tensor,
    *,
    transpose_x: bool,
    transpose_y: bool,
    requantize: str = "any",
) -> Tensor:
    demand_convention(g, node, requantize, optimized="double")
    return g.op("BATCH_MATMUL", x, y, like=node.output, adj_x=transpose_x, adj_y=transpose_y)


@lowering()
def fully_connected(
    g: Builder,
    node: opcert.Node,
    x: Tensor,
    weights: Tensor,
    bias: Tensor | None = None,
    *,
    activation: str,
    requantize: str = "any",
) -> Tensor:
    # The reference kernel scales in float64 and rounds ties away from zero, which is none of the named conventions.
    demand_convention(g, node, requantize, optimized="double_up", reference=None)
    # Without keep_num_dims, which raises the version, x is reshaped to rows that fit the weights.
    fits = x.rank == 2 and x.size(1) is not None and x.size(1) == weights.size(1)
    return g.op(
        "FULLY_CONNECTED",
        x,
        weights,
        bias,
        like=node.output,
        fused_activation_function=fused(activation),
        keep_num_dims=not fits,
    )
