"""Kernels that compute in another type than the tensor's."""

import numpy as np

from opcert_core.dtypes import Array, bit_width, float_format, integer_type, is_signed, storage
from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.probes import first_input, row_of
from opcert_strength.trial import Trial

SHORTER = {53: 24, 24: 11, 11: 8, 8: 4}
"""From the precision of a type to that of the next cheaper one: float32, TF32, bfloat16 and float8."""


def shortened(x: Array) -> Array:
    precision = SHORTER[float_format(x.dtype).precision]
    fraction, exponent = np.frexp(x.astype(np.float64))
    return np.asarray(np.ldexp(np.rint(fraction * 2.0**precision), exponent - precision)).astype(x.dtype)


def _through(x: Array, dtype: type[np.generic]) -> Array:
    return x.astype(dtype).astype(x.dtype)


@fault(Kind.ROUNDING, needs="values that use every bit, in a short computation")
def inputs_lose_precision(t: Trial) -> Outputs:
    """Rounds its inputs to the next cheaper float type."""
    return t.distort(shortened)


@fault(Kind.ROUNDING, needs="results that use every bit, and a tight interval", probes=row_of(27, first_input))
def result_loses_precision(t: Trial) -> Outputs:
    """Keeps its result in a buffer of the next cheaper float type."""
    return shortened(t.y)


@fault(Kind.INTEGER, needs="odd integers above 2^24")
def integers_through_float32(t: Trial) -> Outputs:
    """Converts integers to float32 and back."""
    return t.distort(lambda x: _through(x, np.float32))


@fault(Kind.INTEGER, needs="odd integers above 2^53")
def integers_through_float64(t: Trial) -> Outputs:
    """Converts integers to float64 and back."""
    return t.distort(lambda x: _through(x, np.float64))


@fault(Kind.INTEGER, needs="integers that do not fit in 32 bits")
def integers_through_32_bits(t: Trial) -> Outputs:
    """Keeps only the low 32 bits of 64-bit inputs."""
    return t.distort(lambda x: _through(x, np.int32 if is_signed(x.dtype) else np.uint32))


@fault(Kind.INTEGER, needs="integer results above 2^24 that are odd")
def integer_result_through_float32(t: Trial) -> Outputs:
    """Holds an integer result in a float32."""
    return _through(t.y, np.float32)


@fault(Kind.INTEGER, needs="unsigned values with the top bit set, beside ones without")
def unsigned_read_as_signed(t: Trial) -> Outputs:
    """Shares the signed type's kernel."""
    return t.in_type(integer_type(bit_width(t.x.dtype), signed=True))


@fault(Kind.INTEGER, needs="negative integers, beside positive ones")
def signed_read_as_unsigned(t: Trial) -> Outputs:
    """Shares the unsigned type's kernel."""
    return t.in_type(storage(t.x.dtype))
