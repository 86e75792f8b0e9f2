"""Decide whether a backend's outputs lie in their intervals."""

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from opcert_core.dtypes import FLOAT4, Array, is_bool, is_float
from opcert_core.interval import Interval
from opcert_core.mismatch import Mismatch, describe_mismatch, find_mismatch


@dataclass(frozen=True)
class Comparison:
    problem: str | None = None
    """None if the outputs are accepted."""
    mismatch: Mismatch | None = None
    error_ratio: float | None = None
    """The worst error over the allowed error; None where every output is exact."""


def compare(intervals: Sequence[Interval], outputs: object, axis_names: Sequence[str] = ()) -> Comparison:
    """Judge whatever a backend returned."""
    if not isinstance(outputs, list | tuple):
        return Comparison(f"got {_sketch(outputs)} in place of a list of arrays")
    if len(outputs) != len(intervals):
        return Comparison(f"got {len(outputs)} outputs, expected {len(intervals)}")
    ratios = []
    for number, (interval, output) in enumerate(zip(intervals, outputs, strict=True)):
        if not hasattr(output, "__array__"):
            return Comparison(f"output {number}: got {_sketch(output)} in place of an array")
        got, expected = np.asarray(output), interval.expected
        if got.dtype != expected.dtype:
            return Comparison(f"output {number}: got dtype {got.dtype}, expected {expected.dtype}")
        if got.shape != expected.shape:
            return Comparison(f"output {number}: got shape {list(got.shape)}, expected {list(expected.shape)}")
        if is_bool(got.dtype) and (byte := got.view(np.uint8).max(initial=0)) > 1:
            return Comparison(f"output {number}: a bool is stored as the byte {byte}; only 0 and 1 are valid")
        if got.dtype == FLOAT4 and (byte := got.view(np.uint8).max(initial=0)) > 15:
            return Comparison(f"output {number}: a {FLOAT4} is stored as the byte {byte}; each has a byte to itself")
        if interval.lo is None and got.tobytes() == expected.tobytes():
            continue
        if interval.lo is not None:
            if (ratio := _worst_ratio_inside(interval, got)) is not None:
                ratios.append(ratio)
                continue
            ratios.append(float(interval.error_ratios(got).max(initial=0.0)))
        accepted = interval.accepts(got)
        if not accepted.all():
            wrong = np.asarray(~accepted)
            mismatch = find_mismatch(number, interval, got, wrong)
            return Comparison(describe_mismatch(mismatch, wrong, axis_names), mismatch, max(ratios, default=None))
    return Comparison(error_ratio=max(ratios, default=None))


def _worst_ratio_inside(interval: Interval, got: Array) -> float | None:
    """The greatest of `error_ratios`, in a few passes, for floats that all lie between their ends. Else None."""
    if not is_float(got.dtype):
        return None
    arrays = got, interval.expected, *interval.ends
    with np.errstate(all="ignore"):
        got, expected, lo, hi = (one.astype(np.float32) if one.itemsize < 4 else one for one in arrays)
        if not ((lo <= got).all() and (got <= hi).all()):
            return None
        allowed = np.subtract(np.where(got > expected, hi, lo), expected, dtype=np.float64)
        ratios = np.abs(np.subtract(got, expected, dtype=np.float64) / allowed)
        return float(np.fmax.reduce(ratios, axis=None, initial=0.0))  # NaN comes of no error, or of no bound


def accepted(intervals: Sequence[Interval], outputs: Sequence[Array]) -> bool:
    """Like `compare` for a list of arrays, without the cost of a description."""
    return len(outputs) == len(intervals) and all(
        (got.dtype, got.shape) == (interval.expected.dtype, interval.expected.shape) and interval.accepts(got).all()
        for got, interval in zip(outputs, intervals, strict=True)
    )


def _sketch(value: object) -> str:
    return "a bare array" if isinstance(value, np.ndarray) else reprlib.repr(value)
