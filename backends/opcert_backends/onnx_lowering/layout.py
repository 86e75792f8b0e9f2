"""Images have their channels last, and ONNX wants them first. The runtime refuses a tensor of another rank.

A result that was computed in ONNX's order remembers that form. The next node that wants the order takes it from there,
and the Transpose back is dropped if nothing else reads it.
"""

from collections.abc import Sequence
from dataclasses import replace

import opcert
from opcert_backends.channels_first import image_order, inverse
from opcert_backends.onnx_lowering.builder import Builder, Order, Value


def moved_quant(quant: opcert.Quant | None, order: Sequence[int]) -> opcert.Quant | None:
    return replace(quant, axis=order.index(quant.axis)) if quant is not None and quant.axis in order else quant


def transposed(g: Builder, x: Value, perm: Sequence[int]) -> Value:
    """A Transpose that keeps `quant`, so that DequantizeLinear can follow it, next to the operator that it feeds."""
    return replace(g.Transpose(x, perm=perm), quant=moved_quant(x.quant, perm))


def arranged(g: Builder, x: Value, order: Order) -> Value:
    """`x` in the order that an ONNX operator wants. Where an exporter's model has no Transpose, neither has this."""
    if (x.name, order) not in g.arrangements:
        if g.joins_nodes and x.value is not None:
            g.arrangements[x.name, order] = g.stored_as(x, x.value.transpose(order))
        else:
            g.arrangements[x.name, order] = g.Transpose(x, perm=order)
    return replace(g.arrangements[x.name, order], quant=moved_quant(x.quant, order))


def restored(g: Builder, y: Value, order: Order) -> Value:
    """The value that `y` is an arrangement of."""
    x = g.spare(g.Transpose(y, perm=inverse(order)))
    g.arrangements[x.name, order] = y
    return replace(x, order=order)


def channels_first(g: Builder, x: Value, rank: int = 4) -> Value:
    return arranged(g, x, image_order(rank))


def channels_last(g: Builder, x: Value, rank: int = 4) -> Value:
    return restored(g, x, image_order(rank))
