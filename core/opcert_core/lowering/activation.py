"""The attribute `activation` of convolutions and fully connected layers."""

from opcert_core.backend import Unsupported
from opcert_core.dtypes import integer_range
from opcert_core.node import TensorSpec

_LIMITS = {"none": (None, None), "relu": (0, None), "relu6": (0, 6), "relu_n1_to_1": (-1, 1)}


def activation_limits(activation: str, output: TensorSpec | None = None) -> tuple[int | None, int | None]:
    """The least and the greatest value that a fused activation lets through. None stands for no limit.

    If `output` is given and quantized, they are its stored integers, and lie in the range of its dtype.
    """
    if activation not in _LIMITS:
        raise Unsupported(f"no fused activation is called {activation}")
    low, high = _LIMITS[activation]
    if output is None or output.quant is None:
        return low, high
    scale, zero_point = output.quant.scale, output.quant.zero_point
    if isinstance(scale, tuple) or isinstance(zero_point, tuple):
        raise Unsupported("an output that is quantized per channel has no single pair of limits")
    least, greatest = integer_range(output.dtype)
    return (
        least if low is None else max(round(low / scale) + zero_point, least),
        greatest if high is None else min(round(high / scale) + zero_point, greatest),
    )
