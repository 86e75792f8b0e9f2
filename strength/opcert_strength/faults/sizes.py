"""Large tensors take other code: threads, tiles and narrow indices."""

import numpy as np

from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.faults.tails import zeroed
from opcert_strength.probes import long_row, more_than
from opcert_strength.trial import Trial


@fault(Kind.SIZE, needs="an output of more than 4096 elements, and no multiple of 4", probes=more_than(4096))
def threads_drop_the_remainder(t: Trial) -> Outputs:
    """Above 4096 elements the output is split among 4 threads, and what does not divide is left unwritten."""
    size = t.y.size
    return zeroed(t.y, np.arange(size).reshape(t.y.shape) >= size - size % 4) if size > 4096 and size % 4 else None


@fault(Kind.SIZE, needs="an output of more than 65536 elements", probes=more_than(65600))
def output_index_of_16_bits(t: Trial) -> Outputs:
    """The position of an output wraps at 65536, so later elements repeat the first ones."""
    return np.resize(t.y.ravel()[:65536], t.y.shape) if t.y.size > 65536 else None


@fault(Kind.SIZE, needs="an input of more than 65536 elements")
def input_index_of_16_bits(t: Trial) -> Outputs:
    """The position in the input wraps at 65536."""
    return t.distort(lambda x: np.resize(x.ravel()[:65536], x.shape), t.names[0]) if t.x.size > 65536 else None


@fault(Kind.SIZE, needs="an input whose last axis is above 4096", probes=long_row)
def second_tile_rereads_the_first(t: Trial) -> Outputs:
    """A long row is cut into tiles of 4096, and the pointer is not advanced between them."""
    return t.distort(lambda x: x[..., np.arange(x.shape[-1]) % 4096], t.names[0]) if t.x.shape[-1] > 4096 else None
