"""Elementwise arithmetic as runtimes compute it."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import numpy as np

from opcert_core.dtypes import BFLOAT16, Array, float_format, is_float
from opcert_core.profile import Allowance
from opcert_core.tags import Tag
from opcert_reference.accuracy.quantized import output_type
from opcert_reference.accuracy.rounded_once import in_float32, is_rounded_once
from opcert_reference.definition.record import Call
from opcert_reference.numerics.quantization import centred, saturate
from opcert_reference.numerics.requantization import CONVENTIONS, double
from opcert_reference.numerics.rounding import downward
from opcert_strength.honest.formulas import estimate
from opcert_strength.variant import honest

Kernel: TypeAlias = Callable[[Array, Array], Array]

_PLAIN: dict[str, Kernel] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": lambda x, y: x / y if is_float(x.dtype) else x // y + ((x % y != 0) & ((x < 0) != (y < 0))),
    "pow": np.power,
    "floor_div": lambda x, y: np.floor(x / y) if is_float(x.dtype) else x // y,
    "floor_mod": lambda x, y: _with_sign_of(np.fmod(x, y), y),
    "trunc_mod": np.fmod,
    "squared_difference": lambda x, y: np.square(x - y),
}


def _with_sign_of(rest: Array, y: Array) -> Array:
    return np.where((rest != 0) & ((rest < 0) != (y < 0)), rest + y, rest)


def _flushed(call: Call, x: Array) -> Array:
    if Tag.SUBNORMAL in call.tags:
        return x
    return np.where(np.abs(x).astype(np.float64) < float_format(call.dtype).tiny, np.copysign(np.zeros_like(x), x), x)


def _on_floats(kernel: Callable[[Call, Array, Array], Array | None]) -> Callable[[Call], Array | None]:
    def variant(call: Call) -> Array | None:
        working = in_float32(call) if is_rounded_once(call) else call
        result = kernel(working, *working.inputs.values()) if is_float(call.dtype) else None
        return None if result is None else np.asarray(result).astype(call.dtype)

    variant.__name__ = kernel.__name__
    return variant


@honest(*_PLAIN)
def in_stored_type(call: Call) -> Array | None:
    return None if call.quants or is_rounded_once(call) else _PLAIN[call.operator.name](*call.inputs.values())


@honest(*_PLAIN)
@_on_floats
def in_float32_and_flushed(call: Call, x: Array, y: Array) -> Array:
    working = np.float64 if call.dtype == np.float64 else np.float32
    return _flushed(call, _PLAIN[call.operator.name](x.astype(working), y.astype(working)))


@honest("floor_div")
@_on_floats
def by_remainder(call: Call, x: Array, y: Array) -> Array:
    """Python's algorithm."""
    rest, one = np.fmod(x, y), np.ones_like(x)
    near = (x - rest) / y
    near = np.where((rest != 0) & ((rest < 0) != (y < 0)), near - one, near)
    whole = np.floor(near)
    return np.where(y == 0, x / y, np.where(near - whole > 0.5, whole + one, whole))


@honest("floor_mod")
@_on_floats
def flushed_before_sign(call: Call, x: Array, y: Array) -> Array:
    return _with_sign_of(_flushed(call, np.fmod(x, y)), y)


@honest("pow")
@_on_floats
def by_logarithm(call: Call, x: Array, y: Array) -> Array:
    return np.where((x > 0) & np.isfinite(x) & np.isfinite(y), np.exp2(y * np.log2(x)), np.power(x, y))


@honest("pow")
@_on_floats
def by_hardware_logarithm(call: Call, x: Array, y: Array) -> Array | None:
    """The logarithm is a fixed-point number with 20 bits of fraction, so that its error is absolute."""
    if call.dtype != np.float32 or Tag.EXTREME in call.tags:
        return None
    logarithm = (np.rint(np.log2(x.astype(np.float64)) * 2**20) / 2**20).astype(np.float32)
    return np.where((x > 0) & np.isfinite(x) & np.isfinite(y), np.exp2(y * logarithm), np.power(x, y))


@honest("pow")
@_on_floats
def unrolled(call: Call, x: Array, y: Array) -> Array | None:
    """What a compiler makes of a constant exponent."""
    if y.ndim or abs(float(y)) not in (0.5, *range(33)):
        return None
    result = np.sqrt(x) if abs(float(y)) == 0.5 else np.ones_like(x)
    for _ in range(int(abs(float(y)))):
        result = result * x
    return np.reciprocal(result) if y < 0 else result


@honest("add", "sub", "mul", "div", "squared_difference")
@_on_floats
def truncation_toward_zero(call: Call, x: Array, y: Array) -> Array | None:
    if not call.allows(Allowance.TRUNCATION) or call.dtype == np.float64:
        return None
    real = _PLAIN[call.operator.name](x.astype(np.float64), y.astype(np.float64))
    size = np.where(np.isinf(real), np.inf, np.minimum(np.abs(real), float_format(call.dtype).max))
    return np.asarray(np.copysign(downward(size, call.dtype).astype(np.float64), real))


@honest("add", "sub", "mul")
@_on_floats
def truncation_after_half_a_step(call: Call, x: Array, y: Array) -> Array | None:
    """ncnn's way from float32 to bfloat16."""
    if not call.allows(Allowance.TRUNCATION) or call.dtype != BFLOAT16:
        return None
    wide = np.asarray(_PLAIN[call.operator.name](x.astype(np.float32), y.astype(np.float32)))
    cut = np.asarray((wide.view(np.uint32) + np.uint32(0x8000)) & np.uint32(0xFFFF0000)).view(np.float32)
    return np.where(np.isfinite(wide), cut, wide)


def _from_quotient(call: Call, x: Array, y: Array, quotient: Array) -> Array | None:
    """As shading languages define these operators, which is only for ordinary values."""
    name = call.operator.name
    if name == "div":
        return quotient
    if call.tags & {Tag.NONFINITE, Tag.EXTREME, Tag.SUBNORMAL}:
        return None
    whole = np.trunc(quotient) if name == "trunc_mod" else np.floor(quotient)
    return np.asarray(whole if name == "floor_div" else x - whole * y)


@honest("floor_mod", "trunc_mod")
@_on_floats
def by_quotient(call: Call, x: Array, y: Array) -> Array | None:
    return _from_quotient(call, x, y, _flushed(call, x / y))


@honest("div", "floor_div", "floor_mod", "trunc_mod")
@_on_floats
def by_reciprocal(call: Call, x: Array, y: Array) -> Array | None:
    return _from_quotient(call, x, y, np.asarray(x * _flushed(call, np.reciprocal(y))))


@honest("div", "floor_div", "floor_mod", "trunc_mod")
@_on_floats
def by_newton_step(call: Call, x: Array, y: Array) -> Array | None:
    """What GCC makes of a vector division in ncnn. The step itself leaves the normal range for an extreme `y`."""
    if call.dtype != np.float32:
        return None
    first = estimate(np.asarray(np.reciprocal(y)))
    refined = (first + first) - y * first * first
    return _from_quotient(call, x, y, np.where((np.abs(y) > 1e-30) & (np.abs(y) < 1e30), x * refined, x / y))


@honest("div", "floor_div", "floor_mod", "trunc_mod")
@_on_floats
def fast_math_by_estimate(call: Call, x: Array, y: Array) -> Array | None:
    if not call.allows(Allowance.FAST_MATH) or call.dtype != np.float32:
        return None
    reciprocal = np.asarray(_flushed(call, np.reciprocal(y)))
    is_normal = np.abs(reciprocal) >= float_format(call.dtype).tiny
    return _from_quotient(call, x, y, np.asarray(x * np.where(is_normal, estimate(reciprocal), reciprocal)))


def _on_quantized(kernel: Callable[[Call, list[Array], list[Array]], Array | None], call: Call) -> Array | None:
    """`kernel` takes the centred operands and the three scales, and gives steps from the output's zero point."""
    if not call.quants:
        return None
    dtype, quant = output_type(call)
    operands = [centred(x, call.quants[name]).astype(np.int64) for name, x in call.inputs.items()]
    result = kernel(call, operands, [np.array(one.scale) for one in (*call.quants.values(), quant)])
    return None if result is None else saturate(result + quant.arrays()[1], dtype)


def _dequantized(call: Call, operands: list[Array], scales: list[Array]) -> Array | None:
    if call.attrs.get("requantize", "any") != "any":
        return None
    x, y = (one.astype(np.float32) * scale.astype(np.float32) for one, scale in zip(operands, scales, strict=False))
    zero_point = output_type(call)[1].arrays()[1].astype(np.float32)
    return np.asarray(
        np.rint(_PLAIN[call.operator.name](x, y) / scales[2].astype(np.float32) + zero_point) - zero_point
    )


def _on_common_scale(call: Call, operands: list[Array], scales: list[Array]) -> Array:
    """gemmlowp's sum: both operands are brought to one fine scale, and their sum to the output's."""
    bits, common = 15 if call.dtype == np.int16 else 20, 2 * np.maximum(*scales[:2])
    x, y = (double(one << bits, scale / common) for one, scale in zip(operands, scales, strict=False))
    return double(_PLAIN[call.operator.name](x, y), common / (scales[2] * 2**bits))


def _short_multipliers(call: Call, operands: list[Array], scales: list[Array]) -> Array | None:
    """XNNPACK's sum: two multipliers of at most 21 bits share one shift."""
    if call.dtype == np.int16:
        return None
    bits = 21 - int(np.frexp(np.maximum(*scales[:2]) / scales[2])[1])
    x, y = (one * int(np.rint(scale / scales[2] * 2**bits)) for one, scale in zip(operands, scales, strict=False))
    return np.asarray((_PLAIN[call.operator.name](x, y) + (1 << bits - 1)) >> bits)


def _requantized(convention: str, call: Call, operands: list[Array], scales: list[Array]) -> Array | None:
    if call.attrs["requantize"] not in ("any", convention):
        return None
    a, b, c = (scale.astype("float32" if convention == "float" else "float64") for scale in scales)
    return CONVENTIONS[convention](operands[0] * operands[1], np.asarray(a * b / c))


honest("add", "sub", "mul", name="dequantized")(partial(_on_quantized, _dequantized))
honest("add", "sub", name="on_common_scale")(partial(_on_quantized, _on_common_scale))
honest("add", "sub", name="short_multipliers")(partial(_on_quantized, _short_multipliers))
for _convention in CONVENTIONS:
    honest("mul", name=f"requantized_{_convention}")(partial(_on_quantized, partial(_requantized, _convention)))
