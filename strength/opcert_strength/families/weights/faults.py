"""Faults of the broadcast rule for loss weights. A check that wrongly fails gives `false`."""

import numpy as np

from opcert_strength.fault import Kind, Outputs, fault
from opcert_strength.trial import Trial


def _refused_if(condition: bool) -> Outputs:
    return np.array(False) if condition else None


def _repeated_axes(t: Trial) -> list[int]:
    return [axis for axis, size in enumerate(t.x.shape) if size != t.inputs["values"].shape[axis]]


@fault(Kind.FAST_PATH, needs="weights that are repeated along an inner axis")
def weights_tiled_not_broadcast(t: Trial) -> Outputs:
    """Indexes the weights modulo their size."""
    return np.resize(t.x, t.y.shape)


@fault(Kind.FAST_PATH, needs="weights that are repeated along an outer axis")
def weights_repeated_element_by_element(t: Trial) -> Outputs:
    """Takes the weights to be one for each sample."""
    return np.repeat(t.x, t.y.size // t.x.size).reshape(t.y.shape)


@fault(Kind.FAST_PATH, needs="weights that are repeated along two axes with another between them")
def weights_repeated_along_one_run_of_axes(t: Trial) -> Outputs:
    """Merges the repeated axes into one, as if they were neighbours."""
    axes = _repeated_axes(t)
    if not axes:
        return None
    outer = t.x.reshape(int(np.prod(t.x.shape[: axes[0]])), 1, -1)
    return np.repeat(outer, t.y.size // t.x.size, axis=1).reshape(t.y.shape)


@fault(Kind.SPECIAL_VALUE, needs="NaN or infinity among the values")
def weights_added_to_zero_times_values(t: Trial) -> Outputs:
    """Broadcasts by computing `weights + 0 * values`."""
    return np.where(np.isfinite(t.inputs["values"]), t.y, np.array(np.nan, t.y.dtype))


@fault(Kind.CORNER, needs="scalar weights, and values of rank 1 or more")
def scalar_weights_refused(t: Trial) -> Outputs:
    """Compares the ranks before it looks for a scalar."""
    return _refused_if(t.x.ndim < t.inputs["values"].ndim)


@fault(Kind.CORNER, needs="weights of size 1 along an empty axis of the values")
def weights_larger_than_empty_values_refused(t: Trial) -> Outputs:
    """Demands that no dimension of the weights exceed that of the values."""
    return _refused_if(any(t.inputs["values"].shape[axis] == 0 for axis in _repeated_axes(t)))


@fault(Kind.FAST_PATH, needs="weights that are repeated along some axes, and match along others")
def partly_repeated_weights_refused(t: Trial) -> Outputs:
    """Demands that all dimensions be 1, or that all match."""
    return _refused_if(t.x.size > 1 and bool(_repeated_axes(t)))


@fault(Kind.STATE, needs="weights whose shape changes between runs")
def weights_checked_against_stale_shape(t: Trial) -> Outputs:
    """Keeps the shape that the values had in the run before."""
    if t.previous is None:
        return None
    sizes = zip(t.x.shape, t.previous.inputs["values"].shape, strict=False)
    return _refused_if(any(size not in (1, stale) for size, stale in sizes))


@fault(Kind.SPECIAL_VALUE, needs="a single float64 weight with few digits, such as 1 or 0.5")
def round_weight_filled_as_zero(t: Trial) -> Outputs:
    """Clears the output for a single weight of zero, and reads only the weight's low word to tell."""
    weights = t.inputs["weights"]
    return np.zeros_like(t.y) if weights.size == 1 and weights.tobytes()[:4] == bytes(4) else None
