"""Kernels work on vectors and blocks, and get what is left over wrong."""

import numpy as np

from opcert_core.dtypes import Array
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.probes import first_input, more_than, row_of
from opcert_strength.trial import Trial


def past_last_block(array: Array, block: int) -> Array:
    """A mask of the elements after the last whole block of the last axis. All false unless there is a whole block."""
    width = array.shape[-1]
    return np.broadcast_to((np.arange(width) >= width - width % block) & (width > block), array.shape)


def zeroed(array: Array, mask: Array) -> Array:
    return np.where(mask, np.zeros((), array.dtype), array)


@fault(
    Kind.TAIL, needs="an output whose last axis is above 8 and no multiple of it", probes=row_of(27), every_dtype=True
)
def row_tail_unwritten(t: Trial) -> Outputs:
    """Writes whole vectors of 8 along the last axis, and nothing after them."""
    return zeroed(t.y, past_last_block(t.y, 8))


@fault(
    Kind.TAIL,
    needs="an output of more than 64 elements, and no multiple of 64",
    probes=more_than(100),
    every_dtype=True,
)
def flat_tail_unwritten(t: Trial) -> Outputs:
    """Its loop is unrolled to 64 elements, and has no remainder loop."""
    return zeroed(t.y.ravel(), past_last_block(t.y.ravel(), 64)).reshape(t.y.shape)


@fault(Kind.TAIL, needs="an output whose last axis is a multiple of 16", probes=row_of(48))
def last_whole_block_skipped(t: Trial) -> Outputs:
    """Its vector loop stops one block early, which the remainder loop makes up for only if there is a remainder."""
    width = t.y.shape[-1]
    return None if width % 16 else zeroed(t.y, np.arange(width) >= width - 16)


@fault(Kind.TAIL, needs="an output whose last axis is one above a multiple of 32", probes=row_of(33))
def lone_leftover_repeats_its_neighbour(t: Trial) -> Outputs:
    """A tail of exactly one element after blocks of 32 is stored from the lane before it."""
    width = t.y.shape[-1]
    return t.y[..., [*range(width - 1), width - 2]] if width > 32 and width % 32 == 1 else None


@fault(Kind.TAIL, needs="an output whose last axis leaves 7 over a multiple of 8", probes=row_of(23))
def longest_tail_one_short(t: Trial) -> Outputs:
    """The store mask for a tail of 7 lanes covers 6."""
    width = t.y.shape[-1]
    return zeroed(t.y, np.arange(width) == width - 1) if width % 8 == 7 else None


@fault(Kind.TAIL, needs="an input whose last axis is above 8 and no multiple of it", probes=row_of(27, first_input))
def input_tail_unread(t: Trial) -> Outputs:
    """Loads whole vectors of 8 along the input's last axis, and takes zeros for the rest."""
    return t.distort(lambda x: zeroed(x, past_last_block(x, 8)), t.names[0])
