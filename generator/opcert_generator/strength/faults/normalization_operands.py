"""Normalizations that misread their scale, bias or channels."""

import numpy as np

from opcert_core.dtypes import Array
from opcert_generator.strength.faults import Kind, Outputs, fault
from opcert_generator.strength.faults.tails import past_last_block
from opcert_generator.strength.trial import Trial


@fault(Kind.ATTRIBUTE, needs="both a scale and a bias")
def bias_added_before_the_scale(t: Trial) -> Outputs:
    """Scales the bias too."""
    return t.distort(lambda bias: bias * t.inputs["scale"], "bias") if {"scale", "bias"} <= {*t.inputs} else None


@fault(Kind.FAST_PATH, needs="a bias without a scale")
def bias_needs_a_scale(t: Trial) -> Outputs:
    """Skips the whole affine map when there is no scale."""
    return t.compute({"bias": None}) if "bias" in t.inputs and "scale" not in t.inputs else None


@fault(Kind.CORNER, needs="a negative scale")
def scale_folded_under_the_root(t: Trial) -> Outputs:
    """Multiplies by `sqrt(scale^2 / (variance + epsilon))`, and loses the sign."""
    return t.distort(np.abs, "scale") if "scale" in t.inputs else None


@fault(Kind.CORNER, needs="a scale of exactly 0, with a bias")
def bias_divided_by_the_scale(t: Trial) -> Outputs:
    """Folds the bias into the mean, for which it divides by the scale."""
    if not {"scale", "bias"} <= {*t.inputs}:
        return None
    return np.where(t.inputs["scale"] == 0, np.array(np.nan, t.y.dtype), t.y)


@fault(Kind.FAST_PATH, needs="a scale that is broadcast along an inner axis")
def scale_tiled_not_broadcast(t: Trial) -> Outputs:
    """Indexes the scale modulo its size."""
    return t.compute({"scale": np.resize(t.inputs["scale"], t.x.shape[t.attrs["axis"] :])})


@fault(Kind.TAIL, needs="a scale above 8 entries and no multiple of 8")
def scale_restarts_in_the_tail(t: Trial) -> Outputs:
    """The scalar tail reads the scale from its start."""

    def restarted(scale: Array) -> Array:
        return np.where(past_last_block(scale, 8), scale[..., np.arange(scale.shape[-1]) % 8], scale)

    return t.distort(restarted, "scale")


@fault(Kind.STATE, needs="several runs of one compiled node, with a scale that changes")
def scale_folded_once(t: Trial) -> Outputs:
    """Folds the scale into its factors in the first run, though it is no constant."""
    return None if t.previous is None else t.compute({"scale": t.previous.inputs["scale"]})


@fault(Kind.ATTRIBUTE, needs="several groups of several channels")
def norm_groups_interleaved(t: Trial) -> Outputs:
    """Puts channel `c` in group `c % groups`."""
    order = np.arange(t.x.shape[-1]).reshape(-1, t.attrs["groups"]).T.ravel()
    return t.compute({name: x[..., order] for name, x in t.inputs.items()})[0][..., np.argsort(order)]


@fault(Kind.ATTRIBUTE, needs="a scale that differs within a group")
def one_scale_for_each_group(t: Trial) -> Outputs:
    """Reads one scale for each group, as ONNX did in opset 18."""
    groups = t.attrs["groups"]
    return t.distort(lambda scale: np.repeat(scale[:groups], len(scale) // groups), "scale")


@fault(Kind.FAST_PATH, needs="as many groups as channels, with a scale or a bias")
def instance_norm_drops_the_affine_map(t: Trial) -> Outputs:
    """Calls a plain instance normalization when each channel is a group."""
    return t.compute({"scale": None, "bias": None}) if 1 < t.attrs["groups"] == t.x.shape[-1] else None


@fault(Kind.FAST_PATH, needs="an input of rank 3 or of rank 5")
def channels_first_unless_rank_4(t: Trial) -> Outputs:
    """Converts the layout of images only, and reads other inputs as if their channels came first."""
    if t.x.ndim in (2, 4):
        return None
    misread = t.x.reshape(len(t.x), t.x.shape[-1], -1).swapaxes(1, 2)
    return t.compute({"x": misread})[0].swapaxes(1, 2).reshape(t.y.shape)
