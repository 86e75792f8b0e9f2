"""How much memory it will take to generate a call, from shapes and attributes alone."""

import math
from itertools import chain

from opcert_reference.definition.constraints import Invalid, Undefined
from opcert_reference.definition.record import Call
from opcert_reference.definition.sizes import Shape, extent, held

ELEMENT_BYTES = 8
"""Whatever the dtype: the reference works in float64 and int64."""
RUN_BYTES = 8192
"""What a run takes besides its elements."""
OPERAND_COPIES = 5.5
"""Alive at once while an operand is drawn, widened or stored."""


def footprint(call: Call, *, with_operands: bool = True) -> int:
    """In bytes, the most that is in memory at once between drawing a run's operands and writing its bounds."""
    rule = call.operator.accuracy
    copies, each = call.operator.copies or rule.copies, max(rule.operand_copies, OPERAND_COPIES)
    operands = sum([operand_bytes(array.shape, each) for array in call.inputs.values()]) if with_operands else 0
    return RUN_BYTES + operands + copies * ELEMENT_BYTES * largest_made(call)


def operand_bytes(shape: Shape, copies: float = OPERAND_COPIES) -> int:
    return math.ceil(copies * ELEMENT_BYTES) * held(shape)


def largest_made(call: Call) -> int:
    """The elements of the largest intermediate or output."""
    shapes = {name: array.shape for name, array in call.inputs.items()}
    try:
        tensors = call.operator.made(shapes, call.attrs, call.inputs)
    except (Invalid, Undefined, ValueError, IndexError):  # the reference refuses these before it makes anything
        return 0
    if min(chain(*tensors), default=0) < 0:  # and these
        return 0
    return max(map(extent, tensors))
