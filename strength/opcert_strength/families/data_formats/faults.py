"""Faults of the translations between data formats."""

import numpy as np

from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.trial import Trial


def _letters(t: Trial) -> int:
    return len(t.attrs["src_format"])


@fault(Kind.ATTRIBUTE, needs="a permutation that is not its own inverse")
def formats_swapped(t: Trial) -> Outputs:
    """Applies the inverse permutation."""
    return t.compute(src_format=t.attrs["dst_format"], dst_format=t.attrs["src_format"])


@fault(Kind.ATTRIBUTE, needs="a source format that is not channels-last")
def source_format_assumed(t: Trial) -> Outputs:
    """Takes the source to be NHWC or NDHWC."""
    return t.compute(src_format="NHWC" if _letters(t) == 4 else "NDHWC")


@fault(Kind.FAST_PATH, needs="formats whose spatial letters come in different orders")
def spatial_letters_keep_their_order(t: Trial) -> Outputs:
    """Places the other letters, and fills the gaps with the spatial ones as they come."""
    spatial = iter(letter for letter in t.attrs["src_format"] if letter in "DHW")
    return t.compute(dst_format="".join(next(spatial) if one in "DHW" else one for one in t.attrs["dst_format"]))


@fault(Kind.CORNER, needs="formats with other letters than N, C, D, H and W")
def unknown_letters_stay_in_place(t: Trial) -> Outputs:
    """Changes nothing unless it knows every letter."""
    return None if set(t.attrs["src_format"]) <= set("NCDHW") else t.compute(dst_format=t.attrs["src_format"])


@fault(Kind.CORNER, needs="a negative axis number, with formats of 5 letters")
def negative_dim_wraps_at_four(t: Trial) -> Outputs:
    """Adds 4 to a negative axis number, whatever the format's length."""
    return t.distort(lambda x: np.where(x < 0, x + 4, x))


@fault(Kind.CORNER, needs="the least axis number, -n")
def least_dim_clamped(t: Trial) -> Outputs:
    """Takes the range of axis numbers to be symmetric."""
    return t.distort(lambda x: np.maximum(x, 1 - _letters(t)))


@fault(Kind.FAST_PATH, needs="an input [m, 2] whose columns differ")
def pairs_permuted_as_columns(t: Trial) -> Outputs:
    """Reads [m, 2] as two vectors, one after the other."""
    return t.compute({"x": t.x.reshape(2, -1).T})[0].T.reshape(t.y.shape) if t.x.ndim == 2 else None


@fault(Kind.FAST_PATH, needs="spatial pairs [2, 2]")
def spatial_pairs_taken_for_a_vector(t: Trial) -> Outputs:
    """Tells the forms apart by their number of elements, which is 4 for [2, 2] too."""
    return t.compute({"x": t.x.ravel()})[0].reshape(2, 2) if t.x.shape == (2, 2) else None


@fault(Kind.CORNER, needs="the spatial letters alone, in an order that changes")
def spatial_vector_copied(t: Trial) -> Outputs:
    """Copies a vector of spatial sizes, which is right between NHWC and NCHW."""
    return t.x if len(t.x) < _letters(t) else None


@fault(Kind.INTEGER, needs="formats of five letters, and the axis that moves to the last place")
def places_packed_in_two_bits(t: Trial) -> Outputs:
    """Packs the permutation into a word, with two bits for each place."""
    return t.y & 3
