"""Padding as runtimes do it."""

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.tags import Tag
from opcert_reference.definition.record import Call
from opcert_strength.variant import honest


@honest("pad")
def reflected_once(call: Call) -> Array | None:
    """Joins mirrored slices to the tensor, and so refuses a pad that is longer than they are."""
    x, mode = call.inputs["x"], call.attrs["mode"]
    if mode not in ("reflect", "symmetric") or Tag.CONVENTION in call.tags:
        return None
    skipped = int(mode == "reflect")
    for axis, (before, after) in enumerate(call.attrs["pads"]):
        head = np.flip(x.take(skipped + np.arange(before), axis), axis)
        tail = np.flip(x, axis).take(skipped + np.arange(after), axis)
        x = np.concatenate([head, x, tail], axis)
    return x
