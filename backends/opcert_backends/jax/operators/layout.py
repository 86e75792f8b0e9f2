"""Operators that move elements."""

from collections.abc import Sequence

import jax.numpy as jnp
import numpy as np
from jax import Array, lax

import opcert
from opcert_backends.jax.registry import calls, lowering

calls(
    {
        "reshape": jnp.reshape,
        "transpose": jnp.transpose,
        "tile": jnp.tile,
        "broadcast_to": jnp.broadcast_to,
        "reverse": jnp.flip,
        "squeeze": jnp.squeeze,
        "expand_dims": jnp.expand_dims,
    }
)


@lowering()
def dynamic_reshape(node: opcert.Node, x: Array, shape: Array) -> Array:
    sizes = node.inputs["shape"].value
    if sizes is None:
        raise opcert.Unsupported("under jit, no shape may depend on the values of an operand")
    return jnp.reshape(x, sizes.tolist())


@lowering()
def concat(axis: int, **operands: Array) -> Array:
    return jnp.concatenate(list(operands.values()), axis)


@lowering()
def split(x: Array, sizes: Sequence[int], axis: int) -> list[Array]:
    return list(lax.split(x, sizes, axis))


@lowering("slice")
def strided_slice(x: Array, starts: Sequence[int], ends: Sequence[int], steps: Sequence[int]) -> Array:
    if not len(starts) == len(ends) == len(steps):
        raise opcert.Unsupported("each slice has a start, an end and a step")
    return x[tuple(map(slice, starts, ends, steps))]


@lowering()
def pad(x: Array, pads: Sequence[Sequence[int]], mode: str, value: float) -> Array:
    fill = {"constant_values": jnp.asarray(value, x.dtype)} if mode == "constant" else {}
    return jnp.pad(x, np.array(pads, int).reshape(-1, 2), mode, **fill)  # an empty list does not say that it has pairs


@lowering(composed=True)
def depth_to_space(x: Array, block: int, mode: str) -> Array:
    batch, height, width, channels = x.shape
    depth = channels // block**2
    if mode == "DCR":
        squares = x.reshape(batch, height, width, block, block, depth).transpose(0, 1, 3, 2, 4, 5)
    else:
        squares = x.reshape(batch, height, width, depth, block, block).transpose(0, 1, 4, 2, 5, 3)
    return squares.reshape(batch, height * block, width * block, depth)


@lowering(composed=True)
def space_to_depth(x: Array, block: int) -> Array:
    batch, height, width, channels = x.shape
    squares = x.reshape(batch, height // block, block, width // block, block, channels).transpose(0, 1, 3, 2, 4, 5)
    return lax.collapse(squares, 3)
