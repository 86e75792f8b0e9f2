"""Quantized operators as an unfused graph runs them, in float32, and two kernels in 16-bit fixed point."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from opcert_core.dtypes import Array
from opcert_core.profile import Allowance
from opcert_reference.definition.record import Call
from opcert_reference.numerics.axes import reduced_axes
from opcert_reference.numerics.fused_activation import activate
from opcert_reference.numerics.quantization import centred, dequantize, saturate
from opcert_strength.families.conversion.honest import cut, from_range_ends
from opcert_strength.families.convolution.honest import POINTS
from opcert_strength.families.pooling.honest import gathered
from opcert_strength.honest.products import ARRANGEMENTS
from opcert_strength.honest.rescaling import short_multiplier
from opcert_strength.honest.summation import ORDERS, Order, forward
from opcert_strength.variant import all_variants, honest

FLOAT32 = np.dtype(np.float32)
PRODUCTS = ("conv2d", "depthwise_conv2d", "matmul", "fully_connected")


def _unfused(kernel: Callable[[Call], Array | None], call: Call) -> Array | None:
    """`kernel` gets the call with its operands as real values in float32."""
    if not call.quants or call.attrs.get("requantize", "any") != "any":
        return None
    reals = {name: dequantize(x, call.quants[name]).astype(FLOAT32) for name, x in call.inputs.items()}
    if (result := kernel(replace(call, inputs=reals))) is None:
        return None
    output = call.outputs[0]
    assert output.quant is not None and output.dtype is not None
    return from_range_ends(activate(result, call.attrs.get("activation", "none")), output.quant, output.dtype)


def _products_in_order(order: Order, call: Call) -> Array | None:
    factors = ARRANGEMENTS[call.operator.name](call)
    if not factors.affordable:
        return None
    left, right = (factor.astype(FLOAT32) for factor in factors.pairs)
    sums = order((left * right).reshape(*factors.shape, left.shape[-1]), FLOAT32)
    return sums if factors.bias is None else sums + factors.bias


def _products_of_cut_factors(allowance: Allowance, bits: int, call: Call) -> Array | None:
    if not call.allows(allowance):
        return None
    inputs = {name: x if name == "bias" else cut(x, bits).astype(FLOAT32) for name, x in call.inputs.items()}
    return _products_in_order(forward, replace(call, inputs=inputs))


def _transformed(name: str, call: Call) -> Array | None:
    result = all_variants()[call.operator.name][name](replace(call, quants={}))
    return None if result is None else np.asarray(result)


def _mean_in_order(order: Order, call: Call) -> Array:
    x = call.inputs["x"]
    axes = reduced_axes(call.attrs["axes"], x.ndim)
    count = int(np.prod([x.shape[axis] for axis in axes]))
    rows = np.moveaxis(x, axes, range(x.ndim - len(axes), x.ndim))
    mean = order(rows.reshape(*rows.shape[: x.ndim - len(axes)], count), FLOAT32) / np.float32(count)
    return np.asarray(np.expand_dims(mean, axes) if call.attrs["keepdims"] else mean)


def _pool_in_order(order: Order, call: Call) -> Array:
    patches, rows, columns = gathered(call, call.inputs["x"])
    terms = patches.reshape(*patches.shape[:4], patches.shape[4] * patches.shape[5])
    return np.asarray(order(terms, FLOAT32) / (rows * columns).astype(FLOAT32))


for _name in ("forward", "lanes"):
    for _ops, _kernel in (
        (PRODUCTS, _products_in_order),
        (["reduce_mean"], _mean_in_order),
        (["avg_pool2d"], _pool_in_order),
    ):
        honest(*_ops, name=f"unfused_{_name}")(partial(_unfused, partial(_kernel, ORDERS[_name])))
for _allowance, _bits in (Allowance.TF32, 11), (Allowance.BF16_PRODUCTS, 8):
    honest(*PRODUCTS, name=f"{_allowance}_unfused")(
        partial(_unfused, partial(_products_of_cut_factors, _allowance, _bits))
    )
for _name in POINTS:
    honest("conv2d", "depthwise_conv2d", name=f"unfused_{_name}")(partial(_unfused, partial(_transformed, _name)))


@honest("avg_pool2d")
def short_reciprocal(call: Call) -> Array | None:
    """Holds one over the count in an int16."""
    if not call.quants or call.dtype == np.int16:
        return None
    patches, rows, columns = gathered(call, centred(call.inputs["x"], call.quants["x"]).astype(np.int64))
    steps = short_multiplier(patches.sum(axis=(4, 5)), [np.ones(1), np.ones(1), (rows * columns).astype(np.float64)])
    return saturate(steps + call.quants["x"].zero_point, call.dtype)


@honest("softmax")
def table_that_ends(call: Call) -> Array | None:
    """Holds `exp` on [-10, 0] in 15 fraction bits, rounded up, and gives a logit beyond it the table's first entry."""
    if (
        not call.quants
        or {call.dtype, call.outputs[0].dtype} != {np.dtype(np.int16)}
        or not (quant := call.outputs[0].quant)
    ):
        return None
    x, axis = dequantize(call.inputs["x"], call.quants["x"]), call.attrs["axis"]
    terms = np.ceil(np.exp(np.maximum(x - x.max(axis, keepdims=True, initial=-np.inf), -10)) * 2**15)
    scale, zero_point = quant.arrays()
    return saturate(np.rint(terms / terms.sum(axis, keepdims=True) / scale) + zero_point, call.dtype)
